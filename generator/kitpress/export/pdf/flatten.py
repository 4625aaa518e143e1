"""Replaces the transparent layers of a scene with one picture, as PDF/X-1a requires."""

from __future__ import annotations

import io
import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from kitpress.export.extent import extent
from kitpress.scene import INCH, Box, Group, Node, Picture, Shared, Size

if TYPE_CHECKING:
    from PIL.Image import Image

_DPI = 300
_MAX_PIXELS = 60_000_000
_MAX_BLEED = 20


def flattened(
    node: Node,
    size: Size,
    is_transparent: Callable[[Node], bool],
    rasterise: Callable[[Node, Box, tuple[int, int]], Image],
) -> Node:
    """Returns the node with every layer up to the last transparent one made into a picture.

    The layers above it stay as vectors, so that text stays sharp.
    """
    layers = list(_layers(node, is_transparent))
    count = max(index for index, layer in enumerate(layers) if is_transparent(layer)) + 1
    below, above = Group(tuple(layers[:count])), layers[count:]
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
