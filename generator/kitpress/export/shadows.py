"""Turns a shadow into a picture, since PDF has no blur and SVG viewers each have their own."""

from __future__ import annotations

import io
import math
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from kitpress.export.covered import without_covered
from kitpress.export.extent import extent
from kitpress.export.pdf.images import has_transparency
from kitpress.scene import (
    BLACK,
    INCH,
    Box,
    Color,
    GlyphRun,
    Gradient,
    Group,
    Matrix,
    Node,
    Paint,
    PdfPicture,
    Picture,
    Shadow,
    Shape,
    Shared,
    Stroke,
    leaves,
    paths,
)
from kitpress.text.outlines import halo_shapes, placed_glyphs, placed_words, run_matrix

if TYPE_CHECKING:
    from PIL.Image import Image

RenderAlpha = Callable[[Node, Box, tuple[int, int]], "Image"]
"""Returns the opacity of the part of a node that is in a box, in this many pixels."""

_MIN_DPI, _MAX_DPI = 100, 300
_PIXELS_PER_BLUR = 8
_MAX_PIXELS = 4_000_000
_MAX_SIDE = 10_000


def draw_shadow(shadow: Shadow, render_alpha: RenderAlpha) -> Node:
    """Returns a shadow as other nodes. Elements of the same outline share one result."""
    return _drawn(_silhouette(shadow.node, BLACK), shadow.blur, shadow.color, render_alpha)


@lru_cache(maxsize=256)
def _drawn(silhouette: Node, blur: float, color: Color, render_alpha: RenderAlpha) -> Node:
    if blur <= 0 and not any(isinstance(leaf, Picture | Shadow) for leaf in leaves(silhouette)):
        solid = _outlined(_silhouette(silhouette, color._replace(alpha=1)))
        return Group((solid,), opacity=color.alpha)
    from PIL import Image, ImageFilter

    box = extent(Shadow(silhouette, blur, color)).grown(0.5)
    scale = min(
        max(_PIXELS_PER_BLUR / max(blur, 0.01), _MIN_DPI / INCH),
        _MAX_DPI / INCH,
        math.sqrt(_MAX_PIXELS / (box.width * box.height)),
        _MAX_SIDE / max(box.size),
    )
    pixels = math.ceil(box.width * scale), math.ceil(box.height * scale)
    box = Box(box.x, box.y, pixels[0] / scale, pixels[1] / scale)
    alpha = render_alpha(_outlined(silhouette), box, pixels)
    if (inked := alpha.getbbox()) is None:
        return Group(())
    margin = math.ceil(1.5 * blur * scale) + 1
    left, top = inked[0] - margin, inked[1] - margin
    alpha = alpha.crop((left, top, inked[2] + margin, inked[3] + margin))
    alpha = alpha.filter(ImageFilter.GaussianBlur(blur / 2 * scale))
    picture, file = Image.new("RGBA", alpha.size, color.hex), io.BytesIO()
    picture.putalpha(alpha.point([round(level * color.alpha) for level in range(256)]))
    picture.save(file, "PNG", compress_level=3)
    place = Box(box.x + left / scale, box.y + top / scale, *(side / scale for side in alpha.size))
    return Picture(file.getvalue(), place)


def _silhouette(node: Node, ink: Color) -> Node:
    """Returns a node in one colour, with its opacities kept."""
    if isinstance(node, Shape):
        fill = node.fill and _inked(node.fill, ink)
        return node._replace(fill=fill, stroke=_inked_stroke(node.stroke, ink))
    if isinstance(node, GlyphRun):
        color = ink._replace(alpha=node.color.alpha)
        return node._replace(color=color, halo=_inked_stroke(node.halo, ink))
    if isinstance(node, Group):
        # Without the text on it, a panel has the same silhouette on every card.
        children = tuple(_silhouette(child, ink) for child in node.children)
        return node._replace(children=without_covered(children))
    if isinstance(node, Shared):
        return _shared_silhouette(node, ink)
    if isinstance(node, PdfPicture) or (
        isinstance(node, Picture) and not has_transparency(node.data)
    ):
        return Shape(paths.rectangle(node.box), ink)
    return node


@lru_cache(maxsize=256)
def _shared_silhouette(shared: Shared, ink: Color) -> Node:
    return _silhouette(shared.node, ink)


def _inked(paint: Paint, ink: Color) -> Paint:
    if not isinstance(paint, Gradient):
        return ink._replace(alpha=paint.alpha)
    stops = tuple((at, ink._replace(alpha=color.alpha)) for at, color in paint.stops)
    return ink if all(color == ink for _, color in stops) else paint._replace(stops=stops)


def _inked_stroke(stroke: Stroke | None, ink: Color) -> Stroke | None:
    return stroke and stroke._replace(color=ink._replace(alpha=stroke.color.alpha))


def _outlined(node: Node) -> Node:
    """Returns a silhouette with its text as shapes, which need no font and no search finds."""
    if isinstance(node, Group):
        return node._replace(children=tuple(map(_outlined, node.children)))
    if not isinstance(node, GlyphRun) or node.size <= 0:
        return node
    glyphs = tuple(
        Group((_shared(Shape(outline, node.color)),), Matrix.move(start + x, y))
        for word, start in placed_words(node)
        for outline, x, y in placed_glyphs(word)
    )
    letters = Group(glyphs, run_matrix(node))
    return Group((halo_shapes(node, node.halo), letters)) if node.halo else letters


_shared = lru_cache(maxsize=4096)(Shared)
