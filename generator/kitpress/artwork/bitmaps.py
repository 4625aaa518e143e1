"""Prepares PNG and JPEG files for print: upright, sRGB, 8-bit and no larger than needed."""

from __future__ import annotations

import io
import math
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from kitpress.findings import Problem
from kitpress.scene import Color, Size

if TYPE_CHECKING:
    from PIL.Image import Image

_JPEG, _PNG = b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n"
_MAX_PIXELS = {"JPEG": 200_000_000, "PNG": 80_000_000}
_RESAMPLE_THRESHOLD = 1.15
"""A picture this much finer than needed is kept: resampling would lose more than it saves."""
_ORIENTATION = 0x0112
_DECODE_ERRORS = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error, zlib.error)


def is_bitmap(data: bytes) -> bool:
    return data.startswith((_JPEG, _PNG))


class Bitmap:
    """A PNG or JPEG file. Its methods raise `Problem` if it is damaged or too large."""

    def __init__(self, name: str, data: bytes) -> None:
        self._name, self._data = name, data
        self.kind = "JPEG" if data.startswith(_JPEG) else "PNG"
        with self._opened() as image:
            width, height = image.size
            if width * height > _MAX_PIXELS[self.kind]:
                message = f"{name} has {width} × {height} pixels, too many for a {self.kind}"
                most = _MAX_PIXELS[self.kind] // 1_000_000
                raise Problem("limit", message, f"scale it down to {most} megapixels or fewer")
            self._orientation = _orientation(image)
        self._sideways = self._orientation > 4
        self.pixels = Size(height, width) if self._sideways else Size(width, height)

    def prepared(self, needed: Size, tint: Color | None = None) -> bytes:
        """Returns the file scaled down to `needed` pixels, or unchanged if it is fit to print."""
        from PIL import Image

        width, height = (
            has if has <= needs * _RESAMPLE_THRESHOLD else max(1, math.ceil(needs))
            for has, needs in zip(self.pixels, needed, strict=True)
        )
        size = (int(height), int(width)) if self._sideways else (int(width), int(height))
        with self._opened() as image:
            profile = _non_srgb_profile(image)
            plain = image.mode in ("L", "LA", "RGB", "RGBA") and not self._is_16_bit()
            if plain and size == image.size and self._orientation == 1 and not (tint or profile):
                image.draft(None, (1, 1))
                image.load()  # This fails if the file is damaged.
                return self._data
            # A JPEG decodes at a half, a quarter or an eighth for far less time and memory.
            image.draft(None, size)
            made = _eight_bit(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
            made = _upright(_in_srgb(made, profile), self._orientation)
            return encode_image(tinted(made, tint)) if tint else encode_image(made, self.kind)

    def _is_16_bit(self) -> bool:
        return self.kind == "PNG" and self._data[24] == 16

    @contextmanager
    def _opened(self) -> Iterator[Image]:
        from PIL.JpegImagePlugin import JpegImageFile
        from PIL.PngImagePlugin import PngImageFile

        reader = JpegImageFile if self.kind == "JPEG" else PngImageFile
        try:
            with warnings.catch_warnings(action="ignore"), reader(io.BytesIO(self._data)) as image:
                yield image
        except _DECODE_ERRORS:
            message = f"{self._name} is a damaged or incomplete {self.kind} file"
            raise Problem("syntax", message, "export or copy the picture again") from None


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
    if image.mode == "CMYK":
        return image
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)


def _non_srgb_profile(image: Image) -> bytes:
    """Returns the embedded ICC profile, or nothing if it is absent or sRGB."""
    profile: bytes = image.info.get("icc_profile") or b""
    if not profile:
        return b""
    from PIL import ImageCms

    with suppress(*_DECODE_ERRORS, ImageCms.PyCMSError):
        if "srgb" not in ImageCms.getProfileDescription(io.BytesIO(profile)).lower():
            return profile
    return b""


def _in_srgb(image: Image, profile: bytes) -> Image:
    if profile:
        from PIL import ImageCms

        # A profile that does not suit the pixels is ignored, as viewers do.
        with suppress(*_DECODE_ERRORS, ImageCms.PyCMSError):
            colors = image.convert(image.mode.removesuffix("A"))
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.buildTransform(
                io.BytesIO(profile), srgb, colors.mode, "RGB"
            ).apply(colors)
            if "A" in image.getbands():
                converted.putalpha(image.getchannel("A"))
            return converted
    return image.convert("RGB") if image.mode == "CMYK" else image
