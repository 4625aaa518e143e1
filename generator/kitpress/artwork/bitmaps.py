"""Prepares bitmap files for print: upright, sRGB, 8-bit and no larger than needed."""

from __future__ import annotations

import io
import math
import re
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING

from kitpress.artwork.color_profiles import in_srgb, is_srgb
from kitpress.disk_cache import SLOW_PIXELS, cached
from kitpress.findings import Problem
from kitpress.scene import Color, Size

if TYPE_CHECKING:
    from PIL.Image import Image

_SIGNATURES = {
    "Jpeg": rb"\xff\xd8\xff",
    "Png": rb"\x89PNG\r\n\x1a\n",
    "WebP": rb"RIFF....WEBP",
    "Gif": rb"GIF8[79]a",
    "Tiff": rb"II[*+]\0|MM\0[*+]",
    "Bmp": rb"BM.{13}\0\0\0",
    "Avif": rb"....ftyp(?:....){0,8}avi[fs]",
}
"""How each format's files begin, by the name of Pillow's reader."""
_MAX_JPEG_PIXELS, _MAX_PIXELS = 200_000_000, 80_000_000
_RESAMPLE_THRESHOLD = 1.15
"""A picture this much finer than needed is kept: resampling would lose more than it saves."""
_ORIENTATION = 0x0112
_DECODE_ERRORS = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error, zlib.error)


def is_bitmap(data: bytes) -> bool:
    return bool(_format_of(data))


def _format_of(data: bytes) -> str:
    return next((name for name, start in _SIGNATURES.items() if re.match(start, data, re.S)), "")


class Bitmap:
    """A file of pixels. Its methods raise `Problem` if it is damaged or too large."""

    def __init__(self, name: str, data: bytes, digest: str = "") -> None:
        """`digest` is the hash of the data, if it is already known."""
        self._digest = digest
        self._name, self._data, self._reader = name, data, _format_of(data)
        self._format = self._reader.upper().replace("WEBP", "WebP")
        with self._opened() as image:
            width, height = image.size
            if width * height > (_MAX_JPEG_PIXELS if self._format == "JPEG" else _MAX_PIXELS):
                raise self._too_large(f"{width} × {height} pixels, too many")
            self._orientation = _orientation(image)
            self.has_more_frames = bool(getattr(image, "is_animated", False))
            """Whether the file is an animation or has several pages. The first is drawn."""
            lossy = self._format in ("JPEG", "AVIF") or (
                self._format == "WebP" and b"VP8L" not in data
            )
            self.kind = "JPEG" if lossy and not image.has_transparency_data else "PNG"
            """The format that `prepared` returns, unless it tints."""
        self._sideways = self._orientation > 4
        self.pixels = Size(height, width) if self._sideways else Size(width, height)

    def prepared(self, needed: Size, tint: Color | None = None) -> bytes:
        """Returns the file scaled down to `needed` pixels, or unchanged if it is fit to print."""
        width, height = (
            has if has <= needs * _RESAMPLE_THRESHOLD else max(1, math.ceil(needs))
            for has, needs in zip(self.pixels, needed, strict=True)
        )
        size = (int(height), int(width)) if self._sideways else (int(width), int(height))
        inputs = ("bitmap", self._digest or self._data, size, tint)
        is_slow = math.prod(self.pixels) >= SLOW_PIXELS
        return cached(inputs, lambda: self._converted(size, tint), is_slow=is_slow) or self._data

    def _converted(self, size: tuple[int, int], tint: Color | None) -> bytes:
        """Returns the file at this size, or no bytes if it needs no change."""
        from PIL import Image

        with self._opened() as image:
            if size == image.size and not tint and self._is_fit_to_print(image):
                image.draft(None, (1, 1))
                image.load()  # This fails if the file is damaged.
                return b""
            # A JPEG decodes at a half, a quarter or an eighth for far less time and memory.
            image.draft(None, size)
            self._scale_color_key(image)
            made = _eight_bit(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
            made = _upright(in_srgb(made, image), self._orientation)
            return encode_image(tinted(made, tint)) if tint else encode_image(made, self.kind)

    def _is_fit_to_print(self, image: Image) -> bool:
        plain = image.mode in ("L", "LA", "RGB", "RGBA") and "transparency" not in image.info
        same_format = self._format == self.kind and self._depth <= 8
        return plain and same_format and self._orientation == 1 and is_srgb(image)

    @property
    def _depth(self) -> int:
        return self._data[24] if self._format == "PNG" else 8

    def _scale_color_key(self, image: Image) -> None:
        """Brings a PNG's clear colour to 8 bits. Pillow does so only for its pixels."""
        if (key := image.info.get("transparency")) is None:
            return
        if image.mode == "L" and key < 2**self._depth:
            image.info["transparency"] = key * 255 // (2**self._depth - 1)
        elif image.mode == "RGB" and self._depth == 16:
            image.info["transparency"] = tuple(level >> 8 for level in key)

    def _too_large(self, amount: str) -> Problem:
        most = (_MAX_JPEG_PIXELS if self._format == "JPEG" else _MAX_PIXELS) // 1_000_000
        message = f"{self._name} has {amount} for a {self._format}"
        return Problem("limit", message, f"scale it down to {most} megapixels or fewer")

    @contextmanager
    def _opened(self) -> Iterator[Image]:
        from PIL.Image import DecompressionBombError

        plugin = import_module(f"PIL.{self._reader}ImagePlugin")
        reader = getattr(plugin, f"{self._reader}ImageFile")
        try:
            with warnings.catch_warnings(action="ignore"), reader(io.BytesIO(self._data)) as image:
                yield image
        except DecompressionBombError:
            raise self._too_large("too many pixels") from None
        except (*_DECODE_ERRORS, RuntimeError, TypeError, KeyError, OverflowError):
            message = f"{self._name} is a damaged or incomplete {self._format} file"
            raise Problem("syntax", message, "export or copy the picture again") from None


def decode_image(data: bytes) -> Image:
    """Opens a prepared JPEG or PNG. The pixel limit of `Image.open` is too low for a board."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    return (PngImageFile if data[1:4] == b"PNG" else JpegImageFile)(io.BytesIO(data))


def encode_image(image: Image, kind: str = "PNG") -> bytes:
    """Returns the image as the bytes of a file, with no metadata."""
    file = io.BytesIO()
    image.info.clear()
    image.save(file, kind, quality=90, subsampling=0, compress_level=3)
    return file.getvalue()


def tinted(image: Image, tint: Color) -> Image:
    """Returns the picture's silhouette in one colour. If it is opaque, its dark parts are used."""
    from PIL import Image, ImageChops

    shape = image.getchannel("A") if "A" in image.getbands() else None
    if shape is None or shape.getextrema() == (255, 255):
        shape = ImageChops.invert(image.convert("L"))
    flat = Image.new("RGBA", image.size, tint.hex)
    flat.putalpha(shape.point([round(level * tint.alpha) for level in range(256)]))
    return flat


def _orientation(image: Image) -> int:
    from PIL import Image

    exif = Image.Exif()
    with suppress(*_DECODE_ERRORS):  # The pixels of a file with damaged EXIF are still good.
        exif.load(image.info.get("exif", b""))
        if (orientation := exif.get(_ORIENTATION, 1)) in range(1, 9):
            return int(orientation)
    return 1


def _upright(image: Image, orientation: int) -> Image:
    from PIL import Image, ImageOps

    exif = Image.Exif()
    exif[_ORIENTATION] = orientation
    bare = image.copy()
    bare.info = {"exif": exif.tobytes()}
    return ImageOps.exif_transpose(bare)


def _eight_bit(image: Image) -> Image:
    if image.mode.startswith("I"):
        # A plain conversion would clip every grey above 255 to white.
        levels = image.convert("I")
        grey = levels.point([round(level / 257) for level in range(65536)], "L")
        if (clear := grey.info.pop("transparency", None)) is not None:
            grey.putalpha(levels.point([255 * (level != clear) for level in range(65536)], "L"))
        return grey
    if image.mode == "F":
        return image.point(lambda level: level * 255).convert("L")
    if image.mode == "CMYK":
        return image
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)
