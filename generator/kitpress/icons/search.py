"""`find_icons`: the icons that match a word, for `kitpress icons` and the editor."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from kitpress.icons.emoji_icons import emoji_by_name
from kitpress.icons.words import (
    built_in_icons,
    icon_titles,
    illustrated_words,
    languages,
    plain_words,
    related_words,
)

_UNSPACED = "\u2e80"
"""From here on, scripts put no spaces between words."""


class IconMatch(NamedTuple):
    """An icon that a search found."""

    name: str
    """What to write in a layout, or between colons."""
    words: str
    """The words that matched."""
    language: str
    emoji: str
    """The character, or nothing for an icon that kitpress draws itself."""


def find_icons(word: str, language: str = "") -> list[IconMatch]:
    """Returns the icons that match, best first. An emoji finds itself; no word finds all.

    With a language, only it and English are searched. Otherwise all are, English first.
    """
    wanted, typed = plain_words(word[:200]), word.strip().replace("\ufe0f", "")
    if not wanted:
        found = (_match(name, title, "en") for name, title in icon_titles("en").items())
        return [m for m in found if typed in ("", _character(m.name).replace("\ufe0f", ""))]
    tag = language.lower().replace("_", "-").partition("-")[0]
    tags = dict.fromkeys((tag, "en") if tag else languages())
    ranked = sorted(
        (rank > 2, _is_loose(plain, each), order > 0, rank, len(plain), index, name, words, each)
        for order, each in enumerate(tags)
        for index, (plain, name, words) in enumerate(_entries(each))
        if (rank := _rank(wanted, plain))
    )
    best: dict[str, IconMatch] = {}
    for is_partial, _, is_foreign, *_, name, words, each in ranked:
        # Among a dozen languages, some word begins with almost anything.
        if not (best and is_partial and is_foreign and not tag and wanted.isascii()):
            best.setdefault(name, _match(name, words, each))
    return list(best.values())


def _is_loose(words: str, language: str) -> bool:
    """Returns whether an icon only illustrates these words, and is not what they mean."""
    return bool(illustrated_words(language).get(words))


def _character(name: str) -> str:
    return emoji_by_name().get(name, "")


def _match(name: str, words: str, language: str) -> IconMatch:
    return IconMatch(name, words, language, "" if name in built_in_icons() else _character(name))


@cache
def _entries(language: str) -> list[tuple[str, str, str]]:
    """Returns each searchable text of a language in plain form, with its icon and its spelling."""

    def pairs() -> Iterator[tuple[str, str]]:
        yield from icon_titles(language).items()
        yield from ((name, word) for word, name in related_words(language).items())
        yield from ((name, word) for word, name in illustrated_words(language).items() if name)

    return [(plain_words(words), name, words) for name, words in pairs()]


def _rank(wanted: str, words: str) -> int:
    """Returns 1 for the same words, 2 for whole words, 3 for a part, and 0 for no match."""
    if wanted in (words, words + "s"):
        return 1
    padded = f" {words} "
    if all(f" {part} " in padded or f" {part}s " in padded for part in wanted.split()):
        return 2
    return 3 if f" {wanted}" in padded or (wanted[0] >= _UNSPACED and wanted in words) else 0
