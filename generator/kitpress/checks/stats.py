"""Counts what one deck holds, by copies. The result is plain data, ready for JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from kitpress.checks.deck import Deck
from kitpress.checks.odds import chance
from kitpress.checks.spread import Column, kind_copies, number_copies, read_columns, summary
from kitpress.checks.trend import fit_trend

Record = dict[str, Any]
Finder = Callable[[str], Iterable[str]]
"""Gives the icons, or the glossary terms, in a text."""

MAX_HAND = 30
_MAX_SERIES = 8
_MAX_CURVES = 4


def deck_stats(deck: Deck, title: str, hand: int, finders: Mapping[str, Finder]) -> Record:
    """Returns a deck's figures. Each of `finders` adds a list under its key."""
    counter = _DeckCounter(deck, hand)
    columns = list(read_columns(deck, counter.rows)) if counter.rows[1:] else []
    numbers = sorted(
        (c for c in columns if c.form == "numbers"), key=lambda c: not c.has_role("cost")
    )
    kinds = [
        c for c in columns if c.form == "kinds" and 1 < len(set(c.cells) - {""}) <= _MAX_SERIES
    ]
    kinds.sort(key=lambda column: not column.has_role("type"))
    varied = [column for column in numbers if len(set(column.numbers) - {None}) > 1]
    pairs = [
        *((n, k) for n in varied[:1] for k in kinds[:2]),
        *((n, k) for n in varied[1:] for k in kinds[:1]),
    ]
    curves = (counter.curve(*pair) for pair in pairs)
    drawn = [*kinds, *(column for column in varied if len(set(column.cells)) <= _MAX_SERIES)]
    return {
        "name": deck.name,
        "title": title,
        "designs": len(counter.rows),
        "copies": counter.total,
        "hand": counter.hand,
        "columns": [counter.column(column) for column in columns],
        "curves": [curve for curve in curves if len(curve["series"]) > 1][:_MAX_CURVES],
        "trends": [trend for other in varied[1:] for trend in counter.trend(varied[0], other)],
        "hands": [counter.hands(column) for column in drawn[:1] if counter.total > counter.hand],
        **{key: counter.uses(find) for key, find in finders.items()},
    }


class _DeckCounter:
    def __init__(self, deck: Deck, hand: int) -> None:
        self._deck = deck
        self.rows = [index for index, copies in enumerate(deck.copies) if copies]
        self._copies = [deck.copies[index] for index in self.rows]
        self.total = sum(self._copies)
        self.hand = min(hand, self.total)
        self._chance = cache(self._exact)

    def _exact(self, copies: int, least: int, most: int) -> float:
        return float(chance(self.total, copies, self.hand, least, most))

    def _values(self, counts: Mapping[Any, int]) -> list[Record]:
        """Lists values with their copies, and the chance that a hand has at least one."""
        return [
            {"value": value, "copies": copies, "chance": self._chance(copies, 1, self.hand)}
            for value, copies in counts.items()
        ]

    def column(self, column: Column) -> Record:
        filled = kind_copies(column, self._copies)
        about = {
            "name": column.name,
            "form": column.form,
            "blank": self.total - sum(filled.values()),
        }
        if column.form == "kinds":
            return {**about, "values": self._values(filled)}
        counts = number_copies(column, self._copies)
        words = {c for c, n in zip(column.cells, column.numbers, strict=True) if n is None}
        others = {value: copies for value, copies in filled.items() if value in words}
        return {
            **about,
            **summary(counts),
            "values": self._values(counts),
            "others": self._values(others),
        }

    def curve(self, numbers: Column, kinds: Column) -> Record:
        """Returns the spread of a column of numbers, for each kind."""
        series = []
        for kind in kind_copies(kinds, self._copies):
            own = [n * (cell == kind) for cell, n in zip(kinds.cells, self._copies, strict=True)]
            if counts := {value: n for value, n in number_copies(numbers, own).items() if n}:
                series.append({"name": kind, **summary(counts), "values": self._values(counts)})
        return {"column": numbers.name, "by": kinds.name, "series": series}

    def trend(self, base: Column, other: Column) -> Iterator[Record]:
        """Yields the line that `other` follows as `base` grows, if there is one."""
        pairs = enumerate(zip(base.numbers, other.numbers, strict=True))
        points = {i: (x, y) for i, (x, y) in pairs if x is not None and y is not None}
        if (trend := fit_trend(list(points.values()))) is None:
            return
        places, copies = list(points), Counter[tuple[float, float]]()
        for place, point in points.items():
            copies[point] += self._copies[place]
        far = []
        for place in (places[position] for position in trend.far):
            (x, y), row = points[place], self.rows[place]
            at, usual = self._deck.at(row), round(trend.at(x), 2)
            name = self._deck.label(row)
            far.append(
                {"name": name, "x": x, "y": y, "usual": usual, "file": at.file, "line": at.line}
            )
        yield {
            "column": other.name,
            "by": base.name,
            "slope": trend.slope,
            "intercept": trend.intercept,
            "points": [{"x": x, "y": y, "copies": n} for (x, y), n in sorted(copies.items())],
            "outliers": far,
        }

    def hands(self, kinds: Column) -> Record:
        """Returns, for each kind, the chances that a hand holds exactly 0, 1, 2, ... of it."""
        counts = (
            number_copies(kinds, self._copies)
            if kinds.numbers
            else kind_copies(kinds, self._copies)
        )
        values = [
            {"value": kind, "chances": [self._chance(copies, n, n) for n in range(self.hand + 1)]}
            for kind, copies in counts.items()
        ]
        return {"column": kinds.name, "values": values}

    def uses(self, find: Finder) -> list[Record]:
        """Lists what `find` finds, with the copies that have it at least once."""
        counts, found = Counter[str](), cache(lambda text: list(find(text)))
        for row, copies in zip(self.rows, self._copies, strict=True):
            cells = self._deck.rows[row].cells
            counts.update(dict.fromkeys((name for cell in cells for name in found(cell)), copies))
        return self._values(dict(counts.most_common()))
