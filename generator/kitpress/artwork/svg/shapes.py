"""Converts SVG shapes to outlines, and measures them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, pairwise

from kitpress.artwork.svg.path_data import parse_path
from kitpress.artwork.svg.tree import Element
from kitpress.artwork.svg.values import NotVector, length, numbers, view_box
from kitpress.scene import Box, Matrix, Outline, Point, Size, paths

SHAPES = frozenset({"circle", "ellipse", "line", "path", "polygon", "polyline", "rect"})
_DEFAULT_SIZE = Size(300, 150)
_CURVE_STEPS = 16
_MAX_EDGES = 400
_ACROSS = frozenset({"x", "cx", "dx", "fx", "rx", "x1", "x2", "width"})


def measure(key: str, text: str, viewport: Size) -> float:
    """Returns an attribute's length. `key` says which side of the viewport a percentage is of."""
    if key in ("r", "fr", "stroke"):
        return length(text, math.hypot(*viewport) / math.sqrt(2))
    return length(text, viewport.width if key in _ACROSS else viewport.height)


def measures(element: Element, keys: str, viewport: Size) -> list[float]:
    return [measure(key, element.attributes.get(key, "0"), viewport) for key in keys.split()]


def stated_size(root: Element) -> Size:
    """Returns a drawing's `width` and `height` in CSS pixels, with 0 for one that is not given."""
    sides = []
    for key in ("width", "height"):
        side = 0.0
        with suppress(NotVector):
            side = length(root.attributes.get(key, "0"), whole=0, em=16)
        sides.append(side if side > 1e-3 else 0)
    return Size(*sides)


def natural_size(root: Element) -> Size:
    """Returns the size of a drawing, in CSS pixels."""
    width, height = stated_size(root)
    if width and height:
        return Size(width, height)
    if view := view_box(root.attributes):
        scale = width / view.width or height / view.height or 1
        return Size(view.width * scale, view.height * scale)
    return Size(width or _DEFAULT_SIZE.width, height or _DEFAULT_SIZE.height)


def viewport_of(elements: list[Element], viewport: Size) -> Box:
    """Returns the first element's viewport. A `use` element after it overrides its size."""
    sides = {"width": "100%", "height": "100%"}
    for element in elements:
        sides |= {key: element.attributes[key] for key in sides if key in element.attributes}
    x, y = measures(elements[0], "x y", viewport)
    return Box(x, y, *(measure(key, text, viewport) for key, text in sides.items()))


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
    """Returns `rx` and `ry`. One that is missing or negative is taken from the other."""
    rx, ry = measures(element, "rx ry", viewport)
    has_rx, has_ry = "rx" in element.attributes and rx >= 0, "ry" in element.attributes and ry >= 0
    return rx if has_rx else ry, ry if has_ry else rx


def _rectangle(element: Element, viewport: Size) -> Outline:
    box = Box(*measures(element, "x y width height", viewport))
    if min(box.size) <= 0:
        return ()
    rx, ry = _radii(element, viewport)
    if min(rx, ry) < 0:
        raise NotVector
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


def outline_length(outline: Outline) -> float:
    return sum(math.dist(a, b) for a, b in _edges(outline, _CURVE_STEPS))


def may_overlap_itself(outline: Outline) -> bool:
    """Returns False if an outline is one loop that never crosses itself, so fill rules agree."""
    edges = list(_edges((*outline, ("Z", ())), 4))
    if sum(verb == "M" for verb, _ in outline) > 1 or len(edges) > _MAX_EDGES:
        return True
    return any(_straddles(a, b) and _straddles(b, a) for a, b in combinations(edges, 2))


def _straddles(line: tuple[Point, Point], edge: tuple[Point, Point]) -> bool:
    (x1, y1), (x2, y2) = line
    first, second = ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in edge)
    return first * second < -1e-12


def has_bare_point(outline: Outline) -> bool:
    """Returns whether a part of an outline has no length, and so is drawn only as its caps."""
    starts = [index for index, (verb, _) in enumerate(outline) if verb == "M"]
    parts = (outline[start:end] for start, end in pairwise([*starts, len(outline)]))
    return any(part[1:] and all(a == b for a, b in _edges(part, 2)) for part in parts)


def _edges(outline: Outline, steps: int) -> Iterator[tuple[Point, Point]]:
    """Returns the outline as straight lines, with `steps` of them for each curve."""
    start = at = (0.0, 0.0)
    for verb, values in outline:
        end = (values[-2], values[-1]) if values else start
        if verb == "M":
            start = end
        elif verb == "C":
            xs, ys = (at[0], *values[::2]), (at[1], *values[1::2])
            shares = (step / steps for step in range(steps + 1))
            yield from pairwise((_cubic_at(xs, t), _cubic_at(ys, t)) for t in shares)
        else:
            yield at, end
        at = end


def for_dashes(ellipse: Outline, period: float) -> Outline:
    """Returns an ellipse that starts on its right, where SVG starts its dashes.

    The scene's ellipses start at the top. That is kept if the dashes fall in the same places.
    """
    if abs(math.remainder(outline_length(ellipse) / 4, period)) < min(period, 3) / 15:
        return ellipse
    _, first, *others, close = ellipse
    return (("M", first[1][-2:]), *others, first, close)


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
