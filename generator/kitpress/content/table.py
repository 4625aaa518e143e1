"""Defines tables and rows, which are the same for every kind of file."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from kitpress.content import limits
from kitpress.content.values import ListCell, Scalar
from kitpress.findings import Origin

Locator = Callable[[int, int | None], Origin]
"""Returns a cell's origin from its row's number and its column, or the row's if that is None."""


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Returns a header in normal form: lower case, with `_` for spaces."""
    return "_".join(unicodedata.normalize("NFKC", name).casefold().split())


def split_list(text: Scalar) -> tuple[Scalar, ...]:
    """Returns the items of a cell that holds a list."""
    if isinstance(text, ListCell):
        return text.items
    return tuple(Scalar(item, text.at) for item in map(str.strip, text.split(",")) if item)


class Row:
    """A row, with one cell for each column. Origins are computed on demand."""

    __slots__ = ("_number", "_table", "cells")

    def __init__(self, table: Table, number: int, cells: tuple[str, ...]) -> None:
        self._table, self._number, self.cells = table, number, cells

    def get(self, name: str) -> str:
        """Returns the cell under a header, or blank if there is no such column."""
        column = self._table.find(name)
        return "" if column is None else self.cells[column]

    @property
    def key(self) -> str:
        """The cell by which the row is looked up. Blank in a table with no columns."""
        return self.cells[self._table.key_column] if self.cells else ""

    def at(self, column: int | None = None) -> Origin:
        """Returns the origin of a cell, or of the whole row if `column` is None."""
        cell = None if column is None else self.cells[column]
        at = cell.at if isinstance(cell, Scalar) else self._table.locate(self._number, column)
        if codes := self.get("accept"):
            return at._replace(accept=at.accept | set(re.findall(r"[\w-]+", codes.lower())))
        return at


class Table:
    """Named columns and rows of text."""

    def __init__(
        self,
        columns: Iterable[str],
        records: Iterable[tuple[int, tuple[str, ...]]],
        at: Origin,
        locate: Locator,
    ) -> None:
        self.columns = tuple(columns)
        self.rows: Sequence[Row] = [Row(self, number, cells) for number, cells in records]
        self.at = at
        self.locate = locate
        self._index = {fold(name): index for index, name in enumerate(self.columns)}
        self.headers = self.columns
        """Each column's header in the table that it came from. They differ after `combine`."""
        self.groups: dict[int, dict[str, int]] = {}
        """For a column that stands for a row of a combined table: that row's columns, by name."""
        self.open = True
        """Whether it may have columns that a schema does not know, as spreadsheets do."""

    @classmethod
    def of(
        cls, rows: Iterable[tuple[Origin, Mapping[str, str]]], at: Origin | None = None
    ) -> Table:
        """Makes a table from mappings. A key that a row lacks gives a blank cell."""
        listed = list(rows)
        origins = [origin for origin, _ in listed]
        at = at or (origins[0] if origins else Origin("game.yaml"))
        columns: dict[str, str] = {}
        for _, row in listed:
            for key in row:
                columns.setdefault(fold(key), key)
        if len(columns) * len(listed) > limits.CELLS:
            raise limits.too_many_cells(at)
        folded = ({fold(key): cell for key, cell in row.items()} for _, row in listed)
        cells = (tuple([row.get(name, "") for name in columns]) for row in folded)
        return cls(columns.values(), enumerate(cells), at, _RowLocator(origins))

    def find(self, name: str) -> int | None:
        """Returns the index of a column. Letter case is ignored, and `_` matches a space."""
        return self._index.get(fold(name))

    def alias(self, name: str, column: int) -> None:
        """Gives a column a second name. This hides any other column with that name."""
        self._index[fold(name)] = column

    def inherit(self, source: Table) -> None:
        """Takes the aliases, headers and groups of a table whose columns this one begins with."""
        self._index |= source._index
        self.headers = (*source.headers, *self.columns[len(source.columns) :])
        self.groups = dict(source.groups)

    @property
    def key_column(self) -> int:
        """Returns the column by which a row is looked up: `id`, or else the first."""
        return self._index.get("id", 0)

    @property
    def names(self) -> tuple[str, ...]:
        """Returns every name that `find` knows, aliases included."""
        return tuple(self._index)

    def heading_at(self, column: int) -> Origin:
        name = self.columns[column]
        return name.at if isinstance(name, Scalar) else self.at


class _RowLocator:
    """Locates every cell at the origin of its row."""

    def __init__(self, origins: Sequence[Origin]) -> None:
        self._origins = origins

    def __call__(self, number: int, column: int | None) -> Origin:
        return self._origins[number]
