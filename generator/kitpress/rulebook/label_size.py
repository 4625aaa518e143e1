"""Works out how far an engine's figure may shrink before its labels are too small to read."""

from __future__ import annotations

import math
from collections.abc import Collection
from functools import lru_cache

from kitpress.scene import PT, Drawing, GlyphRun, Group, Node, Shared

MIN_LABEL_SIZE = 6.05
"""In points. It is a little over 6, so that rounding in a PDF cannot bring a label under 6."""


def smallest_scale(drawing: Drawing) -> float:
    """Returns the smallest scale at which all the drawing's readable text stays readable.

    Text that is too small already, such as that of a piece shown in miniature, does not count.
    """
    sizes = (size / PT for size in _text_sizes(drawing.node))
    return min(1, MIN_LABEL_SIZE / min((size for size in sizes if size >= 6), default=math.inf))


def _text_sizes(node: Node) -> Collection[float]:
    """Returns the sizes of a node's texts, in millimetres."""
    if isinstance(node, GlyphRun):
        return (node.size,)
    if isinstance(node, Shared):
        return _shared_sizes(node)
    if not isinstance(node, Group):
        return ()
    sizes = {size for child in node.children for size in _text_sizes(child)}
    if sizes and node.transform:
        a, b, c, d, _, _ = node.transform
        return [size * math.sqrt(abs(a * d - b * c)) for size in sizes]
    return sizes


# A board is walked for each figure that shows it, at each size that the rules are tried at.
@lru_cache(maxsize=256)
def _shared_sizes(shared: Shared) -> Collection[float]:
    return _text_sizes(shared.node)
