"""`BoardCell`: one cell of a grid or space of a track, and the sides of regular shapes."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from kitpress.content import quoted
from kitpress.findings import Origin, Problem
from kitpress.scene import Box, Point, paths

MAX_CELLS = 5_000
HEX_RATIO = 2 / math.sqrt(3)
"""A hex from point to point, if it is 1 from side to side."""

CellShape = Literal["square", "hex", "hex-flat"]

SIDES: Mapping[str, tuple[str, ...]] = {
    "square": ("n", "e", "s", "w"),
    "hex": ("ne", "e", "se", "sw", "w", "nw"),
    "hex-flat": ("n", "ne", "se", "s", "sw", "nw"),
}
"""The names of each shape's sides, clockwise. A side begins at the corner of the same index."""
_SIDE_WORDS = {"north": "n", "top": "n", "up": "n", "south": "s", "bottom": "s", "down": "s"}
_SIDE_WORDS |= {"east": "e", "right": "e", "west": "w", "left": "w"}


class BoardCell(NamedTuple):
    name: str
    column: int
    row: int
    corners: tuple[Point, ...]
    box: Box
    """The upright box that its layout is drawn in."""

    @property
    def bounds(self) -> Box:
        return Box.around(self.corners)


def corners_of(shape: CellShape, box: Box) -> tuple[Point, ...]:
    """Returns the corners of a regular shape that fills a box, clockwise from the top."""
    if shape == "square":
        return box.corners
    return tuple((point[0], point[1]) for _, point in paths.hexagon(box) if point)


def read_sides(text: str, shape: CellShape, at: Origin) -> list[int]:
    """Returns the indexes of the sides in a text such as `n, se` or `top left`."""
    indexes = []
    for written in re.split(r"[\s,;]+", text.strip()) if text.strip() else ():
        name = re.sub("|".join(_SIDE_WORDS), lambda word: _SIDE_WORDS[word[0]], written.lower())
        if (name := name.replace("-", "")) not in SIDES[shape]:
            message = f"a {shape} has no side {quoted(written)}"
            raise Problem("bad-value", message, f"its sides are {', '.join(SIDES[shape])}", at)
        indexes.append(SIDES[shape].index(name))
    return list(dict.fromkeys(indexes))


def side_ends(corners: Sequence[Point], side: int) -> tuple[Point, Point]:
    return corners[side], corners[(side + 1) % len(corners)]


def contains_box(corners: Sequence[Point], box: Box) -> bool:
    """Returns whether a box lies inside a polygon."""
    inner = box.grown(-0.01)
    if any(inner.x < x < inner.right and inner.y < y < inner.bottom for x, y in corners):
        return False
    return all(_inside(corners, point) for point in inner.corners)


def _inside(corners: Sequence[Point], point: Point) -> bool:
    (x, y), inside = point, False
    for (x0, y0), (x1, y1) in zip(corners, (*corners[1:], corners[0]), strict=True):
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            inside = not inside
    return inside


def check_count(cells: int, noun: str, at: Origin) -> None:
    """Raises a `limit` problem for a board that has too many cells."""
    if cells > MAX_CELLS:
        message = f"this board has {cells:,} {noun}, and the most is {MAX_CELLS:,}"
        raise Problem("limit", message, "divide it among several boards", at)
