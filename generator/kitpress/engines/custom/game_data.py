"""Turns a game's tables and params into the plain values that a user's engine reads."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from kitpress.content import Component, Game, Table, fold, read_number
from kitpress.engine import Row
from kitpress.findings import Findings, Origin, Problem
from kitpress.tables import tables_of

_NAME_COLUMNS = ("id", "name", "title")


class GameData(NamedTuple):
    tables: Mapping[str, list[Row]]
    decks: Mapping[str, list[Row]]
    """The same rows, each as often as it has copies."""
    params: Mapping[str, object]
    origins: Mapping[str, list[Origin]]
    """Where each table's rows were written."""


def game_data(game: Game) -> GameData:
    """Returns the data of a game. A table that cannot be read is left out: it is reported."""
    tables, decks, origins = {}, {}, {}
    for name in tables_of(game).names:
        with suppress(Problem):
            table = tables_of(game).named(name)
            component = game.components.get(name)
            if component is None or component.rows is not table:
                component = Component(rows=table)
            tables[name] = rows = list(_rows(name, table))
            copies = zip(rows, component.copies(Findings()), strict=True)
            decks[name] = [row for row, count in copies for _ in range(count)]
            origins[name] = [row.at() for row in table.rows]
    params = {str(name): to_python(value) for name, value in game.params.items()}
    return GameData(tables, decks, params, origins)


def to_python(value: object) -> object:
    """Returns a written value as plain lists, dictionaries, numbers, booleans and text."""
    if isinstance(value, Mapping):
        return {str(key): to_python(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [to_python(inner) for inner in value]
    text = str(value)
    if (number := read_number(text)) is not None:
        return _int_if_whole(number)
    return {"true": True, "false": False}.get(text.lower(), text)


def _int_if_whole(number: float) -> float:
    return int(number) if number == round(number) else number


def _rows(name: str, table: Table) -> Iterator[Row]:
    columns = {fold(header): index for index, header in enumerate(table.columns)}
    columns |= {alias: index for alias in table.names if (index := table.find(alias)) is not None}
    cells = {
        index: _typed([row.cells[index] for row in table.rows]) for index in set(columns.values())
    }
    naming = next((columns[key] for key in _NAME_COLUMNS if key in columns), 0)
    for number, row in enumerate(table.rows):
        values = {key: cells[index][number] for key, index in columns.items()}
        yield Row(name, number, str(row.cells[naming]).strip() or f"{name} {number + 1}", values)


def _typed(cells: list[str]) -> list[object]:
    """Returns a column's values. If all its filled cells are figures, a blank one is 0."""
    numbers = [read_number(cell) if cell.strip() else 0 for cell in cells]
    if None in numbers or not any(map(str.strip, cells)):
        return [str(cell) for cell in cells]
    return [_int_if_whole(number) for number in numbers if number is not None]
