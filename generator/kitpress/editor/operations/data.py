"""Reads and changes the game's tables."""

from __future__ import annotations

import csv
import io
from pathlib import PurePosixPath
from typing import NamedTuple

from kitpress.content import GAME_FILE, Table, limits
from kitpress.content.cell_grid import KeptColumns
from kitpress.content.folder import split_sheet
from kitpress.content.serialize import to_csv
from kitpress.editor.cells import CellAddress, face_of_row, table_id, table_with_id
from kitpress.editor.edit import Edit
from kitpress.editor.slots import follow_rename
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.table_edits import is_workbook, remove_rows, write_cells
from kitpress.editor.workspace import Workspace
from kitpress.findings import UsageError
from kitpress.press.filenames import file_names

_SAMPLE_ROWS = 50


class Column(NamedTuple):
    header: str
    letters: int
    """The usual length of its cells."""


class TableInfo(NamedTuple):
    id: str
    title: str
    file: str
    columns: list[Column]
    rows: int
    is_workbook: bool
    component: str
    """The one whose pieces its rows make, if any."""


def tables(workspace: Workspace) -> list[TableInfo]:
    """Returns the game's tables, without their cells."""
    game = workspace.shown()
    described = (_describe(game, table) for table in (game.tables if game.compiled else ()))
    return sorted(described, key=lambda table: not table.component)


def table_rows(workspace: Workspace, table: str, start: int, stop: int) -> list[list[str]]:
    rows = table_with_id(workspace.shown(), table).rows
    return [list(row.cells) for row in rows[max(0, start) : stop]]


def piece_of_row(workspace: Workspace, table: str, row: int) -> Face | None:
    game = workspace.shown()
    rows = table_with_id(game, table).rows
    return face_of_row(game, rows[row]) if 0 <= row < len(rows) else None


def copy_cells(workspace: Workspace, start: CellAddress, rows: int, columns: int) -> str:
    """Returns a block of cells as a spreadsheet takes it from the clipboard."""
    found, text = table_rows(workspace, start.table, start.row, start.row + rows), io.StringIO()
    block = (row[start.column : start.column + columns] for row in found)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(block)
    return text.getvalue().removesuffix("\n")


def set_cells(edit: Edit, start: CellAddress, texts: list[list[str]]) -> None:
    """Sets a block of cells, from its top left. Rows past the table's end are added."""
    table = table_with_id(edit.game, start.table)
    width = max(map(len, texts), default=0)
    if min(start.row, start.column) < 0 or start.row > len(table.rows):
        raise UsageError("There is no such cell.")
    if start.row + len(texts) > limits.ROWS:
        raise UsageError(f"A table holds at most {limits.ROWS:,} rows.")
    if (extra := start.column + width - len(table.columns)) > 0:
        raise UsageError(f"This needs {extra} more column{'s' * (extra > 1)}. Add those first.")
    cells = {
        index: dict(enumerate(row, start.column)) for index, row in enumerate(texts, start.row)
    }
    write_cells(edit, table, cells)
    is_one_cell = (len(texts), width) == (1, 1) and start.row < len(table.rows)
    if is_one_cell and (face := face_of_row(edit.game, table.rows[start.row])):
        follow_rename(edit, face, table.columns[start.column], texts[0][0].strip())


def paste_cells(edit: Edit, start: CellAddress, text: str) -> None:
    """Sets cells from what a spreadsheet puts on the clipboard."""
    text = text.replace("\r\n", "\n").removesuffix("\n")
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter="\t", strict=True))
    except csv.Error:  # A cell begins with a quote that is part of its text.
        rows = [line.split("\t") for line in text.split("\n")]
    set_cells(edit, start, [row or [""] for row in rows])


def delete_rows(edit: Edit, table: str, start: int, stop: int) -> None:
    found = table_with_id(edit.game, table)
    indexes = range(len(found.rows))[max(0, start) : stop]
    if len(indexes) == len(found.rows):
        raise UsageError("A table needs one row. To print none, set its count to 0.")
    remove_rows(edit, found, indexes)


def add_column(edit: Edit, table: str, header: str) -> None:
    found, header = table_with_id(edit.game, table), " ".join(header.split())
    if not header or found.find(header) is not None:
        raise UsageError(f'There is a column "{header}" already.' if header else "Name the column.")
    write_cells(edit, found, {}, [header])


def copy_to_csv(edit: Edit, table: str) -> str:
    """Copies a workbook's sheet to a CSV file, and makes the game use that. Returns its name."""
    found = table_with_id(edit.game, table)
    if not is_workbook(found) or not isinstance(found.locate, KeptColumns):
        raise UsageError(f"{table} is not a workbook.")
    records, (book, sheet) = dict(found.locate.grid.records), split_sheet(found.at.file)
    rows = (records.get(line, ()) for line in range(1, max(records) + 1))
    stem = sheet if len(edit.game.folder.sheets(book, found.at)) > 1 else PurePosixPath(book).stem
    name = edit.create(f"{file_names([stem])[0]}.csv", to_csv(rows))
    uses = [
        (file, path)
        for file in sorted({GAME_FILE, *edit.game.folder.used})
        if file.endswith((".yaml", ".yml")) and edit.game.folder.exists(file)
        for path, node in edit.yaml(file).walk()
        if node.kind == "scalar" and _names_sheet(edit.game, node.text, found)
    ]
    for file, path in uses:
        edit.set(file, path, name)
    edit.refuse_new_errors(face_of_row(edit.game, found.rows[0]) if found.rows else None)
    return name


def _names_sheet(game: Snapshot, text: str, table: Table) -> bool:
    book = split_sheet(table.at.file)[0]
    if PurePosixPath(split_sheet(text)[0].replace("\\", "/")) != PurePosixPath(book):
        return False
    return game.folder.grid(text, table.at, ()).file == table.at.file


def _describe(game: Snapshot, table: Table) -> TableInfo:
    face = face_of_row(game, table.rows[0]) if table.rows else None
    title = game.document.renderer.component(face.component).title if face else ""
    if not title:
        path = (
            game.yaml(GAME_FILE).path_at(table.at, "sequence") if table.at.file == GAME_FILE else ()
        )
        name = str(path[-1]) if path else PurePosixPath(table.at.file.rpartition("#")[2]).stem
        title = name.replace("_", " ").capitalize()
    sample = table.rows[:_SAMPLE_ROWS]
    columns = [
        Column(str(header), max((len(row.cells[index]) for row in sample), default=0))
        for index, header in enumerate(table.columns)
    ]
    id_ = table_id(game, table)
    return TableInfo(
        id_,
        title,
        table.at.file,
        columns,
        len(table.rows),
        is_workbook(table),
        face.component if face else "",
    )
