"""Defines `Style` and `Span`, which describe how text should look."""

from __future__ import annotations

from typing import NamedTuple

from kitpress.scene import BLACK, Color, Stroke


class Span(NamedTuple):
    """A stretch of text in one style, or one icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""
    color: Color | None = None


class Style(NamedTuple):
    """The font, size, colour and alignment of a whole text."""

    font: str = "body"
    size: float = 10.0
    """In points."""
    color: Color = BLACK
    bold: bool = False
    italic: bool = False
    align: str = "start"
    """`left`, `center`, `right`, `start`, `end` or `justify`."""
    line_height: float = 1.2
    """In ems, for Latin text. Taller scripts add to it."""
    hyphenate: bool = False
    """Whether to hyphenate for even lines. A word wider than its line is hyphenated anyway."""
    halo: Stroke | None = None
