"""Exports scenes as SVG, with text as outlines."""

from __future__ import annotations

from base64 import b64encode
from functools import lru_cache
from typing import Any, NamedTuple

from kitpress.export.notation import content_name, svg_matrix, svg_path
from kitpress.export.pdf.encoder import as_pixels, render_alpha
from kitpress.export.pdf.images import is_jpeg, to_greyscale
from kitpress.export.shadows import draw_shadow
from kitpress.lazy_regex import lazy_regex
from kitpress.scene import (
    Box,
    Color,
    GlyphRun,
    Gradient,
    Group,
    Matrix,
    Node,
    Outline,
    PdfPicture,
    Picture,
    Shadow,
    Shape,
    Shared,
    Stroke,
    Word,
)
from kitpress.text.outlines import halo_stroke, placed_glyphs, placed_words, run_matrix

_NOT_XML = lazy_regex("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_TAG_END = lazy_regex("[ >]")


class _Definition(NamedTuple):
    """An element of `defs`. Its markup is built once, and reused by every file that needs it."""

    id: str
    markup: dict[str, str]
    """Its own markup, and that of each definition that it needs, by id."""


def to_svg(node: Node, box: Box, *, grey: bool = False, title: str = "") -> str:
    """Returns an SVG document of the part of a node that is in `box`, at true size."""
    import svgwrite

    view = " ".join(f"{value:g}" for value in box)
    size = f"{box.width:g}mm", f"{box.height:g}mm"
    drawing = svgwrite.Drawing(size=size, viewBox=view, debug=False)
    if title:
        drawing.set_desc(title=_NOT_XML.sub("", title))
        drawing["role"] = "img"
    builder = _Builder(grey)
    builder.add(node, drawing)
    markup: str = drawing.tostring()
    return markup.replace("<defs />", f"<defs>{''.join(builder.needs.values())}</defs>", 1)


@lru_cache(maxsize=1)
def _factory() -> Any:
    import svgwrite

    return svgwrite.Drawing(debug=False)


class _Builder:
    """Makes svgwrite's elements, and gathers the definitions that they refer to."""

    def __init__(self, grey: bool) -> None:
        self.grey = grey
        self.make = _factory()
        self.needs: dict[str, str] = {}

    def define(self, markup: str) -> _Definition:
        """Returns a definition whose id is a hash of its markup.

        Drawings can then share an HTML page without their ids clashing.
        """
        name = content_name("k", markup.encode())
        named = _TAG_END.sub(lambda end: f' id="{name}"{end[0]}', markup, count=1)
        return _Definition(name, {**self.needs, name: named})

    def refer(self, definition: _Definition) -> str:
        if definition.id not in self.needs:
            self.needs.update(definition.markup)
        return "#" + definition.id

    def add(self, node: Node, parent: Any) -> None:
        if isinstance(node, Shape):
            if node.outline:
                parent.add(self._shape(node))
        elif isinstance(node, Group):
            self._group(node, parent)
        elif isinstance(node, GlyphRun):
            self._text(node, parent)
        elif isinstance(node, Shared):
            parent.add(self.make.use(self.refer(_shared(node, self.grey))))
        elif isinstance(node, Picture):
            place = svg_matrix(Matrix.between(Box(0, 0, 1, 1), node.box))
            parent.add(self.make.use(self.refer(_picture(node.data, self.grey)), transform=place))
        elif isinstance(node, PdfPicture):
            self.add(as_pixels(node), parent)
        elif isinstance(node, Shadow):
            self.add(draw_shadow(node, render_alpha), parent)
        else:
            raise TypeError("only PDF can draw an encoded node")

    def _group(self, group: Group, parent: Any) -> None:
        style = {}
        if group.transform:
            style["transform"] = svg_matrix(group.transform)
        if group.clip is not None:
            style["clip-path"] = f"url({self.refer(_clip(group.clip))})"
        if group.opacity < 1:
            style["opacity"] = f"{group.opacity:g}"
        if style:
            parent = parent.add(self.make.g(**style))
        for child in group.children:
            self.add(child, parent)

    def _shape(self, shape: Shape) -> Any:
        if isinstance(shape.fill, Gradient):
            style = {"fill": f"url({self.refer(_gradient(shape.fill, self.grey))})"}
        else:
            style = self._color("fill", shape.fill) if shape.fill else {"fill": "none"}
        if shape.even_odd:
            style["fill-rule"] = "evenodd"
        if shape.stroke:
            style |= self._stroke(shape.stroke)
        return self.make.path(svg_path(shape.outline), **style)

    def _text(self, run: GlyphRun, parent: Any) -> None:
        if run.size <= 0:
            return
        line = parent.add(self.make.g(transform=svg_matrix(run_matrix(run))))
        styles = [self._color("fill", run.color)]
        if run.halo:
            color, halo = run.halo.color, self._stroke(halo_stroke(run, run.halo))
            fade = {"opacity": f"{color.alpha:g}"} if color.alpha < 1 else {}
            styles.insert(0, {"fill": "none", **halo, **fade})
        words = [(self.refer(drawn), x) for word, x in placed_words(run) if (drawn := _word(word))]
        for style in styles:
            layer = line.add(self.make.g(**style)) if run.halo else line
            layer.update(style)
            for name, x in words:
                layer.add(self.make.use(name, x=f"{x:g}"))

    def _color(self, role: str, color: Color) -> dict[str, str]:
        style = {role: _hex(color, self.grey)}
        if color.alpha < 1:
            style[f"{role}-opacity"] = f"{color.alpha:g}"
        return style

    def _stroke(self, stroke: Stroke) -> dict[str, str]:
        style = {**self._color("stroke", stroke.color), "stroke-width": f"{stroke.width:g}"}
        if stroke.cap != "butt":
            style["stroke-linecap"] = stroke.cap
        if stroke.join != "miter":
            style["stroke-linejoin"] = stroke.join
        elif stroke.miter_limit != 4:
            style["stroke-miterlimit"] = f"{stroke.miter_limit:g}"
        if any(stroke.dash):
            style["stroke-dashoffset"] = f"{stroke.dash_offset:g}"
            style["stroke-dasharray"] = " ".join(f"{length:g}" for length in stroke.dash)
        return style


@lru_cache(maxsize=4096)
def _hex(color: Color, grey: bool) -> str:
    return (Color(color.luma, color.luma, color.luma) if grey else color).hex


@lru_cache(maxsize=256)
def _shared(shared: Shared, grey: bool) -> _Definition:
    builder = _Builder(grey)
    group = builder.make.g()
    builder.add(shared.node, group)
    return builder.define(group.tostring())


@lru_cache(maxsize=8)
def _picture(data: bytes, grey: bool) -> _Definition:
    builder = _Builder(grey)
    kind = "jpeg" if is_jpeg(data) else "png"
    address = f"data:image/{kind};base64,{b64encode(to_greyscale(data) if grey else data).decode()}"
    image = builder.make.image(address, size=(1, 1), preserveAspectRatio="none")
    return builder.define(image.tostring())


@lru_cache(maxsize=256)
def _clip(outline: Outline) -> _Definition:
    builder = _Builder(False)
    clip = builder.make.clipPath()
    clip.add(builder.make.path(svg_path(outline) or "M0 0"))
    return builder.define(clip.tostring())


@lru_cache(maxsize=256)
def _gradient(gradient: Gradient, grey: bool) -> _Definition:
    builder = _Builder(grey)
    start, end = (tuple(f"{value:g}" for value in at) for at in (gradient.start, gradient.end))
    if gradient.radii:
        inner, outer = (f"{radius:g}" for radius in gradient.radii)
        element = builder.make.radialGradient(end, outer, start, fr=inner)
    else:
        element = builder.make.linearGradient(start, end)
    element["gradientUnits"] = "userSpaceOnUse"
    element["gradientTransform"] = svg_matrix(gradient.transform)
    for offset, color in gradient.stops:
        element.add_stop_color(f"{offset:g}", _hex(color, grey), f"{color.alpha:g}")
    return builder.define(element.tostring())


# Glyphs are too many for an svgwrite object each, and their markup holds only numbers.
@lru_cache(maxsize=4096)
def _glyph(outline: Outline) -> _Definition:
    return _Builder(False).define(f'<path d="{svg_path(outline)}"/>')


@lru_cache(maxsize=8192)
def _word(word: Word) -> _Definition | None:
    builder = _Builder(False)
    uses = "".join(
        f'<use xlink:href="{builder.refer(_glyph(outline))}" x="{x:g}"'
        + (f' y="{y:g}"/>' if y else "/>")
        for outline, x, y in placed_glyphs(word)
    )
    return builder.define(f"<g>{uses}</g>") if uses else None
