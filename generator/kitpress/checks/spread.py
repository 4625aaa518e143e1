"""Describes one column of a deck: its numbers, its kinds, or the length of its texts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Literal, NamedTuple

from kitpress.checks.deck import Deck
from kitpress.checks.proofreading import name_column
from kitpress.content import read_number
from kitpress.import_base import vocabulary

MAX_COLUMNS = 40
_MAX_KINDS = 40
_SHORT = 40
_NOT_PLAYED = re.compile(r"^(?:#[0-9a-f]{3,8}\b|(?:rgb|hsl)a?\(|https?:)|\w\.[a-z]{3,4}$", re.I)
"""Colours, addresses and file names."""
_SKIPPED = (*vocabulary.SERIALS, *vocabulary.REMARKS, *vocabulary.TEMPLATES, "accept")


class Column(NamedTuple):
    """A column's values, for the rows that are printed."""

    name: str
    form: Literal["numbers", "kinds", "text"]
    cells: list[str]
    numbers: list[float | None]
    """Each row's number, or for text its count of words. None if it has none."""

    def has_role(self, role: str) -> bool:
        """Returns whether its header means `cost` or `type`, in any known language."""
        header = vocabulary.simplified(self.name)
        return any(
            word == header or vocabulary.contains(header, word) for word in vocabulary.DECK[role]
        )


def read_columns(deck: Deck, rows: list[int]) -> Iterator[Column]:
    """Yields the columns that say something about play: not names, counts, ids or pictures."""
    table = deck.table
    hidden = {table.find("count"), name_column(table)}
    hidden |= {c for key, group in table.groups.items() for c in group.values() if c != key}
    for column, name in enumerate(table.columns[:MAX_COLUMNS]):
        if (
            column in hidden
            or vocabulary.simplified(name) in _SKIPPED
            or name.lower().endswith("_id")
        ):
            continue
        written = [deck.cells(column)[row] for row in rows]
        cells = [" ".join(cell.split()) for cell in written]
        filled = [cell for cell in cells if cell]
        different = set(filled)
        if (
            not filled
            or sum(bool(_NOT_PLAYED.search(cell)) for cell in different) > len(different) / 2
        ):
            continue
        numbers = [_plain(read_number(cell)) for cell in written]
        if sum(number is not None for number in numbers) >= 0.7 * len(filled):
            yield Column(str(name), "numbers", cells, numbers)
        elif _are_kinds(different, filled, is_type=Column(name, "kinds", [], []).has_role("type")):
            yield Column(str(name), "kinds", cells, [])
        elif sum(cell.count(" ") for cell in filled) >= 2 * len(filled):
            yield Column(str(name), "text", cells, [len(c.split()) or None for c in cells])


def _are_kinds(different: set[str], filled: list[str], *, is_type: bool) -> bool:
    if len(different) > _MAX_KINDS or max(map(len, different)) > _SHORT:
        return False
    is_wordy = sum(cell.count(" ") for cell in different) >= 2 * len(different)
    return len(different) <= (0.5 if is_wordy else 1 if is_type else 0.75) * len(filled)


def _plain(number: float | None) -> float | None:
    return int(number) if number is not None and number.is_integer() else number


def number_copies(column: Column, copies: list[int]) -> dict[float, int]:
    """Returns the copies that have each number, from the lowest."""
    counts = Counter[float]()
    for number, count in zip(column.numbers, copies, strict=True):
        if number is not None:
            counts[number] += count
    return dict(sorted(counts.items()))


def kind_copies(column: Column, copies: list[int]) -> dict[str, int]:
    """Returns the copies that have each value that is not blank, from the commonest."""
    counts = Counter[str]()
    for cell, count in zip(column.cells, copies, strict=True):
        counts[cell] += count
    del counts[""]
    return dict(counts.most_common())


def summary(counts: Mapping[float, int]) -> dict[str, float]:
    """Returns the least, median, mean and greatest of numbers, given in order with their copies."""
    total, values, ends = sum(counts.values()), list(counts), list(accumulate(counts.values()))
    low, high = (
        next(value for value, end in zip(values, ends, strict=True) if end > place)
        for place in ((total - 1) // 2, total // 2)
    )
    mean = sum(value * count for value, count in counts.items()) / total
    median = low if low == high else (low + high) / 2
    return {"min": values[0], "median": median, "mean": round(mean, 4), "max": values[-1]}
