"""Finds the nodes that lie within an opaque shape, and so add nothing to its shadow."""

from __future__ import annotations

from itertools import pairwise

from kitpress.export.extent import extent
from kitpress.scene import Box, Color, GlyphRun, Group, Node, Outline, Point, Shape

_MAX_STEPS = 40
_ABOVE, _BELOW, _BESIDE = 1.1, 0.4, 0.3
"""How far usual letters reach from their baseline and their advance, in ems."""


def without_covered(layers: tuple[Node, ...]) -> tuple[Node, ...]:
    """Returns the layers without those that lie within the first, if that is an opaque shape."""
    first = layers[0] if len(layers) > 1 else None
    while isinstance(first, Group) and first.children and first == Group(first.children):
        first = first.children[0]
    if not (isinstance(first, Shape) and isinstance(first.fill, Color) and first.fill.alpha >= 1):
        return layers
    outline = first.outline
    if first.even_odd or len(outline) > _MAX_STEPS or sum(v == "M" for v, _ in outline) != 1:
        return layers
    return (layers[0], *(node for node in layers[1:] if not _holds(outline, _box(node))))


def _box(node: Node) -> Box:
    if not isinstance(node, GlyphRun):
        return extent(node, _ABOVE)
    em, width = node.size, sum(word.advance for word in node.words) + 2 * _BESIDE
    letters = Box(node.x - _BESIDE * em, node.y - _ABOVE * em, width * em, (_ABOVE + _BELOW) * em)
    return letters.grown(node.halo.width / 2) if node.halo else letters


def _holds(outline: Outline, box: Box) -> bool:
    """Returns whether a box is surely inside. A curve runs between its chord and its handles."""
    ends = [(values[-2], values[-1]) for _, values in outline if values]
    handles = [p for _, values in outline for p in zip(values[::2], values[1::2], strict=True)]
    return all(_is_inside(polygon, at) for polygon in (ends, handles) for at in box.corners)


def _is_inside(polygon: list[Point], point: Point) -> bool:
    """Returns whether a point is on the same side of every edge."""
    x, y = point
    sides = [
        (bx - ax) * (y - ay) - (by - ay) * (x - ax)
        for (ax, ay), (bx, by) in pairwise([*polygon, polygon[0]])
    ]
    return any(sides) and (min(sides) >= 0 or max(sides) <= 0)
