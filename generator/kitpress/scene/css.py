"""Reads colours as CSS writes them. tinycss2 is loaded only for those that are functions."""

from __future__ import annotations

import math
from functools import lru_cache

_MAX_LENGTH = 200


def css_colors() -> dict[str, str]:
    """Returns the hex code of each CSS colour name."""
    from PIL import ImageColor

    # Pillow replaces an entry with its parsed value once it has been used.
    return {
        name: value if isinstance(value, str) else "#" + bytes(value[:3]).hex()
        for name, value in ImageColor.colormap.items()
    }


@lru_cache(maxsize=1024)
def color_channels(text: str) -> tuple[float, ...] | None:
    """Returns red, green, blue and perhaps alpha, each from 0 to 1; or None for no colour."""
    text = text.strip().lower()
    if "(" in text:
        return _function_channels(text) if len(text) <= _MAX_LENGTH else None
    digits = (text if text.startswith("#") else css_colors().get(text, ""))[1:]
    if len(digits) in (3, 4):
        digits = "".join(digit * 2 for digit in digits)
    if len(digits) not in (6, 8) or digits.strip("0123456789abcdef"):
        return None
    return tuple(byte / 255 for byte in bytes.fromhex(digits))


def _function_channels(text: str) -> tuple[float, ...] | None:
    from tinycss2.color4 import parse_color  # type: ignore[import-untyped]

    try:
        color = parse_color(text)
        if color and color.space == "hsl":
            hue, saturation, lightness = color.coordinates
            color.coordinates = (hue, min(saturation or 0, 100), lightness)
        channels = tuple(color.to("srgb")) if color else ()
    except (ArithmeticError, AttributeError, IndexError, NotImplementedError, ValueError):
        return None  # tinycss2 raises these for empty functions and for other colour spaces.
    if not channels or any(math.isnan(channel or 0) for channel in channels):
        return None
    return tuple(min(1.0, max(0.0, channel or 0.0)) for channel in channels)
