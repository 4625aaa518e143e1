"""Copies a Word file's pictures into the game, as they are cropped, turned and sized there."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from kitpress.artwork.suffixes import PICTURE_SUFFIXES
from kitpress.content.serialize import Files
from kitpress.importer.rules.document import Picture
from kitpress.importer.rules.docx.overlays import Overlays
from kitpress.importer.rules.docx.package import Package, number, value
from kitpress.importer.rules.docx.shapes import EMU, ShapeDrawer, extent, is_drawable
from kitpress.importer.rules.linked_pictures import add_picture
from kitpress.scene import INCH, PT, Box

_PAGE_MIDDLE = 85.0
_UNITS = {"pt": PT, "in": INCH, "cm": 10, "mm": 1, "px": INCH / 96}
_MAX_PIXELS = 50_000_000
_IN_DIAGRAM = 1800
"""The longest side of a picture within an SVG file, in pixels: 150 mm at 300 dpi."""
_UNREADABLE = "picture{s} kept outside the file, or as EMF or WMF"
_SHAPES = ("wsp", "rect", "oval", "line", "roundrect", "shape")


class PictureReader:
    """Reads the drawings of one part of a document."""

    def __init__(self, package: Package, part: str, files: Files) -> None:
        self._package, self._files, self._links = package, files, package.parts.links(part)
        self._copies: dict[tuple[object, ...], str] = {}
        self._drawer = ShapeDrawer(package, self._upright)
        self._cropped: dict[tuple[str, tuple[float, ...]], bytes] = {}
        self._diagrams: dict[Element, Picture] = {}

    def add_overlays(self, overlays: Overlays) -> None:
        """Draws each of these pictures with the shapes over it, for `read` to give later."""
        for drawing, over in overlays.items():
            self._diagrams[drawing] = diagram = self._diagram(drawing, over)
            self._package.overlaid.append(diagram.path)

    def is_drawn(self, shape: Element) -> bool:
        """Returns whether a shape, with any label, is part of a picture."""
        return shape in self._drawer.drawn

    def read(self, drawing: Element) -> Iterator[Picture]:
        """Yields the pictures of a drawing, and counts what else it holds as left out."""
        inside = list(_outside_text(drawing))
        pictures = [each for each in inside if each.tag == "pic"]
        shapes = [e for e in inside if e.tag == "wsp" and is_drawable(e) and not self.is_drawn(e)]
        # A lone shape that floats means nothing once the text has moved.
        is_diagram = shapes and (len(shapes + pictures) > 1 or drawing.find("inline") is not None)
        if drawing in self._diagrams or is_diagram:
            yield self._diagrams.get(drawing) or self._diagram(drawing, [])
            pictures = []
        width, height = extent(drawing).size
        side, at = _place(drawing, width)
        group = number(value(drawing, ".//grpSpPr/xfrm/chExt", "cx")) / EMU
        for picture in pictures:
            own = [number(value(picture, "spPr/xfrm/ext", key)) / EMU for key in ("cx", "cy")]
            across, down = (n * width / group for n in own) if group else (width, height)
            if path := self._copy(value(picture, ".//blip", "embed"), picture):
                is_turned = round(_angle(picture) / 90) % 2
                yield Picture(path, *((down, across) if is_turned else (across, down)), side, at)
        for each in inside:
            if each.tag == "shape" and each.find("imagedata") is not None:
                if path := self._copy(value(each, "imagedata", "id"), each):
                    yield Picture(path, _css(each, "width"), _css(each, "height"))
            elif each.tag in _SHAPES and not (each.get("hr") or self.is_drawn(each)):
                kind = "drawn shape{s}, such as arrows and boxes"
                self._package.left_out[kind] += not _has_text(each)
            elif each.tag in ("chart", "relIds"):
                self._package.left_out["chart{s} or diagram{s}"] += 1

    def _diagram(self, drawing: Element, over: list[tuple[Element, Box]]) -> Picture:
        drawings = [(drawing, extent(drawing)), *over]
        whole = Box.around(corner for _, box in drawings for corner in box.corners).grown(0.3)
        path = add_picture(self._files, "diagram.svg", self._drawer.svg(drawings, whole))
        return Picture(path, whole.width, whole.height, *_place(drawing, whole.width))

    def _part(self, link: str) -> str:
        part = self._links[link].part if link in self._links else ""
        if part not in self._package.parts or not part.lower().endswith(PICTURE_SUFFIXES):
            self._package.left_out[_UNREADABLE] += 1
            return ""
        return part

    def _upright(self, picture: Element) -> bytes:
        """Returns a picture as it is cropped, but not turned."""
        if not (part := self._part(value(picture, ".//blip", "embed"))):
            return b""
        if (key := (part, _crop(picture))) not in self._cropped:
            edited = _edited(self._package.parts.read(part), key[1], (False, False), 0, _IN_DIAGRAM)
            self._cropped[key] = edited[0] if edited else b""
        self._package.left_out[_UNREADABLE] += not self._cropped[key]
        self._package.count_copy(len(self._cropped[key]))
        return self._cropped[key]

    def _copy(self, link: str, picture: Element) -> str:
        if not (part := self._part(link)):
            return ""
        crop = _crop(picture)
        flips = tuple(value(picture, "spPr/xfrm", f) in ("1", "true") for f in ("flipH", "flipV"))
        key = (part, crop, flips, angle := _angle(picture))
        if key not in self._copies:
            data, name = self._package.parts.read(part), part
            if max(crop) > 0.01 or any(flips) or angle:
                if edited := _edited(data, crop, flips, angle):
                    data, name = edited[0], part.rpartition(".")[0] + edited[1]
                else:
                    self._package.left_out["crop{s} or turn{s} of a picture"] += 1
            self._copies[key] = add_picture(self._files, name, data)
        return self._copies[key]


def _outside_text(element: Element) -> Iterator[Element]:
    for child in element:
        if child.tag not in ("txbxContent", "Fallback"):
            yield child
            yield from _outside_text(child)


def _has_text(shape: Element) -> bool:
    return shape.find(".//txbxContent//r") is not None


def _crop(picture: Element) -> tuple[float, ...]:
    return tuple(number(value(picture, ".//srcRect", edge)) / 100_000 for edge in "ltrb")


def _angle(picture: Element) -> float:
    return number(value(picture, "spPr/xfrm", "rot")) / 60_000 % 360


def _place(drawing: Element, width: float) -> tuple[str, tuple[float, float] | None]:
    """Returns the side and the position of a picture that floats."""
    anchor = drawing.find("anchor")
    if anchor is None:
        return "", None
    x, y = (number(anchor.findtext(f"position{axis}/posOffset")) / EMU for axis in "HV")
    align = anchor.findtext("positionH/align", "")
    x = {"center": _PAGE_MIDDLE - width / 2, "right": 2 * _PAGE_MIDDLE - width}.get(align, x)
    is_apart = anchor.find("wrapTopAndBottom") is not None or align == "center" or width > 110
    return "" if is_apart else "left" if x + width / 2 < _PAGE_MIDDLE else "right", (x, y)


def _css(shape: Element, name: str) -> float:
    found = re.search(rf"(?:^|;) *{name}: *([\d.]+)(\w+)", shape.get("style", ""))
    return number(found[1]) * _UNITS.get(found[2], 0) if found else 0


def _edited(
    data: bytes, crop: tuple[float, ...], flips: tuple[bool, ...], angle: float, side: int = 0
) -> tuple[bytes, str] | None:
    """Returns the picture as Word shows it, and its file's ending; or None if that fails.

    With `side`, it is scaled down to at most that many pixels each way.
    """
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "TIFF")) as opened:
            (width, height), is_photo = opened.size, opened.format == "JPEG" and not angle % 90
            if width * height > _MAX_PIXELS:
                return None
            left, top, right, bottom = (max(0, edge) for edge in crop)
            box = (left * width, top * height, (1 - right) * width, (1 - bottom) * height)
            image = opened.crop(box).convert("RGB" if is_photo else "RGBA")
        if side:
            image.thumbnail((side, side))
        image = ImageOps.mirror(image) if flips[0] else image
        image = ImageOps.flip(image) if flips[1] else image
        image = image.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
        file = io.BytesIO()
        image.save(file, "JPEG" if is_photo else "PNG", quality=92)
    except (OSError, ValueError, SyntaxError, SystemError, Image.DecompressionBombError):
        return None
    return file.getvalue(), ".jpg" if is_photo else ".png"
