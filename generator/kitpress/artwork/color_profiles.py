"""Converts a bitmap's colours to sRGB, by its ICC profile or its gamma."""

from __future__ import annotations

import io
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_LEVELS = (0, 24, 64, 128, 200, 255)
_TOLERANCE = 2
"""The many copies of the sRGB profile differ from one another by this many levels."""


def is_srgb(image: Image) -> bool:
    """Returns whether the pixels are sRGB. A profile is judged by what it does, not by its name."""
    profile = image.info.get("icc_profile")
    return _changes_nothing(profile) if profile else _gamma(image) is None


def in_srgb(image: Image, source: Image) -> Image:
    """Returns 8-bit pixels in sRGB or grey. `source` is the file that they came from."""
    if not is_srgb(source):
        if profile := source.info.get("icc_profile"):
            image = _converted(image, profile) or image
        elif gamma := _gamma(source):
            curve = [srgb_level((level / 255) ** (1 / gamma)) for level in range(256)]
            curves = (range(256) if band == "A" else curve for band in image.getbands())
            image = image.point([level for each in curves for level in each])
    return image.convert("RGB") if image.mode == "CMYK" else image


def _gamma(image: Image) -> float | None:
    """Returns a PNG's gamma, or None if it has none or it is that of sRGB."""
    gamma = float(image.info.get("gamma", 0))
    return gamma if gamma > 0 and abs(gamma * 2.2 - 1) > 0.05 and "srgb" not in image.info else None


def srgb_level(light: float) -> int:
    """Returns the sRGB level of an amount of light."""
    return round(255 * (12.92 * light if light < 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055))


@lru_cache(maxsize=8)
def _changes_nothing(profile: bytes) -> bool:
    from PIL import Image, ImageChops

    mode = {b"RGB ": "RGB", b"GRAY": "L"}.get(profile[16:20])
    if mode is None:
        return False
    levels = bytes(level for color in product(_LEVELS, repeat=len(mode)) for level in color)
    sample = Image.frombytes(mode, (len(levels) // len(mode), 1), levels)
    converted = _converted(sample, profile) or sample.convert("RGB")
    return max(ImageChops.difference(converted, sample.convert("RGB")).tobytes()) <= _TOLERANCE


def _converted(image: Image, profile: bytes) -> Image | None:
    """Returns None if the profile does not suit the pixels. Viewers then ignore it."""
    from PIL import ImageCms

    with suppress(OSError, ValueError, TypeError, ImageCms.PyCMSError):
        colors = image.convert(image.mode.removesuffix("A"))
        srgb = ImageCms.createProfile("sRGB")
        transform = ImageCms.buildTransform(io.BytesIO(profile), srgb, colors.mode, "RGB")
        converted = transform.apply(colors)
        if "A" in image.getbands():
            converted.putalpha(image.getchannel("A"))
        return converted
    return None
