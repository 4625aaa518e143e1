"""`Deck`: a table with the copies of each row, and its columns in the forms that checks read."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from kitpress.content import Component, Table, quoted
from kitpress.content.values import origin
from kitpress.findings import Findings, Origin, Problem, did_you_mean


class Deck:
    """A named table. `component` is given if the table is that component's rows."""

    def __init__(self, name: str, table: Table, component: Component | None = None) -> None:
        self.name, self.table, self.rows = name, table, table.rows
        self._component = component or Component(rows=table)
        self._columns: dict[int, list[str]] = {}
        self.count_faults = Findings()
        """The bad counts that reading `copies` met."""

    @cached_property
    def copies(self) -> list[int]:
        """The copies of each row: its `count`, times its component's."""
        return self._component.copies(self.count_faults)

    @property
    def has_bad_counts(self) -> bool:
        return bool(self.copies) and self.count_faults.failed

    def cells(self, column: int) -> list[str]:
        if column not in self._columns:
            self._columns[column] = [row.cells[column] for row in self.rows]
        return self._columns[column]

    def column(self, name: str) -> int:
        """Returns the index of a column. Raises `Problem`."""
        if (column := self.table.find(name)) is None:
            message = f"{self.name} has no column {quoted(name)}"
            hint = did_you_mean(name, self.table.columns)
            raise Problem("unknown-key", message, hint, origin(name, self.table.at))
        return column

    def label(self, index: int) -> str:
        """Returns what a person calls a row: its name, or else its key."""
        row = self.rows[index]
        names = (row.get("name"), row.get("title"), row.key)
        return next((str(name).strip() for name in names if name.strip()), f"row {index + 1}")

    def at(self, index: int, column: int | None = None) -> Origin:
        """Returns the origin of a cell, or of its row if the cell was written elsewhere."""
        whole, cell = self.rows[index].at(), self.rows[index].at(column)
        return cell if cell.file == whole.file else whole


class PieceFinder:
    """Finds the piece that is printed from a row, so that the preview can mark it."""

    def __init__(self, components: Mapping[str, Component]) -> None:
        self._components = components

    @cached_property
    def _pieces(self) -> dict[Origin, str]:
        found: dict[Origin, str] = {}
        for name, component in reversed(list(self._components.items())):
            own: dict[Origin, str] = {}
            for index, row in enumerate(component.rows.rows if component.rows else ()):
                at = row.at()
                own[at] = "" if at in own else f"{name}:{index}"
            found |= own
        return found

    def find(self, deck: Deck, index: int) -> str:
        """Returns `component:row`, or blank if no piece or several come from this row."""
        return self._pieces.get(deck.rows[index].at(), "")
