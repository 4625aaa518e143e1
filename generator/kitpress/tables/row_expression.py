"""`RowExpression`: one expression, compiled once and evaluated for each row of a table."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from kitpress.content import Row, Scalar, Table
from kitpress.expressions import ROW, Cell, Evaluation, Names, Scope, compile_expression
from kitpress.findings import Findings, Origin, Problem
from kitpress.translate import Translator

MAX_TABLE_WORK = 5_000_000
"""Loop turns and operations, for one expression over all the rows of a table."""
_INDEX = "index"
_NOWHERE = Origin("")


class _ScopeWithoutOrigins(Scope):
    """A quicker scope for results that need no origin. Finding a cell in its file is slow."""

    def cell(self, column: int) -> Cell:
        assert self.row is not None
        return Cell(self.row.cells[column], _NOWHERE)

    def with_accept(self, at: Origin) -> Origin:
        return at


class RowExpression:
    """An expression over the rows of a table, in the game's own language.

    It sees the row's columns, `index` (from 0) and `constants`. Its braces may be left out. With no
    table, it sees only `constants`. `extra` names more values, each a function of the row's index.
    The constructor and every method raise `Problem`.
    """

    def __init__(
        self,
        source: Scalar,
        table: Table | None,
        constants: Mapping[str, object],
        extra: Mapping[str, Callable[[int], object]] | None = None,
    ) -> None:
        names = Names(constants, table).plus(*extra or ())
        self._names = names.plus(_INDEX) if table and table.find(_INDEX) is None else names
        self._template = compile_expression(source, self._names)
        self._extra = {n: get for n, get in (extra or {}).items() if n in self._template.names}
        self._evaluation = Evaluation(Translator(None, "en", Findings()))
        self._work = 0
        found = [self._names.column(name) for name in sorted(self._template.names)]
        self.columns = [column for column in found if column is not None]
        """The columns that it names."""
        self.reads_row = ROW in self._template.names
        """Whether it names `row`, through which it may read any column."""
        groups = table.groups if table else {}
        self.reads_only_cells = len(found) == len(self.columns) and groups.keys().isdisjoint(found)
        """Whether rows that agree in `columns` have the same value."""
        self._known: dict[tuple[str, ...] | None, object] = {}
        self._gives_text = False

    def value(self, row: Row | None = None, index: int = 0) -> object:
        """Returns a number, a truth value, a list, or a `Cell`, which knows its origin."""
        if row is not None and not self._gives_text:
            # Rows that agree in the cells that are read have the same number or truth value.
            key = tuple([row.cells[c] for c in self.columns]) if self.reads_only_cells else None
            if key in self._known:
                return self._known[key]
            try:
                value = self._evaluate(self._scope(row, index, _ScopeWithoutOrigins))
                if isinstance(value, int | float):
                    if key is not None:
                        self._known[key] = value
                    return value
                self._gives_text = True
            except Problem as problem:
                if problem.code == "limit":
                    problem.at = self._template.source.at
                    raise
                # Any other is raised again below, at its cell.
        return self._evaluate(self._scope(row, index))

    def holds(self, row: Row | None = None, index: int = 0) -> bool:
        """Returns whether it is true, as `if` would."""
        return bool(self.value(row, index))

    def origin(self, row: Row | None = None, index: int = 0) -> Origin:
        """Returns where to correct its value: the first cell that it reads, or else itself."""
        return self._template.origin(self._scope(row, index))

    def _scope(self, row: Row | None, index: int, kind: type[Scope] = Scope) -> Scope:
        self._evaluation.steps = 0
        local: dict[str, object] = {_INDEX: index} if _INDEX in self._names.locals else {}
        for name, get in self._extra.items():
            local[name] = get(index)
        return kind(self._names, row, local, self._evaluation)

    def _evaluate(self, scope: Scope) -> object:
        if self._work > MAX_TABLE_WORK:
            message = f"this expression takes more than {MAX_TABLE_WORK:,} steps for its table"
            raise Problem("limit", message, "make its loops shorter", self._template.source.at)
        try:
            return self._template.result(scope)
        finally:
            self._work += self._evaluation.steps
