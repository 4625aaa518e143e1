"""Finds where a piece's own picture, icon or colour is written: in a cell, or under `params`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from kitpress.content import Table, fold
from kitpress.editor.built_in_copies import written_at
from kitpress.editor.cells import cell_at, cell_of_piece, table_with_id
from kitpress.editor.edit import Edit
from kitpress.editor.elements import Written, all_keys, drawn_elements
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.table_edits import write_cells
from kitpress.findings import UsageError

_WITH_SLOTS = ("card", "hex-tile")
"""The built-in layouts that read `picture`, `icon` and `color`."""
_NAME = r"""\w+|row\[(?:'[^']*'|"[^"]*")\]"""
_CONSTANT = r"""(?:\.\w+|\[(?:'[^']*'|"[^"]*")\])"""
_READING = re.compile(
    rf"\{{\{{\s*(?:(?P<root>params|tables)(?P<before>{_CONSTANT}+)\[(?P<key>{_NAME})\]"
    rf"(?P<after>{_CONSTANT}*)|(?P<column>{_NAME}))\s*(?:(?:\|\s*default\b|or\b)[^{{}}]*)?\}}\}}"
)
_STEP = re.compile(r"""\.(\w+)|\['([^']*)'\]|\["([^"]*)"\]""")


class Slots(NamedTuple):
    """The element that draws a piece with a built-in layout, and its `with`."""

    written: Written
    given: dict[str, str]


class Reading(NamedTuple):
    """What a slot reads: a column, or an entry such as `params.types[kind].color`."""

    header: str
    before: tuple[str, ...] = ()
    """For an entry: the steps to the mapping or table in which the column's value is sought."""
    after: tuple[str, ...] = ()


def slots_of(game: Snapshot, face: Face) -> Slots | None:
    for drawn in drawn_elements(game, face):
        keys = all_keys(game, drawn.written) if drawn.mapped.type == "use" else {}
        if keys.get("layout") in _WITH_SLOTS:
            given = keys.get("with")
            texts = given.items() if isinstance(given, dict) else ()
            return Slots(drawn.written, {k: text for k, text in texts if isinstance(text, str)})
    return None


def reading(text: str, rows: Table) -> Reading | None:
    """Returns what an expression reads, or None if it calculates. A fallback is let pass."""
    if (found := _READING.fullmatch(text)) is None:
        return None
    name = found["key"] or found["column"]
    if (column := rows.find(name[5:-2] if name.endswith("]") else name)) is None:
        return None
    if not found["root"]:
        return Reading(rows.columns[column])
    before, after = (
        tuple(map("".join, _STEP.findall(found[each]))) for each in ("before", "after")
    )
    return Reading(rows.columns[column], (found["root"], *before), after)


def set_reading(edit: Edit, face: Face, read: Reading, text: str) -> None:
    """Sets the cell or the entry that a piece reads. A missing column or entry is added."""
    rows = edit.game.document.project.components[face.component].rows
    assert rows is not None
    row = rows.rows[face.row]
    if read.before[:1] == ("params",):
        edit.set(*written_at(edit, (*read.before, row.get(read.header), *read.after)), text)
        return
    if read.before:
        rows, header = edit.game.document.project.game.tables[read.before[1]], read.after[0]
        key = fold(row.get(read.header))
        found = next((r for r in rows.rows if fold(r.cells[rows.key_column]) == key), None)
        column = rows.find(header)
        cell = None if found is None else cell_at(edit.game, found.at(column), header)
    else:
        header, column = read.header, rows.find(read.header)
        is_new = column is None
        cell = cell_at(edit.game, row.at()) if is_new else cell_of_piece(edit.game, face, header)
    if cell is None:
        raise UsageError("This is calculated for the piece, so it cannot be chosen here.")
    table = table_with_id(edit.game, cell.table)
    index = len(table.columns) if column is None else cell.column
    write_cells(edit, table, {cell.row: {index: text}}, [header] * (column is None))


def follow_rename(edit: Edit, face: Face, header: str, new: str) -> None:
    """Renames the entries that only this piece reads, so that a renamed card keeps its icon."""
    rows = edit.game.document.project.components[face.component].rows
    if rows is None or not edit.game.document.project.game.params:
        return
    old = rows.rows[face.row].get(header)
    for before in dict.fromkeys(_mappings_read(edit.game, face, rows, header)):
        file, path = written_at(edit, (*before, old))
        is_free = edit.yaml(file).find(path) and not edit.yaml(file).find((*path[:-1], new))
        if is_free and sum(row.get(header) in (old, new) for row in rows.rows) == 1:
            edit.save_yaml(edit.yaml(file).rename(path, new))


def _mappings_read(
    game: Snapshot, face: Face, rows: Table, header: str
) -> Iterator[tuple[str, ...]]:
    slots = slots_of(game, face)
    for text in slots.given.values() if slots else ():
        read = reading(text, rows)
        if read and read.before[:1] == ("params",) and rows.find(read.header) == rows.find(header):
            yield read.before
