"""Finds the translation to print, and reports one that is missing or unfit."""

from __future__ import annotations

from kitpress.content import Game, quoted
from kitpress.findings import BUILT_IN, Findings, Origin, Problem
from kitpress.translate.catalogue import (
    CREDIT,
    OWN,
    Catalogue,
    CatalogueEntry,
    Key,
    built_in_catalogue,
    load_catalogue,
)
from kitpress.translate.checks import check_markup, check_placeholders


def is_english(language: str) -> bool:
    return language.partition("-")[0] == "en"


def has_own_words(language: str) -> bool:
    """Whether kitpress ships its own words in this language."""
    return is_english(language) or built_in_catalogue(language) is not None


class Lookup:
    """The game's catalogue for one language, over kitpress's own."""

    def __init__(self, game: Game | None, language: str, findings: Findings) -> None:
        self._language = language
        self._language_at = game.at("language") if game else Origin(BUILT_IN)
        self._damaged = False
        catalogue = None
        try:
            catalogue = load_catalogue(game.folder, language) if game else None
        except Problem as problem:
            findings.report(problem, self._language_at)
            self._damaged = True
        catalogue = catalogue or Catalogue()
        self.credit = catalogue.headers.get(CREDIT, "")
        self._entries = catalogue.current()
        self._built_in = (built_in_catalogue(language) or Catalogue()).current()
        self._checked: dict[tuple[Key, bool], tuple[bool, Findings]] = {}
        # A check draws no cover or sheet, but must find the faults in their words too.
        for key, entry in self._entries.items():
            if entry.context == OWN:
                self.find(key, entry.at, findings, is_message=True)

    def find(
        self, key: Key, at: Origin, findings: Findings, *, is_message: bool
    ) -> CatalogueEntry | None:
        """Returns the entry to print, or None if the source text is to be printed."""
        entry = self._entries.get(key)
        if entry and entry.done and self._is_usable(entry, at, is_message, findings):
            return entry
        is_own = key[0] == OWN
        if entry and entry.fuzzy:
            was = f"; it was made for {quoted(entry.previous)}" if entry.previous else ""
            message = f"the translation of {quoted(entry.source)} needs review{was}"
            hint = "correct it, then clear its mark: fuzzy, Needs work, or the sheet's Status"
            findings.warning("fuzzy", message, entry.at._replace(accept=at.accept), hint)
        elif not (self._damaged or (entry and entry.done)):
            self._report_missing(key, entry, at, findings)
        shipped = self._built_in.get(key) if is_own else None
        return shipped if shipped and shipped.done else None

    def _is_usable(
        self, entry: CatalogueEntry, at: Origin, is_message: bool, findings: Findings
    ) -> bool:
        if (entry.key, is_message) not in self._checked:
            place, found = entry.at._replace(accept=at.accept), Findings()
            check_markup(entry, place, found, symbols=not is_message)
            usable = not is_message or check_placeholders(entry, self._language, place, found)
            self._checked[entry.key, is_message] = usable, found
        usable, found = self._checked[entry.key, is_message]
        findings.merge(found)
        return usable

    def _report_missing(
        self, key: Key, entry: CatalogueEntry | None, at: Origin, findings: Findings
    ) -> None:
        (context, source), language = key, self._language
        if context == OWN and has_own_words(language):
            return
        message = f"{quoted(source)} has no {language} translation"
        hint = f"`kitpress translate GAME {language}` lists what there is to translate"
        if entry:
            at, hint = (
                entry.at._replace(accept=at.accept),
                "fill it in; the source prints till then",
            )
        elif context == OWN:
            at = self._language_at
            message = (
                f"kitpress's own words, such as the cover's, print in English and not {language}"
            )
        findings.warning("untranslated", message, at, hint)
