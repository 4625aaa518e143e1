"""Defines the horizontal strips that blocks are cut into, and draws a column of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from kitpress.scene import Box, Color, Group, Node, Shape, Stroke, Tag, paths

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
_FOOTNOTE_GAP = 4.0
_FOOTNOTE_RULE = Stroke(Color(0.6, 0.6, 0.6), 0.2)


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
    may_float: bool = True
    """Whether, if it is wide, it may move down past the text that follows it."""
    panels: tuple[Draw, ...] = ()
    """Each draws one background behind the consecutive strips that have it, outermost first."""
    bookmark: tuple[int, str] | None = None
    anchors: tuple[str, ...] = ()
    """The ids that name this place."""
    ends_page: bool = False
    holds_page: bool = False
    """Whether a column may end after it, though a page should not."""
    header: Sequence[Strip] = ()
    """The strips to repeat above it, if it begins a column."""
    footnote_labels: Sequence[str] = ()
    footnotes: Sequence[Strip] = ()
    """The strips that it brings to the foot of its column."""
    footnote_height: float = 0

    def add_footnote(self, lines: Sequence[Strip]) -> None:
        self.footnotes = (*self.footnotes, *lines)
        self.footnote_height = height_of(self.footnotes) + _FOOTNOTE_GAP


def nothing(bounds: Box) -> Sequence[Node]:
    return ()


def draw_both(first: Draw, second: Draw, bounds: Box) -> list[Node]:
    return [*first(bounds), *second(bounds)]


def height_of(strips: Sequence[Strip]) -> float:
    total = sum(strip.space + strip.height + strip.footnote_height for strip in strips)
    return total - (strips[0].space if strips else 0)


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
    nodes = _draw_placed(placed, 0)
    if notes := [note for strip in strips for note in strip.footnotes]:
        foot = box._replace(y=box.bottom - height_of(notes), height=height_of(notes))
        rule = paths.polyline([(box.x, foot.y - 1), (box.right, foot.y - 1)])
        nodes += [Shape(rule, None, _FOOTNOTE_RULE), *draw_column(notes, foot)]
    return nodes


def _draw_placed(placed: list[tuple[Strip, Box]], depth: int) -> list[Node]:
    """Draws strips over their panels, from those at this depth inwards."""
    nodes: list[Node] = []
    for panels, group in groupby(placed, lambda pair: pair[0].panels[depth : depth + 1]):
        members = list(group)
        if panels:
            nodes += panels[0](Box.around(corner for _, at in members for corner in at.corners))
            nodes += _draw_placed(members, depth + 1)
            continue
        for strip, at in members:
            if strip.anchors:
                nodes.append(Group((), tag=Tag("", anchors=strip.anchors, box=at)))
            nodes += strip.draw(at)
    return nodes
