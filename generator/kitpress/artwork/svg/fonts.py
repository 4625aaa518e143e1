"""Chooses the game's font for an SVG text, and finds the fonts that the game lacks."""

from __future__ import annotations

import re
from collections.abc import Iterator

import uharfbuzz as hb

from kitpress.artwork.omission import Omission
from kitpress.artwork.svg.styles import inherited
from kitpress.artwork.svg.tree import Element, Tree
from kitpress.artwork.svg.words import text_runs
from kitpress.scene import Font
from kitpress.text import Style, Typesetter, harfbuzz_font

_ANY_PLAIN_FONT = frozenset({"sans", "sans-serif", "system-ui", "ui-sans-serif"})
"""A text that names one of these is content with the body font."""
_USUAL_WIDTH = 100


def font_named(families: str, typesetter: Typesetter) -> str:
    """Returns the first font of a `font-family` that the game has, or else its body font."""
    return _find(_names(families), typesetter) or "body"


def family_name(font: Font) -> str:
    """Returns the name that a font's file gives its family."""
    face, names = harfbuzz_font(font).face, hb.OTNameIdPredefined
    name = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY)
    return re.sub(r"['\\;{}]", "", name or "")


def missing_fonts(tree: Tree, typesetter: Typesetter) -> list[Omission]:
    """Returns a warning for each font that the drawing's words are not printed in."""
    lines: dict[str, int] = {}
    for holder in _holders_of_words(tree):
        if font := _missing_font(holder, typesetter):
            lines.setdefault(font, holder.line)
    hint = "add a font of that name under `fonts`, or turn the text into outlines"
    return [
        Omission(f'{tree.name} is printed without the font "{font[:60]}" (line {line})', hint)
        for font, line in lines.items()
    ]


def _holders_of_words(tree: Tree) -> Iterator[Element]:
    for text in (element for element in tree.elements if element.tag == "text"):
        for holder, _, run in text_runs(text):
            if run.strip() and inherited(holder, "display", "") != "none":
                yield holder


def _missing_font(holder: Element, typesetter: Typesetter) -> str:
    names = _names(inherited(holder, "font-family", ""))
    found = _find(names, typesetter)
    font = typesetter.font(Style(found or "body"))
    accepted = {family_name(font).lower(), *_ANY_PLAIN_FONT}
    if names and not found and accepted.isdisjoint(map(str.lower, names)):
        return names[0]
    stretch = inherited(holder, "font-stretch", "normal")
    is_usual = harfbuzz_font(font).get_style_value(hb.StyleTag.WIDTH) == _USUAL_WIDTH
    return f"{family_name(font)} {stretch}" if stretch != "normal" and is_usual else ""


def _names(families: str) -> list[str]:
    return [name for family in families.split(",") if (name := family.strip().strip("'\""))]


def _find(names: list[str], typesetter: Typesetter) -> str | None:
    known = {name.lower(): name for name in typesetter.artwork_font_names}
    found = (known.get(name) or known.get(name.replace(" ", "-")) for name in map(str.lower, names))
    return next(filter(None, found), None)
