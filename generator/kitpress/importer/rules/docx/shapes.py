"""Draws Word's shapes, groups and pictures as one SVG file. Lengths are millimetres."""

from __future__ import annotations

import colorsys
import math
import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from kitpress.importer.rules.docx.outlines import LINES, outline, path
from kitpress.importer.rules.docx.package import Package, number, outermost, value
from kitpress.scene import PT, Box, Color

EMU = 36_000
"""Word's units in a millimetre."""
_PARTS = ("wgp", "grpSp", "wpc", "wsp", "pic")
_MAX_LABEL = 12
"""A shape with more characters than this is a note, which stays text."""
_FLIPS = ("flipH", "flipV")
_THEME_NAMES = {"tx1": "dk1", "bg1": "lt1", "tx2": "dk2", "bg2": "lt2"}

ReadPicture = Callable[[Element], bytes]
"""Returns a picture as a PNG or JPEG file, or nothing if it cannot be read."""


def extent(drawing: Element) -> Box:
    return Box(0, 0, *(number(value(drawing, "*/extent", key)) / EMU for key in ("cx", "cy")))


def is_drawable(shape: Element) -> bool:
    """Returns whether a shape's kind is known, and it holds no more text than a label."""
    return len(_label(shape)) <= _MAX_LABEL and bool(outline(shape, 1, 1))


class ShapeDrawer:
    """Draws a document's drawings. `drawn` holds the shapes that it has drawn so far."""

    def __init__(self, package: Package, read_picture: ReadPicture) -> None:
        self._read_picture = read_picture
        self._theme = package.first("theme").findall(".//clrScheme/*")
        self.drawn: set[Element] = set()

    def svg(self, drawings: Iterable[tuple[Element, Box]], whole: Box) -> bytes:
        """Returns an SVG file of the area `whole`, with each drawing in its box."""
        size = {"width": f"{whole.width:.2f}mm", "height": f"{whole.height:.2f}mm"}
        view = " ".join(f"{side:.3f}" for side in whole)
        root = Element("svg", size, xmlns="http://www.w3.org/2000/svg", viewBox=view)
        for drawing, box in drawings:
            for part in outermost(drawing, *_PARTS):
                self._draw(part, box, root)
        svg: bytes = tostring(root, encoding="utf-8")
        return svg

    def _draw(self, part: Element, box: Box, parent: Element) -> None:
        place = _placement(part)
        turn = f"translate({box.center[0]:.3f} {box.center[1]:.3f}) rotate({_angle(place):g})"
        flip = " ".join("-1" if place.get(key) in ("1", "true") else "1" for key in _FLIPS)
        corner = f"translate({-box.width / 2:.3f} {-box.height / 2:.3f})"
        own = SubElement(parent, "g", transform=f"{turn} scale({flip}) {corner}")
        if part.tag == "pic":
            self._picture(part, box, own)
        elif part.tag != "wsp":
            for child in outermost(part, *_PARTS):
                self._draw(child, _box_in(place, box, _placement(child)), own)
        elif is_drawable(part):
            self.drawn.add(part)
            self._shape(part, box, own)
            if label := _label(part):
                self._label(part, label, SubElement(parent, "text", transform=turn))

    def _picture(self, picture: Element, box: Box, parent: Element) -> None:
        if data := self._read_picture(picture):
            kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
            address = f"data:image/{kind};base64,{b64encode(data).decode()}"
            size = {"width": f"{box.width:.3f}", "height": f"{box.height:.3f}"}
            SubElement(parent, "image", size, preserveAspectRatio="none", href=address)

    def _shape(self, shape: Element, box: Box, parent: Element) -> None:
        data, is_line = outline(shape, *box.size), value(shape, "spPr/prstGeom", "prst") in LINES
        stroke = self._paint(shape.find("spPr/ln"), shape.find("style/lnRef"))
        fill = None if is_line else self._paint(shape.find("spPr"), shape.find("style/fillRef"))
        width = max(0.1, number(value(shape, "spPr/ln", "w"), 12_700) / EMU)
        keys = _paint_keys("fill", fill) | _paint_keys("stroke", stroke)
        if value(shape, "spPr/ln/prstDash") not in ("", "solid"):
            keys["stroke-dasharray"] = f"{4 * width:.2f} {3 * width:.2f}"
        SubElement(parent, "path", keys | {"stroke-width": f"{width:.3f}"}, d=data)
        figures = [float(each) for each in re.findall(r"-?[\d.]+", data)] if is_line else []
        points = list(zip(figures[::2], figures[1::2], strict=True))
        for end, last in (("headEnd", points[1::-1]), ("tailEnd", points[-2:])):
            if last and value(shape, f"spPr/ln/{end}", "type") not in ("", "none"):
                head = _arrowhead(last[0], last[1], 3 * max(width, 0.7))
                SubElement(parent, "path", _paint_keys("fill", stroke), d=head)

    def _label(self, shape: Element, label: str, text: Element) -> None:
        size = number(value(shape, ".//r/rPr/sz"), 22) / 2 * PT
        own = Color.parse("#" + value(shape, ".//r/rPr/color"))
        color = own or self._color(shape.find("style/fontRef")) or Color(0, 0, 0)
        is_bold = shape.find(".//r/rPr/b") is not None
        text.text = label
        text.attrib |= _paint_keys("fill", color) | {
            "y": f"{0.35 * size:.2f}",
            "font-size": f"{size:.2f}",
            "font-family": "sans-serif",
            "font-weight": "bold" if is_bold else "normal",
            "text-anchor": "middle",
        }

    def _paint(self, own: Element | None, usual: Element | None) -> Color | None:
        """Returns the colour that a fill or a line is given, or else that of the shape's style."""
        for paint in () if own is None else own:
            if paint.tag in ("noFill", "solidFill", "gradFill", "pattFill"):
                return self._color(paint)
        return None if usual is None or usual.get("idx") == "0" else self._color(usual)

    def _color(self, parent: Element | None) -> Color | None:
        """Returns the first colour in an element, with its changes."""
        inside = () if parent is None else parent.iter()
        found = next((e for e in inside if re.fullmatch("(srgb|scheme|sys|prst)Clr", e.tag)), None)
        if found is None:
            return None
        name = found.get("lastClr") or found.get("val", "")
        if found.tag == "schemeClr":
            themed = (e for e in self._theme if e.tag == _THEME_NAMES.get(name, name))
            plain = next((e[0].get("lastClr") or e[0].get("val") for e in themed if len(e)), "")
            color = Color.parse(f"#{plain}") or Color(0.27, 0.45, 0.77)
        else:
            color = Color.parse(f"#{name}") or Color.parse(name) or Color(0, 0, 0)
        changes = {each.tag: number(each.get("val"), 100_000) / 100_000 for each in found}
        hue, light, saturation = colorsys.rgb_to_hls(*color[:3])
        light *= changes.get("lumMod", 1) * math.sqrt(abs(changes.get("shade", 1)))
        light = min(1, max(0, light + changes.get("lumOff", 0)))
        red, green, blue = colorsys.hls_to_rgb(hue, light, saturation)
        return Color(red, green, blue, changes.get("alpha", 1))


def _label(shape: Element) -> str:
    lines = ("".join(text.text or "" for text in line.iter("t")) for line in shape.iter("p"))
    return " ".join(" ".join(lines).split())


def _placement(part: Element) -> Element:
    return next(part.iterfind("*/xfrm"), Element("xfrm"))


def _angle(place: Element) -> float:
    return number(place.get("rot")) / 60_000 % 360


def _pair(place: Element, tag: str, *keys: str) -> list[float]:
    return [number(value(place, tag, key)) / EMU for key in keys]


def _box_in(group: Element, box: Box, place: Element) -> Box:
    """Returns the box of a part of a group, from the corner of the group's `box`."""
    (left, top), inner = _pair(group, "chOff", "x", "y"), _pair(group, "chExt", "cx", "cy")
    across, down = (side / own if own else 1 for side, own in zip(box.size, inner, strict=True))
    (x, y), (width, height) = _pair(place, "off", "x", "y"), _pair(place, "ext", "cx", "cy")
    x, y = (x + width / 2 - left) * across, (y + height / 2 - top) * down
    if round(_angle(place) / 90) % 2:  # It is stretched as it lies after turning.
        across, down = down, across
    width, height = width * across, height * down
    return Box(x - width / 2, y - height / 2, width, height)


def _paint_keys(key: str, color: Color | None) -> dict[str, str]:
    if color is None:
        return {key: "none"}
    code = "#" + bytes(round(255 * channel) for channel in color[:3]).hex()
    return {key: code} | ({f"{key}-opacity": f"{color.alpha:g}"} if color.alpha < 1 else {})


def _arrowhead(start: tuple[float, float], tip: tuple[float, float], size: float) -> str:
    angle = math.atan2(start[1] - tip[1], start[0] - tip[0])
    barbs = (
        (tip[0] + size * math.cos(angle + side), tip[1] + size * math.sin(angle + side))
        for side in (-0.46, 0.46)
    )
    return path([tip, *barbs]) + "Z"
