"""Embeds JPEG and PNG data as PDF images."""

from __future__ import annotations

import io
import json
import struct
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from kitpress.artwork.bitmaps import decode_image
from kitpress.disk_cache import SLOW_PIXELS, cached
from kitpress.export.pdf.color_spaces import ColorSpace
from kitpress.export.pdf.resources import PdfDict, Reference, Resources, Stream, deflated

if TYPE_CHECKING:
    from PIL.Image import Image

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_JPEG_QUALITY = 92


def is_jpeg(data: bytes) -> bool:
    return data.startswith(b"\xff\xd8")


def has_transparency(data: bytes) -> bool:
    return not is_jpeg(data) and decode_image(data).has_transparency_data


def add_picture(data: bytes, color_space: ColorSpace, resources: Resources) -> str:
    """Adds a picture to the resources and returns its name. It is re-encoded only if needed."""
    image = decode_image(data)

    def converted(part: str, make: Callable[[], Stream]) -> Stream:
        inputs = ("pdf image", part, data, color_space.space, color_space.profile)
        is_slow = image.width * image.height >= SLOW_PIXELS
        head, _, rest = cached(inputs, lambda: _packed(make()), is_slow=is_slow).partition(b"\n")
        return Stream(json.loads(head), rest)

    if image.has_transparency_data:
        with_alpha = cache(lambda: image.convert("LA" if image.mode in ("L", "LA") else "RGBA"))
        mask = converted("mask", lambda: _lossless(with_alpha().getchannel("A")))
        colors = converted("colors", lambda: _lossless(_without_alpha(with_alpha(), color_space)))
        colors.entries["SMask"] = Reference(resources.add("X", mask))
        return resources.add("X", colors, transparent=True)
    if image.mode not in color_space.modes:
        encode = _lossy if is_jpeg(data) else _lossless
        stream = converted("colors", lambda: encode(color_space.convert(image)))
    elif is_jpeg(data):
        stream = _from_jpeg(image, data)
    elif data[24] == 8 and not image.info.get("interlace"):
        stream = _from_png(image, data)
    else:
        stream = converted("colors", lambda: _lossless(image))
    return resources.add("X", stream)


def to_greyscale(data: bytes) -> bytes:
    """Returns the picture in greyscale, in the same file format."""
    image = decode_image(data)
    grey = (
        image.convert("RGBA").convert("LA") if image.has_transparency_data else image.convert("L")
    )
    return _saved(grey, "JPEG" if is_jpeg(data) else "PNG")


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


def _packed(stream: Stream) -> bytes:
    return json.dumps(stream.entries).encode() + b"\n" + stream.data


def _without_alpha(image: Image, color_space: ColorSpace) -> Image:
    return image.convert("L") if image.mode == "LA" else color_space.convert(image)


def _lossy(image: Image) -> Stream:
    return _from_jpeg(image, _saved(image, "JPEG"))


def _from_jpeg(image: Image, jpeg: bytes) -> Stream:
    entries = {**_image_entries(image), "Filter": "/DCTDecode"}
    if image.mode == "CMYK":  # Pillow follows Adobe, which stores the inks inverted.
        entries["Decode"] = [1, 0] * 4
    return Stream(entries, jpeg)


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
