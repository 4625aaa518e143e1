"""Reads a Markdown file. It is kept as typed, but for front matter, braces and pictures."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from markdown_it import MarkdownIt

from kitpress.findings import Origin
from kitpress.import_base.account import Guess, left_out_warning
from kitpress.importer.rules.document import ImportedRules
from kitpress.importer.rules.linked_pictures import LinkedPictures
from kitpress.importer.rules.outline import can_be_title
from kitpress.importer.rules.write_markdown import escape
from kitpress.rulebook.syntax import FRONT_MATTER

_SETTING = re.compile(r"^([\w-]+):[ \t]*(.*)", re.MULTILINE)
_SETTINGS = {
    "subtitle": "tagline", "tagline": "tagline", "version": "version", "author": "credits",
    "age": "age", "minutes": "minutes", "duration": "minutes", "players": "players",
}  # fmt: skip
_NOT_TEXT = (
    r"(?s:<!--(?:(?!<!--).)*?-->)|(?<![`\\])(?P<ticks>`+)(?!`).{1,1000}?(?<!`)(?P=ticks)(?!`)"
)
_ATTRIBUTES = r"""\{ *(?:(?:[#.][\w:-]+|\w+=(?:"[^"\n]*"|[^\s{}"]+)) *)++\}"""
_BRACES = re.compile(
    rf"{_NOT_TEXT}|\\.|(?s:<style[^<]*</style>)|</?[a-zA-Z][^<>]*>|\]\([^()\s]*(?=\))"
    rf"|\{{\{{[^{{}}\n]*\}}\}}|\{{%[^{{}}\n]*%\}}|(?<=[)\]]){_ATTRIBUTES}"
    rf"|(?=\{{ *[#.]){_ATTRIBUTES}(?= *$)"
    r"|(?P<brace>[{}])",
    re.MULTILINE,
)
_WRAPPER = re.compile(r"(?<![{\\])\{([a-z]{3,})\|([^{}\n]+)\}")
_NAMED_PICTURE = re.compile(
    rf"{_NOT_TEXT}"
    r"""|\{\{ *\w+[: ] *"?(?P<name>[^\s"{}]+)"?(?: +"(?P<caption>[^"\n]*)")? *\}\}"""
    r"|!\[\[(?P<wiki>[^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]\]"
)
_ADDRESS = re.compile(
    rf"{_NOT_TEXT}"
    r"|!\[(?:[^\[\]]|\[[^\[\]]*\])*\]\( *(?:<(?P<angled>[^<>\n]+)>"
    r"""|(?P<plain>(?:[^()\n"]|\([^()\n]*\))+?)(?= *\)| +["']| +=\d))"""
    r"""|(?i:<img\b[^<>]*?\bsrc *= *)"""
    r"""(?:"(?P<double>[^"]+)"|'(?P<single>[^']+)'|(?P<bare>[^\s>]+))"""
    r"|^ {0,3}\[[^\[\]^]+\]: *<?"
    r"(?P<defined>data:image/[^\s>]+|[^\n>]+?\.(?i:png|jpe?g|svg|gif|webp))",
    re.MULTILINE,
)
_HTML_TITLE = re.compile(r"<h1\b[^<>]*>([^<>]{1,100})</h1>", re.IGNORECASE)


def read_markdown_file(text: str, path: Path) -> ImportedRules:
    """Returns the rules, with the pictures that they name."""
    rules = ImportedRules()
    if matter := FRONT_MATTER.match(text):
        _read_front_matter(matter[1], path.name, rules)
        text = text[matter.end() :].lstrip("\n")
    text = _take_title(text, rules)
    pictures = LinkedPictures(path.parent, rules.pictures)
    uses = Counter(tag for tag, _ in _WRAPPER.findall(text))
    if tags := sorted(tag for tag, count in uses.items() if count > 1):
        named = ", ".join(f"{{{tag}|…}}" for tag in tags)
        rules.guesses.append(Guess("  left out", f"another tool's {named}; the words are kept"))

    def clean(part: str) -> str:
        part = _WRAPPER.sub(lambda found: found[2] if found[1] in tags else found[0], part)
        part = _NAMED_PICTURE.sub(lambda found: _as_picture(found, pictures), part)
        part = _ADDRESS.sub(lambda found: _with_copy(found, pictures), part)
        return _BRACES.sub(lambda found: "\\" * bool(found["brace"]) + found[0], part)

    rules.markdown = _outside_code(text, clean).rstrip() + "\n"
    return rules


def _read_front_matter(matter: str, file: str, rules: ImportedRules) -> None:
    unused = []
    for name, typed in _SETTING.findall(matter):
        key, value = _SETTINGS.get(name.lower(), name.lower()), typed.strip().strip("\"'")
        numbers = sorted(int(number) for number in re.findall(r"[1-9][0-9]?", value))
        if not value or value[0] in "|>[{":
            unused.append(name)
        elif key == "title":
            rules.title = value
        elif key in ("lang", "language"):
            rules.language = value
        elif key == "players" and numbers:
            rules.settings[key] = {"min": numbers[0], "max": numbers[-1]}
        elif key in ("age", "minutes") and (figure := re.match(r"\d+(?:[-–]\d+|\+)?", value)):
            is_in_hours = key == "minutes" and "h" in value.lower()
            unused += [name] * is_in_hours
            figures = figure[0].rstrip("+" * (key == "age"))
            rules.settings |= {} if is_in_hours else {key: figures}
        elif key in ("tagline", "version", "credits"):
            rules.settings[key] = value
        else:
            unused.append(name)
    if unused:
        message = f"left out of the front matter: {', '.join(unused)}"
        hint = "to print any of them, add it to `credits` in game.yaml"
        rules.warnings.append(left_out_warning(message, hint, Origin(file)))


def _take_title(text: str, rules: ImportedRules) -> str:
    """Takes the title from the first heading. Returns the text, with that heading made plain."""
    tokens = MarkdownIt("commonmark").parse(text)
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    first, end = (tokens[starts[0]].map if starts else None) or (len(text), 0)
    lines = text.split("\n")
    if html := _HTML_TITLE.search("\n".join(lines[:first])):
        rules.title = rules.title or " ".join(html[1].split())
    if rules.title or not starts or tokens[starts[0]].tag > min(tokens[i].tag for i in starts):
        return text
    parts = tokens[starts[0] + 1].children or []
    words = "".join(part.content for part in parts if part.type in ("text", "code_inline"))
    title = " ".join(re.sub(_ATTRIBUTES, "", words).split())
    is_alone = [tokens[index].tag for index in starts].count(tokens[starts[0]].tag) == 1
    if can_be_title(title) and (is_alone or starts[0] <= 3):
        rules.title = title
        if not any(part.type in ("image", "html_inline", "link_open") for part in parts):
            # A heading that is the title as typed is not printed, but links to it still work.
            heading = f"{'#' * int(tokens[starts[0]].tag[1])} {title}"
            lines[first:end] = [heading] if escape(title) == title else []
    return "\n".join(lines)


def _outside_code(text: str, change: Callable[[str], str]) -> str:
    """Returns the text with `change` applied to all but its blocks of code."""
    lines, parts, done = text.split("\n"), [], 0
    for token in MarkdownIt("commonmark").disable("inline").parse(text):
        # Indented HTML or pictures are seldom meant as code.
        is_indented = token.type == "code_block" and not re.search(r"<\w|!\[", token.content)
        if (token.type == "fence" or is_indented) and token.map:
            first, end = token.map
            parts += [change("\n".join(lines[done:first]))] * (first > done) + lines[first:end]
            done = end
    return "\n".join([*parts, change("\n".join(lines[done:]))])


def _as_picture(tag: re.Match[str], pictures: LinkedPictures) -> str:
    """Returns another tool's tag as a picture, if it names one that is found."""
    name = tag["name"] or tag["wiki"]
    is_picture = name and pictures.find(name)
    return f"![{escape(tag['caption'] or '')}](<{name}>)" if is_picture else tag[0]


def _with_copy(found: re.Match[str], pictures: LinkedPictures) -> str:
    """Returns a picture's Markdown or HTML, with the address of its copy in the game."""
    group = found.lastgroup
    if not group or group == "ticks" or not (copy := pictures.copy(found[group])):
        return found[0]
    start, end = (place - found.start() for place in found.span(group))
    return found[0][:start] + copy + found[0][end:]
