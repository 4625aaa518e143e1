"""Holds the raw cells of a sheet, and finds the header and the table among them."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter

from kitpress.content import limits
from kitpress.content.scalars import quoted, read_number
from kitpress.content.table import Table, fold
from kitpress.content.values import Scalar
from kitpress.findings import Findings, Origin, Problem

Record = tuple[int, tuple[str, ...]]
"""The line on which a row begins, and its cells."""

_MAX_HEADER_ROW = 30
_TOTALS = ("total", "totals", "grand_total", "sum", "summe", "gesamt", "totale", "totaal", "合計")


@dataclass
class CellGrid:
    """The non-blank rows of a sheet, with the outer spaces of each cell removed."""

    file: str
    records: list[Record] = field(default_factory=list)
    faults: dict[tuple[int, int], Problem] = field(default_factory=dict)
    """The cells that hold no usable value, by line and column index."""
    hidden: set[int] = field(default_factory=set)
    """The lines that a spreadsheet hides, or that its filter does."""

    def locate(self, line: int, column: int | None) -> Origin:
        """Returns the origin of a cell, or of the whole row if `column` is None."""
        return Origin(self.file, line, (column or 0) + 1)

    def add(self, line: int, cells: Sequence[str]) -> None:
        if any(cells):
            if len(self.records) > limits.ROWS + _MAX_HEADER_ROW:
                raise limits.too_many_rows(Origin(self.file, line))
            self.records.append((line, tuple(cells)))


@dataclass(frozen=True, eq=False, repr=False)
class KeptColumns:
    """Locates the cells of a table that keeps only some of a grid's columns."""

    grid: CellGrid
    kept: Sequence[int]

    def __call__(self, line: int, column: int | None) -> Origin:
        return self.grid.locate(line, None if column is None else self.kept[column])


def column_letters(index: int) -> str:
    """Returns a column's name in a spreadsheet: A, B, ... Z, AA."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


@cache
def column_index(letters: str) -> int:
    """Returns the index of a spreadsheet's column: 0 for A. At most eight letters are read."""
    return sum((ord(c) - 64) * 26**power for power, c in enumerate(letters.upper()[:-9:-1])) - 1


def filled(cells: Sequence[str]) -> int:
    """Returns how many of the cells are not blank."""
    return len(cells) - cells.count("")


def find_header(records: Sequence[Record], expected: Collection[str]) -> int:
    """Returns the header's line number: the first row, unless a later row is clearly the header."""
    top = records[:_MAX_HEADER_ROW]
    widths = [filled(cells) for _, cells in top]
    names = {fold(name) for name in expected}
    known = [len(names.intersection(map(fold, cells[: limits.COLUMNS]))) for _, cells in top]
    best = known.index(max(known))
    if known[best] and (known[best] > 1 or _is_preamble(top, widths, best)):
        return top[best][0]
    for index, (line, cells) in enumerate(top[1:], 1):
        usual = sorted(widths[index:])[len(widths[index:]) // 2]
        above = max(widths[:index])
        is_wider = widths[index] >= max(usual, 2 * above)
        is_apart = widths[index] > above and line > top[index - 1][0] + 1
        if (is_wider or is_apart) and _is_mostly_text(cells):
            return line
    return top[0][0]


def _is_preamble(top: Sequence[Record], widths: Sequence[int], index: int) -> bool:
    """Returns whether the rows before `index` are a title: narrower, or few and set apart."""
    if all(width < widths[index] for width in widths[:index]):
        return True
    return index <= 3 and top[index][0] > top[index - 1][0] + 1


def _is_mostly_text(cells: Sequence[str]) -> bool:
    return sum(read_number(cell) is not None for cell in cells) * 3 < filled(cells)


def to_table(grid: CellGrid, header: int, findings: Findings) -> Table:
    """Returns the table whose header is on line `header`. With 0, columns are named A, B, C."""
    body = [record for record in grid.records if record[0] > header]
    if len(body) > limits.ROWS:
        raise limits.too_many_rows(grid.locate(body[limits.ROWS][0], None))
    names = _header_cells(grid, header)
    headings = _headings(grid, header, names, findings)
    kept = list(headings)
    if len(kept) * len(body) > limits.CELLS:
        raise limits.too_many_cells(Origin(grid.file))
    if len(kept) != len(names) or any(len(cells) != len(kept) for _, cells in body):
        _report_unheaded_cells(grid, body, names, findings)
        body = _keep_columns(body, kept)
    if _ends_with_totals(body):
        message = "this row adds up the rows above it, and is ignored"
        hint = "delete it, or move it to another sheet"
        findings.warning("ignored", message, grid.locate(body.pop()[0], None), hint)
    _report_hidden_rows(grid, body, list(headings.values()), findings)
    for (line, column), problem in grid.faults.items():
        if line >= header and column in headings:
            findings.report(problem, grid.locate(line, column))
    at = grid.locate(header or 1, None)
    return Table(headings.values(), body, at, KeptColumns(grid, kept))


def _report_hidden_rows(
    grid: CellGrid, body: list[Record], names: Sequence[str], findings: Findings
) -> None:
    """Warns once about the hidden rows, except those whose count is 0."""
    count = next((index for index, name in enumerate(names) if fold(name) == "count"), None)
    hidden = [
        line
        for line, cells in (body if grid.hidden else ())
        if line in grid.hidden and (count is None or read_number(cells[count]) != 0)
    ]
    if hidden:
        rows = f"this row and {len(hidden) - 1:,} more are" if hidden[1:] else "this row is"
        message = f"{rows} hidden in the spreadsheet, but hidden rows print like any others"
        hint = "to leave a row out, delete it or set its count to 0"
        findings.warning("ignored", message, grid.locate(hidden[0], None), hint)


def _ends_with_totals(body: Sequence[Record]) -> bool:
    """Returns whether the last row is a sum, like `Total, 52`, which would print 52 more cards."""
    if len(body) < 3:
        return False
    *above, last = (cells for _, cells in body)
    words = [cell for cell in last if cell and read_number(cell) is None]
    is_labelled = len(words) == 1 and fold(words[0]).rstrip(":_") in _TOTALS
    if not is_labelled and (words or last[0] or not all(cells[0] for cells in above)):
        return False
    totals = ((column, read_number(cell)) for column, cell in enumerate(last))
    return any(
        math.isclose(total, sum(read_number(cells[column]) or 0 for cells in above))
        for column, total in totals
        if total
    )


def _header_cells(grid: CellGrid, header: int) -> Sequence[str]:
    if header == 0:
        width = max((len(cells) for _, cells in grid.records), default=0)
        return [column_letters(index) for index in range(min(width, limits.COLUMNS + 1))]
    for line, cells in grid.records:
        if line == header:
            return cells
    hint = "give the number of the line that names the columns"
    raise Problem("bad-value", f"line {header} of {grid.file} holds no header", hint)


def _headings(
    grid: CellGrid, line: int, names: Sequence[str], findings: Findings
) -> dict[int, Scalar]:
    if filled(names) > limits.COLUMNS:
        message = f"this table has more than {limits.COLUMNS:,} columns"
        raise limits.exceeded(message, Origin(grid.file, line or 1))
    headings: dict[int, Scalar] = {}
    seen: set[str] = set()
    for index, name in enumerate(names):
        if not name:
            continue
        at = grid.locate(line, index) if line else Origin(grid.file)
        if fold(name) in seen:
            findings.report(duplicate_header(name), at)
        else:
            seen.add(fold(name))
            headings[index] = Scalar(" ".join(name.split()), at)
    return headings


def duplicate_header(name: str) -> Problem:
    return Problem("duplicate-key", f"two columns are headed {quoted(name)}", "rename one of them")


def _report_unheaded_cells(
    grid: CellGrid, body: list[Record], names: Sequence[str], findings: Findings
) -> None:
    """Warns about the first cell that has no header."""
    unnamed = [index for index, name in enumerate(names) if not name]
    for line, cells in body:
        beyond = range(len(names), len(cells))
        stray = next((i for i in (*unnamed, *beyond) if i < len(cells) and cells[i]), None)
        if stray is not None:
            findings.warning(
                "ignored",
                f"{quoted(cells[stray])} and any other cells under no header are ignored",
                grid.locate(line, stray),
                "give the column a header; in a CSV file, quote a cell that holds the separator",
            )
            return


def _keep_columns(body: list[Record], kept: list[int]) -> list[Record]:
    """Returns the rows with only the `kept` columns, without rows that are then blank."""
    if not kept:
        return []
    width = kept[-1] + 1
    if width * len(body) > 10 * limits.CELLS:
        raise limits.exceeded("this table's columns are too far apart", None, "close the gaps")
    pick = itemgetter(*kept, 0)  # with one index alone, it would not give a tuple
    picked = ((line, pick(cells + ("",) * (width - len(cells)))[:-1]) for line, cells in body)
    return [record for record in picked if any(record[1])]
