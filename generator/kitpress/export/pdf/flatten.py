"""Replaces the transparent layers of a scene with one picture, as PDF/X-1a requires."""

from __future__ import annotations

import io
import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from kitpress.export.extent import extent
from kitpress.scene import INCH, Box, GlyphRun, Group, Node, Picture, Shared, Size

if TYPE_CHECKING:
    from PIL.Image import Image

_DPI = 300
_MAX_PIXELS = 60_000_000
_MAX_BLEED = 20
_LETTER_REACH = 1
"""How far usual letters reach from their baseline, in ems."""


def flattened(
    node: Node,
    size: Size,
    is_transparent: Callable[[Node], bool],
    rasterise: Callable[[Node, Box, tuple[int, int]], Image],
) -> Node:
    """Returns the node with every layer up to the last transparent one made into a picture.

    The layers above it stay as vectors, as does any text that nothing covers, so that it is sharp.
    """
    layers = list(_layers(node, is_transparent))
    count = max(index for index, layer in enumerate(layers) if is_transparent(layer)) + 1
    below, text = _without_uncovered_text(Group(tuple(layers[:count])))
    above = [*text, *layers[count:]]
    ink, face = extent(below), size.box.grown(_MAX_BLEED)
    left, top = max(ink.x, face.x), max(ink.y, face.y)
    box = Box(left, top, min(ink.right, face.right) - left, min(ink.bottom, face.bottom) - top)
    if box.width <= 0 or box.height <= 0:
        return Group(tuple(above))
    scale = min(_DPI / INCH, math.sqrt(_MAX_PIXELS / (box.width * box.height)))
    pixels = math.ceil(box.width * scale), math.ceil(box.height * scale)
    file = io.BytesIO()
    rasterise(below, box, pixels).save(file, "PNG", compress_level=1)
    return Group((Picture(file.getvalue(), box), *above))


def _without_uncovered_text(layers: Group) -> tuple[Group, list[Node]]:
    """Returns the layers without the opaque text that no later one touches, and that text."""
    kept: list[Node] = []
    text: list[Node] = []
    covered: list[Box] = []
    for layer in reversed(list(_layers(layers, lambda node: True))):
        box = extent(layer, _LETTER_REACH)
        if _is_opaque_text(layer) and not any(map(box.overlaps, covered)):
            text.append(layer)
        else:
            kept.append(layer)
            covered.append(box)
    return Group(tuple(kept[::-1])), text[::-1]


def _is_opaque_text(layer: Node) -> bool:
    while isinstance(layer, Group) and layer.opacity >= 1:
        (layer,) = layer.children
    if not isinstance(layer, GlyphRun):
        return False
    return layer.color.alpha >= 1 and (layer.halo is None or layer.halo.color.alpha >= 1)


def _layers(node: Node, is_transparent: Callable[[Node], bool]) -> Iterator[Node]:
    """Yields a node's layers from the bottom. Only groups with transparency are split."""
    if isinstance(node, Shared) and is_transparent(node):
        yield from _layers(node.node, is_transparent)
    elif isinstance(node, Group) and node.opacity >= 1 and is_transparent(node):
        for child in node.children:
            for layer in _layers(child, is_transparent):
                yield node._replace(children=(layer,))
    else:
        yield node
