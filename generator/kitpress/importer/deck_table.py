"""Puts a deck's table into its game: the user's own file, if a game reads the same rows from it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kitpress.content import GAME_FILE, Folder, fold
from kitpress.content.serialize import to_csv
from kitpress.content.table_reader import USUAL_HEADERS, TableFile, read_table_file
from kitpress.findings import Findings, Problem
from kitpress.import_base.account import Guess
from kitpress.import_base.request import Draft
from kitpress.import_base.sheets import Sheet
from kitpress.importer.deck import Deck


def copy_table(deck: Deck, draft: Draft) -> object:
    """Adds a deck's table to the draft, and returns what its `rows` key must say."""
    sheet, count = deck.sheet, deck.roles.get("count")
    columns = {"count": count.header} if count and fold(count.header) != "count" else {}
    file, part, keys = sheet.file, sheet.part, _reading_keys(sheet, columns, draft.language)
    content: bytes | Path = sheet.folder.root / file
    if keys is None:
        file, part, keys = f"{deck.id}.csv", "", {"header": 1, "separator": ","}
        content = to_csv([sheet.table.columns, *(row.cells for row in sheet.table.rows)])
        # The game may be made in the folder of the user's own file.
        file = f"{deck.id}-table.csv" if (sheet.folder.root / file).exists() else file
        draft.guesses.append(Guess(file, f"the rows of {sheet.name}, in a form that a game reads"))
        deck.account.warnings += sheet.hidden_row_warnings()
    if draft.files.get(file, content) != content or file.lower() == GAME_FILE:
        file = f"{deck.id}/{file}"
    if file not in draft.files:
        draft.files[file] = content
        draft.tables.append(file)
    if separator := keys.get("separator"):
        keys["separator"] = {"\t": "tab", " ": "space"}.get(separator, separator)
    if columns:
        keys["columns"] = columns
    name = f"{file}#{part}" if part else file
    return {"file": name, **keys} if keys else name


def _reading_keys(sheet: Sheet, columns: Mapping[str, str], language: str) -> dict[str, Any] | None:
    """Returns the least that a game must say to read this same table; None if nothing would do."""
    is_unicode = not sheet.encoding or sheet.encoding.startswith("utf")
    ways: list[dict[str, Any]] = [{} if is_unicode else {"encoding": sheet.encoding}]
    if sheet.header is not None:
        ways.append({**ways[0], "header": sheet.header})
    if sheet.separator:
        ways += [{**way, "separator": sheet.separator} for way in ways]
    folder = Folder(sheet.folder.root)
    folder.language = language
    sources = ((way, TableFile(file=sheet.source, columns=columns, **way)) for way in ways)
    return next((way for way, source in sources if _gives_same_rows(source, folder, sheet)), None)


def _gives_same_rows(source: TableFile, folder: Folder, sheet: Sheet) -> bool:
    findings = Findings()
    try:
        table = read_table_file(source, folder, findings, USUAL_HEADERS)
    except Problem:
        return False
    found, wanted = ([t.columns, *(row.cells for row in t.rows)] for t in (table, sheet.table))
    return found == wanted and not findings.failed
