"""Works out the repeating patterns that identical shapes can lie in, and each one's bleed."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from kitpress.scene import Box, Matrix, PieceShape, Point, Size, Stack, paths

TOLERANCE = 0.01
"""Allows for rounding: nine poker cards exactly fill Letter within its margins."""

_MAX_IN_LINE = 100
_ROW_HEIGHT = math.sqrt(3) / 2
_NEIGHBOURS = [(x, y) for x in (-2, -1, 0, 1, 2) for y in (-2, -1, 0, 1, 2) if x or y]

Stagger = Literal["", "rows", "columns"]
Polygon = tuple[Point, ...]


class Pattern(NamedTuple):
    """A repeating layout of pieces. Lengths are measured on the page, after any turn."""

    shape: PieceShape
    size: Size
    turned: bool
    pitch: Point
    stagger: Stagger = ""
    net: bool = False
    """Whether the pieces are dielines, which have their own lines and no bleed."""

    @property
    def piece(self) -> Size:
        """Returns the size of a piece before it is turned."""
        return Size(*self.size[::-1]) if self.turned else self.size

    @property
    def upright(self) -> Matrix:
        """Returns the transform from a piece's coordinates to those of its position."""
        if self.turned:
            return Matrix.turn(-90).then(Matrix.move(0, self.size.height))
        return Matrix()

    def positions(self, room: Size) -> list[Point]:
        """Returns the top left of each piece that fits, in reading order."""
        if self.stagger == "columns":
            across = self._replace(
                size=Size(*self.size[::-1]), pitch=self.pitch[::-1], stagger="rows"
            )
            return [(x, y) for y, x in sorted(across.positions(Size(*room[::-1])))]
        step_x, step_y = self.pitch
        return [
            (shift + column * step_x, row * step_y)
            for row in range(count_in_line(room.height, self.size.height, step_y))
            for shift in [step_x / 2 if self.stagger and row % 2 else 0]
            for column in range(count_in_line(room.width - shift, self.size.width, step_x))
        ]

    def bleeds(self, positions: Sequence[Point], bleed: float) -> Iterator[Polygon]:
        """Yields each piece's area with its bleed, which stops halfway to a neighbour."""
        half_x, half_y = self.pitch[0] / 2, self.pitch[1] / 2
        left, top = positions[0]
        cells = [(round((x - left) / half_x), round((y - top) / half_y)) for x, y in positions]
        taken = set(cells)
        for column, row in cells:
            near = tuple((x, y) for x, y in _NEIGHBOURS if (column + x, row + y) in taken)
            yield _bleed_area(self, bleed, near)


def patterns(stack: Stack, gap: float) -> list[Pattern]:
    """Returns every pattern for pieces of this shape, the easiest to cut first."""
    size = stack.size
    shape = "rectangle" if stack.cut or stack.shape == "card" else stack.shape
    found = []
    for turned in (False, True):
        lying = Size(*size[::-1]) if turned else size
        width, height = lying.width + gap, lying.height + gap
        grid = Pattern(shape, lying, turned, (width, height), net=bool(stack.cut))
        if shape == "hex":
            scale = 1 + gap / min(size)
            width, height = lying.width * scale, lying.height * scale
            if (size.width > size.height) != turned:
                found.append(grid._replace(pitch=(width * 0.75, height), stagger="columns"))
            else:
                found.append(grid._replace(pitch=(width, height * 0.75), stagger="rows"))
        found.append(grid)
        if shape == "circle":
            found.append(grid._replace(pitch=(width, height * _ROW_HEIGHT), stagger="rows"))
            found.append(grid._replace(pitch=(width * _ROW_HEIGHT, height), stagger="columns"))
    return found


def count_in_line(room: float, length: float, step: float) -> int:
    """Returns how many pieces of this length fit in a line, one every `step`."""
    return max(0, min(_MAX_IN_LINE, math.floor((room - length + TOLERANCE) / step) + 1))


def clip_to_box(polygon: Polygon, box: Box) -> Polygon:
    """Returns the part of a convex polygon that lies in a box."""
    sides = (((1, 0), box.right), ((-1, 0), -box.x), ((0, 1), box.bottom), ((0, -1), -box.y))
    for normal, reach in sides:
        polygon = _clip_to_half_plane(polygon, normal, reach)
    return polygon


@lru_cache(maxsize=1024)
def _bleed_area(pattern: Pattern, bleed: float, near: tuple[tuple[int, int], ...]) -> Polygon:
    """Returns a piece with its bleed, clipped so as not to enter a neighbour's trim.

    The clip is a Voronoi cell, in units that make the pattern regular.
    """
    polygon = _grown(pattern, bleed)
    step_x, step_y = pattern.pitch
    unit_x = step_x / (_ROW_HEIGHT if pattern.stagger == "columns" else 1)
    unit_y = step_y / (_ROW_HEIGHT if pattern.stagger == "rows" else 1)
    x, y = pattern.size.box.center
    for columns, rows in near:
        dx, dy = columns * step_x / 2, rows * step_y / 2
        normal = dx / unit_x**2, dy / unit_y**2
        polygon = _clip_to_half_plane(
            polygon, normal, normal[0] * (x + dx / 2) + normal[1] * (y + dy / 2)
        )
    return polygon


def _grown(pattern: Pattern, bleed: float) -> Polygon:
    """Returns a piece's outline, enlarged by the bleed."""
    box = pattern.size.box.grown(bleed)
    if pattern.shape == "circle":
        sides = 48
        x, y = box.center
        reach = 0.5 / math.cos(math.pi / sides)
        angles = (math.tau * (side + 0.5) / sides for side in range(sides))
        return tuple(
            (x + reach * box.width * math.cos(angle), y + reach * box.height * math.sin(angle))
            for angle in angles
        )
    if pattern.shape == "hex":
        own = pattern.piece
        scale = 1 + 2 * bleed / min(own)
        x, y = own.box.center
        grow = Matrix.move(-x, -y).then(Matrix.scale(scale)).then(Matrix.move(x, y))
        outline = paths.transformed(paths.hexagon(own.box), grow.then(pattern.upright))
        return clip_to_box(tuple((point[0], point[1]) for _, point in outline if point), box)
    return box.corners


def _clip_to_half_plane(polygon: Polygon, normal: Point, reach: float) -> Polygon:
    """Returns the part of a convex polygon that goes no further than `reach` along `normal`."""
    beyond = [round(x * normal[0] + y * normal[1] - reach, 9) for x, y in polygon]
    kept = []
    for index, (x, y) in enumerate(polygon):
        before, here = beyond[index - 1], beyond[index]
        if before * here < 0:
            last_x, last_y = polygon[index - 1]
            share = before / (before - here)
            kept.append((last_x + (x - last_x) * share, last_y + (y - last_y) * share))
        if here <= 0:
            kept.append((x, y))
    return tuple(kept)
