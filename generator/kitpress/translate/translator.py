"""`Translator`: gives every printed text in the kit's language, and can record them all."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple, Self
from unicodedata import normalize

from kitpress.content import Game, Phrase, Scalar, quoted, read_number
from kitpress.findings import BUILT_IN, Findings, Origin, Problem, did_you_mean
from kitpress.text import RUN_END, escape_markup, is_rtl
from kitpress.text.bidi import has_rtl
from kitpress.text.locales import list_comma
from kitpress.translate import message as messages
from kitpress.translate.catalogue import OWN, CatalogueEntry, Key
from kitpress.translate.lookup import Found, Lookup, Use
from kitpress.translate.plurals import category
from kitpress.translate.pseudo import PSEUDO, TARGET, pseudo_message, pseudo_text

_OWN_ORIGIN = Origin(BUILT_IN + "words")
_NOT_WORDS = re.compile(rf"{RUN_END}|{TARGET}|:[a-z][\w-]*:|\{{[\w.]*\}}")
_NOT_PLACEHOLDERS = re.compile(rf"\{{\{{|{RUN_END}")
UNREVIEWED = "⟦{}⟧"
"""How a draft marks a translation that awaits review."""
_LINE = re.compile(".+")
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
    kind: str = ""
    """Its context, even if it is one of kitpress's own words."""
    values: tuple[tuple[str, str], ...] = ()
    """Each placeholder, and what it printed."""
    former: str = ""
    """Another source text that catalogues may know it by: itself, without links and pictures."""


class Translator:
    """Gives a game's words in one language.

    A translation is returned as a `Scalar`, so that a finding about it can point at the catalogue.
    With no game, it has only kitpress's own words to give. With `draft`, it gives translations
    that await review too, marked.
    """

    def __init__(
        self,
        game: Game | None,
        language: str,
        findings: Findings,
        *,
        record: bool = False,
        draft: bool = False,
    ) -> None:
        self.language = language
        self.findings = findings
        self._source_language = game.language if game else language
        self._is_foreign, self._record = language != self._source_language, record
        self.active = self._is_foreign or record
        """False if the game's own words are neither changed nor recorded, so need not come here."""
        self.messages: list[Message] = []
        """With `record`, each text that it was asked for."""
        self._lookup = None if language == PSEUDO else Lookup(game, language, findings, draft=draft)
        self.credit = " ".join(self._lookup.fallbacks.credits) if self._lookup else ""
        """Who translated, in the kit's language."""

    @property
    def entries(self) -> Mapping[Key, CatalogueEntry]:
        """The entries of the game's catalogue for this very language."""
        return self._lookup.fallbacks.layers[0].entries if self._lookup else {}

    def fork(self) -> Self:
        """Returns a translator for the same language, with findings and messages of its own."""
        fork = object.__new__(type(self))
        fork.__dict__ = {**self.__dict__, "findings": Findings(), "messages": []}
        return fork

    def text(self, source: str, context: str, at: Origin, room: str = "") -> str:
        """Translates plain words, with no placeholders."""
        if not self._is_translated(source, at):
            return source
        found = self._find(source, context, at, room, None)
        if self.language == PSEUDO:
            return pseudo_text(source)
        return _as_printed(source, found, found.entry.words, at) if found else source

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
        if translated and (found := self._find(source, context, at, room, values)):
            text = printed = _as_printed(source, found, found.entry.translation, at)
            language, at = found.language, printed.at
        try:
            parsed = messages.parse(text)
            filled = messages.render(
                pseudo_message(parsed) if self.language == PSEUDO else parsed,
                lambda part: escape(self._filled(part, values, at)),
                lambda plural: _branch(plural, _value(values, plural.name), language),
            )
        except Problem as problem:
            self.findings.report(problem, at)
            return text
        if language != self.language and has_rtl(filled) and not is_rtl(language):
            # An untranslated sentence runs its own way, though a name in it is translated.
            filled = _LINE.sub("\u2066\\g<0>\u2069", filled)
        return Scalar(filled, at)

    def forms(self, name: str) -> Mapping[str, str]:
        """Returns the grammatical forms that are listed for a translated name, by their labels."""
        known = self._lookup.names.get(_unmarked(name).casefold()) if self._lookup else None
        return known[1] if known else {}

    def join(self, items: Iterable[str]) -> str:
        """Returns the items of a list, with the language's comma between them."""
        return list_comma(self.language).join(items)

    def own(self, english: str, /, **values: object) -> str:
        """Translates kitpress's own words, as plain text."""
        return self.message(english, OWN, _OWN_ORIGIN, values, escape=str)

    def _is_translated(self, source: str, at: Origin) -> bool:
        return (self.active or at.built_in) and has_words(source)

    def _find(
        self, source: str, context: str, at: Origin, room: str, values: Mapping[str, object] | None
    ) -> Found | None:
        """Records a text and looks it up. `values` is None for text that has no placeholders."""
        key = message_key(source, context, at)
        former = message_key(getattr(source, "former", ""), context, at)
        shown = self._shown_values(source, values) if values and "{" in source else ()
        if self._record:
            has_placeholders = values is not None and "{" in _NOT_PLACEHOLDERS.sub("", source)
            about = str(context), shown, former[1] if former != key else ""
            self.messages.append(Message(key, at, room, has_placeholders, *about))
        if self._lookup is None or not (self._is_foreign or at.built_in):
            return None
        if former[1] and self._lookup.has(former) and not self._lookup.has(key):
            key = former
        names = tuple((name, _unmarked(words)) for name, words in shown if has_words(words))
        return self._lookup.find(key, at, self.findings, Use(values is not None, names))

    def _shown_values(
        self, source: str, values: Mapping[str, object]
    ) -> tuple[tuple[str, str], ...]:
        """Returns each placeholder of a source with its text. It reports and records nothing."""
        quiet, shown = self.fork(), {}
        with suppress(Problem):
            for field in messages.fields(messages.parse(source)):
                shown[field.name] = str(quiet._show(_value(values, field.name)))
        return tuple(shown.items())

    def _filled(self, part: messages.Placeholder, values: Mapping[str, object], at: Origin) -> str:
        """Returns a placeholder's text, in the grammatical form that it asks for."""
        text = self._show(_value(values, part.name))
        if not part.form:
            return text
        if not at.file.endswith(".po"):
            message = f"{{{part.name}:{part.form}}} asks for a form, which only a translation can"
            raise Problem("placeholder", message, f"write {{{part.name}}}")
        if form := self.forms(text).get(part.form.casefold()):
            return form.upper() if text.isupper() else form
        known = self._lookup.names.get(_unmarked(text).casefold()) if self._lookup else None
        message = f"{quoted(text)} has no form {quoted(part.form)}, which line {at.line} asks for"
        hint = (
            f"add {{{part.form}: ...}} after the name's translation; it prints as it is till then"
        )
        place = known[0].at._replace(accept=at.accept) if known else at
        self.findings.warning("untranslated", message, place, hint)
        return text

    def _show(self, value: object) -> str:
        if isinstance(value, list | tuple):
            return self.join(map(self._show, value))
        return self.phrase(value) if isinstance(value, Phrase) else show(value)


def _as_printed(source: str, found: Found, translation: str, at: Origin) -> Scalar:
    """Returns a translation with its source's outer spaces, and marked if it awaits review."""
    entry, words = found.entry, translation.strip(" \t\n")
    before, _, after = source.partition(source.strip())
    text = before + (UNREVIEWED.format(words) if entry.fuzzy else words) + after
    # Nobody can mend kitpress's catalogue, so what goes wrong there is told of the source.
    return Scalar(text, at if entry.at.built_in else entry.at._replace(accept=at.accept))


def _unmarked(text: str) -> str:
    return text.strip().strip(UNREVIEWED.format(""))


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
