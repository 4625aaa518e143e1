"""Proofreads a game's tables, with no set-up. It warns only of what stands out from its column."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import islice

from kitpress.checks.deck import Deck, PieceFinder
from kitpress.checks.near_values import odd_values, similar_values
from kitpress.content import Table, quoted
from kitpress.findings import Findings, Origin
from kitpress.import_base import vocabulary

MAX_PER_COLUMN = 20
_SHORT = 60
_SEPARATOR = re.compile(r"\s*[,;|]\s*")
_NOT_PRINTED = (*vocabulary.SERIALS, *vocabulary.REMARKS, "accept", "count")


def proofread(tables: Collection[Table], pieces: PieceFinder, findings: Findings) -> None:
    """Warns of slips in tables as they were written, except at a cell that has a finding."""
    taken = {(finding.file, finding.line, finding.column) for finding in findings}
    for table in (table for table in tables if len(table.rows) > 1 and table.columns):
        reader = _Proofreader(Deck("", table), pieces, findings, taken)
        name = name_column(table)
        for column, header in enumerate(table.columns):
            if vocabulary.simplified(header) not in _NOT_PRINTED and column != table.find("count"):
                others = (other for other in tables if other is not table and other.columns)
                reader.values(column, others, is_name=column == name)
        if name is not None:
            reader.names(name)


def name_column(table: Table) -> int | None:
    """Returns the column of a table's names, if a header says so in a known language."""
    if (column := table.find("name")) is not None:
        return column
    headers = [vocabulary.simplified(header).removeprefix("card ") for header in table.columns]
    return next((headers.index(word) for word in vocabulary.DECK["name"] if word in headers), None)


class _Proofreader:
    def __init__(
        self, deck: Deck, pieces: PieceFinder, findings: Findings, taken: set[tuple[str, int, int]]
    ) -> None:
        self._deck, self._pieces, self._findings, self._taken = deck, pieces, findings, taken

    def values(self, column: int, others: Iterable[Table], *, is_name: bool) -> None:
        """Warns of odd and similar values. One that is a key of another table is meant."""
        counts, header = _counts(self._deck.cells(column)), self._deck.table.columns[column]
        for value in [] if is_name else odd_values(counts)[:MAX_PER_COLUMN]:
            for at, piece in self._places(column, value):
                message = f"{quoted(value)} is not a number, as the rest of {quoted(header)} are"
                hint = "write a number; if it is meant, add odd-value to `accept`"
                self._findings.warning("odd-value", message, at, hint, piece)
        counts = _items(counts)
        similar = list(islice(similar_values(counts), MAX_PER_COLUMN))
        keys = {row.key.strip() for t in others for row in t.rows} if similar else ()
        for value, usual in (
            pair for pair in similar if pair[0] not in keys or pair[1] not in keys
        ):
            for at, piece in self._places(column, value):
                message = (
                    f"{quoted(value)} is nearly {quoted(usual)}, which {counts[usual]} rows have"
                )
                hint = f"did you mean {quoted(usual)}? If not, add similar-value to `accept`"
                self._findings.warning("similar-value", message, at, hint, piece)

    def names(self, column: int) -> None:
        """Warns of two different rows of one name, unless the table often has such pairs."""
        deck, rows = self._deck, dict[str, list[int]]()
        names = [cell.strip().casefold() for cell in deck.cells(column)]
        if len(set(names)) == len(names):
            return
        for index, name in enumerate(names):
            if deck.copies[index] and any(map(str.isalpha, name)):
                rows.setdefault(name, []).append(index)
        skipped = (*_NOT_PRINTED, *vocabulary.DECK["picture"], *vocabulary.COPIES)
        compared = [
            other
            for other, header in enumerate(deck.table.columns)
            if other != column and vocabulary.simplified(header) not in skipped
        ]
        pairs = [pair for same in rows.values() if (pair := self._differing(same, compared))]
        if len(pairs) > min(max(1, 0.03 * len(rows)), MAX_PER_COLUMN) or len(rows) < 4:
            return
        for first, index, other in pairs:
            if (
                len(rows[names[index]]) == 2
                and (at := deck.at(index, column))[:3] not in self._taken
            ):
                message = (
                    f"{quoted(deck.cells(column)[index])} is also the name on line "
                    f"{deck.at(first, column).line}, whose {deck.table.columns[other]} differs"
                )
                hint = "rename one; if it is meant, add duplicate-name to `accept`"
                piece = self._pieces.find(deck, index)
                self._findings.warning("duplicate-name", message, at, hint, piece)

    def _differing(self, same: list[int], columns: list[int]) -> tuple[int, int, int] | None:
        """Returns the first of these rows, the first that differs from it, and the column."""
        rows = self._deck.rows
        for index in same[1:]:
            for column in columns:
                if rows[index].cells[column].strip() != rows[same[0]].cells[column].strip():
                    return same[0], index, column
        return None

    def _places(self, column: int, value: str) -> Iterable[tuple[Origin, str]]:
        """Yields the origin and the piece of each cell that has this value."""
        for index, cell in enumerate(self._deck.cells(column)):
            if value in cell and value in (cell.strip(), *_SEPARATOR.split(cell.strip())):
                at = self._deck.at(index, column)
                if at[:3] not in self._taken:
                    yield at, self._pieces.find(self._deck, index)


def _counts(cells: list[str]) -> Counter[str]:
    """Counts the filled cells. A workbook's formatted number counts as its plain one."""
    counts = Counter[str]()
    for cell, times in Counter(cells).items():
        counts[getattr(cell, "plain", None) or cell.strip()] += times
    del counts[""]
    return counts


def _items(counts: Counter[str]) -> Counter[str]:
    """Returns the counts of the items in a column of short lists, such as `Elf, Archer`."""
    if any(len(value) > _SHORT for value in counts) or not _SEPARATOR.search("".join(counts)):
        return counts
    items = Counter[str]()
    for value, times in counts.items():
        for item in filter(None, _SEPARATOR.split(value)):
            items[item] += times
    return items
