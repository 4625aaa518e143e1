"""Converts an SVG tree to scene nodes."""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from kitpress.artwork.svg import values
from kitpress.artwork.svg.paints import Paints, unit_to_bounds, url_target
from kitpress.artwork.svg.shapes import (
    SHAPES,
    for_dashes,
    has_bare_point,
    may_overlap_itself,
    measures,
    outline_of,
    viewport_of,
)
from kitpress.artwork.svg.styles import Properties, declared, inherit, inherited
from kitpress.artwork.svg.text import TextConverter
from kitpress.artwork.svg.tree import Element, Tree
from kitpress.artwork.svg.values import NotVector
from kitpress.findings import Problem
from kitpress.scene import Box, Color, Group, Matrix, Node, Outline, Shape, Shared, Size, paths
from kitpress.text import Typesetter

DRAWN = SHAPES | {"a", "g", "image", "svg", "switch", "text", "use"}
_MAX_CLIP_SHAPES = 50
_MAX_ZOOM = 1e9

DrawImage = Callable[[Element, Size, float], Node | None]
"""Draws an `image`, given its viewport and the pixels that one of its units needs."""


class _Context(NamedTuple):
    """The style, viewport and resolution that an element inherits."""

    style: Properties
    viewport: Size
    resolution: float
    """The pixels that one unit needs."""

    def zoomed(self, matrix: Matrix) -> _Context:
        zoom = max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))
        if self.resolution * zoom > _MAX_ZOOM:
            raise NotVector
        return _Context(self.style, self.viewport, self.resolution * zoom)


class VectorConverter:
    """Converts an SVG tree to scene nodes.

    It raises `NotVector` if the drawing must be rasterised, and `Problem` if it is invalid.
    """

    def __init__(
        self, tree: Tree, tint: Color | None, typesetter: Typesetter, draw_image: DrawImage
    ) -> None:
        self._tree, self._draw_image = tree, draw_image
        self._paints = Paints(tree, tint)
        self._text_converter = TextConverter(typesetter, self._paints)
        self._outlines: dict[tuple[Element, Size], Outline] = {}
        self._clips: dict[tuple[Element, Size], Outline] = {}
        self._used: dict[tuple[object, ...], Node | None] = {}
        self._has_images = any(element.tag == "image" for element in tree.elements)

    def drawn(self, size: Size, resolution: float) -> Node:
        """Returns the whole drawing, in a viewport of this size at the origin."""
        context = _Context({}, size, resolution)
        return self._element(self._tree.root, context, size.box) or Group(())

    def _element(self, element: Element, context: _Context, port: Box | None = None) -> Node | None:
        if element.tag not in DRAWN and not (port and element.tag == "symbol"):
            return None
        if element.attributes.get("display") == "none":
            return None
        own = declared(element)
        context = _Context(inherit(context.style, own), *context[1:])
        matrix = values.transform(own["transform"]) if own.get("transform") else None
        node = self._content(element, context.zoomed(matrix) if matrix else context, port)
        if node is None:
            return None
        clip = self._clip(element, context.viewport)
        opacity = values.share(own["opacity"]) if "opacity" in own else 1
        if opacity < 1 and (faded := _faded(node, opacity)):
            node, opacity = faded, 1
        plain = matrix is None and clip is None and opacity == 1
        return node if plain else Group((node,), matrix, clip, opacity)

    def _content(self, element: Element, context: _Context, port: Box | None) -> Node | None:
        tag = element.tag
        if tag in ("g", "a"):
            return self._children(element.children, context)
        if tag == "switch":
            options = [child for child in element.children if child.tag in DRAWN]
            return self._children(options[:1], context)
        if tag == "use":
            return self._use(element, context)
        if tag in ("svg", "symbol"):
            return self._viewport(
                element, context, port or viewport_of([element], context.viewport)
            )
        if context.style.get("visibility", "visible") != "visible":
            return None
        if tag in SHAPES:
            return self._shape(element, context)
        if tag == "image":
            return self._draw_image(element, context.viewport, context.resolution)
        try:
            return self._text_converter.drawn(element, context.style, context.viewport)
        except Problem as problem:
            raise self._tree.problem(element, problem) from None

    def _children(self, children: list[Element], context: _Context) -> Node | None:
        nodes = tuple(node for child in children if (node := self._element(child, context)))
        return Group(nodes) if len(nodes) > 1 else next(iter(nodes), None)

    def _viewport(self, element: Element, context: _Context, port: Box) -> Node | None:
        if min(port.size) <= 0:
            return None
        view = values.view_box(element.attributes) or port.size.box
        matrix = Matrix.between(view, values.fit_view_box(view, port, element.attributes))
        inner = context.zoomed(matrix)._replace(viewport=view.size)
        if (node := self._children(element.children, inner)) is None:
            return None
        node = Group((node,), matrix)
        spills = declared(element).get("overflow") in ("visible", "auto")
        return node if spills and element.parent else Group((node,), clip=paths.rectangle(port))

    def _use(self, use: Element, context: _Context) -> Node | None:
        if not (target := self._tree.target(use)):
            return None
        port = None
        if target.tag in ("svg", "symbol"):
            port = viewport_of([target, use], context.viewport)
        resolution = context.resolution if self._has_images else 0
        key = target, frozenset(context.style.items()), context.viewport, port, resolution
        if key not in self._used:
            node = self._element(target, context, port)
            self._used[key] = Shared(node) if node else None
        if (shared := self._used[key]) is None:
            return None
        x, y = measures(use, "x y", context.viewport)
        return Group((shared,), Matrix.move(x, y)) if x or y else shared

    def _outline(self, element: Element, viewport: Size) -> Outline:
        if (element, viewport) not in self._outlines:
            try:
                self._outlines[element, viewport] = outline_of(element, viewport)
            except Problem as problem:
                raise self._tree.problem(element, problem) from None
        return self._outlines[element, viewport]

    def _shape(self, element: Element, context: _Context) -> Node | None:
        style, viewport, _ = context
        if not (outline := self._outline(element, viewport)):
            return None
        fill = None if element.tag == "line" else self._paints.fill(style, outline, viewport)
        stroke = self._paints.stroke(style, viewport)
        if stroke and stroke.dash and element.tag in ("circle", "ellipse"):
            outline = for_dashes(outline, sum(stroke.dash))
        if stroke and stroke.cap != "round" and has_bare_point(outline):
            raise NotVector
        even_odd = style.get("fill-rule") == "evenodd"
        if fill and stroke and "stroke" in style.get("paint-order", "").partition("fill")[0]:
            return Group((Shape(outline, None, stroke), Shape(outline, fill, None, even_odd)))
        return Shape(outline, fill, stroke, even_odd) if fill or stroke else None

    def _clip(self, element: Element, viewport: Size) -> Outline | None:
        if (text := declared(element).get("clip-path", "none")) == "none":
            return None
        clip = url_target(self._tree, text)
        if (clip, viewport) not in self._clips:
            self._clips[clip, viewport] = self._union(clip, viewport)
        outline = self._clips[clip, viewport]
        if clip.attributes.get("clipPathUnits") == "objectBoundingBox":
            if element.tag not in SHAPES:
                raise NotVector
            outline = paths.transformed(outline, unit_to_bounds(self._outline(element, viewport)))
        return self._moved(outline, clip)

    def _union(self, clip: Element, viewport: Size) -> Outline:
        """Joins the shapes of a `clipPath` into one outline. They must not overlap."""
        children = [child for child in clip.children if child.tag in DRAWN]
        if clip.tag != "clipPath" or len(children) > _MAX_CLIP_SHAPES:
            raise NotVector
        parts = [part for child in children if (part := self._clip_part(child, viewport))]
        if any(a.overlaps(b) for a, b in combinations(map(paths.bounds, parts), 2)):
            raise NotVector
        return tuple(step for part in parts for step in part)

    def _clip_part(self, element: Element, viewport: Size) -> Outline:
        if element.tag == "use" and (target := self._tree.target(element)):
            if target.tag == "use":
                raise NotVector
            move = Matrix.move(*measures(element, "x y", viewport))
            outline = paths.transformed(self._clip_part(target, viewport), move)
        elif element.tag in SHAPES:
            outline = self._outline(element, viewport)
        else:
            raise NotVector
        if inherited(element, "clip-rule", "") == "evenodd" and may_overlap_itself(outline):
            raise NotVector
        hidden = declared(element).get("display") == "none"
        hidden |= inherited(element, "visibility", "visible") != "visible"
        return () if hidden else self._moved(outline, element)

    def _moved(self, outline: Outline, element: Element) -> Outline:
        own = declared(element)
        if own.get("clip-path", "none") != "none":
            raise NotVector
        return paths.transformed(outline, values.transform(own.get("transform", "")))


def _faded(node: Node, opacity: float) -> Shape | None:
    """Returns a one-colour shape with the opacity in its colour, or None for any other node.

    This avoids a transparency group, which viewers are slow to draw.
    """
    if not isinstance(node, Shape):
        return None
    if isinstance(node.fill, Color) and not node.stroke:
        return node._replace(fill=node.fill._replace(alpha=node.fill.alpha * opacity))
    if node.stroke and not node.fill:
        color = node.stroke.color._replace(alpha=node.stroke.color.alpha * opacity)
        return node._replace(stroke=node.stroke._replace(color=color))
    return None
