"""Lists the writing systems that need their own font, with the line spacing of each."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from kitpress.lazy_regex import lazy_regex


class Script(NamedTuple):
    """A writing system: its Unicode ranges and its line metrics."""

    name: str
    """The script's name, as it is spelled in the name of its Noto font."""
    ranges: str
    leading: float = 0
    """Ems added to the line height, for marks above and below, or for dense characters."""
    extent: float = 1.1
    """The least height, in ems, that holds one line."""
    middle: float | None = None
    """How far above the baseline a line looks centred, where that is not the middle of a digit."""
    slants: bool = True


ALPHABETS = Script("", "")
"""Latin, Greek and Cyrillic."""
CJK = Script(
    "CJK",
    "\u1100-\u11ff\u2e80-\u9fff\ua960-\ua97f\uac00-\ud7ff\uf900-\ufaff\ufe10-\ufe1f"
    "\ufe30-\ufe6f\uff00-\uffef\U00020000-\U0003ffff",
    leading=0.15,
    middle=0.38,
    slants=False,
)
SCRIPTS = (
    Script("Myanmar", "\u1000-\u109f\ua9e0-\ua9ff\uaa60-\uaa7f", 0.6, 1.6),
    Script("Khmer", "\u1780-\u17ff\u19e0-\u19ff", 0.4, 1.4),
    Script("Kannada", "\u0c80-\u0cff", 0.35, 1.35),
    Script("Telugu", "\u0c00-\u0c7f", 0.35, 1.35),
    Script(
        "Arabic",
        "\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc",
        leading=0.3,
        extent=1.25,
        middle=0.26,
        slants=False,
    ),
    Script("Thai", "\u0e00-\u0e7f", 0.3, 1.3),
    Script("Lao", "\u0e80-\u0eff", 0.3, 1.3),
    Script("Oriya", "\u0b00-\u0b7f", 0.3, 1.3),
    Script("Bengali", "\u0980-\u09ff", 0.2, 1.2),
    Script("Gurmukhi", "\u0a00-\u0a7f", 0.2, 1.2),
    Script("Gujarati", "\u0a80-\u0aff", 0.2, 1.2),
    Script("Tamil", "\u0b80-\u0bff", 0.2, 1.2),
    Script("Malayalam", "\u0d00-\u0d7f", 0.2, 1.2),
    Script("Sinhala", "\u0d80-\u0dff", 0.2, 1.2),
    Script("Devanagari", "\u0900-\u097f\ua8e0-\ua8ff", 0.2, 1.2),
    CJK,
    Script("Hebrew", "\u0590-\u05ff\ufb1d-\ufb4f"),
    Script("Armenian", "\u0530-\u058f\ufb13-\ufb17"),
    Script("Georgian", "\u10a0-\u10ff\u1c90-\u1cbf\u2d00-\u2d2f"),
    Script("Ethiopic", "\u1200-\u139f\u2d80-\u2ddf\uab00-\uab2f"),
)
"""The scripts that have their own font, ordered from the tallest lines to the shortest."""

_JOINED = lazy_regex("[\u0600-\u0a7f\ua8e0-\ua8ff\ufb50-\ufdff\ufe70-\ufefc]")
"""Arabic and its neighbours; and Devanagari, Bengali and Gurmukhi, which hang from one line."""
_BEYOND_ALPHABETS = lazy_regex("[^\0-\u052f\u1e00-\u2bff]")


def only_alphabets(text: str) -> bool:
    """Returns whether the text has only Latin, Greek, Cyrillic, punctuation and symbols."""
    return text.isascii() or not _BEYOND_ALPHABETS.search(text)


@lru_cache(maxsize=8192)
def script_of(character: str) -> Script | None:
    """Returns a character's script, or None for digits, spaces, punctuation and symbols."""
    for script in SCRIPTS:
        if any(first <= character <= last for first, last in _bounds(script)):
            return script
    return ALPHABETS if character.isalpha() else None


def tallest_script(text: str) -> Script:
    """Returns the script in the text that needs the most line spacing."""
    if only_alphabets(text):
        return ALPHABETS
    present = set(map(script_of, text))
    return next((script for script in SCRIPTS if script in present), ALPHABETS)


def joins_letters(text: str) -> bool:
    """Returns whether the text has letters that join, which spacing would break apart."""
    return bool(_JOINED.search(text))


def has_italics(text: str) -> bool:
    """Returns whether the text's script can be slanted. Arabic and CJK cannot."""
    return tallest_script(text).slants


@cache
def _bounds(script: Script) -> list[tuple[str, str]]:
    return list(zip(script.ranges[::3], script.ranges[2::3], strict=True))
