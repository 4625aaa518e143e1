"""Copies a Word file's pictures into the game, as they are cropped, turned and sized there."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from kitpress.artwork.suffixes import PICTURE_SUFFIXES
from kitpress.content.serialize import Files
from kitpress.importer.rules.document import Picture
from kitpress.importer.rules.docx.package import Package, number, value
from kitpress.importer.rules.linked_pictures import add_picture
from kitpress.scene import INCH, PT

_EMU = 36_000
"""Word's units in a millimetre."""
_PAGE_MIDDLE = 85.0
_UNITS = {"pt": PT, "in": INCH, "cm": 10, "mm": 1, "px": INCH / 96}
_MAX_PIXELS = 50_000_000
_SHAPES = ("wsp", "rect", "oval", "line", "roundrect", "shape")


class PictureReader:
    """Reads the drawings of one part of a document."""

    def __init__(self, package: Package, part: str, files: Files) -> None:
        self._package, self._files, self._links = package, files, package.parts.links(part)
        self._copies: dict[tuple[object, ...], str] = {}

    def read(self, drawing: Element) -> Iterator[Picture]:
        """Yields the pictures of a drawing, and counts what else it holds as left out."""
        inside = list(_outside_text(drawing))
        pictures = [each for each in inside if each.tag == "pic"]
        width, height = (number(value(drawing, "*/extent", key)) / _EMU for key in ("cx", "cy"))
        side, at = _place(drawing, width)
        group = number(value(drawing, ".//grpSpPr/xfrm/chExt", "cx")) / _EMU
        for picture in pictures:
            own = [number(value(picture, "spPr/xfrm/ext", key)) / _EMU for key in ("cx", "cy")]
            across, down = (n * width / group for n in own) if group else (width, height)
            if path := self._copy(value(picture, ".//blip", "embed"), picture):
                is_turned = round(_angle(picture) / 90) % 2
                yield Picture(path, *((down, across) if is_turned else (across, down)), side, at)
        for each in inside:
            if each.tag == "shape" and each.find("imagedata") is not None:
                if path := self._copy(value(each, "imagedata", "id"), each):
                    yield Picture(path, _css(each, "width"), _css(each, "height"))
            elif each.tag in _SHAPES and not each.get("hr") and not _has_text(each):
                self._package.left_out["drawn shape{s}, such as arrows and boxes"] += 1
            elif each.tag in ("chart", "relIds"):
                self._package.left_out["chart{s} or diagram{s}"] += 1

    def _copy(self, link: str, picture: Element) -> str:
        part = self._links[link].part if link in self._links else ""
        if part not in self._package.parts or not part.lower().endswith(PICTURE_SUFFIXES):
            self._package.left_out["picture{s} kept outside the file, or as EMF or WMF"] += 1
            return ""
        crop = tuple(number(value(picture, ".//srcRect", edge)) / 100_000 for edge in "ltrb")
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


def _angle(picture: Element) -> float:
    return number(value(picture, "spPr/xfrm", "rot")) / 60_000 % 360


def _place(drawing: Element, width: float) -> tuple[str, tuple[float, float] | None]:
    """Returns the side and the position of a picture that floats."""
    anchor = drawing.find("anchor")
    if anchor is None:
        return "", None
    x, y = (number(anchor.findtext(f"position{axis}/posOffset")) / _EMU for axis in "HV")
    align = anchor.findtext("positionH/align", "")
    x = {"center": _PAGE_MIDDLE - width / 2, "right": 2 * _PAGE_MIDDLE - width}.get(align, x)
    is_apart = anchor.find("wrapTopAndBottom") is not None or align == "center" or width > 110
    return "" if is_apart else "left" if x + width / 2 < _PAGE_MIDDLE else "right", (x, y)


def _css(shape: Element, name: str) -> float:
    found = re.search(rf"(?:^|;) *{name}: *([\d.]+)(\w+)", shape.get("style", ""))
    return number(found[1]) * _UNITS.get(found[2], 0) if found else 0


def _edited(
    data: bytes, crop: tuple[float, ...], flips: tuple[bool, ...], angle: float
) -> tuple[bytes, str] | None:
    """Returns the picture as Word shows it, and its file's ending; or None if that fails."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "TIFF")) as opened:
            (width, height), is_photo = opened.size, opened.format == "JPEG" and not angle % 90
            if width * height > _MAX_PIXELS:
                return None
            left, top, right, bottom = (max(0, edge) for edge in crop)
            box = (left * width, top * height, (1 - right) * width, (1 - bottom) * height)
            image = opened.crop(box).convert("RGB" if is_photo else "RGBA")
        image = ImageOps.mirror(image) if flips[0] else image
        image = ImageOps.flip(image) if flips[1] else image
        image = image.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
        file = io.BytesIO()
        image.save(file, "JPEG" if is_photo else "PNG", quality=92)
    except (OSError, ValueError, SyntaxError, SystemError, Image.DecompressionBombError):
        return None
    return file.getvalue(), ".jpg" if is_photo else ".png"
