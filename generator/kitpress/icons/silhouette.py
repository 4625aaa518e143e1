"""Finds the area that a drawing of thick lines encloses, to fill it with a colour."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from kitpress.disk_cache import cached
from kitpress.scene import Matrix, Outline, Point, paths

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS = 360
"""The longer side of the picture in which the edge is found."""
_INSET = 3
"""How many pixels the edge is moved inwards, so that it lies under the lines."""
_STRIDE = 7
"""One corner is kept for this many steps along the edge."""
_CURVE_STEPS = 8


@lru_cache(maxsize=256)
def silhouette(outline: Outline, reach: float = 0) -> Outline:
    """Returns polygons that follow the outer edges of an outline, a little inside them.

    Lines are first thickened by `reach` on each side, which closes the gaps between them.
    """
    key = ("silhouette", outline, reach)
    saved = cached(key, lambda: json.dumps(_traced(outline, reach)).encode())
    return tuple((verb, tuple(numbers)) for verb, numbers in json.loads(saved))


def _traced(outline: Outline, reach: float) -> Outline:
    """Traces the edges in a picture, since separate lines may overlap to enclose an area."""
    from PIL import Image, ImageDraw, ImageFilter

    box = paths.bounds(outline)
    scale = _PIXELS / max(box.size)
    margin = _INSET + 2 + (spread := round(reach * scale))
    placed = Matrix(scale, 0, 0, scale, margin - box.x * scale, margin - box.y * scale)
    image = Image.new("L", (_PIXELS + 2 * margin,) * 2)
    for contour in contours(paths.transformed(outline, placed)):
        ImageDraw.Draw(image).polygon(contour, 255)
        ImageDraw.Draw(image).line([*contour, contour[0]], 255, 2 + 2 * spread)
    solid = Image.new("L", image.size)
    for patch in _take_patches(image):
        ImageDraw.Draw(solid).polygon(patch, 255)
    inner = solid.filter(ImageFilter.BoxBlur(_INSET)).point([0] * 255 + [255])
    edges: Outline = ()
    for patch in _take_patches(inner):
        if len(patch) > 3 * _STRIDE:
            edges += paths.polygon(
                (round(box.x + (x - margin) / scale), round(box.y + (y - margin) / scale))
                for x, y in patch[::_STRIDE]
            )
    return edges


def _take_patches(image: Image) -> Iterator[list[Point]]:
    """Yields the outer edge of each white patch, and blackens all that is within it."""
    from PIL import ImageDraw

    while (start := (pixels := image.tobytes()).find(255)) >= 0:
        edge: list[Point] = [
            divmod(at, image.width)[::-1] for at in _edge(pixels, image.width, start)
        ]
        ImageDraw.Draw(image).polygon(edge, 0)
        yield edge


def contours(outline: Outline) -> list[list[Point]]:
    """Returns each closed part of an outline as a polygon."""
    found: list[list[Point]] = []
    for verb, numbers in outline:
        if verb == "M":
            found.append([])
        points = [complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb == "C":
            a, b, c, d = complex(*found[-1][-1]), *points
            shares = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
            points = [
                (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
                for t in shares
            ]
        found[-1] += ((point.real, point.imag) for point in points)
    return [contour for contour in found if len(contour) > 2]


def _edge(pixels: bytes, width: int, start: int) -> Iterator[int]:
    """Yields the pixel corners around a patch, clockwise from the top left of its first pixel."""
    steps = (1, width, -1, -width)
    # For each heading, the pixel that lies ahead of a corner and to the right.
    ahead = (0, -1, -width - 1, -width)
    at, heading = start, 0
    while True:
        yield at
        if (at := at + steps[heading]) == start:
            return
        if pixels[at + ahead[heading - 1]]:
            heading = (heading - 1) % 4
        elif not pixels[at + ahead[heading]]:
            heading = (heading + 1) % 4
