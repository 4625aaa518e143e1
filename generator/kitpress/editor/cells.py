"""Finds the cell of a table that a value came from, and the pieces that a row makes."""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

from kitpress.content import Row, Table
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.findings import Origin, UsageError


class CellAddress(NamedTuple):
    table: str
    row: int
    column: int


def table_id(game: Snapshot, table: Table) -> str:
    """Returns a table's file, with a number if that holds several."""
    position = [each for each in game.tables if each.at.file == table.at.file].index(table)
    return f"{table.at.file}:{position + 1}" if position else table.at.file


def table_with_id(game: Snapshot, wanted: str) -> Table:
    for table in game.tables:
        if table_id(game, table) == wanted:
            return table
    raise UsageError(f"The game no longer has the table {wanted}.")


def cell_at(game: Snapshot, at: Origin, header: str = "") -> CellAddress | None:
    """Returns the cell with this origin. A blank cell has its row's, so `header` tells which."""
    for table in (table for table in game.tables if table.at.file == at.file):
        index = bisect_right(table.rows, at[1:3], key=lambda row: row.at()[1:3]) - 1
        if index < 0:
            continue
        row, named = table.rows[index], table.find(header)
        columns = [*(() if named is None else (named,)), *range(len(table.columns))]
        column = next((each for each in columns if row.at(each)[:3] == at[:3]), None)
        if column is not None or row.at()[:3] == at[:3]:
            return CellAddress(table_id(game, table), index, column or 0)
    return None


def cell_of_piece(game: Snapshot, face: Face, header: str) -> CellAddress | None:
    """Returns where a piece's value is typed, or None if it is calculated."""
    rows = game.document.project.components[face.component].rows
    if rows is None or (column := rows.find(header)) is None:
        return None
    row = rows.rows[face.row]
    cell = cell_at(game, row.at(column), rows.headers[column])
    typed = cell and table_with_id(game, cell.table).rows[cell.row].cells[cell.column]
    return cell if typed == row.cells[column] else None


def face_of_row(game: Snapshot, row: Row) -> Face | None:
    """Returns the front of the first piece that is made from a row."""
    at = row.at()[:3]
    for name, component in game.document.project.components.items():
        rows = component.rows.rows if component.rows else []
        if row in rows:
            return Face(name, rows.index(row))
        if rows and rows[0].at().file == at[0]:
            for index in (index for index, each in enumerate(rows) if each.at()[:3] == at):
                return Face(name, index)
    return None
