"""Makes a table from another, with `add`, `where` and `sort`. Each cell keeps its origin."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence

from kitpress.content import Phrase, Row, Scalar, Table, limits, origin
from kitpress.content.table_source import TableSource
from kitpress.content.values import ListCell
from kitpress.expressions import Cell
from kitpress.findings import Findings, Origin, Problem
from kitpress.tables.row_expression import RowExpression
from kitpress.tables.sorting import sorted_rows
from kitpress.translate import show

_PLAIN_TEXT = re.compile(r"#?[\w ./-]{1,80}")
MAX_ERRORS = 100
"""The most faulty rows that are reported for one table."""


def derive(
    table: Table,
    source: TableSource,
    constants: Callable[[], Mapping[str, object]],
    language: str,
    findings: Findings,
) -> Table:
    """Returns a new table with the source's `add`, `where` and `sort` applied. Raises `Problem`."""
    if not table.columns:
        return with_rows(table, table.rows)
    faults: dict[int, Problem] = {}
    added = set()
    for name, expression in source.add.items():
        table = _add(table, name, expression, constants(), faults)
        added.add(table.find(name))
    rows = table.rows
    if source.where:
        condition = RowExpression(source.where, table, constants())
        reads_added = condition.reads_row or not added.isdisjoint(condition.columns)
        rows = _where(table, condition, faults, reads_added=reads_added)
        if table.rows and not rows and not faults:
            message = f"this is true of none of the table's {len(table.rows):,} rows"
            hint = "check its spelling: letter case counts when words are compared"
            findings.warning("ignored", message, source.where.at, hint)
    for index, problem in list(faults.items())[:MAX_ERRORS]:
        findings.report(problem, table.rows[index].at())
    return with_rows(table, sorted_rows(table, rows, source.sort, language))


def with_rows(table: Table, rows: Sequence[Row]) -> Table:
    """Returns a table with the same columns, and these of its rows."""
    cells = _SourceCells(rows)
    made = Table(table.columns, enumerate(r.cells for r in rows), table.at, cells.at)
    made.inherit(table)
    return made


def _where(
    table: Table, condition: RowExpression, faults: dict[int, Problem], *, reads_added: bool
) -> list[Row]:
    """Returns the rows that pass. A fault in a row that is left out anyway is forgotten."""
    kept = []
    for index, row in enumerate(table.rows):
        if reads_added and index in faults:
            continue
        try:
            if condition.holds(row, index):
                kept.append(row)
            else:
                faults.pop(index, None)
        except Problem as problem:
            if problem.code == "limit":
                raise
            faults.setdefault(index, problem.with_traceback(None))
    return kept


def _add(
    table: Table,
    name: str,
    source: Scalar,
    constants: Mapping[str, object],
    faults: dict[int, Problem],
) -> Table:
    """Returns the table with one column more, or with that column replaced."""
    expression, column = _compile_added(name, source, table, constants), table.find(name)
    columns = table.columns
    if column is None:
        column, columns = len(columns), (*columns, Scalar(name, origin(name, source.at)))
    if len(columns) * len(table.rows) > limits.CELLS or len(columns) > limits.COLUMNS:
        raise limits.too_many_cells(source.at)
    records, length = [], 0
    for index, row in enumerate(table.rows):
        cell = ""
        try:
            if index not in faults:
                cell = _as_cell(expression.value(row, index), source.at)
        except Problem as problem:
            if problem.code == "limit":
                raise
            faults[index] = problem.with_traceback(None)
        if (length := length + len(cell)) > limits.TEXT_BYTES:
            message = f"this column holds more than {limits.TEXT_BYTES:,} characters"
            raise limits.exceeded(message, source.at, "make its values shorter")
        records.append((index, (*row.cells[:column], cell, *row.cells[column + 1 :])))
    cells = _SourceCells(table.rows, column, expression)
    made = Table(columns, records, table.at, cells.at)
    made.inherit(table)
    made.groups.pop(column, None)
    return made


def _compile_added(
    name: str, source: Scalar, table: Table, constants: Mapping[str, object]
) -> RowExpression:
    """Compiles a column of `add`. If it looks like plain text, the hint says how to quote it."""
    try:
        return RowExpression(source, table, constants)
    except Problem as problem:
        if _PLAIN_TEXT.fullmatch(source) and not problem.hint.startswith(
            ("did you", "only", "for")
        ):
            problem.hint = f"for the same text in every row, write {name}: \"'{source}'\""
        raise


def _as_cell(value: object, at: Origin) -> str:
    """Returns a value as a table holds it. Words from another cell keep their translation."""
    if isinstance(value, Cell):
        if value.context and value.context != "label":
            return Phrase(value, value.at, value.context)
        return Scalar(value, value.at)
    if isinstance(value, list | tuple | range):
        return ListCell(tuple(Scalar(show(item), at) for item in value), at)
    return show(value)


class _SourceCells:
    """Finds where the cells of a derived table were written."""

    def __init__(
        self, rows: Sequence[Row], computed: int = -1, expression: RowExpression | None = None
    ) -> None:
        self._rows, self._computed, self._expression = rows, computed, expression

    def at(self, number: int, column: int | None) -> Origin:
        if column == self._computed and self._expression:
            return self._expression.origin(self._rows[number], number)
        return self._rows[number].at(column)
