"""The `road` element: a road or river between the sides of a tile, which joins its neighbours'."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from kitpress.content import keyed
from kitpress.layout.boards.cells import HEX_RATIO, CellShape, corners_of, read_sides, side_ends
from kitpress.layout.boards.lines import LineKeys, board_line, draw_lines
from kitpress.layout.element import Element
from kitpress.layout.frame import Frame
from kitpress.scene import Box, Node, Outline, Point

_WIDER = 1.6
"""A tile's road is wider than a link of a grid, as it is the tile's main subject."""


@keyed
class Road(LineKeys, Element):
    """Crosses the middle of each named side at a right angle, so that any two tiles meet."""

    pure: ClassVar[bool] = True

    sides: tuple[str, ...] = ()
    kind: Literal["road", "river", "wall", "line"] | None = None
    shape: CellShape | None = None

    def draw(self, frame: Frame) -> Iterable[Node]:
        box = frame.box
        if min(box.size) <= 0:
            return ()
        shape = self.shape or _shape_of(box)
        sides = read_sides(" ".join(self.sides), shape, frame.origin("sides", self.at("sides")))
        corners = corners_of(shape, box)
        overrun = frame.context.options.bleed if box == frame.face.size.box else 0
        outline = _course([side_ends(corners, side) for side in sides], box.center, overrun)
        line = board_line(self, "road", min(box.size) * _WIDER, outline, frame.context)
        return draw_lines([line], "butt") if sides else ()


def _shape_of(box: Box) -> CellShape:
    """Returns the shape whose regular form has the proportions of this box."""
    if not math.isclose(max(box.size) / min(box.size), HEX_RATIO, rel_tol=0.04):
        return "square"
    return "hex-flat" if box.width > box.height else "hex"


def _course(sides: Sequence[tuple[Point, Point]], center: Point, overrun: float) -> Outline:
    """Returns an arc between two sides, or else a spoke from each side to the centre."""
    middles = [_middle(*ends) for ends in sides]
    if len(middles) != 2:
        spokes = (_moved(point, inward, -overrun) for point, inward in middles)
        # Each spoke goes out and back, so that it is rounded at the centre.
        return tuple(
            step for spoke in spokes for step in (("M", spoke), ("L", center), ("L", spoke))
        )
    (start, first), (end, second) = middles
    # The handles of a circular arc, as a share of its chord.
    turn = math.acos(max(-1, min(1, -first[0] * second[0] - first[1] * second[1])))
    reach = math.dist(start, end) / (3 * math.cos(turn / 4) ** 2)
    return (
        ("M", _moved(start, first, -overrun)),
        ("L", start),
        ("C", (*_moved(start, first, reach), *_moved(end, second, reach), *end)),
        ("L", _moved(end, second, -overrun)),
    )


def _middle(start: Point, end: Point) -> tuple[Point, Point]:
    """Returns the middle of a side, and the direction that leads inwards from it."""
    (x0, y0), (x1, y1), length = start, end, math.dist(start, end)
    return ((x0 + x1) / 2, (y0 + y1) / 2), ((y0 - y1) / length, (x1 - x0) / length)


def _moved(point: Point, direction: Point, distance: float) -> Point:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance
