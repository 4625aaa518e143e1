"""Orders the rows of a table: numbers as numbers, then words, then blanks."""

from __future__ import annotations

from collections.abc import Sequence

from kitpress.content import Row, Scalar, Table, quoted, read_number
from kitpress.findings import Problem, did_you_mean
from kitpress.tables.collation import sort_words


def sorted_rows(
    table: Table, rows: Sequence[Row], keys: Sequence[Scalar], language: str
) -> Sequence[Row]:
    """Returns the rows in the order of these columns. Equal rows keep their order."""
    columns: dict[int, bool] = {}
    for key in keys:
        columns.setdefault(*_column(table, key))
    for column, descending in reversed(columns.items()):
        rank = _ranks({row.cells[column] for row in rows}, language, descending=descending)
        ranks = [rank[row.cells[column]] for row in rows]
        rows = [rows[index] for index in sorted(range(len(rows)), key=ranks.__getitem__)]
    return rows


def _column(table: Table, key: Scalar) -> tuple[int, bool]:
    """Returns the column that a key of `sort` names, and whether it descends."""
    if (column := table.find(key)) is not None:
        return column, False
    name = key.lstrip("+-− ")
    if (column := table.find(name)) is not None:
        return column, not key.startswith("+")
    hint = did_you_mean(name, table.columns)
    first, _, last = name.rpartition(" ")
    if last.lower().startswith(("asc", "desc")):
        hint = f"write {'-' if last.lower().startswith('desc') else ''}{first}"
    elif any(sign in name for sign in "+*/|[({"):
        hint = f'compute it first: add: {{order: "{name}"}}, sort: order'
    raise Problem("unknown-key", f"there is no column {quoted(name)} to sort by", hint, key.at)


def _ranks(cells: set[str], language: str, *, descending: bool) -> dict[str, int]:
    """Returns each cell's position in the order. Blanks come last in both directions."""
    numbers: dict[float, list[str]] = {}
    words, blanks = [], []
    for cell in cells:
        if (number := read_number(cell)) is not None:
            numbers.setdefault(number, []).append(cell)
        elif cell.strip():
            words.append(cell)
        else:
            blanks.append(cell)
    groups = [*(numbers[number] for number in sorted(numbers)), *sort_words(words, language)]
    groups = [*(groups[::-1] if descending else groups), blanks]
    return {cell: rank for rank, group in enumerate(groups) for cell in group}
