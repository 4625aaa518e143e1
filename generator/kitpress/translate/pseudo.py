"""Makes pseudo-translations, accented and a third longer, to show where text will not fit."""

from __future__ import annotations

from kitpress.lazy_regex import lazy_regex
from kitpress.text import RUN_END
from kitpress.translate.message import Message, Plural

PSEUDO = "pseudo"
TARGET = r"\]\([^\s()]*\)|\[\^[^\s\[\]]+\]"
"""The pattern of what a link, a picture or a footnote names. It is never translated."""

_ACCENTS = str.maketrans("aceinouyACEINOUY", "åçéîñöüýÅÇÉÎÑÖÜÝ")
_PART = lazy_regex(rf"{RUN_END}|{TARGET}|:[\w-]+:|\{{\w*\}}|([^\W\d_]+)")


def pseudo_text(text: str) -> str:
    """Returns the pseudo-translation of text. Icons, styles and symbols such as `{W}` are kept."""
    return _PART.sub(lambda part: _word(part[1]) if part[1] else part[0], text)


def pseudo_message(message: Message) -> Message:
    return tuple(
        Plural(part.name, {key: pseudo_message(one) for key, one in part.branches.items()})
        if isinstance(part, Plural)
        else pseudo_text(part)
        if isinstance(part, str)
        else part
        for part in message
    )


def _word(word: str) -> str:
    doubled = (letter * 2 if index % 3 == 1 else letter for index, letter in enumerate(word))
    return "".join(doubled).translate(_ACCENTS)
