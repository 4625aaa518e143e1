"""JPEG and PNG data as PDF images."""

from __future__ import annotations

import io
import struct
from typing import TYPE_CHECKING

from kitpress.export.pdf.color_spaces import Inks
from kitpress.export.pdf.resources import Entries, Named, Resources, Stream, deflated

if TYPE_CHECKING:
    from PIL.Image import Image

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_JPEG_QUALITY = 92


def is_jpeg(data: bytes) -> bool:
    return data.startswith(b"\xff\xd8")


def add_picture(data: bytes, inks: Inks, resources: Resources) -> str:
    """Stores a picture, as it came if PDF can hold it so, and returns its name."""
    image = _opened(data)
    if is_jpeg(data):
        if image.mode not in inks.modes:
            image = inks.convert(image)
            data = _saved(image, "JPEG")
        entries = {**_described(image), "Filter": "/DCTDecode"}
        if image.mode == "CMYK":  # Pillow follows Adobe, which stores the inks inverted.
            entries["Decode"] = [1, 0] * 4
        return resources.add("X", Stream(entries, data))
    if image.has_transparency_data:
        image = image.convert("LA" if image.mode in ("L", "LA") else "RGBA")
        mask = resources.add("X", _lossless(image.getchannel("A")))
        colors = _lossless(image.convert("L") if image.mode == "LA" else inks.convert(image))
        colors.entries["SMask"] = Named(mask)
        return resources.add("X", colors, transparent=True)
    if image.mode not in inks.modes:
        return resources.add("X", _lossless(inks.convert(image)))
    plain = data[24] == 8 and not image.info.get("interlace")
    return resources.add("X", _from_png(image, data) if plain else _lossless(image))


def greyed(data: bytes) -> bytes:
    """The same kind of file, in grey."""
    image = _opened(data)
    grey = (
        image.convert("RGBA").convert("LA") if image.has_transparency_data else image.convert("L")
    )
    return _saved(grey, "JPEG" if is_jpeg(data) else "PNG")


def _opened(data: bytes) -> Image:
    """Not by `Image.open`, whose limit on pixels is lower than ours, and than a board needs."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    return (JpegImageFile if is_jpeg(data) else PngImageFile)(io.BytesIO(data))


def _described(image: Image) -> Entries:
    return {
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "ColorSpace": _SPACES[image.mode],
        "BitsPerComponent": 8,
    }


def _saved(image: Image, kind: str) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, quality=_JPEG_QUALITY, compress_level=3, icc_profile=None)
    return file.getvalue()


def _lossless(image: Image) -> Stream:
    if image.mode == "CMYK":
        return deflated(_described(image), image.tobytes())
    return _from_png(image, _saved(image, "PNG"))


def _from_png(image: Image, png: bytes) -> Stream:
    """PDF reads PNG's compressed rows as they are."""
    rows, at = [], 8
    while at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            rows.append(png[at + 8 : at + 8 + length])
        at += length + 12
    predictor = {"Predictor": 15, "Colors": len(image.mode), "Columns": image.width}
    entries = {**_described(image), "Filter": "/FlateDecode", "DecodeParms": predictor}
    return Stream(entries, b"".join(rows))
