"""Embeds JPEG and PNG data as PDF images."""

from __future__ import annotations

import io
import struct
from typing import TYPE_CHECKING

from kitpress.export.pdf.color_spaces import ColorSpace
from kitpress.export.pdf.resources import PdfDict, Reference, Resources, Stream, deflated

if TYPE_CHECKING:
    from PIL.Image import Image

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_JPEG_QUALITY = 92


def is_jpeg(data: bytes) -> bool:
    return data.startswith(b"\xff\xd8")


def has_transparency(data: bytes) -> bool:
    return not is_jpeg(data) and _opened(data).has_transparency_data


def add_picture(data: bytes, color_space: ColorSpace, resources: Resources) -> str:
    """Adds a picture to the resources and returns its name. It is re-encoded only if needed."""
    image = _opened(data)
    if is_jpeg(data):
        if image.mode not in color_space.modes:
            image = color_space.convert(image)
            data = _saved(image, "JPEG")
        entries = {**_image_entries(image), "Filter": "/DCTDecode"}
        if image.mode == "CMYK":  # Pillow follows Adobe, which stores the inks inverted.
            entries["Decode"] = [1, 0] * 4
        return resources.add("X", Stream(entries, data))
    if image.has_transparency_data:
        image = image.convert("LA" if image.mode in ("L", "LA") else "RGBA")
        mask = resources.add("X", _lossless(image.getchannel("A")))
        colors = _lossless(image.convert("L") if image.mode == "LA" else color_space.convert(image))
        colors.entries["SMask"] = Reference(mask)
        return resources.add("X", colors, transparent=True)
    if image.mode not in color_space.modes:
        return resources.add("X", _lossless(color_space.convert(image)))
    plain = data[24] == 8 and not image.info.get("interlace")
    return resources.add("X", _from_png(image, data) if plain else _lossless(image))


def to_greyscale(data: bytes) -> bytes:
    """Returns the picture in greyscale, in the same file format."""
    image = _opened(data)
    grey = (
        image.convert("RGBA").convert("LA") if image.has_transparency_data else image.convert("L")
    )
    return _saved(grey, "JPEG" if is_jpeg(data) else "PNG")


def _opened(data: bytes) -> Image:
    """Opens a picture without `Image.open`, whose pixel limit is too low for a board."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    return (JpegImageFile if is_jpeg(data) else PngImageFile)(io.BytesIO(data))


def _image_entries(image: Image) -> PdfDict:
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
        return deflated(_image_entries(image), image.tobytes())
    return _from_png(image, _saved(image, "PNG"))


def _from_png(image: Image, png: bytes) -> Stream:
    """Returns an image stream that reuses a PNG's compressed rows, which PDF can read."""
    rows, at = [], 8
    while at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            rows.append(png[at + 8 : at + 8 + length])
        at += length + 12
    predictor = {"Predictor": 15, "Colors": len(image.mode), "Columns": image.width}
    entries = {**_image_entries(image), "Filter": "/FlateDecode", "DecodeParms": predictor}
    return Stream(entries, b"".join(rows))
