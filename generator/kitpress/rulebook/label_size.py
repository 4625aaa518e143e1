"""Works out how far an engine's figure may shrink before its labels are too small to read."""

from __future__ import annotations

import math
from collections.abc import Iterator

from kitpress.scene import PT, Drawing, GlyphRun, Group, Node, Shared

MIN_LABEL_SIZE = 6.05
"""In points. It is a little over 6, so that rounding in a PDF cannot bring a label under 6."""


def smallest_scale(drawing: Drawing) -> float:
    """Returns the smallest scale at which all the drawing's readable text stays readable.

    Text that is too small already, such as that of a piece shown in miniature, does not count.
    """
    readable = [size for size in _text_sizes(drawing.node, 1 / PT) if size >= 6]
    return min(1, MIN_LABEL_SIZE / min(readable, default=math.inf))


def _text_sizes(node: Node, scale: float) -> Iterator[float]:
    if isinstance(node, GlyphRun):
        yield node.size * scale
    elif isinstance(node, Shared):
        yield from _text_sizes(node.node, scale)
    elif isinstance(node, Group):
        if node.transform:
            a, b, c, d, _, _ = node.transform
            scale *= math.sqrt(abs(a * d - b * c))
        for child in node.children:
            yield from _text_sizes(child, scale)
