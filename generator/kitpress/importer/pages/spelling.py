"""Mends the characters that PDF files give for ligatures, accents, spaces and symbols."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import dropwhile

from kitpress.importer.pages.read import Letter
from kitpress.scene import Box

UNREADABLE, PICTURE = "\ufffd", "\ufffc"
_SYMBOL_FONT = re.compile("dings|dingbat|icon|awesome|^symbol|glyph", re.IGNORECASE)
_ACCENTS = dict(
    zip(
        "´`¨ˆ˜ˇ˚¸˘˙˝¯˛",
        "\u0301\u0300\u0308\u0302\u0303\u030c\u030a\u0327\u0306\u0307\u030b\u0304\u0328",
        strict=True,
    )
)
_REACH = 100
"""How many letters away from its own an accent may be listed."""
_LIGATURES = ("ff", "fi", "fl", "ffi", "ffl")
_TEX_LIGATURES = {chr(first + n): text for first in (11, 27) for n, text in enumerate(_LIGATURES)}
"""TeX's fonts have them at these codes, and old files give no better name."""
_INVISIBLE = "\u200b\u2060\ufeff\u200e\u200f"
_COMPATIBLE = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fd5]")
"""Ligatures, the joined forms of Arabic, and Chinese radicals that stand for characters."""


@cache
def _is_symbol_font(name: str) -> bool:
    return bool(_SYMBOL_FONT.search(name))


def is_symbol(letter: Letter) -> bool:
    """Returns whether a letter is a drawing, which its character code does not describe."""
    if letter.text.isspace():
        return False
    in_symbol_font = letter.text < "\u0100" and _is_symbol_font(letter.style.font)
    return bool(letter.picture or in_symbol_font) or unicodedata.category(letter.text[0]) == "Co"


def spelled(run: Sequence[Letter]) -> list[Letter]:
    """Returns a run of letters as a person would type it, with one character in each."""
    return list(dropwhile(lambda letter: letter.text == " ", _characters(run)))


def with_accents(letters: Sequence[Letter]) -> list[Letter]:
    """Returns a page's letters, with each accent that is drawn on its own joined to its letter."""
    joined: list[Letter | None] = list(letters)
    for index, accent in enumerate(letters):
        if accent.text not in _ACCENTS:
            continue
        near = range(max(0, index - _REACH), min(len(letters), index + _REACH))
        for other in sorted(near, key=lambda other: abs(other - index)):
            if (base := joined[other]) and (composed := _composed(base, accent)):
                joined[other], joined[index] = composed, None
                break
    return list(filter(None, joined))


def _characters(run: Sequence[Letter]) -> Iterator[Letter]:
    for index, letter in enumerate(run):
        text, kind = letter.text, unicodedata.category(letter.text)
        if " " <= text <= "~" and not _is_symbol_font(letter.style.font):
            yield letter
            continue
        in_word = any(
            each.text.isalpha() and each.style == letter.style and not is_symbol(each)
            for each in run[max(0, index - 1) : index + 2]
        )
        if (
            text in _INVISIBLE
            or (text == "\xad" and index < len(run) - 1)
            or "\udc00" <= text <= "\udfff"
        ):
            continue
        if kind == "Cs":
            pair = text + "".join(each.text for each in run[index + 1 : index + 2])
            text = pair.encode("utf-16", "surrogatepass").decode("utf-16", "replace")[0]
        elif in_word and text in _TEX_LIGATURES:
            text = _TEX_LIGATURES[text]
        elif text.isspace():
            text = " "
        elif kind in ("Cc", "Cn") or (kind == "Co" and in_word):
            text = UNREADABLE
        elif is_symbol(letter):
            x, y, width, em = letter.box
            yield letter._replace(
                text=PICTURE, picture=Box(x, y - 0.1 * em, width, 1.1 * em), symbol=text
            )
            continue
        elif _COMPATIBLE.match(text):
            text = unicodedata.normalize("NFKC", text)
        yield from (letter._replace(text=char) for char in text.replace("\xad", "-"))


def _composed(base: Letter, accent: Letter) -> Letter | None:
    """Returns the accented letter, if the accent is drawn on its own over the other."""
    is_over = base.left <= (accent.left + accent.right) / 2 <= base.right
    if not is_over or abs(base.baseline - accent.baseline) > 0.5 * base.style.em:
        return None
    text = unicodedata.normalize("NFC", base.text.replace("ı", "i") + _ACCENTS[accent.text])
    return base._replace(text=text) if len(text) == 1 else None
