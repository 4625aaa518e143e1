"""`kitpress translate`: lists a game's words, and keeps its catalogues up to date."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from kitpress import bundled
from kitpress.content import Folder, quoted, read_language
from kitpress.files import write_files
from kitpress.findings import Finding, Findings, Origin, Problem, UsageError
from kitpress.kit.document import Document, compile
from kitpress.kit.piece_pictures import Spot, SpotFinder, draw_pictures
from kitpress.kit.project import Project
from kitpress.press import PrintOptions, resolve_options
from kitpress.text.locales import parents
from kitpress.translate.catalogue import (
    CREDIT,
    LOCALES,
    OWN,
    VIA,
    Catalogue,
    CatalogueEntry,
    Key,
    catalogue_files,
    copied,
    load_catalogue,
    own_words,
)
from kitpress.translate.lookup import has_own_words
from kitpress.translate.pseudo import PSEUDO
from kitpress.translate.recorder import Usage, catalogue_entries, find_usages
from kitpress.translate.rows import RowMaker, TranslationRow
from kitpress.translate.sheet import Sheet, as_csv
from kitpress.translate.sheet_import import merge_rows, read_returned
from kitpress.translate.update import refresh_flag, updated

_SEPARATORS = {".csv": ",", ".tsv": "\t"}


class TranslationProgress(NamedTuple):
    done: int
    fuzzy: int
    missing: int


@dataclass
class Words:
    """All that a game prints, in its source language."""

    project: Project
    entries: list[CatalogueEntry]
    usages: dict[Key, Usage]
    spots: dict[Key, Spot]

    @staticmethod
    def of(folder: Folder, findings: Findings) -> Words | None:
        """Lists a game's words by drawing all of it. Returns None if errors would hide some."""
        project = Project.open(folder, findings)
        if project is None:
            return None
        document = _draft(project, project.game.language, source_map=True)
        terms = list(document.context.translator.messages)  # Compiling reads the glossary.
        document.messages["glossary"] = terms
        finder = SpotFinder(document)
        document.render(finder.stack)
        # Catalogues are checked when they are opened, and a damaged one hides none of the words.
        findings.extend([found for found in findings.drain() if not _concerns_catalogue(found)])
        cover = len(project.components) != 1 or bool(project.game.rules or project.engine)
        if findings.failed:
            return None
        usages = find_usages(document.messages)
        for key, spot in finder.spots.items():
            if key in usages and spot.piece != key[1] and [*usages[key].parts] == [spot.component]:
                usages[key].section = spot.piece
        return Words(project, catalogue_entries(usages, cover=cover), usages, finder.spots)

    def translation(self, language: str) -> Translation:
        """Raises `Problem` if the language's catalogue is damaged."""
        old = load_catalogue(self.project.game.folder, language)
        return Translation(self, language, old or Catalogue())

    def rows_of(self, language: str, keys: Collection[Key]) -> dict[Key, TranslationRow]:
        """Returns the rows of a few texts. It is far quicker than a whole `translation`."""
        whole = load_catalogue(self.project.game.folder, language, shared=True) or Catalogue()
        old = [copied(entry) for entry in whole.entries if entry.key in keys]
        few = replace(self, entries=[entry for entry in self.entries if entry.key in keys])
        return Translation(few, language, replace(whole, entries=old)).rows()


class Translation:
    """One language's catalogue, brought up to date in memory."""

    def __init__(self, words: Words, language: str, old: Catalogue) -> None:
        self._words, self._game, self.language = words, words.project.game, language
        self.file = catalogue_files(self._game.folder).get(language, f"{LOCALES}/{language}.po")
        self._catalogue = self._updated(old)

    @property
    def progress(self) -> TranslationProgress:
        """How many texts are done. Those that a regional language inherits count as done."""
        entries = [
            entry
            for entry in self._catalogue.current().values()
            if entry.translation or entry.context != OWN or not has_own_words(self.language)
        ]
        inherited = self._row_maker().inherited
        fuzzy = sum(entry.fuzzy for entry in entries)
        done = sum(bool(e.done or inherited(e.key)) for e in entries if not e.fuzzy)
        return TranslationProgress(done, fuzzy, len(entries) - done - fuzzy)

    @property
    def via(self) -> str:
        """The language that is shown beside the source and is fallen back to, or a blank."""
        return self._row_maker().via

    def rows(self) -> dict[Key, TranslationRow]:
        """Returns every text, by its context and source, in the order of printing."""
        maker = self._row_maker()
        return {key: maker.row(entry) for key, entry in self._catalogue.current().items()}

    def set(self, key: Key, translation: str, *, fuzzy: bool = False) -> None:
        """Changes one translation, until `save`. A blank removes it. Raises `UsageError`."""
        if (entry := self._catalogue.current().get(key)) is None:
            if key not in own_words().current():
                raise UsageError(f"the game has no text {quoted(key[1])} of the kind {key[0]}")
            self._catalogue.entries.append(entry := CatalogueEntry(*key))
        entry.translation = translation if translation.strip() else ""
        entry.confirm()
        if fuzzy and entry.translation:
            entry.flags.insert(0, "fuzzy")
        refresh_flag(entry)

    def entry(self, key: Key) -> CatalogueEntry:
        return self._catalogue.current()[key]

    def set_via(self, language: str) -> None:
        """Chooses the `via` language. The game's own undoes that. Raises `UsageError`."""
        known = [tag for tag in self._words.project.languages if tag != self.language]
        via = next((tag for tag in (language, *parents(language)) if tag in known), None)
        if via is None:
            listed = f"choose one of: {', '.join(known)}" if known else "it has no other language"
            raise UsageError(f"--via: {language} is not another language of this game; {listed}")
        self._catalogue.headers[VIA] = via
        if via == self._game.language:
            del self._catalogue.headers[VIA]

    def credit(self, text: str) -> None:
        self._catalogue.headers[CREDIT] = " ".join(text.split())

    def import_sheet(self, file: Path, findings: Findings) -> int:
        """Reads a spreadsheet or a PO file, and returns how many translations it took.

        Findings name the file within its folder.
        """
        changed = 0
        with findings.catching(Origin(file.name)):
            rows, shown = read_returned(Folder(file.parent), file.name, self.language, findings)
            changed = merge_rows(self._catalogue, rows, findings)
            self._catalogue = self._updated(self._catalogue)
            others = {*self._words.project.languages} - {self.language, *parents(self.language)}
            if shown and shown[0] in others and not self._game.folder.exists(self.file):
                self.set_via(shown[0])  # The file came from another copy of the game.
        return changed

    def _row_maker(self) -> RowMaker:
        return RowMaker(self._game, self.language, self._catalogue, self._words.usages, Findings())

    def as_po(self) -> bytes:
        """Returns the PO file, with what helps a translator as each entry's notes."""
        maker = self._row_maker()
        entries = [
            entry if entry.obsolete else replace(entry, notes=maker.notes(entry))
            for entry in self._catalogue.entries
        ]
        return replace(self._catalogue, entries=entries).as_po().encode("utf-8", "replace")

    def _sheet(self, suffix: str) -> bytes:
        if suffix == ".po":
            return self.as_po()
        maker, rows = self._row_maker(), self.rows()
        titles = (row.reference for key, row in rows.items() if key[0] == "title")
        sheet = Sheet(
            title=next(titles, "") or self._game.title,
            language=self.language,
            rows=list(rows.values()),
            credit=self._catalogue.headers.get(CREDIT, ""),
            via=maker.via,
            parent=next(iter(maker.parents), ""),
            problems=self._problems(),
        )
        if suffix in _SEPARATORS:
            return as_csv(sheet, _SEPARATORS[suffix])
        from kitpress.translate.workbook import as_xlsx

        project = replace(self._words.project, findings=Findings())
        document = _draft(project, maker.via or self._game.language)
        return as_xlsx(sheet, draw_pictures(document, self._words.spots, rows))

    def _problems(self) -> dict[Key, str]:
        """Returns what a check finds in each translation that is as the PO file has it."""
        saved = (load_catalogue(self._game.folder, self.language) or Catalogue()).current()
        now = self._catalogue.current()
        keys = {
            entry.at.line: key
            for key, entry in saved.items()
            if entry.done and key in now and now[key].translation == entry.translation
        }
        findings, problems = Findings(self._game.accept), dict[Key, str]()
        if keys:
            _draft(replace(self._words.project, findings=findings), self.language).render()
        for found in findings:
            if found.file == self.file and found.line in keys:
                problems.setdefault(keys[found.line], found.message)
        return problems

    def check_export(self, file: Path) -> None:
        """Refuses a file that is of another kind, or that holds work which would be lost."""
        if file.suffix.lower() not in (".xlsx", ".po", *_SEPARATORS):
            raise UsageError(f"--export: name an .xlsx, .csv, .tsv or .po file, not {file.name}")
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
            files[root / self.file] = self.as_po()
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


def _draft(project: Project, language: str, *, source_map: bool = False) -> Document:
    options = resolve_options(project.game, PrintOptions(), project.findings)
    return compile(project, language, replace(options, draft=True), source_map=source_map)


def _concerns_catalogue(finding: Finding) -> bool:
    return finding.code == "untranslated" or finding.file.startswith(f"{LOCALES}/")
