"""Converts SVG shapes to outlines, and measures them."""

from __future__ import annotations

import math
from collections.abc import Iterator

from kitpress.artwork.svg.path_data import parse_path
from kitpress.artwork.svg.tree import Element
from kitpress.artwork.svg.values import length, numbers
from kitpress.scene import Box, Matrix, Outline, Point, Size, paths

SHAPES = frozenset({"circle", "ellipse", "line", "path", "polygon", "polyline", "rect"})
_ACROSS = frozenset({"x", "cx", "dx", "fx", "rx", "x1", "x2", "width"})


def measure(key: str, text: str, viewport: Size) -> float:
    """Returns an attribute's length. `key` says which side of the viewport a percentage is of."""
    if key in ("r", "fr", "stroke"):
        return length(text, math.hypot(*viewport) / math.sqrt(2))
    return length(text, viewport.width if key in _ACROSS else viewport.height)


def measures(element: Element, keys: str, viewport: Size) -> list[float]:
    return [measure(key, element.attributes.get(key, "0"), viewport) for key in keys.split()]


def outline_of(element: Element, viewport: Size) -> Outline:
    """Returns a shape's outline, empty if it has no size. Raises `Problem` for bad path data."""
    tag = element.tag
    if tag == "path":
        return parse_path(element.attributes.get("d", ""))
    if tag == "rect":
        return _rectangle(element, viewport)
    if tag == "line":
        x1, y1, x2, y2 = measures(element, "x1 y1 x2 y2", viewport)
        return paths.polyline([(x1, y1), (x2, y2)])
    if tag in ("circle", "ellipse"):
        x, y, radius = measures(element, "cx cy r", viewport)
        rx, ry = (radius, radius) if tag == "circle" else _radii(element, viewport)
        return paths.ellipse(Box(x - rx, y - ry, 2 * rx, 2 * ry)) if min(rx, ry) > 0 else ()
    values = numbers(element.attributes.get("points", ""))
    points = list(zip(values[::2], values[1::2], strict=False))
    return (paths.polygon if tag == "polygon" else paths.polyline)(points) if points[1:] else ()


def _radii(element: Element, viewport: Size) -> Point:
    """Returns `rx` and `ry`. If only one is given, it is used for both."""
    rx, ry = measures(element, "rx ry", viewport)
    return rx if "rx" in element.attributes else ry, ry if "ry" in element.attributes else rx


def _rectangle(element: Element, viewport: Size) -> Outline:
    box = Box(*measures(element, "x y width height", viewport))
    if min(box.size) <= 0:
        return ()
    rx, ry = _radii(element, viewport)
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    if rx == ry or min(rx, ry) < 1e-6:
        return paths.rectangle(box, min(rx, ry))
    squeezed = paths.rectangle(Box(box.x, box.y * rx / ry, box.width, box.height * rx / ry), rx)
    return paths.transformed(squeezed, Matrix(d=ry / rx))


def tight_bounds(outline: Outline) -> Box:
    """Returns the exact bounding box of the curves, without their control points."""
    points: list[Point] = []
    for verb, values in outline:
        if verb == "C":
            xs, ys = (points[-1][0], *values[::2]), (points[-1][1], *values[1::2])
            points += [
                (_cubic_at(xs, t), _cubic_at(ys, t)) for t in (*_extrema(*xs), *_extrema(*ys))
            ]
        if values:
            points.append((values[-2], values[-1]))
    return Box.around(points)


def _cubic_at(values: tuple[float, ...], t: float) -> float:
    """Returns one coordinate of a cubic curve at `t`."""
    a, b, c, d = values
    return (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d


def _extrema(start: float, first: float, second: float, end: float) -> Iterator[float]:
    """Returns the values of `t` at which one coordinate of a cubic curve changes direction."""
    a, b, c = end - start + 3 * (first - second), 2 * (start - 2 * first + second), first - start
    if abs(a) < 1e-9:
        roots = [-c / b] if b else []
    elif (square := b * b - 4 * a * c) >= 0:
        roots = [(-b + sign * math.sqrt(square)) / (2 * a) for sign in (1, -1)]
    else:
        roots = []
    return (t for t in roots if 0 < t < 1)
