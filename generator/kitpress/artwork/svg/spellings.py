"""Rewrites one CSS declaration in the plain spelling that both of our renderers read."""

from __future__ import annotations

import math
import re
from functools import lru_cache

from kitpress.artwork.svg.colors import plain_color
from kitpress.artwork.svg.path_data import NUMBER
from kitpress.lazy_regex import lazy_regex

_URL = lazy_regex(r"""url\(\s*+["']?(#[^"')]*?)["']?\s*\)""")
_PAINT = lazy_regex(r"(url\([^)]*\))?\s*(.*?)(?:\sicc-color\(.*\))?", re.DOTALL)
_COLOR_FUNCTION = lazy_regex(r"\b(?:rgba?|hsla?|hwb|color|(?:ok)?l(?:ab|ch))\([^()]*\)")
_ANGLE = lazy_regex(rf"(?<![\d.])({NUMBER})(px|deg|grad|rad|turn)")
_DEGREES = {"px": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_ONE_AXIS = lazy_regex(r"(translate|scale)([XY])\(([^()]*)\)")
_FONT = lazy_regex(
    rf"((?:(?:[a-z-]+|[1-9]00)\s+){{0,4}})({NUMBER}[a-z%]+)(?:\s*/\s*\S+)?\s+(.+)", re.DOTALL
)
_FONT_WORDS = {"italic": "font-style", "oblique": "font-style", "small-caps": "font-variant"}
_FONT_SIZES = {"xx-small": "9", "x-small": "10", "small": "13", "medium": "16", "large": "18"} | {
    "x-large": "24",
    "xx-large": "32",
}
_ALIASES = {"text-decoration-line": "text-decoration", "font-variant-caps": "font-variant"}

Pairs = tuple[tuple[str, str], ...]


@lru_cache(maxsize=4096)
def plain_value(name: str, value: str) -> str:
    value = _URL.sub(r"url(\1)", value.strip())
    if name in ("fill", "stroke") or name.endswith("color"):
        url, color = match.groups() if (match := _PAINT.fullmatch(value)) else ("", value)
        kept = color.lower() in ("", "none", "inherit")
        return f"{url or ''} {color.lower() if kept else plain_color(color.strip())}".strip()
    if name == "filter":
        return _COLOR_FUNCTION.sub(lambda found: plain_color(found[0]), value)
    if name.lower().endswith("transform"):
        return "" if value == "none" else _plain_transform(value)
    if name == "font-weight" and re.fullmatch(r"\d{1,3}|1000", value):
        return str(min(9, max(1, round(int(value) / 100))) * 100)
    return _FONT_SIZES.get(value, value) if name == "font-size" else value


def longhands(name: str, value: str) -> Pairs:
    """Returns the properties that a declaration in CSS sets."""
    if name == "marker":
        return tuple((f"marker-{place}", value) for place in ("start", "mid", "end"))
    if name == "white-space":
        return (("xml:space", "preserve" if value in ("pre", "pre-wrap") else "default"),)
    if name == "font":
        match = _FONT.fullmatch(value)
        return _font(*match.groups()) if match else (("the font", value),)
    return ((_ALIASES.get(name, name), value),)


def _font(words: str, size: str, family: str) -> Pairs:
    found = dict.fromkeys(("font-style", "font-variant", "font-weight", "font-kerning"), "normal")
    for word in words.split():
        other = "font-stretch" if word.endswith(("condensed", "expanded")) else "font-weight"
        found |= {} if word == "normal" else {_FONT_WORDS.get(word, other): word}
    return (*found.items(), ("font-size", size), ("font-family", family))


def _plain_transform(text: str) -> str:
    def both_axes(match: re.Match[str]) -> str:
        other = "1" if match[1] == "scale" else "0"
        return (
            f"{match[1]}({' '.join((match[3], other) if match[2] == 'X' else (other, match[3]))})"
        )

    text = _ANGLE.sub(lambda match: repr(float(match[1]) * _DEGREES[match[2]]), text)
    return _ONE_AXIS.sub(both_axes, text)
