"""Normalises text before shaping: newlines, control characters and French spacing."""

from __future__ import annotations

import unicodedata

from kitpress.lazy_regex import lazy_regex

ICON = "\ufffc"
"""The placeholder character for an icon within a paragraph's text."""

_NEWLINE = lazy_regex("\r\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = lazy_regex(f"[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff{ICON}]")
_FRENCH_SIGNS = lazy_regex("[!?;:«»%]")
_FRENCH_SPACES = (
    (lazy_regex(r"(?<=\S) (?=[!?;%])|(?<=[^\W\d_]|»)(?=[!?;]+(?:[\s»)]|$))"), "\u202f"),
    (lazy_regex(r"(?<=\S) (?=:)|(?<=[^\W\d_]|»)(?=:(?:\s|$))"), "\u00a0"),
    (lazy_regex(r"(?<=«)(?: |(?=\S))|(?<=\S) ?(?=»)"), "\u00a0"),
)
ONE_LETTER_LANGUAGES = ("cs", "pl", "sk")
"""The languages in which a word of one letter may not end a line."""
ONE_LETTER_WORD = lazy_regex(r"(?<![^\s(„“\"«])([aikosuvwzAIKOSUVWZ]) (?=\S|$)")


def clean(text: str) -> str:
    """Returns the text in NFC, with one kind of newline and no other control characters."""
    if not text.isprintable():
        text = _CONTROL.sub("", _NEWLINE.sub("\n", text).replace("\t", " "))
    return text if text.isascii() else unicodedata.normalize("NFC", text.replace(ICON, ""))


def space_french(text: str, before: str) -> str:
    """Adds no-break spaces to French punctuation. `before` is the preceding character."""
    text = before + text
    if _FRENCH_SIGNS.search(text):
        for place, space in _FRENCH_SPACES:
            text = place.sub(space, text)
    return text[len(before) :]
