"""Chooses the pixels for a drawing with patterns.

resvg rounds a pattern's tile to whole pixels, and the error adds up from tile to tile. So a grid
drifts away from what is drawn on it, unless the resolution gives each tile whole pixels.
"""

from __future__ import annotations

import math
from contextlib import suppress

from kitpress.artwork.isolated import bounded_pixels
from kitpress.artwork.svg import values
from kitpress.artwork.svg.paints import url_target
from kitpress.artwork.svg.shapes import SHAPES, measure, outline_of, tight_bounds
from kitpress.artwork.svg.styles import inherited
from kitpress.artwork.svg.tree import Element, Tile, Tree
from kitpress.artwork.svg.values import NotVector
from kitpress.findings import Problem
from kitpress.scene import Matrix, Size

_MAX_ZOOM = 1.5
_MAX_TILES, _MAX_HREF_CHAIN = 16, 10
_UNSEEN_DRIFT = 1.2
"""In pixels, from the first tile to the last. It is 0.1 mm in print."""
_REPORTED_DRIFT = 0.01
"""As a share of the drawing's side."""


def note_tiles(tree: Tree, element: Element, matrix: Matrix, viewport: Size) -> None:
    """Adds the patterns that paint an element to `tree.tiles`. `matrix` is its whole transform."""
    if element.tag not in SHAPES and element.tag != "text":
        return
    for role in ("fill", "stroke"):
        with suppress(NotVector, Problem):
            pattern = url_target(tree, inherited(element, role, ""))
            if pattern.tag == "pattern" and _is_drawn_in_place(element):
                tile = _tile(_attributes(tree, pattern), element, matrix, viewport)
                tree.tiles.setdefault(tile, pattern)


def pixels_for(tree: Tree, size: Size, needed: Size) -> tuple[int, int]:
    """Returns the pixels to draw the tree with: `needed`, or a few more. It notes any drift."""
    least = bounded_pixels(needed)
    most = bounded_pixels(Size(needed.width * _MAX_ZOOM, needed.height * _MAX_ZOOM))
    width, height = (
        _steadiest(tree, axis, size[axis], range(least[axis], max(least[axis], most[axis]) + 1))
        for axis in (0, 1)
    )
    return width, height


def _steadiest(tree: Tree, axis: int, side: float, counts: range) -> int:
    """Returns the number of pixels along one side at which the patterns drift least."""
    # Each tile's share of the side, and how often it repeats. A single tile cannot drift.
    tiles = {
        (share, tile.repeats[axis] if tile.repeats else 1 / share): pattern
        for tile, pattern in tree.tiles.items()
        if (share := tile.size[axis] / side) * counts[0] >= 1
    }
    repeated = sorted((tile for tile in tiles if tile[1] > 2), reverse=True)[:_MAX_TILES]
    if not repeated:
        return counts[0]

    def drift(count: int) -> tuple[float, tuple[float, float]]:
        return max((abs(math.remainder(tile[0] * count, 1)) * tile[1], tile) for tile in repeated)

    best = min(counts, key=lambda count: max(drift(count)[0], _UNSEEN_DRIFT))
    pixels, tile = drift(best)
    if pixels > max(_UNSEEN_DRIFT, _REPORTED_DRIFT * best):
        tree.note(tiles[tile], "the exact spacing of a pattern")
    return best


def _is_drawn_in_place(element: Element) -> bool:
    """Returns False for an element that is only drawn where something refers to it."""
    while parent := element.parent:
        if element.tag in ("clipPath", "defs", "marker", "pattern", "symbol"):
            return parent.tag == "use" and _is_drawn_in_place(parent)
        element = parent
    return True


def _attributes(tree: Tree, pattern: Element) -> dict[str, str]:
    """Returns a pattern's attributes, with those inherited through `href`."""
    attributes = pattern.attributes
    for _ in range(_MAX_HREF_CHAIN):
        pattern = tree.target(pattern) or pattern
        attributes = pattern.attributes | attributes
    return attributes


def _tile(attributes: dict[str, str], element: Element, matrix: Matrix, viewport: Size) -> Tile:
    is_relative = attributes.get("patternUnits") != "userSpaceOnUse"
    whole = Size(1, 1) if is_relative else viewport
    width, height = (measure(key, attributes.get(key, "0"), whole) for key in ("width", "height"))
    if min(width, height) <= 0:
        raise NotVector
    repeats = (1 / width, 1 / height) if is_relative else None
    if is_relative:
        if element.tag == "text" or not (outline := outline_of(element, viewport)):
            raise NotVector
        bounds = tight_bounds(outline)
        width, height = width * bounds.width, height * bounds.height
    a, b, c, d, *_ = values.transform(attributes.get("patternTransform", "")).then(matrix)
    return Tile(Size(width * math.hypot(a, c), height * math.hypot(b, d)), repeats)
