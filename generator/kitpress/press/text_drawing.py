"""Draws and places the text on sheets and the cover: captions, labels and instructions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitpress.press.marks import GREY
from kitpress.scene import Box, Drawing, Group, Matrix, Node, Point, Size
from kitpress.text import Span, Style, Typesetter

if TYPE_CHECKING:
    from kitpress.translate import Translator

CAPTION = Style(size=7, color=GREY, align="left", line_height=1)


@dataclass(frozen=True, eq=False, repr=False)
class TextDrawer:
    """Turns text into drawings, and holds the translator for kitpress's own words."""

    typesetter: Typesetter
    translator: Translator

    def line(self, text: str, style: Style = CAPTION) -> Drawing:
        return line(self.typesetter, text, style)

    def paragraph(self, text: str | Sequence[Span], style: Style, width: float) -> Drawing:
        block = self.typesetter.set(text, style, width)
        return Drawing(Group(tuple(block.nodes(0, 0))), Size(width, block.height))


def line(typesetter: Typesetter, text: str, style: Style) -> Drawing:
    """Returns text on one line, as a drawing just wide enough for it."""
    block = typesetter.set(" ".join(text.split()), style._replace(align="left"))
    return Drawing(Group(tuple(block.nodes(0, 0))), Size(block.width, block.height))


def centered(drawing: Drawing, center: Point, room: float = 1e9, turn: float = 0) -> Node:
    """Centres a drawing on a point, turned, and shrunk if it is wider than `room`."""
    width, height = drawing.size
    matrix = Matrix.move(-width / 2, -height / 2).then(Matrix.scale(min(1, room / (width or 1))))
    return Group((drawing.node,), matrix.then(Matrix.turn(turn)).then(Matrix.move(*center)))


def along(drawing: Drawing, strip: Box) -> Node:
    """Centres a drawing in a strip, and turns it if the strip is vertical."""
    return centered(drawing, strip.center, max(strip.size), -90 * (strip.height > strip.width))
