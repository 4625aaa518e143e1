"""Splits a paragraph into break units: the pieces between which a line may break."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from itertools import accumulate, pairwise
from types import ModuleType
from typing import Literal

from unicode_segmentation_rs import graphemes, line_break_units

from kitpress.findings import Findings, Origin
from kitpress.lazy_regex import lazy_regex
from kitpress.text.cleaning import ONE_LETTER_LANGUAGES, ONE_LETTER_WORD
from kitpress.text.scripts import only_alphabets

SOFT_HYPHEN = "\u00ad"

Breaking = Literal["ragged", "justified", "tight"]
"""How lines break. `tight` is the last resort: it breaks wherever Unicode allows."""

_MAX_LABEL_LENGTH = 40
"""Japanese of up to this many characters breaks between phrases; running text breaks anywhere."""
_THAI = lazy_regex("[\u0e01-\u0e5b]{2,}")
_UNSPACED = lazy_regex("[\u0e81-\u0eff\u1000-\u109f\u1780-\u17ff]{2,}")
"""Lao, Myanmar and Khmer."""
_HANGUL = lazy_regex("[\uac00-\ud7a3]")
_HAN_OR_KANA = "[\u3041-\u30ff\u3400-\u9fff]"
_POOR_BREAK = lazy_regex(rf"(?<=\d)(?={_HAN_OR_KANA})|(?<=\w{{2}})(?={_HAN_OR_KANA}\W+$)")
"""Breaks to avoid in CJK text: after a number, and before a sentence's last character."""


def break_units(text: str, language: str, breaking: Breaking) -> list[str]:
    """Returns the break units of a text, each with its trailing spaces.

    Korean words and the phrases of short Japanese texts stay whole, unless `breaking` is `tight`.
    """
    units = line_break_units(text)
    if language in ONE_LETTER_LANGUAGES:
        held = {word.end() for word in ONE_LETTER_WORD.finditer(text)}
        ends = sorted({0, *accumulate(map(len, units))} - held | {len(text)})
        units = [text[start:end] for start, end in pairwise(ends)]
    if text.isascii() or (only_alphabets(text) and SOFT_HYPHEN not in text):
        return units
    breaks = {end for end in accumulate(map(len, units)) if text[end - 1] != SOFT_HYPHEN}
    breaks.update(_word_ends(text, _THAI, _thai_words))
    breaks.update(_word_ends(text, _UNSPACED, _dictionary_words))
    if breaking != "tight":
        breaks -= {poor.start() for poor in _POOR_BREAK.finditer(text)}
    if breaking != "tight" and _HANGUL.search(text):
        breaks = {end for end in breaks if not text[end - 1 : end + 1].isalnum()}
    elif breaking == "ragged" and language == "ja" and len(text) <= _MAX_LABEL_LENGTH:
        phrases = set(accumulate(map(len, _budoux("japanese")(text))))
        breaks = {end for end in breaks if end in phrases or text[end - 1] in " \u3000\u200b・、。"}
    return [text[start:end] for start, end in pairwise(sorted({0, *breaks, len(text)}))]


def needs_icu(text: str) -> bool:
    """Returns whether the text needs ICU to find its words, and ICU is not installed."""
    return _UNSPACED.search(text) is not None and _icu() is None


def warn_without_icu(findings: Findings, language: str, at: Origin) -> None:
    """Warns that ICU is missing. Calls with the same language and origin give one finding."""
    message = f"lines of Lao, Khmer or Myanmar text may break inside a word ({language})"
    hint = "install ICU with `pip install pyicu-wheels` (on a Mac, it needs macOS 15 or later)"
    findings.warning("line-breaking", message, at, hint)


def _word_ends(
    text: str, script: re.Pattern[str], words: Callable[[str], Iterable[int]]
) -> Iterable[int]:
    """Yields the offsets where words end, within each run of one script."""
    for run in script.finditer(text):
        clusters = set(accumulate(map(len, graphemes(run[0], True))))
        yield from (run.start() + end for end in clusters & set(words(run[0])) - {len(run[0])})


def _thai_words(text: str) -> Iterable[int]:
    return accumulate(map(len, _budoux("thai")(text)))


def _dictionary_words(text: str) -> Iterable[int]:
    """Returns the word ends that ICU finds. Without ICU, returns every offset."""
    if (icu := _icu()) is None:
        return range(1, len(text))
    iterator = icu.BreakIterator.createLineInstance(icu.Locale.getRoot())
    iterator.setText(text)
    return list(iterator)


@cache
def _icu() -> ModuleType | None:
    """Returns the ICU library, or None if it is not installed."""
    try:
        return import_module("icu")
    except ImportError:
        return None


@cache
def _budoux(model: str) -> Callable[[str], list[str]]:
    import budoux

    parser: budoux.Parser = getattr(budoux, f"load_default_{model}_parser")()
    return parser.parse
