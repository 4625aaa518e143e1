"""Estimates a box that holds everything that a node draws."""

from __future__ import annotations

from functools import lru_cache

from kitpress.scene import (
    Box,
    GlyphRun,
    Group,
    Node,
    Outline,
    PdfPicture,
    Picture,
    Shadow,
    Shape,
    Shared,
)

_EVERYWHERE = Box(-16_000, -16_000, 32_000, 32_000)
_NOWHERE = Box(0, 0, 0, 0)
_GLYPH_REACH = 2.5
"""How far a glyph may reach from its baseline or its advance, in ems."""


def extent(node: Node, glyph_reach: float = _GLYPH_REACH) -> Box:
    """Returns a box that holds all of a node. It may be larger than needed."""
    if isinstance(node, Shape):
        reach = node.stroke.width * max(node.stroke.miter_limit, 2) / 2 if node.stroke else 0
        return _around(node.outline).grown(reach)
    if isinstance(node, GlyphRun):
        width = sum(word.advance for word in node.words) * node.size
        halo = node.halo.width if node.halo else 0
        return Box(node.x, node.y, width, 0).grown(node.size * glyph_reach + halo)
    if isinstance(node, Group):
        return _group_extent(node, glyph_reach)
    if isinstance(node, Shared):
        return _shared_extent(node)
    if isinstance(node, Shadow):
        return extent(node.node, glyph_reach).grown(1.5 * node.blur + 1)
    return node.box if isinstance(node, Picture | PdfPicture) else _EVERYWHERE


@lru_cache(maxsize=256)
def _shared_extent(shared: Shared) -> Box:
    return extent(shared.node)


def _group_extent(group: Group, glyph_reach: float) -> Box:
    if group.clip is not None:
        box = _around(group.clip)
    elif group.children:
        box = Box.around(
            point for child in group.children for point in extent(child, glyph_reach).corners[::2]
        )
    else:
        return _NOWHERE
    return Box.around(map(group.transform.apply, box.corners)) if group.transform else box


def _around(outline: Outline) -> Box:
    values = [value for _, step in outline for value in step]
    if not values:
        return _NOWHERE
    xs, ys = values[::2], values[1::2]
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)
