"""The strips that blocks are cut into, which columns are filled with, and how one is drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from kitpress.scene import Box, Node

Draw = Callable[[Box], Iterable[Node]]

# What it costs to end a column after a slice, in the square millimetres of a gap's cost.
FREE = 0.0
WITHIN_PARAGRAPH = 300.0
BEFORE_FIGURE = 450.0
"""Figures, tables and examples are best beside the sentence about them."""
UNWELCOME = 900.0
NEVER = 1e6
"""Done only when what should stay together is taller than a column."""

_MAX_STRETCH = 0.8
"""The share by which the spaces of a column may grow, so that it reaches the foot of the page."""


@dataclass(slots=True)
class Slice:
    """A line of text, a figure or a row of a table."""

    height: float
    draw: Draw
    space: float = 0
    """Above it, except at the top of a column."""
    penalty: float = FREE
    below: float = 0
    """The least space between it and the next."""
    give: float = 0
    """By how much it may shrink to fit."""
    wide: bool = False
    """Whether it spans the columns."""
    panel: Draw | None = None
    """Draws one ground behind all the neighbours that share it."""
    bookmark: tuple[int, str] | None = None


def height_of(slices: Sequence[Slice]) -> float:
    return sum(piece.space + piece.height for piece in slices) - (slices[0].space if slices else 0)


def draw_column(slices: Sequence[Slice], box: Box) -> list[Node]:
    """Figures shrink, or spaces grow a little, so that the slices end at the foot of the box."""
    spare = box.height - height_of(slices)
    give = sum(piece.give for piece in slices)
    spaces = sum(piece.space for piece in slices[1:])
    shrink = min(1, -spare / give) if spare < 0 and give else 0
    stretch = spare / spaces if 0 < spare < _MAX_STRETCH * spaces else 0
    placed, y = [], box.y
    for index, piece in enumerate(slices):
        if index:
            y += piece.space * (1 + stretch)
        placed.append((piece, Box(box.x, y, box.width, piece.height - piece.give * shrink)))
        y = placed[-1][1].bottom
    nodes: list[Node] = []
    for panel, group in groupby(placed, lambda pair: pair[0].panel):
        members = list(group)
        if panel:
            nodes += panel(Box.around(corner for _, at in members for corner in at.corners))
        for piece, at in members:
            nodes += piece.draw(at)
    return nodes
