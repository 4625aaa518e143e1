"""The values of `tables`, of one table and of one row in an expression."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from kitpress.content import Phrase, Row, Table, TableResolver, fold, quoted, read_number
from kitpress.expressions.cell import Cell, CellWithMembers, LookedUpCell
from kitpress.findings import Origin, Problem, did_you_mean
from kitpress.translate import has_words, show

TABLES = "tables"
_MAX_HINTED = 1_000


def column_context(table: Table, column: int) -> str:
    """Returns the translator's context for the words of a column."""
    return f"card {table.headers[column].lower()}"


class RowValue(Mapping[str, Cell]):
    """A row of a table: its cells by column name. It prints as its key."""

    __slots__ = ("row", "table")

    def __init__(self, table: Table, row: Row) -> None:
        self.table, self.row = table, row

    def __getitem__(self, name: str) -> Cell:
        if (column := self.table.find(str(name))) is None:
            raise KeyError(name)
        cell = self.cell(column)
        if group := self.table.groups.get(column):
            return CellWithMembers.of(cell, {n: self.cell(c) for n, c in group.items()})
        return cell

    def cell(self, column: int) -> Cell:
        text = self.row.cells[column]
        if isinstance(text, Phrase):
            return LookedUpCell(text, text.at, text.context)
        context = column_context(self.table, column) if has_words(text) else ""
        return LookedUpCell(text, self.row.at(column), context)

    def __iter__(self) -> Iterator[str]:
        return iter(self.table.columns)

    def __len__(self) -> int:
        return len(self.table.columns)

    def __str__(self) -> str:
        return self.row.key

    __repr__ = __str__


class TableValue(tuple[RowValue, ...]):
    """A table: a list of rows, in which a row is found by its key and never by its position."""

    name: str
    table: Table
    _hints: dict[str, str]

    @staticmethod
    def of(name: str, table: Table) -> TableValue:
        value = TableValue(RowValue(table, row) for row in table.rows)
        value.name, value.table, value._hints = name, table, {}
        return value

    @cached_property
    def _by_key(self) -> dict[object, list[RowValue]]:
        index: dict[object, list[RowValue]] = {}
        for row in self:
            if key := str(row).strip():
                index.setdefault(_normal_key(key), []).append(row)
        return index

    def __contains__(self, key: object) -> bool:
        return _normal_key(show(key)) in self._by_key

    def find(self, key: object) -> RowValue | None:
        """Returns the row with this key, or None. Raises `Problem` if two rows have it.

        Letter case is ignored, `_` matches a space, and 2.0 matches 2.
        """
        rows = self._by_key.get(_normal_key(show(key)), [])
        if len(rows) > 1:
            rows = [row for row in rows if str(row) == show(key)] or rows
        if len(rows) > 1:
            message = f"two rows of {self.name} have the key {quoted(str(rows[1]))}"
            hint = "rename one, or give the table an `id` column"
            raise Problem("duplicate-key", message, hint, rows[1].row.at(self.table.key_column))
        return rows[0] if rows else None

    def missing(self, key: object) -> Problem:
        """Returns the error for a key that is not there. It stands at the cell that named it."""
        text, at = show(key), key.at if isinstance(key, Cell) else None
        if not text.strip():
            hint = "fill it in, or give the element an `if` so that it skips such rows"
            message = f"this is blank, so it names no row of {self.name}"
            return Problem("unknown-reference", message, hint, at)
        hint = self._hint(text)
        if self.table.find(text) is not None:
            hint = f"that is a column; name the row first: tables.{self.name}[KEY].{text}"
        elif text in ("length", "count", "size", "rows"):
            hint = f"tables.{self.name} lists the rows, and tables.{self.name}|length counts them"
        elif isinstance(key, int) and self._by_key:
            column = self.table.columns[self.table.key_column]
            hint = f"a row is found by its {column}, not by its position; {hint}"
        return Problem("unknown-reference", f"{self.name} has no row {quoted(text)}", hint, at)

    def _hint(self, key: str) -> str:
        """Returns the nearest key. The search is bounded, since every row may name a wrong one."""
        if len(self) > _MAX_HINTED and self.table.columns:
            return f"name a row by its {self.table.columns[self.table.key_column]}"
        if key not in self._hints:
            self._hints[key] = did_you_mean(key, map(str, self)) or "it has no rows"
        return self._hints[key]


def _normal_key(key: str) -> object:
    number = read_number(key.strip())  # As it is shown, without a workbook's plain number.
    return fold(key) if number is None else number


def unknown_table(name: str, known: Iterable[str], at: Origin | None) -> Problem:
    hint = (
        did_you_mean(name.removeprefix("tables."), known) or "name it under `tables` in game.yaml"
    )
    if name.lower().endswith((".csv", ".tsv", ".xlsx", ".ods", ".yaml", ".json")):
        hint = f"for a file, write file: {name}"
    return Problem("unknown-reference", f"there is no table {quoted(name)}", hint, at)


class TablesValue(Mapping[str, TableValue]):
    """The value of `tables`. Each table is read when it is first named."""

    def __init__(self, resolver: TableResolver) -> None:
        self._resolver = resolver
        self._values: dict[str, TableValue] = {}

    def __getitem__(self, name: str) -> TableValue:
        """Returns a table. Raises `Problem` if there is none, or if it has errors."""
        table = self._resolver.named(str(name), name.at if isinstance(name, Cell) else None)
        if name not in self._values or self._values[name].table is not table:
            self._values[str(name)] = TableValue.of(str(name), table)
        return self._values[name]

    def missing(self, name: object) -> Problem:
        """Returns the error for a name that no table has."""
        return unknown_table(show(name), self, name.at if isinstance(name, Cell) else None)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and fold(name) in map(fold, self._resolver.names)

    def __iter__(self) -> Iterator[str]:
        return iter(self._resolver.names)

    def __len__(self) -> int:
        return len(self._resolver.names)

    def __repr__(self) -> str:
        return ", ".join(self)
