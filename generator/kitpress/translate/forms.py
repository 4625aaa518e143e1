"""Handles words that change with grammar: a name's listed forms, and endings in a sentence."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from kitpress.lazy_regex import lazy_regex

_FORM = lazy_regex(r"\s*\{\s*([^\W\d]\w*)\s*:\s*([^{}]*?)\s*\}")
_UNSPACED = lazy_regex("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u9fff\uac00-\ud7af]")
_KANA_ENDING = lazy_regex("(?<=[\u3400-\u9fff])[\u3041-\u309f]+$")
_ARTICLE = lazy_regex("^ال(?=...)")
_PLAIN_LETTERS = str.maketrans("łıđøةىךםןףץς", "lidoتيכמנפצσ")
_LAST_VOWELS = lazy_regex("[aeiouyеоиі]+(?=.$)")
"""Vowels that an ending may push out, as in kozioł and kozła."""
_MIN_STEM = 3


def split_forms(translation: str, source: str) -> tuple[str, dict[str, str]]:
    """Splits `Kuchnia {gen: Kuchni}` into the name and its forms, unless the source looks so."""
    if ":" not in translation or _FORM.search(source):
        return translation, {}
    forms = {label.casefold(): words for label, words in _FORM.findall(translation)}
    return _FORM.sub("", translation), forms


def mentions(sentence: str, name: str) -> bool:
    """Returns whether a sentence holds each word of a name, with any ending, case or accents.

    Short words, such as the `de` of `Salle de bain`, need not be there.
    """
    text, words = _folded(sentence), re.findall(r"\w+", _folded(name))
    long_words = [word for word in words if len(word) > _MIN_STEM or _UNSPACED.search(word)]
    return all(_has_word(text, word) for word in long_words or words)


def _has_word(text: str, word: str) -> bool:
    if _UNSPACED.search(word):
        return _KANA_ENDING.sub("", word) in text
    word = _ARTICLE.sub("", word)
    stem = word[: max(_MIN_STEM, len(word) - max(2, len(word) // 3))]
    # Within another word, as in a compound or after a prefix, a short stem could be chance.
    has_prefixes = "\u0590" <= word < "\u0900"
    if word in text or (stem in text and (len(stem) > _MIN_STEM or has_prefixes)):
        return True
    stems = (each for each in (stem, _LAST_VOWELS.sub("", word)) if len(each) >= _MIN_STEM)
    return any(re.search(rf"\b{re.escape(each)}", text) for each in stems)


@lru_cache(maxsize=1024)
def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u00ad", ""))
    bare = "".join(char for char in letters if unicodedata.category(char)[0] != "M")
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)
