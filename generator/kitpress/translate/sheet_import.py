"""Imports a translator's spreadsheet or PO file into a catalogue."""

from __future__ import annotations

import re
from typing import NamedTuple

from kitpress.content import Folder, Row, Table, fold, quoted
from kitpress.content.cell_grid import CellGrid, find_header, to_table
from kitpress.content.folder import WORKBOOKS
from kitpress.findings import Findings, Origin, Problem
from kitpress.translate.catalogue import (
    CREDIT,
    OWN,
    VIA,
    Catalogue,
    CatalogueEntry,
    Key,
    current_key,
    own_words,
    read_catalogue,
)
from kitpress.translate.sheet import (
    CREDIT_KEY,
    FORMULA,
    LANGUAGE_HEADER,
    REVIEW,
    SHEET,
    STAMP,
    WIDTHS,
    digest,
    normalize_spaces,
)

_FORMULA_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|N/A|ERROR!|NOM\?|¿NOMBRE\?|NOME\?)|Err:\d+")
_LOST_LETTERS = re.compile(r"\ufffd|\?\?\?|^[?\s]+$|\?[^\W\d_]*[a-zà-ÿ]")
"""Matches the marks that replace letters which the file's encoding could not hold."""


class SheetRow(NamedTuple):
    """One row of a translator's spreadsheet."""

    context: str | None
    """None if the sheet has lost that column."""
    source: str
    translation: str
    review: bool | None
    """None if the sheet has lost that column, or the row was never under review."""
    comment: str
    comment_untouched: bool
    untouched: bool
    """The translation is as it was exported."""
    at: Origin
    previous: str | None = None
    """For a PO file's fuzzy entry, which stays fuzzy: the source that it was made for, or blank."""


class Returned(NamedTuple):
    """What a translator sent back."""

    rows: list[SheetRow]
    """Those that hold a translation or a comment."""
    shown: list[str]
    """The other languages that the file shows beside the source."""


def read_returned(folder: Folder, name: str, language: str, findings: Findings) -> Returned:
    """Reads a spreadsheet or a PO file. Raises `Problem`."""
    folder.language = language
    if name.lower().endswith(".po"):
        return _read_po(folder, name, language)
    grid = _grid(folder, name)
    table = to_table(grid, find_header(grid.records, WIDTHS), findings) if grid.records else None
    if table is None or table.find("Source") is None or table.find("Translation") is None:
        message = "this sheet has no columns headed Source and Translation"
        hint = "fill in a sheet made by --export, and keep its first row"
        raise Problem("bad-value", message, hint, table.at if table else Origin(name))
    is_text = not name.lower().endswith(WORKBOOKS)
    rows = [_row(row, table, language, is_text) for row in table.rows]
    for row in rows:
        _check_cell(row, is_text, findings)
    shown = [found[1] for column in table.columns if (found := LANGUAGE_HEADER.fullmatch(column))]
    return Returned([row for row in rows if row.translation or row.comment], shown)


def _read_po(folder: Folder, name: str, language: str) -> Returned:
    catalogue = read_catalogue(folder, name, language)
    stated = re.split("[-_@.]", catalogue.headers.get("Language", "").lower())[0]
    if stated not in ("", language.partition("-")[0]):
        message = f"this file's language is {quoted(stated)}, and not {language}"
        hint = "name that language, or correct the file's Language header"
        raise Problem("bad-value", message, hint, Origin(name))
    credit = CatalogueEntry(*CREDIT_KEY, catalogue.headers.get(CREDIT, ""), at=Origin(name))
    rows = [
        SheetRow(
            context=entry.context,
            source=entry.source,
            translation=entry.translation if entry.translation.strip() else "",
            review=entry.fuzzy,
            comment="\n".join(entry.comments),
            comment_untouched=False,
            untouched=False,
            at=entry.at,
            previous=(entry.previous or "") if entry.fuzzy else None,
        )
        for entry in (*catalogue.current().values(), credit)
        if entry.translation.strip() or entry.comments
    ]
    return Returned(rows, [catalogue.headers.get(VIA, "")])


def merge_rows(catalogue: Catalogue, rows: list[SheetRow], findings: Findings) -> int:
    """Merges rows into an up-to-date catalogue, and returns how many translations changed.

    A row whose source is gone is kept as obsolete, so that an update can offer it for review.
    """
    index = _EntryIndex(catalogue)
    taken: dict[Key, SheetRow] = {}
    changed = 0
    for row in rows:
        if normalize_spaces(row.source) == CREDIT_KEY[1]:
            if row.translation and not (row.untouched and catalogue.headers.get(CREDIT)):
                catalogue.headers[CREDIT] = normalize_spaces(row.translation)
            continue
        entry = index.find(row)
        if entry is None:
            _keep_as_obsolete(row, catalogue, findings)
            continue
        is_stale = row.comment_untouched and entry.comments
        if (
            row.comment
            and not is_stale
            and normalize_spaces(row.comment) != normalize_spaces(" ".join(entry.comments))
        ):
            entry.comments = row.comment.split("\n")
        if not row.translation:
            continue
        if (first := taken.setdefault(entry.key, row)).translation != row.translation:
            message = f"{quoted(row.source)} is translated differently in row {first.at.line}"
            findings.error("duplicate-key", message, row.at, "keep one of the two rows")
        changed += _apply(row, entry)
    return changed


def _grid(folder: Folder, name: str) -> CellGrid:
    """Returns the cells of the sheet named Translation, or else of the first sheet."""
    if name.lower().endswith(WORKBOOKS):
        try:
            return folder.grid(f"{name}#{SHEET}", Origin(name), WIDTHS)
        except Problem as problem:
            if problem.code != "missing-file":
                raise
    return folder.grid(name, Origin(name), WIDTHS)


def _row(row: Row, table: Table, language: str, is_text: bool) -> SheetRow:
    def cell(name: str) -> str | None:
        if (column := table.find(name)) is None:
            return None
        text = row.cells[column]
        return text[1:] if is_text and text.startswith("'") and FORMULA.match(text) else text

    translation, comment, status = cell("Translation") or "", cell("Comment") or "", cell("Status")
    stamped = STAMP.fullmatch(cell("Stamp") or "")
    if stamped and stamped["language"] != language.partition("-")[0]:
        message = f"this sheet was exported for {stamped['language']}, and not for {language}"
        hint = "name that language, or delete the Stamp column if you mean it"
        raise Problem("bad-value", message, hint, row.at(table.find("Stamp")))
    review = None if status is None else fold(status) == REVIEW
    if stamped and not stamped["review"] and not review:
        review = None
    return SheetRow(
        context=cell("Context"),
        source=current_key(cell("Context") or "", cell("Source") or "")[1],
        translation=translation,
        review=review,
        comment=comment,
        comment_untouched=bool(stamped and stamped["comment"] == digest(comment)),
        untouched=bool(stamped and stamped["translation"] == digest(translation)),
        at=row.at(table.find("Translation")),
    )


def _check_cell(row: SheetRow, is_text: bool, findings: Findings) -> None:
    may_be_damaged = is_text and not row.untouched and "?" not in row.source
    if _FORMULA_ERROR.fullmatch(row.translation):
        message = "the spreadsheet took this translation for a formula"
        findings.error("bad-value", message, row.at, "type it again, after an apostrophe")
    elif may_be_damaged and _LOST_LETTERS.search(row.translation):
        message = f"{quoted(row.translation)} lost letters when the sheet was saved"
        findings.error("bad-value", message, row.at, 'save it as XLSX, or as "CSV UTF-8"')


class _EntryIndex:
    """Finds a row's entry, though a spreadsheet may have changed its spaces and line breaks."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._by_source: dict[str, list[CatalogueEntry]] = {}
        current = catalogue.current()
        self._unlisted = {
            key: CatalogueEntry(*key) for key in own_words().current() if key not in current
        }
        for entry in (*current.values(), *self._unlisted.values()):
            self._by_source.setdefault(normalize_spaces(entry.source), []).append(entry)

    def find(self, row: SheetRow) -> CatalogueEntry | None:
        found = self._by_source.get(normalize_spaces(row.source), [])
        if row.context:
            found = [entry for entry in found if fold(entry.context) == fold(row.context)]
        elif len(found) > 1:
            found = [entry for entry in found if entry.context != OWN]
        if len(found) > 1:
            found = [entry for entry in found if entry.source == row.source]
        if len(found) != 1:
            return None
        if self._unlisted.pop(found[0].key, None):
            self._catalogue.entries.append(found[0])
        return found[0]


def _apply(row: SheetRow, entry: CatalogueEntry) -> bool:
    """Copies a row's translation to its entry, and returns whether the entry changed."""
    if row.previous is not None:
        return _apply_fuzzy(row, entry)
    if normalize_spaces(row.translation) == normalize_spaces(entry.translation) and row.untouched:
        row = row._replace(translation=entry.translation)
    if row.translation == entry.translation:
        if not entry.fuzzy or row.review is not False:
            return False
    elif row.untouched and entry.translation:
        return False  # The catalogue has changed since the export.
    entry.translation = row.translation
    entry.confirm()
    if row.review and row.untouched:
        entry.flags.insert(0, "fuzzy")
    return True


def _apply_fuzzy(row: SheetRow, entry: CatalogueEntry) -> bool:
    """Copies a translation that awaits review. Beside a finished one, it is only a comment."""
    if row.translation == entry.translation:
        return False
    if entry.done:
        if (note := f"Unreviewed: {normalize_spaces(row.translation)}") not in entry.comments:
            entry.comments = [*entry.comments, note]
        return False
    entry.confirm()
    entry.translation, entry.previous = row.translation, row.previous or None
    entry.flags.insert(0, "fuzzy")
    return True


def _keep_as_obsolete(row: SheetRow, catalogue: Catalogue, findings: Findings) -> None:
    """Warns about a row that matches no entry, and keeps its translation as obsolete."""
    message = f"the game has no text {quoted(row.source)} any more"
    if not row.context:
        message = (
            f"without its Context, {quoted(row.source)} does not match exactly one text of the game"
        )
    hint = "its translation is kept in the PO file; export again to see what has changed"
    findings.warning("outdated", message, row.at, hint)
    kept = any(
        entry.translation == row.translation and row.source in (entry.source, entry.previous)
        for entry in catalogue.entries
    )
    if row.source and not kept:
        comments = row.comment.split("\n") if row.comment else []
        obsolete_entry = CatalogueEntry(
            row.context or "", row.source, row.translation, comments=comments
        )
        obsolete_entry.obsolete = True
        catalogue.entries.append(obsolete_entry)
