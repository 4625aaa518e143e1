"""Reads a grid's `map`: its cells, typed as a picture in letters with a key."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from kitpress.content import MappingNode, Scalar, Table, Value, fold, quoted
from kitpress.content.cell_grid import column_letters
from kitpress.findings import Origin, Problem, did_you_mean
from kitpress.layout.boards.cells import check_count

PLAIN = "."
_ABSENT = ("-", "_", " ")

Position = tuple[int, int]


def read_map(text: Scalar, key: Mapping[str, Value]) -> dict[Position, Scalar]:
    """Returns the letter of each cell that exists, by its column and row from 1."""
    letters = {}
    for row, (number, marks) in enumerate(_rows(text, key), 1):
        # A block of several lines begins on the line after its key.
        at = Origin(text.at.file, text.at.line + number + ("\n" in text.strip()))
        for column, mark in enumerate(marks, 1):
            if mark in key or mark == PLAIN:
                letters[column, row] = Scalar(mark, at)
            elif mark not in _ABSENT:
                hint = did_you_mean(mark, key, f"add it; {PLAIN} is a plain cell, and - is none")
                raise Problem("unknown-reference", f"{quoted(mark)} is not in `key`", hint, at)
        check_count(len(letters), "cells or more", text.at)
    return letters


def _rows(text: str, key: Mapping[str, Value]) -> Iterator[tuple[int, list[str]]]:
    """Yields each line's index and marks. Spaces part the marks, or else each letter is one."""
    lines = [(number, line) for number, line in enumerate(text.splitlines()) if line.strip()]
    spaced = all(len(word) == 1 or word in key for word in text.split())
    for number, line in lines:
        yield number, line.split() if spaced else list(line.rstrip())


def map_table(
    letters: Mapping[Position, Scalar],
    key: Mapping[str, Value],
    cells: Table | None,
    position_of: Callable[[str], Position | None],
) -> Table:
    """Returns a row for each cell of a map. What a row of `cells` fills in replaces the key's."""
    columns = {mark: _columns(value) for mark, value in key.items()}
    unused = {place: columns.get(mark, {}) for place, mark in letters.items()}
    rows: list[tuple[Origin, Mapping[str, str]]] = []
    for row in cells.rows if cells else ():
        assert cells is not None
        own = {name: Scalar(row.get(name), row.at(cells.find(name))) for name in cells.names}
        for name in own["at"].split(","):
            keyed = unused.pop(position_of(name) or (0, 0), {})
            filled = {column: cell for column, cell in own.items() if cell or column not in keyed}
            rows.append((row.at(), {**keyed, **filled, "at": Scalar(name, own["at"].at)}))
    for (column, line), keyed in unused.items():
        name = f"{column_letters(column - 1)}{line}"
        rows.append((letters[column, line].at, {**keyed, "at": name}))
    return Table.of(rows)


def _columns(value: Value) -> dict[str, Scalar]:
    """Returns the columns that a letter stands for. A bare word is a colour."""
    if isinstance(value, Scalar):
        return {"color": value}
    if isinstance(value, MappingNode):
        found = {fold(name): cell for name, cell in value.items() if isinstance(cell, Scalar)}
        if len(found) == len(value):
            return found
    hint = "write F: {color: green, icon: evergreen-tree}"
    raise Problem(
        "bad-value", "a letter of `key` stands for a colour or for columns", hint, value.at
    )
