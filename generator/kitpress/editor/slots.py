"""Finds where a piece's own picture, icon or colour is written: in a cell, or under `params`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from kitpress.content import Row, Table, fold
from kitpress.editor.built_in_copies import written_at
from kitpress.editor.cells import cell_at, cell_of_piece, table_with_id
from kitpress.editor.edit import Edit
from kitpress.editor.elements import Written, all_keys, drawn_elements
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.table_edits import write_cells
from kitpress.findings import UsageError

_SLOTS = {
    "card": ("picture", "icon", "color", "symbol"),
    "hex-tile": ("picture", "icon", "color"),
    "counter": ("icon", "color"),
}
"""What each built-in layout reads that is not words. Only a theme's card has a `symbol`."""
_NAME = r"""\w+|row\[(?:'[^']*'|"[^"]*")\]"""
_CONSTANT = r"""(?:\.\w+|\[(?:'[^']*'|"[^"]*")\])"""
_READING = re.compile(
    rf"\{{\{{\s*(?:(?P<root>params|tables)(?P<before>{_CONSTANT}+)\[(?P<key>{_NAME})\]"
    rf"(?P<after>{_CONSTANT}*)|(?P<column>{_NAME}))\s*(?:(?:\|\s*default\b|or\b)[^{{}}]*)?\}}\}}"
)
_STEP = re.compile(r"""\.(\w+)|\['([^']*)'\]|\["([^"]*)"\]""")


class Slots(NamedTuple):
    """What a piece's built-in layout reads, and the expressions that its `with` gives for that."""

    names: list[str]
    given: dict[str, str]
    written: Written | None
    """The `use` element. None if the side just names the layout."""

    def give(self, edit: Edit, name: str, text: str) -> None:
        """Replaces one of the `given`."""
        assert self.written is not None
        edit.set(self.written.file, (*self.written.path, "with", name), text)


class Reading(NamedTuple):
    """What a slot reads: a column, or an entry such as `params.types[kind].color`."""

    header: str
    before: tuple[str, ...] = ()
    """For an entry: the steps to the mapping or table in which the column's value is sought."""
    after: tuple[str, ...] = ()


def rows_of(game: Snapshot, face: Face) -> Table | None:
    return game.document.project.components[face.component].rows


def slots_of(game: Snapshot, face: Face) -> Slots | None:
    """Returns None unless the face is drawn from a row, by a built-in layout."""
    project = game.document.project
    for layout, given, written in _layouts_used(game, face) if rows_of(game, face) else ():
        if isinstance(layout, str) and layout in _SLOTS:
            names = [name for name in _SLOTS[layout] if name != "symbol" or project.game.theme]
            texts = given.items() if isinstance(given, dict) else ()
            return Slots(names, {k: text for k, text in texts if isinstance(text, str)}, written)
    return None


def _layouts_used(game: Snapshot, face: Face) -> Iterator[tuple[object, object, Written | None]]:
    yield getattr(game.document.project.components[face.component], face.side), None, None
    for drawn in drawn_elements(game, face):
        if drawn.mapped.type == "use":
            keys = all_keys(game, drawn.written)
            yield keys.get("layout"), keys.get("with"), drawn.written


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


def get_reading(game: Snapshot, face: Face, read: Reading) -> str:
    """Returns the text of the cell or the entry that a piece reads. A missing one is blank."""
    text = _row(game, face).get(read.header)
    if read.before[:1] == ("tables",):
        found = _looked_up(game, read, text)[1]
        return found.get(read.after[0]) if found else ""
    if not read.before:
        return text
    value: object = game.document.project.game.params
    for step in (*read.before[1:], text, *read.after):
        value = value.get(step) if isinstance(value, Mapping) else None
    return value if isinstance(value, str) else ""


def set_reading(edit: Edit, face: Face, read: Reading, text: str) -> None:
    """Sets the cell or the entry that a piece reads. A missing column or entry is added."""
    rows, row = rows_of(edit.game, face), _row(edit.game, face)
    assert rows is not None
    if read.before[:1] == ("params",):
        edit.set(*written_at(edit, (*read.before, row.get(read.header), *read.after)), text)
        return
    if read.before:
        (rows, found), header = _looked_up(edit.game, read, row.get(read.header)), read.after[0]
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


def free_header(rows: Table, wanted: str) -> str:
    """Returns a name for a new column. It gains a number if it is taken."""
    names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(name for name in names if rows.find(name) is None)


def _row(game: Snapshot, face: Face) -> Row:
    rows = rows_of(game, face)
    assert rows is not None
    return rows.rows[face.row]


def _looked_up(game: Snapshot, read: Reading, key: str) -> tuple[Table, Row | None]:
    table = game.document.project.game.tables[read.before[1]]
    found = (row for row in table.rows if fold(row.cells[table.key_column]) == fold(key))
    return table, next(found, None)


def follow_rename(edit: Edit, face: Face, header: str, new: str) -> None:
    """Renames the entries that only this piece reads, so that a renamed card keeps its icon."""
    rows = rows_of(edit.game, face)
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
