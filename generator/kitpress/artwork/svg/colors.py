"""Reads CSS colours, including those in spaces other than sRGB."""

from __future__ import annotations

import re
from contextlib import suppress

from kitpress.artwork.color_profiles import srgb_level
from kitpress.scene import Color

_TO_LINEAR_SRGB = {
    "srgb-linear": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "display-p3": ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)),
    "xyz-d65": ((3.2410, -1.5374, -0.4986), (-0.9692, 1.8760, 0.0416), (0.0556, -0.2040, 1.0570)),
    "xyz-d50": ((3.1341, -1.6174, -0.4907), (-0.9788, 1.9163, 0.0334), (0.0720, -0.2290, 1.4054)),
}
_READ_AS = {"hsl": "srgb", "hwb": "srgb", "lab": "xyz-d50", "lch": "xyz-d50"} | dict.fromkeys(
    ("oklab", "oklch"), "xyz-d65"
)
_LIGHT_DARK = re.compile(r"light-dark\(\s*([^(),]*+(?:\([^()]*\))?)\s*,.*\)", re.DOTALL)


def plain_color(text: str) -> str:
    """Returns a colour as hex digits or `currentColor`. Other text is returned as it is."""
    if text.lower() == "currentcolor":
        return "currentColor"
    if match := _LIGHT_DARK.fullmatch(text):
        text = match[1]
    if not (color := Color.parse(text) or _in_other_space(text)):
        return text
    return color.css


def _in_other_space(text: str) -> Color | None:
    from tinycss2.color4 import parse_color  # type: ignore[import-untyped]

    with suppress(ArithmeticError, ValueError, NotImplementedError, RecursionError):
        parsed = parse_color(text)
        if parsed is None or isinstance(parsed, str):
            return None
        space = _READ_AS.get(parsed.space, parsed.space)
        converted = parsed if space == parsed.space else parsed.to(space)
        channels = [float(value or 0) for value in converted.coordinates]
        if space == "display-p3":
            channels = [
                v / 12.92 if v < 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in channels
            ]
        if rows := _TO_LINEAR_SRGB.get(space):
            light = (sum(a * b for a, b in zip(row, channels, strict=True)) for row in rows)
            channels = [srgb_level(each) / 255 for each in light]
        elif space != "srgb":
            return None
        return Color(*(min(1, max(0, value)) for value in (*channels, parsed.alpha)))
    return None
