"""`Condition`: the `expect` or `where` of a check. It finds where it fails, and why."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property

from kitpress.checks.shortcut import FAILURES, Columns, RowFunction, compile_shortcut
from kitpress.content import Scalar, quoted, read_number
from kitpress.expressions import TableValue
from kitpress.findings import Problem
from kitpress.tables.row_expression import RowExpression
from kitpress.translate import show

_STRING = r"""'[^']*'|"[^"]*\""""
_TERM = re.compile(
    rf"{_STRING}|\bis\s+(?:not\s+)?\w+|\|\s*\w+|\d[\w.]*|"
    r"([^\W\d]\w*(?:\.\w+\b(?!\()|\[[^\[\]]*\])*)(?:\.\w+(?=\())?((?:\s*\|\s*\w+(?:\([^()]*\))?)*)"
)
"""Matches a name with its members, and then its filters. The first branches skip other words."""
_KEYWORDS = {"and", "or", "not", "in", "if", "else", "true", "false", "none"}
_MAX_VALUES = 8


class Condition:
    """An expression over a deck's rows, or with no deck over `constants` alone.

    `extra` names values that depend on a row's index. Every method may raise `Problem`.
    """

    def __init__(
        self,
        source: Scalar,
        columns: Columns | None,
        constants: Mapping[str, object],
        extra: Mapping[str, RowFunction] | None = None,
    ) -> None:
        self.source, self._constants, self._extra = source, constants, extra or {}
        self._deck = columns.deck if columns else None
        self.expression = self._compile(source)
        self._shortcut = columns and compile_shortcut(source, columns, constants, self._extra)

    def holds(self, index: int = 0) -> bool:
        if self._shortcut:
            try:
                if (result := self._shortcut(index)) is True or result is False:
                    return result
            except FAILURES:
                pass
        return self.expression.holds(self._deck.rows[index] if self._deck else None, index)

    def results(self, indexes: Iterable[int]) -> Iterator[tuple[int, bool | Problem]]:
        """Yields each row's index, with its result or its fault. Only a `limit` is raised."""
        assert self._deck is not None
        read = [self._deck.cells(column) for column in self.expression.columns]
        reusable = self.expression.reads_only_cells and all(
            set(map(type, cells)) <= {str} for cells in read
        )
        keys = list(zip(*read, strict=True)) if read and reusable else range(len(self._deck.rows))
        known: dict[object, bool] = {}
        for index in indexes:
            if (result := known.get(keys[index])) is None:
                try:
                    result = known[keys[index]] = self.holds(index)
                except Problem as problem:
                    if problem.code == "limit":
                        raise
                    yield index, problem
                    continue
            yield index, result

    def values(self, index: int = 0) -> dict[str, str]:
        """Returns each value that it names, as a message shows it."""
        row, found = self._deck.rows[index] if self._deck else None, {}
        for text, expression in self._terms.items():
            with suppress(Problem):
                value = expression.value(row, index)
                if not isinstance(value, Mapping) and type(value) is not TableValue:
                    found[text] = shown(value)
        return found

    @cached_property
    def _terms(self) -> dict[str, RowExpression]:
        terms: dict[str, RowExpression] = {}
        for name, filters in _TERM.findall(self.source):
            if name and name.lower() not in _KEYWORDS and len(terms) < _MAX_VALUES:
                with suppress(Problem):
                    terms[name + filters] = self._compile(Scalar(name + filters, self.source.at))
        return terms

    def _compile(self, source: Scalar) -> RowExpression:
        table = self._deck.table if self._deck else None
        return RowExpression(source, table, self._constants, self._extra)


def shown(value: object) -> str:
    """Returns a value for a message: a number or one word as it is, and other text in quotes."""
    if isinstance(value, TableValue):
        return str(len(value))
    text = f"{value:.6g}" if isinstance(value, float) and abs(value) < 1e5 else show(value).strip()
    if read_number(text) is not None or re.fullmatch(r"[\w-]{1,40}", text):
        return text
    return quoted(text) if text else "(blank)"
