"""Detects right-to-left text, and puts the parts of a line in display order."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import groupby

import uharfbuzz as hb

from kitpress.lazy_regex import lazy_regex
from kitpress.text.locales import script_of

_RIGHT_TO_LEFT = lazy_regex(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


@cache
def is_rtl(language: str) -> bool:
    """Returns whether the language of this BCP 47 tag is written from right to left.

    CLDR gives the language's script, and HarfBuzz that script's direction.
    """
    buffer = hb.Buffer()
    buffer.script = script_of(language)
    buffer.guess_segment_properties()
    return bool(buffer.direction == "rtl")


def has_rtl(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def embedding_levels(paragraph: str, rtl: bool) -> tuple[bool, Sequence[int]]:
    """Returns whether the paragraph runs right to left, and each character's bidi level."""
    if rtl and not has_rtl(paragraph):
        # An untranslated sentence, "2–4" or "+1" runs left to right, at the language's own margin.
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
