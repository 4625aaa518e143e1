"""The one door through which words reach the page."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from kitpress.content import Game, Phrase, Scalar, read_number
from kitpress.findings import BUILT_IN, Findings, Origin, Problem, did_you_mean
from kitpress.text import escape_markup
from kitpress.translate import message as messages

_OWN = Origin(BUILT_IN + "words")
_NOT_WORDS = re.compile(r":[a-z][\w-]*:|\{[\w.]*\}")
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_\x00-\u05ff]")


def has_words(text: str) -> bool:
    """False for numbers, icons, placeholders and lone letters, which read the same everywhere."""
    return bool(_WORD.search(_NOT_WORDS.sub(" ", text)))


def show(value: object) -> str:
    """A value as it prints: 3, and not 3.0."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, list | tuple):
        return ", ".join(map(show, value))
    return "" if value is None else str(value)


class Translator:
    """Gives a game's words in one language.

    A translation is returned as a `Scalar`, so that a finding about it can point at the catalogue.
    """

    def __init__(self, game: Game, language: str, findings: Findings) -> None:
        self.language = language
        self.findings = findings
        self.credit = ""
        self.active = language != game.language
        """False when the game's own words pass unchanged and unrecorded, so need not come here."""

    def text(self, source: str, context: str, at: Origin, room: str = "") -> str:
        """Plain words, with no placeholders."""
        return source

    def phrase(self, phrase: Phrase, room: str = "") -> str:
        return self.text(phrase, phrase.context, phrase.at, room)

    def message(
        self,
        source: str,
        context: str,
        at: Origin,
        values: Mapping[str, object],
        room: str = "",
        *,
        escape: Callable[[str], str] = escape_markup,
    ) -> str:
        """Text with placeholders. It is markup, so the values go through `escape`."""
        text = self.text(source, context, at, room)
        place = text.at if text is not source and isinstance(text, Scalar) else at
        try:
            filled = messages.render(
                messages.parse(text),
                lambda name: escape(self._show(_value(values, name))),
                lambda plural: self._branch(plural, _value(values, plural.name)),
            )
        except Problem as problem:
            self.findings.report(problem, place)
            return text
        return Scalar(filled, place)

    def own(self, english: str, /, **values: object) -> str:
        """kitpress's own words, as plain text."""
        return self.message(english, "kitpress", _OWN, values, escape=str)

    def _show(self, value: object) -> str:
        return self.phrase(value) if isinstance(value, Phrase) else show(value)

    def _branch(self, plural: messages.Plural, value: object) -> str:
        from babel import Locale, UnknownLocaleError

        number = read_number(show(value))
        if number is None:
            message = f'{plural.name} is "{show(value)}", which is not a number'
            raise Problem("placeholder", message, f"write {{{plural.name}}}")
        if (exact := f"={show(number)}") in plural.branches:
            return exact
        try:
            category = Locale.parse(self.language.partition("-")[0]).plural_form(number)
        except (UnknownLocaleError, ValueError):
            category = "one" if number == 1 else "other"
        return category if category in plural.branches else "other"


def _value(values: Mapping[str, object], name: str) -> object:
    """Finds `a.b` under that key, or as `b` within `a`."""
    head, _, rest = name.partition(".")
    if name in values and not isinstance(values[name], Mapping):
        return values[name]
    if isinstance(inner := values.get(head), Mapping) and rest in inner:
        return inner[rest]
    known = [
        f"{key}.{part}" if part else key
        for key, value in values.items()
        for part in (value if isinstance(value, Mapping) else [""])
    ]
    hint = did_you_mean(name, known, "name a param or a fact, or write {{ for a brace")
    raise Problem("placeholder", f"{{{name}}} names no value", hint)
