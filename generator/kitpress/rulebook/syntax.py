"""Defines how links, pictures and footnotes are written in rule text, and Markdown's own values."""

from __future__ import annotations

import re
from unicodedata import category, normalize
from urllib.parse import unquote

from kitpress.content import MappingNode, Scalar
from kitpress.findings import Origin
from kitpress.scene import INCH
from kitpress.text import RUN_END

ADDRESS = re.compile(r"(?:https?|ftp)://|mailto:", re.I)
PICTURE = re.compile(
    r"!\[(?P<alt>[^\[\]]*)\]\((?P<source><[^<>]+>|[^\s()]*)\)"
    r"(?:\{(?P<keys>\s*\w+=[^{}]*)\})?"
)
LINK = re.compile(
    r"\[(?P<words>(?:[^\[\]]|\[[^\[\]]*\])*)\]"
    r"\((?P<target>(?:#|(?i:(?:https?|ftp)://|mailto:))[^\s()]*)\)"
)
FOOTNOTE = re.compile(r"\[\^(?P<label>[^\s\[\]]+)\]")
STRUCK = re.compile(r"~~(?=\S)((?:[^~]|~(?!~))+)(?<=\S)~~")
FRONT_MATTER = re.compile(r"---[ \t]*\n((?:#.*\n)*[\w-]+:(?:.*\n)+?)(?:---|\.\.\.)[ \t]*$", re.M)
ESCAPED = re.compile(r"(?<=\])\\(?=\()|(?<=\[)\\(?=\^)|(?<=~)\\(?=~)")

_TO_ESCAPE = re.compile(r"(?<=\])(?=\()|(?<=\[)(?=\^)|(?<=~)(?=~)")
_CSS_UNITS = {"": INCH / 96, "px": INCH / 96, "em": 3.7, "rem": 3.7}


class MarkdownText(Scalar):
    """Text that was read from Markdown."""

    former = ""
    """The same without its links and pictures, which is how some catalogues know it."""
    align = ""


class AnchorName(Scalar):
    """The name of a place in the rules, such as HTML's `<a name="combat">`."""


class Unprintable(Scalar):
    """A tag that stands for something that only another tool can print."""


def escape_links(text: str) -> str:
    """Escapes text so that none of it is read as a link, a picture, a footnote or struck out."""
    return _TO_ESCAPE.sub(r"\\", text)


def css_length(text: str) -> str:
    """Returns a web page's length as kitpress reads lengths. A bare number is a screen's pixels."""
    found = re.fullmatch(r"(\d{1,6}\.?\d*|\.\d+)(px|r?em|)", text)
    return f"{float(found[1]) * _CSS_UNITS[found[2]]:.2f}" if found else text


def written_keys(text: str) -> dict[str, str]:
    """Returns the keys of `width=30mm float=right`, with lengths as kitpress reads them."""
    return {name: css_length(value) for name, value in re.findall(r'(\w+)="?([^\s"]+)', text)}


def figure_keys(picture: re.Match[str], at: Origin) -> MappingNode:
    """Returns a match of `PICTURE` as a `picture` block."""
    keys = {"picture": unquote(picture["source"].strip("<>")), "caption": picture["alt"]}
    keys |= written_keys(picture["keys"] or "")
    return MappingNode(((name, MarkdownText(value, at)) for name, value in keys.items()), at)


def heading_id(title: str) -> str:
    """Returns the id that GitHub gives a heading."""
    words = LINK.sub(r"\g<words>", FOOTNOTE.sub("", PICTURE.sub("", title)))
    return place_name(re.sub(RUN_END, "", words))


def place_name(name: str) -> str:
    """Returns an id in the form that references are compared in."""
    text = normalize("NFC", unquote(name)).lower().replace(" ", "-")
    kept = (char for char in text if char in "-_" or category(char)[0] in "LNM")
    return "".join(kept).replace("\ufe0f", "").strip("-")
