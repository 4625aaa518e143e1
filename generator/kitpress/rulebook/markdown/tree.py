"""Builds one tree of elements from Markdown's tokens and the HTML tags among them."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from markdown_it.token import Token

from kitpress.findings import Problem
from kitpress.rulebook.markdown.tokens import BLOCK_TAGS, MAX_NESTING

_INLINE_TAGS = frozenset({
    "a", "img", "br", "wbr", "b", "strong", "i", "em", "u", "ins", "s", "del", "strike", "mark",
    "kbd", "code", "tt", "samp", "var", "sup", "sub", "span", "font", "q", "small", "abbr", "cite",
    "dfn", "bdo", "time", "ruby", "rt", "rp", "picture", "source",
})  # fmt: skip
_EMPTY_TAGS = frozenset({"img", "br", "wbr", "hr", "source"})
_ENDS = {"li": "li", "dt": "dt dd", "dd": "dt dd", "td": "td th", "th": "td th", "tr": "td th tr"}
"""The tags that end an open element of these kinds, which need no end tag."""
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)(?![\w-])(.*?)(/?)>", re.I | re.S)
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_PICTURE_KEYS = re.compile(
    r"\{(?:\s*(?:[.#][\w-]+|[\w-]+=(?:\"[^\"]*\"|[^\s{}\"]+))(?![\w-]))+\s*\}"
)
_LANGUAGE = re.compile(r"[\w+#.-]*|\{.*\}")
"""What may follow a code block's fence without being words to print."""
_LEAVES = {"text_special": "literal", "code_inline": "literal", "hardbreak": "br"}
_LEAVES |= {"fence": "fence", "code_block": "fence", "html_inline": "text"}


@dataclass(slots=True)
class Element:
    """An element with HTML's name, or a leaf such as `text`, `literal` or `softbreak`."""

    tag: str
    line: int
    text: str = ""
    attrs: dict[str, str] = field(default_factory=dict)
    children: list[Element] = field(default_factory=list)
    opening: str = ""
    closing: str = ""
    """The tags as they were typed. Both are blank for an element written in Markdown."""

    def walk(self) -> Iterator[Element]:
        yield self
        for child in self.children:
            yield from child.walk()

    def style(self, name: str) -> str:
        """Returns a CSS property, or else the attribute of that name."""
        found = re.search(rf"(?<![\w-]){name}\s*:\s*([^;]+)", self.attrs.get("style", ""))
        return (found[1] if found else self.attrs.get(name, "")).strip().lower()


def build_tree(tokens: Iterable[Token]) -> Element:
    builder = _Builder()
    builder.add(tokens)
    return builder.open[0]


def _attributes(text: str) -> dict[str, str]:
    found = _ATTRIBUTE.findall(text)
    return {name.lower(): html.unescape("".join(values)) for name, *values in found}


class _Builder:
    def __init__(self) -> None:
        self.open = [Element("div", 1)]
        self._line = 1

    def add(self, tokens: Iterable[Token]) -> None:
        for token in tokens:
            self._line = token.map[0] + 1 if token.map else self._line
            if token.type == "inline":
                self.add(token.children or ())
            elif token.nesting > 0:
                self._begin(self._element(token))
            elif token.nesting < 0:
                while self._end().opening:
                    pass
            elif not (token.type == "html_inline" and self._read_tag(token.content)):
                self._add_leaf(token)
            if token.type in ("softbreak", "hardbreak"):
                self._line += 1

    def _element(self, token: Token) -> Element:
        attrs = {name: str(value) for name, value in token.attrs.items()}
        attrs |= {"info": token.info.strip(), "label": str(token.meta.get("label", ""))}
        tag = {"container_note_open": "note", "footnote_reference_open": "footnote"}.get(token.type)
        return Element(tag or token.tag or token.type, self._line, attrs=attrs)

    def _add_leaf(self, token: Token) -> None:
        element, siblings = self._element(token), self.open[-1].children
        element.tag, element.text = _LEAVES.get(token.type, token.type), token.content
        if token.type == "fence" and not _LANGUAGE.fullmatch(token.info.strip()):
            element.text = f"{token.info.strip()}\n{token.content}"
        if token.type in ("image", "hr"):
            element.tag, element.text = token.tag, ""
            inner = _Builder()
            inner.add(token.children or ())
            element.children = inner.open[0].children
        follows_picture = token.type == "text" and siblings and siblings[-1].tag == "img"
        if follows_picture and (keys := _PICTURE_KEYS.match(token.content)):
            siblings[-1].attrs |= _attributes(keys[0][1:-1])
            element.text = token.content[keys.end() :]
        siblings.append(element)

    def _begin(self, element: Element) -> None:
        if len(self.open) > 2 * MAX_NESTING:
            message = f"emphasis, tags and lists nest more than {2 * MAX_NESTING} deep"
            raise Problem("limit", message, "close each before the next begins")
        self.open[-1].children.append(element)
        self.open.append(element)

    def _end(self) -> Element:
        element = self.open.pop()
        is_unended = element.opening and not element.closing and element.tag in _INLINE_TAGS
        if is_unended and not element.attrs:
            # A bare tag with no end, as in "pay <B>", is text.
            element.children.insert(0, Element("text", element.line, element.opening))
            element.tag, element.opening = "span", " "
        return element

    def _read_tag(self, typed: str) -> bool:
        """Begins or ends an element. Returns False for a tag that stays text."""
        found = _TAG.fullmatch(typed)
        if not found or ((tag := found[2].lower()) not in BLOCK_TAGS and tag not in _INLINE_TAGS):
            return False
        if found[1]:
            self._read_end_tag(tag, typed)
            return True
        while self.open[-1].opening and self.open[-1].tag in _ENDS.get(tag, "").split():
            self._end()
        element = Element(tag, self._line, attrs=_attributes(found[3]), opening=typed)
        if tag == "img" and not element.attrs.get("src", "").strip():
            return False
        if tag in _EMPTY_TAGS or found[4] or len(self.open) > MAX_NESTING:
            self.open[-1].children.append(element)
        else:
            self._begin(element)
        return True

    def _read_end_tag(self, tag: str, typed: str) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            element = self.open[depth]
            if not element.opening:
                return
            if element.tag == tag:
                element.closing = typed
                while len(self.open) > depth:
                    self._end()
                return
