"""Orders words as a language's dictionary does, in the same way on every system.

The order is Unicode's default, with the letters that a language puts elsewhere.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import cache
from itertools import groupby
from typing import Any

from kitpress.lazy_regex import lazy_regex

_NORWEGIAN = "z æ=ä ø=ö å=aa, y=ü"
_CROATIAN = "c č ć, d dž đ, l lj, n nj, s š, z ž"
_ALPHABETS = {
    "ar": "ت=ة, ي=ى",
    "az": "c ç, g ğ, h x ı, k q, o ö, s ş, u ü, e ə",
    "bs": _CROATIAN,
    "cs": "c č, h ch, r ř, s š, z ž",
    "cy": "c ch, d dd, f ff, g ng, l ll, p ph, r rh, t th",
    "da": _NORWEGIAN,
    "eo": "c ĉ, g ĝ, h ĥ, j ĵ, s ŝ, u ŭ",
    "es": "n ñ",
    "et": "s š z ž, w õ ä ö ü",
    "fa": "ک=ك, ن و ه=ة ی=ي=ى",
    "fi": "z å ä=æ ö=ø, y=ü",
    "fil": "n ñ ng",
    "gl": "n ñ",
    "hr": _CROATIAN,
    "hu": "c cs, d dz dzs, g gy, l ly, n ny, o ö=ő, s sz, t ty, u ü=ű, z zs",
    "is": "a á, d ð, e é, i í, o ó, u ú, y ý, z þ æ ö",
    "lt": "c č, i=y, s š, z ž",
    "lv": "c č, g ģ, i y, k ķ, l ļ, n ņ, s š, z ž",
    "nb": _NORWEGIAN,
    "nn": _NORWEGIAN,
    "no": _NORWEGIAN,
    "pl": "a ą, c ć, e ę, l ł, n ń, o ó, s ś, z ź ż",
    "ro": "a ă â, i î, s ș=ş, t ț=ţ",
    "sk": "a ä, c č, h ch, o ô, r ř, s š, z ž",
    "sl": "c č ć, d đ, s š, z ž",
    "sq": "c ç, d dh, e ë, g gj, l ll, n nj, r rr, s sh, t th, x xh, z zh",
    "sv": "z å ä=æ ö=ø, y=ü",
    "tr": "c ç, g ğ, h ı, o ö, s ş, u ü",
    "uk": "г ґ, і ї",
    "vi": "a ă â, d đ, e ê, o ô ơ, u ư",
}
"""For each language, runs of letters: the others follow the first, and `=` joins equals."""
_HAN_ORDER = {"zh": "gb18030", "zh-TW": "big5", "zh-HK": "big5", "zh-Hant": "big5", "ja": "euc_jp"}
"""These encodings list the common Han characters by sound, or (Big5) by strokes."""
_HAN = "[\u4e00-\u9fff]"
_TONES = lazy_regex("[\u0300\u0301\u0303\u0309\u0323]")
_DIGITS = lazy_regex("[0-9]+")
_PLAIN = lazy_regex("[a-zA-Z0-9 ]*")
_MAX_LENGTH = 200
_LAST = 0x10000

_Weights = list[tuple[int, int]]


def sort_words(words: Collection[str], language: str) -> list[list[str]]:
    """Returns the words in order, in groups of those that differ only in letter case.

    Figures within words count as numbers, so "Level 2" comes before "Level 10".
    """
    base = language.split("-")[0]
    texts = {word: _prepared(word, base) for word in words}
    key: Callable[[str], Any] = str
    if base in _ALPHABETS or not all(map(_PLAIN.fullmatch, texts.values())):
        key = _Alphabet(language).key
    keys = {word: key(text) for word, text in texts.items()}
    return [list(same) for _, same in groupby(sorted(keys, key=keys.__getitem__), keys.get)]


def _prepared(word: str, language: str) -> str:
    text = unicodedata.normalize("NFC", word.strip()[:_MAX_LENGTH])
    if language in ("tr", "az"):
        text = text.replace("I", "ı").replace("İ", "i")
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), text.lower())


@cache
def _collator() -> Any:
    from pyuca.collator import Collator_10_0_0

    return Collator_10_0_0()


def _weights(text: str) -> _Weights:
    """Returns the weights of a text's letters in Unicode's order, without their accents."""
    key = _collator().sort_key(text)
    return [(weight, 0) for weight in key[: key.index(0)]]


class _Alphabet:
    def __init__(self, language: str) -> None:
        self._base = language.split("-")[0]
        self._han = _HAN_ORDER.get("-".join(language.split("-")[:2]), _HAN_ORDER.get(self._base))
        self._letters: dict[str, _Weights] = {}
        for run in filter(None, _ALPHABETS.get(self._base, "").split(", ")):
            weight = _weights(run[0])[0][0]
            for rank, equals in enumerate(run.split()):
                self._letters |= {letter: [(weight, rank)] for letter in equals.split("=")}
        patterns = [*sorted(self._letters, key=len, reverse=True), _HAN]
        self._split = re.compile(f"({'|'.join(patterns)})").split

    def key(self, text: str) -> tuple[_Weights, tuple[int, ...]]:
        """Returns what a text is ordered by: first its letters, then its accents."""
        letters = text
        if self._base == "vi":
            letters = _TONES.sub("", unicodedata.normalize("NFD", text))
            letters = unicodedata.normalize("NFC", letters)
        weights: _Weights = []
        for index, part in enumerate(self._split(letters)):
            if index % 2 and part not in self._letters and self._han:
                code = part.encode(self._han, "ignore")
                weights.append((_LAST, int.from_bytes(code) if code else _LAST + ord(part)))
            elif part:
                weights += self._letters.get(part) or _weights(part)
        return weights, _collator().sort_key(text)
