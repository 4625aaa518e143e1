"""Builds and transforms outlines made of lines and cubic curves."""

from __future__ import annotations

import math
from collections.abc import Iterable

from kitpress.scene.geometry import Box, Matrix, Point

Segment = tuple[float, ...] | tuple[()]
Outline = tuple[tuple[str, Segment], ...]
"""Steps, as in SVG: `("M", (x, y))`, `("L", (x, y))`, `("C", (six numbers))`, `("Z", ())`."""

_KAPPA = 0.5522847498


def polyline(points: Iterable[Point]) -> Outline:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Outline:
    return (*polyline(points), ("Z", ()))


def rectangle(box: Box, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius) if radius > 0 else polygon(box.corners)


def ellipse(box: Box) -> Outline:
    rounded = _rounded(box, box.width / 2, box.height / 2)
    return tuple(step for step in rounded if step[0] != "L")


def circle(center: Point, radius: float) -> Outline:
    return ellipse(Box(*center, 0, 0).grown(radius))


def hexagon(box: Box) -> Outline:
    """Returns a hexagon that fills the box: flat on top if the box is wide, else pointed."""
    if box.width > box.height:
        shares = ((0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5))
    else:
        shares = ((0.5, 0.0), (1.0, 0.25), (1.0, 0.75), (0.5, 1.0), (0.0, 0.75), (0.0, 0.25))
    return polygon((box.x + u * box.width, box.y + v * box.height) for u, v in shares)


def arc(center: Point, radius: float, start: float, sweep: float) -> Outline:
    """Returns an arc of a circle. Angles are degrees, clockwise from the positive x axis."""
    count = max(1, math.ceil(abs(sweep) / 90))
    step = math.radians(sweep / count)
    reach = 4 / 3 * math.tan(step / 4)
    cos, sin = math.cos(step), math.sin(step)
    unit: Outline = (("C", (1, reach, cos + reach * sin, sin - reach * cos, cos, sin)),)
    place = Matrix.scale(radius).then(Matrix.move(*center))
    steps: Outline = (("M", Matrix.turn(start).then(place).apply((1, 0))),)
    for index in range(count):
        steps += transformed(unit, Matrix.turn(start + sweep * index / count).then(place))
    return steps


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        (verb, tuple(value for point in _points(numbers) for value in matrix.apply(point)))
        for verb, numbers in outline
    )


def bounds(outline: Outline) -> Box:
    """Returns the box around the outline and its control points."""
    return Box.around(point for _, numbers in outline for point in _points(numbers))


def _points(numbers: Segment) -> Iterable[Point]:
    return zip(numbers[::2], numbers[1::2], strict=True)


def _rounded(box: Box, rx: float, ry: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    kx, ky = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return (
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - kx, top, right, top + ky, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - ky, right - kx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + kx, bottom, left, bottom - ky, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + ky, left + kx, top, left + rx, top)),
        ("Z", ()),
    )
