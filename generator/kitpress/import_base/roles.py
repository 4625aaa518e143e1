"""Decides the role of each column of a sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import pairwise

from kitpress.content import fold
from kitpress.import_base.request import Guess
from kitpress.import_base.sheets import Column, Sheet
from kitpress.import_base.vocabulary import Vocabulary

Test = Callable[[Column], bool]

SKIP = "skip"


def is_numeric(column: Column) -> bool:
    return column.is_numeric


def is_figures(column: Column) -> bool:
    """Numbers, and not those of the rows."""
    steps = {b - a for a, b in pairwise(column.numbers)}
    return column.is_numeric and (steps != {1} or len(column.numbers) < 5)


def is_wordy(column: Column) -> bool:
    return bool(column.values) and not column.is_numeric


def named_column(sheet: Sheet, name: str) -> Column | None:
    """By its header, or else by its number from 1."""
    headed = (column for column in sheet.columns if fold(column.header) == fold(name))
    numbered = (column for column in sheet.columns if str(column.position + 1) == name)
    return next(headed, None) or next(numbered, None)


class Roles:
    """The user's word comes first, then the headers, then what the cells look like."""

    def __init__(
        self, sheet: Sheet, vocabulary: Vocabulary, stated: Iterable[tuple[str, str]] = ()
    ) -> None:
        self.sheet, self._vocabulary = sheet, vocabulary
        self.found: dict[str, Column] = {}
        self.spare = list(sheet.columns)
        self._settled: set[str] = set()
        for role, name in stated:
            column = named_column(sheet, name)
            if role == SKIP and column in self.spare:
                self.spare.remove(column)
            elif role in vocabulary and (column or not name):
                self._settled.add(role)
                self.take(role, column)

    def get(self, role: str) -> Column | None:
        return self.found.get(role)

    def is_open(self, role: str) -> bool:
        return role not in self.found and role not in self._settled

    def take(self, role: str, column: Column | None) -> None:
        if column:
            self.found[role] = column
            self.spare = [other for other in self.spare if other is not column]

    def by_header(self, role: str, test: Test = lambda _: True) -> None:
        """The column whose whole header is the likeliest name for the role."""
        if self.sheet.header != 0:
            for name in self._vocabulary[role]:
                self.by_cells(role, lambda c, name=name: c.words == name and test(c))  # type: ignore[misc]

    def by_word(self, role: str, test: Test) -> None:
        """One with such a name within its header, as in `Mana cost`."""
        if self.sheet.header != 0:
            for name in (
                name for name in self._vocabulary[role] if len(name) > 2 or name in ("x", "y", "to")
            ):
                self.by_cells(role, lambda c, name=name: name in c.words.split() and test(c))  # type: ignore[misc]

    def by_cells(self, role: str, test: Test) -> None:
        if self.is_open(role):
            self.take(role, next(filter(test, self.spare), None))

    def guesses(self) -> list[Guess]:
        found = ((role, self.found[role]) for role in self._vocabulary if role in self.found)
        return [Guess(role, f"column {c.header}", f"--column {role}=HEADER") for role, c in found]
