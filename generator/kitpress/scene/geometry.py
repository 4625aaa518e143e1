"""Defines points, boxes and transforms. Lengths are millimetres; y grows downwards."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

INCH = 25.4
PT = INCH / 72

Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(points: Iterable[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        x, y, width, height = self
        return (x, y), (x + width, y), (x + width, y + height), (x, y + height)

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def contains(self, other: Box, tolerance: float = 0.01) -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return (
            left >= x - tolerance
            and top >= y - tolerance
            and left + across <= x + width + tolerance
            and top + down <= y + height + tolerance
        )

    def overlaps(self, other: Box) -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )

    def fitted(self, size: Size, *, cover: bool = False) -> Box:
        """Returns a centred box with the proportions of `size` that fits in or covers this one."""
        scale = (max if cover else min)(self.width / size.width, self.height / size.height)
        width, height = size.width * scale, size.height * scale
        x, y = self.center
        return Box(x - width / 2, y - height / 2, width, height)


class Matrix(NamedTuple):
    """An affine transform, as in SVG and PDF: x' = ax + cy + e, y' = bx + dy + f."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @staticmethod
    def move(x: float, y: float) -> Matrix:
        return Matrix(1, 0, 0, 1, x, y)

    @staticmethod
    def scale(by: float) -> Matrix:
        return Matrix(by, 0, 0, by)

    @staticmethod
    def turn(degrees: float, about: Point = (0, 0)) -> Matrix:
        """Returns a clockwise rotation about a point."""
        angle = math.radians(degrees)
        cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
        x, y = about
        return Matrix(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)

    @staticmethod
    def between(source: Box, target: Box) -> Matrix:
        """Returns the transform that maps `source` onto `target`."""
        a, d = target.width / source.width, target.height / source.height
        return Matrix(a, 0, 0, d, target.x - source.x * a, target.y - source.y * d)

    def then(self, other: Matrix) -> Matrix:
        """Returns this transform followed by `other`."""
        a, b, c, d, e, f = self
        return Matrix(
            a * other.a + b * other.c,
            a * other.b + b * other.d,
            c * other.a + d * other.c,
            c * other.b + d * other.d,
            *other.apply((e, f)),
        )

    def inverse(self) -> Matrix:
        """Returns the transform that undoes this one, which must not flatten the plane."""
        a, b, c, d, e, f = self
        area = a * d - b * c
        return Matrix.move(-e, -f).then(Matrix(d / area, -b / area, -c / area, a / area))

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f


def segment_intersection(a: Point, b: Point, c: Point, d: Point) -> tuple[float, float] | None:
    """Returns how far along `ab` and along `cd`, from 0 to 1, the segments cross; or None.

    A segment includes its start but not its end, so a chain of segments is crossed only once at
    a joint. Parallel segments never cross.
    """
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = a, b, c, d
    ux, uy, vx, vy = bx - ax, by - ay, dx - cx, dy - cy
    area = ux * vy - uy * vx
    if not area:
        return None
    wx, wy = cx - ax, cy - ay
    first = (wx * vy - wy * vx) / area
    if not 0 <= first < 1:
        return None
    second = (wx * uy - wy * ux) / area
    return (first, second) if 0 <= second < 1 else None
