"""Writes the inline elements of Markdown as rule text."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote, unquote

from kitpress.findings import Findings, Origin, Problem
from kitpress.rulebook.markdown.former import former_text
from kitpress.rulebook.markdown.tree import Element
from kitpress.rulebook.syntax import ADDRESS, MarkdownText, escape_links
from kitpress.text import RUN_END, escape_markup
from kitpress.translate import message as messages

_EMPHASIS = dict.fromkeys(("strong", "b", "mark", "kbd"), "**")
_EMPHASIS |= dict.fromkeys(("em", "i", "u", "ins", "var", "cite", "dfn"), "*")
_EMPHASIS |= dict.fromkeys(("s", "del", "strike"), "~~")
_CODE = ("code", "tt", "samp", "pre")
_SCRIPTS = {
    "sup": str.maketrans("0123456789+-=()dhnrste", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵈʰⁿʳˢᵗᵉ"),
    "sub": str.maketrans("0123456789+-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎"),
}
# While a text is put together, noncharacters stand for the signs whose meaning is settled.
_SIGNS, _STAND_INS = "{}(^~", "\ufde0\ufde1\ufde2\ufde3\ufde4"
_SETTLE = str.maketrans(_SIGNS, _STAND_INS)
_RESTORE = str.maketrans(_STAND_INS, _SIGNS)
_LITERAL_BRACES = str.maketrans({"{": "\ufde0\ufde0", "}": "\ufde1\ufde1"})
_WRAPPED_CJK = re.compile("(?<=[\u3000-\u9fff\uff00-\uffef])\r(?=[\u3000-\u9fff\uff00-\uffef])")
_WORDS_IN_TAG = re.compile(r"(?<!\{)\{([a-z]{3,})\|([^{}]+)\}")
OTHER_TAG = re.compile(r"\{\{(?=[^{}]*[:.\"<>#/]| )[^{}]*\}\}|\{%[^{}]*%\}")
"""A tag of another tool, such as `{{ site.name }}` or `{% include a.html %}`."""
_BRACES = re.compile(rf"({RUN_END}|\{{\{{|\}}\}}|\{{\s*\w[\w.-]*\s*\}})|[{{}}]")
_CSS_LENGTH = re.compile(r"(?=.*[1-9])(\d+\.?\d*|\.\d+) ?(px|mm|cm|in|pt|em|rem|%|)")
_TASK = re.compile(r"^\[([ xX])\] ")


class TextWriter:
    """Writes the texts of one Markdown file."""

    def __init__(self, file: str, findings: Findings) -> None:
        self._file, self._findings = file, findings

    def text(self, paragraphs: Sequence[Sequence[Element]], at: Origin) -> MarkdownText:
        """Returns paragraphs as one text, with a line for each."""
        lines = (self._paragraph(elements, at) for elements in paragraphs)
        text = MarkdownText("\n".join(filter(None, lines)), at)
        text.former = _unwrapped("\n".join(filter(None, map(former_text, paragraphs))))
        return text

    def _paragraph(self, elements: Sequence[Element], at: Origin) -> str:
        text = _unwrapped(self._all(elements))
        text = _TASK.sub(lambda box: "☐ " if box[1] == " " else "☑ ", text)
        if "{" in text:
            text = self._without_stray_braces(text, at)
        return escape_links(text).translate(_RESTORE)

    def _all(self, elements: Iterable[Element]) -> str:
        return "".join(map(self._one, elements))

    def _one(self, element: Element) -> str:
        tag = element.tag
        if tag in _CODE or tag in ("literal", "fence", "definition"):
            return _literal("".join(map(_raw, element.walk())))
        if tag == "img":
            return self._picture(element)
        inner = self._all(element.children)
        if tag in _EMPHASIS:
            mark = _EMPHASIS[tag].translate(_SETTLE)
            return _around(mark, inner, mark)
        match tag:
            case "text":
                return re.sub("[\ufdd0-\ufdef]", "", element.text)
            case "softbreak" | "br":
                return "\r" if tag == "softbreak" else "\n"
            case "footnote_ref":
                return f"[^{element.attrs['label']}]".translate(_SETTLE)
            case "a" if target := self._target(element):
                return _around("[", inner, f"]({target})".translate(_SETTLE))
            case "q":
                return f"“{inner}”"
            case "sup" | "sub" if all(ord(char) in _SCRIPTS[tag] for char in inner):
                return inner.translate(_SCRIPTS[tag])
        return inner

    def _target(self, link: Element) -> str:
        """Returns where a link leads. It is blank for another file, which paper cannot open."""
        address = link.attrs.get("href", "").strip()
        file, mark, place = address.partition("#")
        if mark and unquote(file).removeprefix("./") in ("", posixpath.basename(self._file)):
            return f"#{_encoded(unquote(place))}" if place else ""
        return _encoded(unquote(address)) if ADDRESS.match(address) else ""

    def source(self, picture: Element) -> str:
        """Returns a picture's address, or its path from the game's folder."""
        address = picture.attrs.get("src", "").strip()
        if address.startswith(("data:", "//")) or ADDRESS.match(address):
            return address
        path = unquote(address.partition("?")[0])
        folder = "" if path.startswith("/") else posixpath.dirname(self._file)
        return posixpath.join(folder, path.lstrip("/"))

    def _alt(self, picture: Element) -> str:
        if picture.opening:
            return _literal(picture.attrs.get("alt", ""))
        return "".join(self._one(e) for e in picture.children).replace("\r", " ")

    def _picture(self, picture: Element) -> str:
        keys = " ".join(f"{name}={value}" for name, value in picture_keys(picture).items())
        end = f"]({_encoded(self.source(picture))})" + (f"{{{keys}}}" if keys else "")
        alt = re.sub(r"[\[\]\n]", " ", self._alt(picture))
        return f"![{alt}{end.translate(_SETTLE)}"

    def _without_stray_braces(self, text: str, at: Origin) -> str:
        """Returns the text with its placeholders. Other braces are reported, and made literal."""

        def words(tag: re.Match[str]) -> str:
            message = f"{{{tag[1]}|...}} is another tool's tag, so only its words are printed"
            self._findings.warning("ignored", message, at, "remove the tag, and keep its words")
            return tag[2]

        def typed(tag: re.Match[str]) -> str:
            message = f"{tag[0][:40]} is another tool's tag, so it prints as typed"
            hint = "put what it stands for in its place, or write \\{ for each brace"
            self._findings.warning("ignored", message, at, hint)
            return tag[0].translate(_LITERAL_BRACES)

        is_plural = re.search(r",\s*plural\s*,", text)
        text = text if is_plural else OTHER_TAG.sub(typed, _WORDS_IN_TAG.sub(words, text))
        try:
            messages.parse(text)
        except Problem as problem:
            if not is_plural:
                message = f"{problem.message}, so it prints as typed"
                self._findings.warning("ignored", message, at, problem.hint)
                return _BRACES.sub(lambda found: found[1] or found[0] * 2, text)
        return text


def picture_keys(picture: Element) -> dict[str, str]:
    """Returns the size and the side that a picture is given."""
    keys = {name: picture.style(name).replace(" ", "") for name in ("width", "height")}
    keys = {name: value for name, value in keys.items() if _CSS_LENGTH.fullmatch(value)}
    side = picture.style("float") or picture.style("align")
    return keys | ({"float": side} if side in ("left", "right", "start", "end") else {})


def _raw(element: Element) -> str:
    return "\n" if element.tag in ("softbreak", "br") else element.text


def _literal(text: str) -> str:
    return escape_markup(re.sub("[\ufdd0-\ufdef]", "", text)).translate(_LITERAL_BRACES)


def _encoded(address: str) -> str:
    """Returns an address without the characters that would end it in rule text."""
    return re.sub(r"[\s(){}\[\]%\\<>]", lambda found: quote(found[0]), address)


def _around(before: str, text: str, after: str) -> str:
    """Puts marks round a text, inside the spaces at its ends."""
    if not (words := text.strip()):
        return text
    start, _, end = text.partition(words)
    return start + before + words + after + end


def _unwrapped(text: str) -> str:
    """Joins the lines of the source, which `\\r` marks."""
    return _WRAPPED_CJK.sub("", text).replace("\n\r", "\n").replace("\r", " ").strip()
