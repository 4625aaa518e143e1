"""Loads the catalogues that stand behind a language: its parents', then its `--via` language's."""

from __future__ import annotations

from typing import NamedTuple

from kitpress.content import Game, read_language
from kitpress.findings import Findings, Origin, Problem
from kitpress.text.locales import parents
from kitpress.translate.catalogue import (
    CREDIT,
    VIA,
    Catalogue,
    CatalogueEntry,
    Key,
    catalogue_files,
    load_catalogue,
)


class Layer(NamedTuple):
    """The entries of one catalogue."""

    language: str
    entries: dict[Key, CatalogueEntry]


class Fallbacks:
    """A language's own catalogue and its parents'. A damaged one is reported and left out.

    `own` stands in for the language's file, for a catalogue that is not yet saved.
    """

    def __init__(
        self, game: Game | None, language: str, findings: Findings, own: Catalogue | None = None
    ) -> None:
        self.layers: list[Layer] = []
        """The language's own entries first, even if it has none."""
        self.credits: list[str] = []
        self.via = ""
        self.is_damaged = False
        self.inherits_source = game is not None and game.language in parents(language)
        """Whether it is a region of the game's own language, so that it can lack nothing."""
        for tag in (language, *parents(language)):
            catalogue = own if tag == language and own else self._load(game, tag, findings)
            if catalogue or tag == language:
                self._add(tag, catalogue or Catalogue())
            if game and tag == game.language:
                break

    def _load(self, game: Game | None, language: str, findings: Findings) -> Catalogue | None:
        try:
            catalogue = load_catalogue(game.folder, language, shared=True) if game else None
        except Problem as problem:
            findings.report(problem, game.at("language") if game else Origin(""))
            self.is_damaged = True
            return None
        if game and catalogue and catalogue.headers.get(VIA):
            _check_via(game, language, catalogue, findings)
        return catalogue

    def _add(self, language: str, catalogue: Catalogue) -> None:
        self.layers.append(Layer(language, catalogue.current()))
        self.via = self.via or catalogue.headers.get(VIA, "")
        if (credit := catalogue.headers.get(CREDIT)) and credit not in self.credits:
            self.credits.append(credit)


def _check_via(game: Game, language: str, catalogue: Catalogue, findings: Findings) -> None:
    """Puts the catalogue's `--via` tag in its usual form. Drops one that the game lacks."""
    files, written = catalogue_files(game.folder), catalogue.headers.pop(VIA)
    try:
        via = read_language(written)
    except Problem:
        via = ""
    if via in files or via == game.language:
        catalogue.headers[VIA] = via
        return
    message = f"{VIA} names {written[:20]}, but the game is not in that language"
    hint = f"choose another with `kitpress translate GAME {language} --via TAG`"
    findings.warning("ignored", message, Origin(files[language]), hint)
