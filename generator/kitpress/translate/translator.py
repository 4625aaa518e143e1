"""`Translator`: gives every printed text in the kit's language, and can record them all."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, Self
from unicodedata import normalize

from kitpress.content import Game, Phrase, Scalar, read_number
from kitpress.findings import BUILT_IN, Findings, Origin, Problem, did_you_mean
from kitpress.text import RUN_END, escape_markup
from kitpress.translate import message as messages
from kitpress.translate.catalogue import OWN, Key
from kitpress.translate.lookup import Lookup
from kitpress.translate.plurals import category
from kitpress.translate.pseudo import PSEUDO, pseudo_message, pseudo_text

_OWN_ORIGIN = Origin(BUILT_IN + "words")
_NOT_WORDS = re.compile(rf"{RUN_END}|:[a-z][\w-]*:|\{{[\w.]*\}}")
_NOT_PLACEHOLDERS = re.compile(rf"\{{\{{|{RUN_END}")
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_\x00-\u05ff]")


def has_words(text: str) -> bool:
    """Returns False for numbers, icons, placeholders and lone letters: they are not translated."""
    return bool(_WORD.search(_NOT_WORDS.sub(" ", text)))


def show(value: object) -> str:
    """Returns a value as it prints: 3, and not 3.0."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, list | tuple):
        return ", ".join(map(show, value))
    return "" if value is None else str(value)


class Message(NamedTuple):
    """A text that was printed, as a translator sees it."""

    key: Key
    at: Origin
    room: str
    has_placeholders: bool


class Translator:
    """Gives a game's words in one language.

    A translation is returned as a `Scalar`, so that a finding about it can point at the catalogue.
    With no game, it has only kitpress's own words to give.
    """

    def __init__(
        self, game: Game | None, language: str, findings: Findings, *, record: bool = False
    ) -> None:
        self.language = language
        self.findings = findings
        self._source_language = game.language if game else language
        self._is_foreign, self._record = language != self._source_language, record
        self.active = self._is_foreign or record
        """False if the game's own words are neither changed nor recorded, so need not come here."""
        self.messages: list[Message] = []
        """With `record`, each text that it was asked for."""
        self._lookup = None if language == PSEUDO else Lookup(game, language, findings)
        self.credit = self._lookup.credit if self._lookup else ""
        """Who translated, in the kit's language."""

    def fork(self) -> Self:
        """Returns a translator for the same language, with findings and messages of its own."""
        fork = object.__new__(type(self))
        fork.__dict__ = {**self.__dict__, "findings": Findings(), "messages": []}
        return fork

    def text(self, source: str, context: str, at: Origin, room: str = "") -> str:
        """Translates plain words, with no placeholders."""
        if not self._is_translated(source, at):
            return source
        found = self._find(source, context, at, room, is_message=False)
        if self.language == PSEUDO:
            return pseudo_text(source)
        return source if found is None else found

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
        """Translates markup and fills in its placeholders. Their values go through `escape`."""
        text, language = source, "en" if at.built_in else self._source_language
        translated = self._is_translated(source, at)
        if translated and (found := self._find(source, context, at, room, is_message=True)):
            text, language, at = found, self.language, found.at
        try:
            parsed = messages.parse(text)
            filled = messages.render(
                pseudo_message(parsed) if self.language == PSEUDO else parsed,
                lambda name: escape(self._show(_value(values, name))),
                lambda plural: _branch(plural, _value(values, plural.name), language),
            )
        except Problem as problem:
            self.findings.report(problem, at)
            return text
        return Scalar(filled, at)

    def own(self, english: str, /, **values: object) -> str:
        """Translates kitpress's own words, as plain text."""
        return self.message(english, OWN, _OWN_ORIGIN, values, escape=str)

    def _is_translated(self, source: str, at: Origin) -> bool:
        return (self.active or at.built_in) and has_words(source)

    def _find(
        self, source: str, context: str, at: Origin, room: str, *, is_message: bool
    ) -> Scalar | None:
        key = message_key(source, context, at)
        if self._record:
            has_placeholders = is_message and "{" in _NOT_PLACEHOLDERS.sub("", source)
            self.messages.append(Message(key, at, room, has_placeholders))
        if self._lookup is None or not (self._is_foreign or at.built_in):
            return None
        entry = self._lookup.find(key, at, self.findings, is_message=is_message)
        if not entry:
            return None
        before, _, after = source.partition(source.strip())
        text = before + entry.translation.strip(" \t\n") + after
        # Nobody can mend kitpress's catalogue, so what goes wrong there is told of the source.
        return Scalar(text, at if entry.at.built_in else entry.at._replace(accept=at.accept))

    def _show(self, value: object) -> str:
        if isinstance(value, list | tuple):
            return ", ".join(map(self._show, value))
        return self.phrase(value) if isinstance(value, Phrase) else show(value)


def message_key(source: str, context: str, at: Origin) -> Key:
    """Returns a text's key in a catalogue. It has no outer spaces, as spreadsheets drop them."""
    return OWN if at.built_in else str(context), normalize("NFC", source.strip())


def _branch(plural: messages.Plural, value: object, language: str) -> str:
    number = read_number(show(value))
    if number is None:
        message = f'{plural.name} is "{show(value)}", which is not a number'
        raise Problem("placeholder", message, f"write {{{plural.name}}}")
    choices = f"={show(number)}", category(language, number)
    return next((choice for choice in choices if choice in plural.branches), "other")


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
