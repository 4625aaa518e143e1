"""Where a word may be hyphenated, by Liang's method over pyphen's dictionaries.

pyphen's own reader parses every pattern at once, which takes most of a second for German. Here a
pattern is parsed when a word meets it.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache

from kitpress.text.breaks import SOFT_HYPHEN

_WORD = re.compile(r"(?<![\w@/.])[^\W\d_]{6,80}(?![\w@/]|\.\w)")
"""Short words are left whole, and so are codes and addresses."""
_HEAD, _TAIL = 3, 3
"""The fewest letters that are left before a hyphen, and carried after it."""
_WEIGHT = re.compile(r"(\d?)(?:\D|$)")


@lru_cache(maxsize=4096)
def hyphenation_points(text: str, language: str) -> tuple[int, ...]:
    """Offsets into a break unit. Soft hyphens, where the author gave any, are the only ones."""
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
    """Each pattern, by its letters. Those that respell a word are never met, having a slash."""
    import pyphen

    name = pyphen.language_fallback(language)
    if name is None:
        return {}
    header, _, body = pyphen.LANGUAGES[name].read_bytes().partition(b"\n")
    encoding = header.decode("ascii").strip().removeprefix("microsoft-")
    letters = body.translate(None, b"0123456789").decode(encoding).splitlines()
    return dict(zip(map(str.strip, letters), body.decode(encoding).splitlines(), strict=False))
