"""Finds where a word may be hyphenated, using Liang's method and pyphen's dictionaries.

pyphen's own reader parses every pattern at once, which takes most of a second for German. This
module parses a pattern only when a word matches it.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache

from kitpress.lazy_regex import lazy_regex
from kitpress.text.breaks import SOFT_HYPHEN

_WORD = lazy_regex(r"(?<![\w@/.])[^\W\d_]{6,80}(?![\w@/]|\.\w)")
"""A word that may be hyphenated: not a short word, a code or an address."""
_HEAD, _TAIL = 3, 3
"""The fewest letters that are left before a hyphen, and carried after it."""
_WEIGHT = lazy_regex(r"(\d?)(?:\D|$)")


@lru_cache(maxsize=4096)
def hyphenation_points(text: str, language: str) -> tuple[int, ...]:
    """Returns the offsets at which a break unit may be hyphenated.

    If the text has soft hyphens, only those are returned.
    """
    if SOFT_HYPHEN in text:
        return tuple(soft.end() for soft in re.finditer(rf"{SOFT_HYPHEN}(?=\w)", text))
    return tuple(
        word.start() + point
        for word in _WORD.finditer(text)
        for point in _points(word[0], _patterns(language))
    )


def _points(word: str, patterns: dict[str, str]) -> list[int]:
    dotted = "." + "".join(letter.lower()[0] for letter in word) + "."
    weights = [0] * (len(dotted) + 2)
    for start in range(len(dotted)):
        for end in range(start + 1, len(dotted) + 1):
            if pattern := patterns.get(dotted[start:end]):
                for index, weight in enumerate(_WEIGHT.findall(pattern), start):
                    weights[index] = max(weights[index], int(weight or 0))
    return [point for point in range(_HEAD, len(word) - _TAIL + 1) if weights[point + 1] % 2]


@cache
def _patterns(language: str) -> dict[str, str]:
    """Returns a language's hyphenation patterns, keyed by their letters.

    Patterns that change a word's spelling contain a slash, so they never match.
    """
    import pyphen

    name = pyphen.language_fallback(language)
    if name is None:
        return {}
    header, _, body = pyphen.LANGUAGES[name].read_bytes().partition(b"\n")
    encoding = header.decode("ascii").strip().removeprefix("microsoft-")
    letters = body.translate(None, b"0123456789").decode(encoding).splitlines()
    return dict(zip(map(str.strip, letters), body.decode(encoding).splitlines(), strict=False))
