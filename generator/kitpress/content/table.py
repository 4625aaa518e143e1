"""Tables: the same columns and rows, whatever kind of file they came from."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from kitpress.content import limits
from kitpress.content.values import Listed, Scalar
from kitpress.findings import Origin

Locator = Callable[[int, int | None], Origin]
"""Gives the origin of a cell from its row's number and its column; of the row, for None."""


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What two spellings of one header have in common."""
    return "_".join(unicodedata.normalize("NFKC", name).casefold().split())


def split_list(text: Scalar) -> tuple[Scalar, ...]:
    """The items of a cell that holds a list."""
    if isinstance(text, Listed):
        return text.items
    return tuple(Scalar(item, text.at) for item in map(str.strip, text.split(",")) if item)


class Row:
    """One cell for each of its table's columns. Origins are worked out when they are asked for."""

    __slots__ = ("_number", "_table", "cells")

    def __init__(self, table: Table, number: int, cells: tuple[str, ...]) -> None:
        self._table, self._number, self.cells = table, number, cells

    def get(self, name: str) -> str:
        """The cell under a header; blank if there is no such column."""
        column = self._table.find(name)
        return "" if column is None else self.cells[column]

    def at(self, column: int | None = None) -> Origin:
        cell = None if column is None else self.cells[column]
        at = cell.at if isinstance(cell, Scalar) else self._table.locate(self._number, column)
        if codes := self.get("accept"):
            return at._replace(accept=at.accept | set(re.findall(r"[\w-]+", codes.lower())))
        return at


class Table:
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
        self.open = True
        """Whether it may have columns that a schema does not know, as spreadsheets do."""

    @classmethod
    def of(
        cls, rows: Iterable[tuple[Origin, Mapping[str, str]]], at: Origin | None = None
    ) -> Table:
        """A table from mappings. A key that any row has is blank in the others."""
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
        return cls(columns.values(), enumerate(cells), at, _ByRow(origins))

    def find(self, name: str) -> int | None:
        """The index of a column, whatever its letter case, and with `_` for spaces."""
        return self._index.get(fold(name))

    def alias(self, name: str, column: int) -> None:
        """Lets a column go by another name too, in place of any that has that name."""
        self._index[fold(name)] = column

    @property
    def names(self) -> tuple[str, ...]:
        """Every name that `find` knows, aliases included."""
        return tuple(self._index)

    def heading_at(self, column: int) -> Origin:
        name = self.columns[column]
        return name.at if isinstance(name, Scalar) else self.at


class _ByRow:
    def __init__(self, origins: Sequence[Origin]) -> None:
        self._origins = origins

    def __call__(self, number: int, column: int | None) -> Origin:
        return self._origins[number]
