"""`Cell`: a value in an expression. It is text as typed, and also compares as a number."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from typing import Any, Self

from kitpress.content import Phrase, Scalar, read_number
from kitpress.findings import Origin, Problem

_FALSE = frozenset({"", "no", "false"})


def _comparison(compare: Callable[[Any, Any], bool]) -> Callable[[Cell, object], bool]:
    def method(self: Cell, other: object) -> bool:
        if isinstance(other, bool):
            return compare(bool(self), other)
        if isinstance(other, int | float):
            equality = compare in (operator.eq, operator.ne)
            return compare(self.number if equality else self.require_number(), other)
        if isinstance(other, Cell) and self.number is not None and other.number is not None:
            return compare(self.number, other.number)
        return compare(str(self), str(other) if isinstance(other, str) else other)

    return method


class Cell(str):
    """Text that knows where it was written, and compares as a number if it holds one."""

    at: Origin
    context: str
    """What kind of words these are, for the translator. Blank if they are never translated."""
    plain: str | None = None
    """For a workbook's formatted number, such as `$3`: the number that it calculates as."""
    translate_in: Callable[[str], str] | None = None
    """For text put together by a layout: gives its translation, given the room for it."""

    def __new__(cls, text: str, at: Origin, context: str = "") -> Self:
        self = super().__new__(cls, text)
        self.at, self.context = at, context
        if plain := getattr(text, "plain", None):
            self.plain = plain
        return self

    @property
    def number(self) -> float | None:
        number = read_number(self) if self.strip() else 0.0
        return int(number) if number is not None and number == round(number) else number

    def require_number(self) -> float:
        """Returns its number. Raises `Problem` if it is not one."""
        if (number := self.number) is None:
            message = f'"{self[:40]}" is used as a number, and is not one'
            raise Problem("bad-value", message, "write a number, or leave it blank", self.at)
        return number

    def __bool__(self) -> bool:
        return self.strip().lower() not in _FALSE and self.number != 0

    def __index__(self) -> int:
        return int(self.require_number())

    def __radd__(self, other: object) -> float:
        """Lets `sum` add up a column."""
        return other + self.require_number() if isinstance(other, int | float) else NotImplemented

    __eq__ = _comparison(operator.eq)
    __ne__ = _comparison(operator.ne)
    __lt__ = _comparison(operator.lt)
    __le__ = _comparison(operator.le)
    __gt__ = _comparison(operator.gt)
    __ge__ = _comparison(operator.ge)
    __hash__ = str.__hash__


class ComputedColor(str):
    """The result of a colour filter. It is always valid, so it needs no origin."""

    __slots__ = ()


class LookedUpCell(Cell):
    """A cell of another table than the one being drawn. A fault in it is reported there."""


class CellWithMembers(Cell):
    """A cell that also has members: a combined row's key, or a column named like a constant."""

    members: object

    @staticmethod
    def of(cell: Cell, members: object) -> CellWithMembers:
        both = CellWithMembers(cell, cell.at, cell.context)
        both.members = members
        return both


def as_cells(value: object, context: str = "") -> object:
    """Returns the same value, with a `Cell` for each piece of written text in it."""
    if isinstance(value, Scalar):
        return Cell(value, value.at, value.context if isinstance(value, Phrase) else context)
    if isinstance(value, Mapping):
        return {str(key): as_cells(inner, context) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [as_cells(inner, context) for inner in value]
    return value
