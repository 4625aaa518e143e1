"""Replaces `pathLength`, `transform-origin` and `vector-effect` with plain attributes."""

from __future__ import annotations

import math
from contextlib import suppress

from kitpress.artwork.svg import values
from kitpress.artwork.svg.patterns import note_tiles
from kitpress.artwork.svg.resvg_limits import note_limits
from kitpress.artwork.svg.shapes import (
    SHAPES,
    measure,
    natural_size,
    outline_length,
    outline_of,
    tight_bounds,
    viewport_of,
)
from kitpress.artwork.svg.styles import inherited
from kitpress.artwork.svg.tree import Element, Tree
from kitpress.artwork.svg.values import NotVector
from kitpress.findings import Problem
from kitpress.scene import Box, Matrix, Size

_PLACES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_TRANSFORMS = {
    "linearGradient": "gradientTransform",
    "radialGradient": "gradientTransform",
    "pattern": "patternTransform",
}
_DASHES = ("stroke-dasharray", "stroke-dashoffset")


def simplify_geometry(tree: Tree) -> None:
    """Rewrites the tree in place. A stroke that does not scale gets its width at natural size."""
    _visit(tree, tree.root, Matrix(), natural_size(tree.root))


def _visit(tree: Tree, element: Element, matrix: Matrix, viewport: Size) -> None:
    attributes = element.attributes
    try:
        _move_origin(element, viewport)
        matrix = values.transform(attributes.get("transform", "")).then(matrix)
        if element.tag in SHAPES and (stated := values.length(attributes.get("pathLength", "0"))):
            scale = outline_length(outline_of(element, viewport)) / abs(stated)
            _scale_stroke(element, _DASHES, scale, viewport)
        if attributes.get("vector-effect") == "non-scaling-stroke" and not element.children:
            _scale_stroke(element, ("stroke-width", *_DASHES), 1 / _even_scale(matrix), viewport)
    except (NotVector, Problem):
        for name in ("pathLength", "transform-origin", "transform-box", "vector-effect"):
            if attributes.get(name, "none") != "none":
                tree.leave_out(element, f"{name}: {attributes[name]}")
    note_limits(tree, element, matrix)
    note_tiles(tree, element, matrix, viewport)
    if element.tag in ("svg", "symbol"):
        with suppress(NotVector):
            users = [element.parent] if element.parent and element.parent.tag == "use" else []
            port = viewport_of([element, *users], viewport) if element.parent else viewport.box
            view = values.view_box(attributes) or port.size.box
            if min(port.size) > 0:
                fitted = values.fit_view_box(view, port, attributes)
                matrix, viewport = Matrix.between(view, fitted).then(matrix), view.size
    for child in element.children:
        _visit(tree, child, matrix, viewport)


def _move_origin(element: Element, viewport: Size) -> None:
    """Writes an element's `transform-origin` into its transform."""
    attributes, key = element.attributes, _TRANSFORMS.get(element.tag, "transform")
    on_shape = attributes.get("transform-box") == "fill-box"
    if attributes.get(key) and (on_shape or "transform-origin" in attributes):
        box = _bounds(element, viewport) if on_shape else viewport.box
        across, down = [*attributes.get("transform-origin", "0 0").split(), "center"][:2]
        if across in ("top", "bottom") or down in ("left", "right"):
            across, down = down, across
        x = box.x + values.length(_PLACES.get(across, across), box.width)
        y = box.y + values.length(_PLACES.get(down, down), box.height)
        attributes[key] = f"translate({x} {y}) {attributes[key]} translate({-x} {-y})"
    attributes.pop("transform-origin", None)


def _bounds(element: Element, viewport: Size) -> Box:
    if element.tag not in SHAPES or not (outline := outline_of(element, viewport)):
        raise NotVector
    return tight_bounds(outline)


def _even_scale(matrix: Matrix) -> float:
    """Returns how much a transform enlarges. It must do so about equally in every direction."""
    area = abs(matrix.a * matrix.d - matrix.b * matrix.c)
    if not area or sum(value * value for value in matrix[:4]) > 2.01 * area:
        raise NotVector
    return math.sqrt(area)


def _scale_stroke(element: Element, names: tuple[str, ...], scale: float, viewport: Size) -> None:
    for name in names:
        text = inherited(element, name, "1" if name == "stroke-width" else "none")
        if text != "none":
            lengths = (measure("stroke", each, viewport) for each in text.replace(",", " ").split())
            element.attributes[name] = " ".join(f"{length * scale:.6g}" for length in lengths)
