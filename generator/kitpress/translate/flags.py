"""Chooses the PO flag that tells an editor such as Weblate how to check an entry's placeholders."""

from __future__ import annotations

import re

from kitpress.findings import Problem
from kitpress.translate import message as messages

ICU_FLAG = "icu-message-format"
"""Weblate checks it and Poedit keeps it. gettext's brace formats would refuse a plural."""
OWN_FLAG = "kitpress-format"
"""For placeholders that ICU would reject or read in another way. No editor checks it."""
FORMAT_FLAGS = (ICU_FLAG, OWN_FLAG)

_ICU_NAME = re.compile(r"[^\W\d]\w*")
_ICU_QUOTE = re.compile(r"'['{}#]")


def format_flag(source: str, translation: str) -> str:
    """Returns ICU's flag if both texts are valid ICU with the same arguments, and else our own."""
    arguments = _icu_arguments(source)
    is_icu = arguments is not None and (not translation or _icu_arguments(translation) == arguments)
    return ICU_FLAG if is_icu else OWN_FLAG


def _icu_arguments(text: str) -> set[tuple[str, bool]] | None:
    """Returns each argument and whether it has a plural, or None if the text is not valid ICU."""
    try:
        parsed = messages.parse(text)
    except Problem:
        return None
    fields = list(messages.fields(parsed))
    plurals = [field for field in fields if isinstance(field, messages.Plural)]
    parts = (part for plural in plurals for branch in plural.branches.values() for part in branch)
    words = "".join(part for part in (*parsed, *parts) if isinstance(part, str))
    if "{" in words or "}" in words or _ICU_QUOTE.search(text):
        return None
    if any(getattr(field, "form", "") or not _ICU_NAME.fullmatch(field.name) for field in fields):
        return None
    counted = {plural.name for plural in plurals}
    return {(field.name, field.name in counted) for field in fields}
