"""Defines the horizontal strips that blocks are cut into, and draws a column of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from kitpress.scene import Box, Node

Draw = Callable[[Box], Iterable[Node]]

# Penalties for ending a column after a strip. For scale, a gap costs its height in mm, squared.
FREE = 0.0
WITHIN_PARAGRAPH = 300.0
BEFORE_FIGURE = 450.0
"""Figures, tables and examples are best beside the sentence about them."""
AVOID = 900.0
NEVER = 1e6
"""Such a break is made only when what should stay together is taller than a column."""

_MAX_STRETCH = 0.8
"""The share by which the spaces of a column may grow, so that it reaches the foot of the page."""


@dataclass(slots=True)
class Strip:
    """A part of a column that cannot be split: a line of text, a figure or a line of a table."""

    height: float
    draw: Draw
    space: float = 0
    """The space above it, except at the top of a column."""
    penalty: float = FREE
    below: float = 0
    """The minimum space below it."""
    shrinkable: float = 0
    """How much it may shrink to fit."""
    wide: bool = False
    """Whether it spans the columns."""
    panel: Draw | None = None
    """Draws one background behind all consecutive strips that have this same function."""
    bookmark: tuple[int, str] | None = None


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.space + strip.height for strip in strips) - (strips[0].space if strips else 0)


def draw_column(strips: Sequence[Strip], box: Box) -> list[Node]:
    """Draws a column, shrinking figures or stretching spaces a little to fill the box."""
    spare = box.height - height_of(strips)
    shrinkable = sum(strip.shrinkable for strip in strips)
    spaces = sum(strip.space for strip in strips[1:])
    shrink = min(1, -spare / shrinkable) if spare < 0 and shrinkable else 0
    stretch = spare / spaces if 0 < spare < _MAX_STRETCH * spaces else 0
    placed, y = [], box.y
    for index, strip in enumerate(strips):
        if index:
            y += strip.space * (1 + stretch)
        placed.append((strip, Box(box.x, y, box.width, strip.height - strip.shrinkable * shrink)))
        y = placed[-1][1].bottom
    nodes: list[Node] = []
    for panel, group in groupby(placed, lambda pair: pair[0].panel):
        members = list(group)
        if panel:
            nodes += panel(Box.around(corner for _, at in members for corner in at.corners))
        for strip, at in members:
            nodes += strip.draw(at)
    return nodes
