"""Finds the CLDR plural category (one, few, other...) of a number in a language."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache

# Loading Babel and a locale's data takes longer than drawing a rulebook.
_SINGULAR = {"en": (1,), "de": (1,), "es": (1,), "fr": (0, 1), "ja": ()}
"""For common languages, the whole numbers below a million that are `one`. The rest are `other`."""
_COUNTS = range(201)
"""The numbers to try. They cover every category that a game can need."""


def category(language: str, number: float) -> str:
    singular = _SINGULAR.get(language.partition("-")[0])
    if singular is not None and 0 <= number < 1_000_000 and number == int(number):
        return "one" if number in singular else "other"
    return _rule(language)(number)


def missing_categories(language: str, branches: Iterable[str]) -> dict[str, int]:
    """Returns the categories that a plural lacks, each with a number that needs it."""
    written = set(branches)
    missing: dict[str, int] = {}
    for number in (*_COUNTS[1:], 0):
        if written.isdisjoint((f"={number}", name := category(language, number))):
            missing.setdefault(name, number)
    return missing


@cache
def _rule(language: str) -> Callable[[float], str]:
    from babel import Locale, UnknownLocaleError

    for tag in (language, language.partition("-")[0]):
        try:
            return Locale.parse(tag, sep="-").plural_form
        except (UnknownLocaleError, ValueError):
            continue
    return lambda number: "one" if number == 1 else "other"
