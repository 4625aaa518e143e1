"""`kitpress translate`: lists a game's words, and keeps its catalogues up to date."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from kitpress import bundled
from kitpress.content import Folder, read_language
from kitpress.files import write_files
from kitpress.findings import Finding, Findings, Origin, Problem, UsageError
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.press import PrintOptions, resolve_options
from kitpress.translate.catalogue import (
    CREDIT,
    LOCALES,
    OWN,
    Catalogue,
    CatalogueEntry,
    catalogue_files,
    load_catalogue,
    own_words,
)
from kitpress.translate.lookup import has_own_words
from kitpress.translate.pseudo import PSEUDO
from kitpress.translate.recorder import catalogue_entries
from kitpress.translate.sheet import as_csv, as_xlsx
from kitpress.translate.sheet_import import merge_rows, read_sheet
from kitpress.translate.update import updated

_SEPARATORS = {".csv": ",", ".tsv": "\t"}


class Progress(NamedTuple):
    done: int
    fuzzy: int
    missing: int


@dataclass
class Words:
    """All that a game prints, in its source language."""

    project: Project
    entries: list[CatalogueEntry]

    @staticmethod
    def of(folder: Folder, findings: Findings) -> Words | None:
        """Lists a game's words by drawing all of it. Returns None if errors would hide some."""
        project = Project.open(folder, findings)
        if project is None:
            return None
        options = replace(resolve_options(project.game, PrintOptions(), findings), draft=True)
        document = compile(project, project.game.language, options, source_map=True)
        terms = list(document.context.translator.messages)  # Compiling reads the glossary.
        document.messages["glossary"] = terms
        document.render()
        # Catalogues are checked when they are opened, and a damaged one hides none of the words.
        findings.extend([found for found in findings.drain() if not _concerns_catalogue(found)])
        cover = len(project.components) != 1 or bool(project.game.rules or project.engine)
        return (
            None
            if findings.failed
            else Words(project, catalogue_entries(document.messages, cover=cover))
        )

    def translation(self, language: str) -> Translation:
        """Raises `Problem` if the language's catalogue is damaged."""
        old = load_catalogue(self.project.game.folder, language)
        return Translation(self, language, old or Catalogue())


class Translation:
    """One language's catalogue, brought up to date in memory."""

    def __init__(self, words: Words, language: str, old: Catalogue) -> None:
        self._words, self._game, self.language = words, words.project.game, language
        self.file = catalogue_files(self._game.folder).get(language, f"{LOCALES}/{language}.po")
        self._catalogue = self._updated(old)

    @property
    def progress(self) -> Progress:
        entries = [
            entry
            for entry in self._catalogue.current().values()
            if entry.translation or entry.context != OWN or not has_own_words(self.language)
        ]
        done, fuzzy = sum(e.done for e in entries), sum(e.fuzzy for e in entries)
        return Progress(done, fuzzy, len(entries) - done - fuzzy)

    def credit(self, text: str) -> None:
        self._catalogue.headers[CREDIT] = " ".join(text.split())

    def import_sheet(self, file: Path, findings: Findings) -> int:
        """Returns how many translations it took. Findings name the file within its folder."""
        changed = 0
        with findings.catching(Origin(file.name)):
            rows = read_sheet(Folder(file.parent), file.name, self.language, findings)
            changed = merge_rows(self._catalogue, rows, findings)
            self._catalogue = self._updated(self._catalogue)
        return changed

    def _sheet(self, suffix: str) -> bytes:
        if suffix == ".xlsx":
            return as_xlsx(self._catalogue, self.language)
        return as_csv(self._catalogue, self.language, _SEPARATORS[suffix])

    def check_export(self, file: Path) -> None:
        """Refuses a file that is of another kind, or that holds work which would be lost."""
        if file.suffix.lower() not in (".xlsx", *_SEPARATORS):
            raise UsageError(f"--export: name an .xlsx, .csv or .tsv file, not {file.name}")
        if not file.is_file() or not file.stat().st_size:
            return
        trial, findings = Translation(self._words, self.language, self._catalogue), Findings()
        trial.import_sheet(file.resolve(), findings)
        if findings.failed:
            raise UsageError(f"--export: {file} is there already; delete it, or name another file")
        if trial._catalogue != self._catalogue:
            raise UsageError(
                f"--export: {file} holds work that {self.file} lacks; "
                "--import it first, delete it, or name another file"
            )

    def save(self, sheet: Path | None = None, *, catalogue: bool = True) -> None:
        """Writes the catalogue and, if one is named, a spreadsheet: both or neither."""
        root, files = self._game.folder.root, {}
        if catalogue:
            if not (root / LOCALES).resolve().is_relative_to(root):
                raise UsageError(f"{root / LOCALES} leads outside the game's folder")
            files[root / self.file] = self._catalogue.as_po().encode("utf-8", "replace")
        if sheet:
            files[sheet] = self._sheet(sheet.suffix.lower())
        write_files(files)

    def _updated(self, old: Catalogue) -> Catalogue:
        """Returns the catalogue with the entries that the game needs now.

        Of kitpress's own words, a language that kitpress ships lists only those that the game
        rewords. The catalogue of the source language has no other use, so it lists them all.
        """
        is_source = self.language == self._game.language
        lists_own = is_source or not has_own_words(self.language)
        wanted = {
            entry.key: entry
            for entry in self._words.entries
            if (lists_own if entry.context == OWN else not is_source)
        }
        reworded = {entry.key for entry in old.entries if entry.translation}
        for entry in own_words().entries:
            if entry.key in reworded:
                wanted.setdefault(entry.key, CatalogueEntry(*entry.key, flags=entry.flags))
        return updated(old, list(wanted.values()), self.language, self._game.title)


def language_named(tag: str) -> str:
    if tag == PSEUDO:
        raise UsageError("pseudo needs no translating: use `kitpress check --lang pseudo`")
    try:
        if tag == "all":
            raise Problem("bad-value", "translate takes one language", "give none to see them all")
        return read_language(tag)
    except Problem as problem:
        raise UsageError(f"{problem.message}; {problem.hint}") from None


def is_installed(path: Path) -> bool:
    """Returns whether a path is inside the installed package, where an upgrade would erase it."""
    return bundled.INSTALLED and path.resolve().is_relative_to(bundled.GAMES)


def _concerns_catalogue(finding: Finding) -> bool:
    return finding.code == "untranslated" or finding.file.startswith(f"{LOCALES}/")
