"""The words for each icon, by language: the names of emoji, and the lists in `templates/icons/`."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from kitpress.content import templates
from kitpress.icons.emoji_icons import emoji_by_name, find_emoji


def plain_words(text: str) -> str:
    """Returns the words of a text in lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    # Only Latin, Greek and Cyrillic accents go: Japanese ones make another word.
    bare = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    return " ".join(re.findall(r"[^\W_]+", bare))


@cache
def built_in_icons() -> tuple[str, ...]:
    """Returns the names of the icons that kitpress draws itself."""
    return tuple(sorted(file.stem for file in (templates().root / "icons").glob("*.svg")))


def is_icon(name: str) -> bool:
    """Returns whether every game has an icon of this name."""
    return name in built_in_icons() or bool(find_emoji(name))


@cache
def languages() -> tuple[str, ...]:
    """Returns the languages in which icons have words, with English first."""
    import emoji

    listed = (file.stem for file in (templates().root / "icons/words").glob("*.txt"))
    return ("en", *sorted({*emoji.LANGUAGES, *listed} - {"en"}))


@cache
def icon_titles(language: str) -> dict[str, str]:
    """Returns what each icon is called in a language, by the icon's name."""
    import emoji

    if language == "en":
        return {name: name.replace("-", " ") for name in (*built_in_icons(), *emoji_by_name())}
    if language not in emoji.LANGUAGES:
        return {}
    emoji.config.load_language(language)
    titles = {name: emoji.EMOJI_DATA[text].get(language) for name, text in emoji_by_name().items()}
    return {name: title.strip(":").replace("_", " ") for name, title in titles.items() if title}


@cache
def related_words(language: str) -> dict[str, str]:
    """Returns the icon that each listed word calls to mind: `attack` gives `sword`."""
    return _read_list("words", language)


@cache
def illustrated_words(language: str) -> dict[str, str]:
    """Returns an icon that may illustrate each word, but not replace it: `bribe`, `money-bag`.

    A word that is listed under `none` has several meanings, and gives no icon.
    """
    listed = _read_list("ideas", language)
    return {word: "" if icon == "none" else icon for word, icon in listed.items()}


def _read_list(folder: str, language: str) -> dict[str, str]:
    if language not in languages():
        return {}
    file = templates().root / "icons" / folder / f"{language}.txt"
    lines = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
    entries = (line.split(":") for line in lines if not line.startswith("#"))
    return {plain_words(word): icon for icon, words in entries for word in words.split()}
