"""Chooses where columns and pages end."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from kitpress.rulebook.strips import NEVER, Strip, height_of

_COLUMN_SET_GAP = 5.0
_MAX_LOOKAHEAD = 1000
"""How many strips to look ahead. The limit avoids quadratic time in a long book."""
_CHOICES = 12
_MAX_FLOAT_HEIGHT = 200.0
_PAGE_BREAK_WEIGHT = 2
"""How many times more a page break costs than a column break, on top of that cost."""
_HELD_COST = 5000.0
"""The cost of ending a page after a strip that holds it: that of a third of a page left empty."""
_SHRINK_COST = 12.0
"""The cost of each millimetre that figures shrink by. Its square is added, as for a gap."""


class ColumnSet(NamedTuple):
    """Columns side by side, or one that spans the page."""

    columns: tuple[Sequence[Strip], ...]
    top: float
    height: float


@dataclass
class PageLayout:
    """A page that is being filled."""

    height: float
    top: float = 0
    """Where its next set of columns starts."""
    column_sets: list[ColumnSet] = field(default_factory=list)
    forced: bool = False
    """Whether the author ended it."""

    @property
    def room(self) -> float:
        return self.height - self.top

    def add(self, columns: tuple[Sequence[Strip], ...], height: float) -> None:
        self.column_sets.append(ColumnSet(columns, self.top, height))
        self.top += height + _COLUMN_SET_GAP

    @property
    def last_strip(self) -> Strip | None:
        columns = (column for each in self.column_sets for column in each.columns)
        return next((column[-1] for column in reversed(list(columns)) if column), None)

    @property
    def gap(self) -> float:
        """Returns the largest empty height at the foot of any column."""
        if not self.column_sets:
            return self.room
        last = self.column_sets[-1]
        return max(0, self.height - last.top - min(map(height_of, last.columns)))


class _Run:
    """Consecutive strips of one width, with running totals to measure any column quickly."""

    def __init__(self, strips: Sequence[Strip], room: float) -> None:
        self.strips, self._room = strips, room
        self._ends = [0.0, *accumulate(s.space + s.height + s.footnote_height for s in strips)]
        self._shrinkable = [0.0, *accumulate(strip.shrinkable for strip in strips)]

    def height(self, start: int, end: int) -> float:
        if end <= start:
            return 0
        first = self.strips[start]
        above = height_of(first.header) if first.header else -first.space
        return self._ends[end] - self._ends[start] + above

    def ends(self, start: int) -> range:
        """Returns the indexes at which a column that begins at `start` can end."""
        ends = range(start, len(self.strips) + 1)
        return ends[: bisect(ends, False, key=lambda end: not self._fits(start, end))]

    def penalty(self, end: int) -> float:
        return self.strips[end - 1].penalty if 0 < end < len(self.strips) else 0

    def _page_penalty(self, end: int) -> float:
        is_held = 0 < end < len(self.strips) and self.strips[end - 1].holds_page
        return self.penalty(end) + _HELD_COST * is_held

    def shrink_cost(self, start: int, end: int) -> float:
        """Returns the cost of shrinking a column's figures to fit."""
        excess = max(0, self.height(start, end) - self._room)
        return excess * (_SHRINK_COST + excess)

    def cost(self, start: int, end: int) -> float:
        gap = max(0, self._room - self.height(start, end))
        return gap**2 + self.shrink_cost(start, end) + self.penalty(end)

    def balanced(self, columns: int) -> tuple[int, ...] | None:
        """Returns the ends of even columns that hold the whole run, or None if it is too long."""
        last = len(self.strips)
        middles = self.ends(0) if columns > 1 else [0]
        whole = [m for m in middles if self.penalty(m) < NEVER and self._fits(m, last)]
        if not whole:
            return None

        def unevenness(middle: int) -> float:
            first, second = self.height(0, middle), self.height(middle, last)
            # Of two that are nearly even, the longer should come first.
            longer_last = 8 * max(0, second - first)
            return (first - second) ** 2 / 4 + longer_last + self.penalty(middle)

        return (min(whole, key=unevenness), last)[-columns:]

    def filled(self, columns: int, may_wait: bool) -> tuple[int, ...]:
        """Returns the ends of the columns that fill the room best.

        With `may_wait`, they may be empty, which leaves the run for the next page.
        """
        best: dict[int, tuple[float, tuple[int, ...]]] = {
            end: (self.cost(0, end), (end,)) for end in self._late_ends(0) if end
        }
        for _ in range(columns - 1):
            options = sorted(
                (cost + self.cost(start, end), (*ends, end))
                for start, (cost, ends) in best.items()
                for end in self._late_ends(start)
            )
            best = {ends[-1]: (cost, ends) for cost, ends in reversed(options)}
        # A page break separates things more than a column break does.
        best = {
            end: (cost + _PAGE_BREAK_WEIGHT * self._page_penalty(end), e)
            for end, (cost, e) in best.items()
        }
        if may_wait:
            best[0] = columns * self.cost(0, 0), ()
        # If nothing fits even on an empty page, one strip is placed anyway.
        return min(best.values(), default=(0, (1,)))[1]

    def cut(self, ends: tuple[int, ...]) -> tuple[Sequence[Strip], ...]:
        columns = (self.strips[start:end] for start, end in zip((0, *ends), ends, strict=False))
        return tuple([*column[0].header, *column] if column else column for column in columns)

    def _late_ends(self, start: int) -> list[int]:
        """Returns the last few possible ends. An earlier one only leaves a larger gap."""
        ends = self.ends(start)
        allowed = [end for end in ends if self.penalty(end) < NEVER]
        for_page = [end for end in allowed if self._page_penalty(end) < _HELD_COST]
        return sorted({*allowed[-_CHOICES:], *for_page[-_CHOICES:], *ends[-1:]})

    def _fits(self, start: int, end: int) -> bool:
        return (
            self.height(start, end) - (self._shrinkable[end] - self._shrinkable[start])
            <= self._room
        )


def paginate(
    strips: Sequence[Strip], height: float, first_top: float, columns: int
) -> list[PageLayout]:
    """Divides strips into pages. `first_top` is the height that the title block takes."""
    pages: list[PageLayout] = []
    breaks = [index for index, strip in enumerate(strips[:-1], 1) if strip.ends_page]
    for start, end in pairwise([0, *breaks, len(strips)]):
        waiting = list(strips[start:end])
        while waiting or not pages:
            pages.append(PageLayout(height, 0 if pages else first_top))
            waiting = _fill(pages[-1], waiting, columns)
        pages[-1].forced = end < len(strips)
    return pages


def _fill(page: PageLayout, waiting: list[Strip], columns: int) -> list[Strip]:
    """Adds sets of columns until the page is full, and returns the remaining strips."""
    floated: list[Strip] = []
    while waiting:
        run = _Run(_leading_run(waiting[:_MAX_LOOKAHEAD]), page.room)
        count = 1 if run.strips[0].wide else columns
        ends = run.balanced(count)
        if ends is None:
            ends = run.filled(count, may_wait=page.top > 0)
            if ends:
                page.add(run.cut(ends), page.room)
            return floated + waiting[max(ends, default=0) :]
        height = min(page.room, max(map(height_of, run.cut(ends))))
        rest = waiting[len(run.strips) :]
        if span := _must_float(rest, page.room - height - _COLUMN_SET_GAP, bool(floated)):
            floated += rest[:span]
            waiting = [*run.strips, *rest[span:]]
        else:
            page.add(run.cut(ends), height)
            waiting = rest
    return floated


def _leading_run(strips: Sequence[Strip]) -> list[Strip]:
    return list(takewhile(lambda strip: strip.wide == strips[0].wide, strips))


def _must_float(rest: Sequence[Strip], room: float, others_wait: bool) -> int:
    """Returns how many strips of the next wide figure must move to the next page.

    The text after it then fills this page. A figure that comes with its heading is never moved,
    nor is a table that is long enough to be split.
    """
    if not rest or not rest[0].wide:
        return 0
    wide = _leading_run(rest)
    if any(s.bookmark or not s.may_float for s in wide) or height_of(wide) > _MAX_FLOAT_HEIGHT:
        return 0
    return len(wide) if others_wait or not _Run(wide, room).balanced(1) else 0
