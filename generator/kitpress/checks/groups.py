"""Parts a deck's rows into groups, for a check that has `by`."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from kitpress.checks.deck import Deck
from kitpress.content import read_number
from kitpress.expressions import RowValue, TableValue


def groups(deck: Deck, columns: Sequence[int], indexes: Iterable[int]) -> dict[int, list[int]]:
    """Returns the rows that agree in these columns, each list under the index of its first."""
    keys = list(zip(*(map(str.strip, deck.cells(column)) for column in columns), strict=True))
    found: dict[tuple[str, ...], list[int]] = {}
    for index in indexes:
        found.setdefault(keys[index], []).append(index)
    return {members[0]: members for members in found.values()}


class GroupRows(TableValue):
    """The value of `rows` in a group: a list of rows, which also calculates as their number."""

    @staticmethod
    def pick(deck: Deck, indexes: Iterable[int]) -> GroupRows:
        rows = GroupRows([RowValue(deck.table, deck.rows[index]) for index in indexes])
        rows.name, rows.table, rows._hints = "this group", deck.table, {}
        return rows


def _by_length(function: Callable[[Any, Any], Any], *, swap: bool = False) -> Callable[..., Any]:
    def method(self: GroupRows, other: object) -> Any:
        number = read_number(other) if isinstance(other, str) else other
        if not isinstance(number, int | float):
            return NotImplemented
        return function(number, len(self)) if swap else function(len(self), number)

    return method


for _name in ("eq", "ne", "lt", "le", "gt", "ge"):
    setattr(GroupRows, f"__{_name}__", _by_length(getattr(operator, _name)))
for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod"):
    setattr(GroupRows, f"__{_name}__", _by_length(getattr(operator, _name)))
    setattr(GroupRows, f"__r{_name}__", _by_length(getattr(operator, _name), swap=True))
