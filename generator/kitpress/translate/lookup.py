"""Finds the translation to print, and reports one that is missing or unfit."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from kitpress.content import Game, limits, quoted
from kitpress.findings import BUILT_IN, Findings, Origin
from kitpress.translate.catalogue import OWN, Catalogue, CatalogueEntry, Key, built_in_catalogue
from kitpress.translate.checks import check_markup, check_placeholders
from kitpress.translate.fallbacks import Fallbacks
from kitpress.translate.forms import split_forms
from kitpress.translate.proofreading import (
    TERM,
    AgreedTerms,
    accepted,
    check_numbers,
    printed_words,
)


def is_english(language: str) -> bool:
    return language.partition("-")[0] == "en"


def has_own_words(language: str) -> bool:
    """Whether kitpress ships its own words in this language."""
    return is_english(language) or built_in_catalogue(language) is not None


class Use(NamedTuple):
    """How a text is printed, which decides what its translation may hold."""

    is_message: bool
    """Whether it has placeholders to fill."""
    names: tuple[tuple[str, str], ...] = ()
    """The placeholders whose values are words, with those words. A sentence may write them out."""


class Found(NamedTuple):
    """An entry to print, and the language that it is in."""

    entry: CatalogueEntry
    language: str


class Lookup:
    """The catalogues of one language, in the order that they are tried.

    That is: its own, its parents', kitpress's, and then the same for its `--via` language.
    With `draft`, a translation that awaits review is given too.
    """

    def __init__(
        self,
        game: Game | None,
        language: str,
        findings: Findings,
        *,
        draft: bool = False,
        own: Catalogue | None = None,
        tried: tuple[str, ...] = (),
    ) -> None:
        self._game, self._language, self._draft = game, language, draft
        self._language_at = game.at("language") if game else Origin(BUILT_IN)
        self.fallbacks = fallbacks = Fallbacks(game, language, findings, own)
        self._built_in = (built_in_catalogue(language) or Catalogue()).current()
        self._checked: dict[tuple[str, Key, Use], tuple[bool, Findings]] = {}
        self.via: Lookup | None = None
        if game and fallbacks.via not in ("", language, game.language, *tried):
            found = Findings()
            self.via = Lookup(game, fallbacks.via, found, tried=(*tried, language))
            findings.extend(finding for finding in found if finding.severity == "error")
        # A check draws no cover or sheet, but must find the faults in their words too.
        for key, entry in fallbacks.layers[0].entries.items():
            if entry.context == OWN:
                self.find(key, entry.at, findings, Use(is_message=True))

    def has(self, key: Key) -> bool:
        """Returns whether one of the game's catalogues for this language translates a text."""
        found = (entries.get(key) for _, entries in self.fallbacks.layers)
        return any(entry and entry.translation.strip() for entry in found)

    def find(self, key: Key, at: Origin, findings: Findings, use: Use) -> Found | None:
        """Returns the entry to print, or None if the source text is to be printed."""
        is_reported = self.fallbacks.is_damaged
        for language, entries in self.fallbacks.layers:
            if (entry := entries.get(key)) is None or not entry.translation.strip():
                continue
            is_reported = True
            if entry.fuzzy:
                _report_fuzzy(entry, at, findings)
                if self._draft and self.check(entry, language, at, use, Findings()):
                    return Found(entry, language)
            elif self.check(entry, language, at, use, findings):
                return Found(entry, language)
        if key[0] == OWN and has_own_words(self._language):
            shipped = self._built_in.get(key)
            return Found(shipped, self._language) if shipped and shipped.done else None
        if key[0] != OWN and self.fallbacks.inherits_source:
            return None
        found = self.via.find(key, at, Findings(), use) if self.via else None
        if not is_reported:
            self._report_missing(key, found, at, findings)
        return found

    def check(
        self, entry: CatalogueEntry, language: str, at: Origin, use: Use, findings: Findings
    ) -> bool:
        """Reports a translation's faults, and returns whether it can be printed."""
        if (language, entry.key, use) not in self._checked:
            place, found = entry.at._replace(accept=at.accept | accepted(entry)), Findings()
            check_markup(entry, place, found, symbols=not use.is_message)
            usable = not use.is_message or check_placeholders(
                entry, language, place, found, dict(use.names)
            )
            if usable:
                self._proofread(entry, use, place, found)
            self._checked[language, entry.key, use] = usable, found
        usable, found = self._checked[language, entry.key, use]
        findings.merge(found)
        return usable

    @cached_property
    def names(self) -> dict[str, tuple[CatalogueEntry, dict[str, str]]]:
        """Each translation's entry and listed forms, by its words in lower case."""
        names: dict[str, tuple[CatalogueEntry, dict[str, str]]] = {}
        for _, entries in self.fallbacks.layers:
            for entry in entries.values():
                if entry.done or (self._draft and entry.fuzzy):
                    name, forms = split_forms(entry.translation, entry.source)
                    first, known = names.get(name := name.strip().casefold(), (entry, {}))
                    names[name] = first, forms | known
        return names

    @cached_property
    def _terms(self) -> AgreedTerms:
        terms = self._game.glossary[: limits.TERMS] if self._game else ()
        keys = [(TERM, t.term.strip()) for t in terms if len(t.term) <= limits.TERM_LENGTH]
        layers = reversed(self.fallbacks.layers)
        found = (entries.get(key) for _, entries in layers for key in keys)
        return AgreedTerms(entry for entry in found if entry and entry.done)

    def _proofread(self, entry: CatalogueEntry, use: Use, at: Origin, findings: Findings) -> None:
        plain = entry.translation if use.is_message else entry.words
        source, translation = (
            printed_words(text, is_message=use.is_message) for text in (entry.source, plain)
        )
        check_numbers(source, translation, at, findings)
        if entry.context not in (TERM, OWN):
            self._terms.check(source, translation, at, findings)

    def _report_missing(
        self, key: Key, instead: Found | None, at: Origin, findings: Findings
    ) -> None:
        (context, source), language = key, self._language
        message = f"{quoted(instead.entry.translation if instead else source)} has no {language}"
        message += " translation"
        hint = f"`kitpress translate GAME {language}` lists what there is to translate"
        if entry := self.fallbacks.layers[0].entries.get(key):
            at = entry.at._replace(accept=at.accept)
            hint = f"fill it in; {instead.language if instead else 'the source'} prints till then"
        elif context == OWN:
            at, other = self._language_at, instead.language if instead else "English"
            message = (
                f"kitpress's own words, such as the cover's, print in {other} and not {language}"
            )
        findings.warning("untranslated", message, at, hint)


def _report_fuzzy(entry: CatalogueEntry, at: Origin, findings: Findings) -> None:
    was = f"; it was made for {quoted(entry.previous)}" if entry.previous else ""
    message = f"the translation of {quoted(entry.source)} needs review{was}"
    hint = "correct it, then clear its mark: fuzzy, Needs work, or the sheet's Status"
    findings.warning("fuzzy", message, entry.at._replace(accept=at.accept), hint)
