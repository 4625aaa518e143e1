"""Turns the colours of a picture round the colour wheel, as CSS's `hue-rotate` does."""

from __future__ import annotations

import math
from functools import lru_cache
from operator import mul

from kitpress.artwork.bitmaps import decode_image, encode_image
from kitpress.scene import Color, GlyphRun, Gradient, Group, Node, Picture, Shape, Shared, Stroke

# The terms of the matrix in the W3C's Filter Effects.
_GREY = (0.213, 0.715, 0.072)
_SINE = ((-0.213, -0.715, 0.928), (0.143, 0.140, -0.283), (-0.787, 0.715, 0.072))

_Rows = tuple[tuple[float, ...], ...]


def hue_rotated(node: Node, degrees: float) -> Node:
    """Returns a drawn picture with its hues turned. Greys and opacity do not change."""
    if not degrees % 360:
        return node
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    rows = tuple(
        tuple(grey + cos * ((i == j) - grey) + sin * _SINE[i][j] for j, grey in enumerate(_GREY))
        for i in range(3)
    )
    return _node(node, rows)


def _node(node: Node, rows: _Rows) -> Node:
    if isinstance(node, Shared):
        return _shared(node, rows)
    if isinstance(node, Group):
        return node._replace(children=tuple(_node(child, rows) for child in node.children))
    if isinstance(node, Picture):
        return node._replace(data=_pixels(node.data, rows))
    if isinstance(node, GlyphRun):
        return node._replace(color=_color(node.color, rows), halo=_stroke(node.halo, rows))
    if isinstance(node, Shape):
        fill = node.fill
        if isinstance(fill, Gradient):
            fill = fill._replace(stops=tuple((at, _color(c, rows)) for at, c in fill.stops))
        elif fill:
            fill = _color(fill, rows)
        return node._replace(fill=fill, stroke=_stroke(node.stroke, rows))
    return node


@lru_cache(maxsize=64)
def _shared(node: Shared, rows: _Rows) -> Shared:
    return Shared(_node(node.node, rows))


def _color(color: Color, rows: _Rows) -> Color:
    red, green, blue = (min(1, max(0, sum(map(mul, row, color)))) for row in rows)
    return Color(red, green, blue, color.alpha)


def _stroke(stroke: Stroke | None, rows: _Rows) -> Stroke | None:
    return stroke and stroke._replace(color=_color(stroke.color, rows))


def _pixels(data: bytes, rows: _Rows) -> bytes:
    with decode_image(data) as image:
        turned = image.convert("RGB").convert("RGB", tuple(n for row in rows for n in (*row, 0)))
        if "A" in image.getbands():
            turned.putalpha(image.getchannel("A"))
        return encode_image(turned, image.format or "PNG")
