"""Detects right-to-left text, and puts the parts of a line in display order."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

_LANGUAGES = {"ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}
_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def is_rtl(language: str) -> bool:
    """Returns whether the language of this BCP 47 tag is written from right to left."""
    base, *subtags = language.lower().replace("_", "-").split("-")
    if subtags and len(subtags[0]) == 4 and subtags[0].isalpha():
        return subtags[0] in _SCRIPTS
    return base in _LANGUAGES


def has_rtl(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def embedding_levels(paragraph: str, rtl: bool) -> tuple[bool, Sequence[int]]:
    """Returns whether the paragraph runs right to left, and each character's bidi level."""
    if rtl and not has_rtl(paragraph) and not any(map(str.isalpha, paragraph)):
        # With no word to show the direction, a reversed "2–4", "+1" or "1 / 4" would be misread.
        return True, [2] * len(paragraph)
    from kitpress.text.bidi_levels import resolve_levels

    base, levels = resolve_levels(paragraph, rtl)
    return bool(base), levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """Returns the indexes of a line's parts from left to right (rule L2 of UAX #9)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(order, [own >= level for own in levels].__getitem__)
        order = [index for turned, run in runs for index in list(run)[:: -1 if turned else 1]]
    return order
