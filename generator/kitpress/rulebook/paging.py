"""Chooses where columns and pages end."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, takewhile
from typing import NamedTuple

from kitpress.rulebook.slices import NEVER, Slice, height_of

_BAND_GAP = 5.0
_MORE_THAN_A_PAGE = 2000
"""Slices. Looking no further keeps a long book from taking quadratic time."""
_CHOICES = 12
_TURNING = 2
_SHRINKING = 12.0
"""The cost of each millimetre that figures shrink by, besides its square, which a gap costs too."""


class Band(NamedTuple):
    """Columns side by side, or one that spans the page."""

    columns: tuple[Sequence[Slice], ...]
    top: float
    height: float


@dataclass
class PageLayout:
    """A page that is being filled."""

    height: float
    top: float = 0
    """Where its next band starts."""
    bands: list[Band] = field(default_factory=list)

    @property
    def room(self) -> float:
        return self.height - self.top

    def add(self, columns: tuple[Sequence[Slice], ...], height: float) -> None:
        self.bands.append(Band(columns, self.top, height))
        self.top += height + _BAND_GAP

    @property
    def penalty(self) -> float:
        """Of the break at its end."""
        ends = [column[-1].penalty for band in self.bands for column in band.columns if column]
        return ends[-1] if ends else 0

    @property
    def gap(self) -> float:
        """The most that any of its columns falls short of the foot of the page."""
        if not self.bands:
            return self.room
        last = self.bands[-1]
        return max(0, self.height - last.top - min(map(height_of, last.columns)))


class _Run:
    """Slices of one width, measured so that any column of them can be weighed at once."""

    def __init__(self, slices: Sequence[Slice], room: float) -> None:
        self.slices, self._room = slices, room
        self._ends = [0.0, *accumulate(piece.space + piece.height for piece in slices)]
        self._gives = [0.0, *accumulate(piece.give for piece in slices)]

    def height(self, start: int, end: int) -> float:
        return self._ends[end] - self._ends[start] - self.slices[start].space if end > start else 0

    def ends(self, start: int) -> range:
        """Where a column from `start` can end."""
        ends = range(start, len(self.slices) + 1)
        return ends[: bisect(ends, False, key=lambda end: not self._fits(start, end))]

    def penalty(self, end: int) -> float:
        return self.slices[end - 1].penalty if 0 < end < len(self.slices) else 0

    def squeeze(self, start: int, end: int) -> float:
        excess = max(0, self.height(start, end) - self._room)
        return excess * (_SHRINKING + excess)

    def cost(self, start: int, end: int) -> float:
        gap = max(0, self._room - self.height(start, end))
        return gap**2 + self.squeeze(start, end) + self.penalty(end)

    def balanced(self, columns: int) -> tuple[int, ...] | None:
        """The ends of even columns that hold the whole run, if there is room for it."""
        last = len(self.slices)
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
        """The ends of the columns that fill the room best. If the run `may_wait`, even none."""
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
        # Turning the page parts things further than going on to the next column does.
        best = {end: (cost + _TURNING * self.penalty(end), e) for end, (cost, e) in best.items()}
        if may_wait:
            best[0] = columns * self.cost(0, 0), ()
        # Where nothing fits even an empty page, the rules must still go on.
        return min(best.values(), default=(0, (1,)))[1]

    def cut(self, ends: tuple[int, ...]) -> tuple[Sequence[Slice], ...]:
        return tuple(self.slices[start:end] for start, end in zip((0, *ends), ends, strict=False))

    def _late_ends(self, start: int) -> list[int]:
        """The few that are worth weighing: an earlier end only leaves a larger gap."""
        ends = self.ends(start)
        allowed = [end for end in ends if self.penalty(end) < NEVER]
        return sorted({*allowed[-_CHOICES:], *ends[-1:]})

    def _fits(self, start: int, end: int) -> bool:
        return self.height(start, end) - (self._gives[end] - self._gives[start]) <= self._room


def paginate(
    slices: Sequence[Slice], height: float, first_top: float, columns: int
) -> list[PageLayout]:
    """`first_top` is the room that the masthead takes."""
    leaves, waiting = [PageLayout(height, first_top)], list(slices)
    while True:
        waiting = _fill(leaves[-1], waiting, columns)
        if not waiting:
            return leaves
        leaves.append(PageLayout(height))


def _fill(leaf: PageLayout, waiting: list[Slice], columns: int) -> list[Slice]:
    """Adds bands until the page is full, and returns what is left."""
    floated: list[Slice] = []
    while waiting:
        run = _Run(_leading_run(waiting[:_MORE_THAN_A_PAGE]), leaf.room)
        count = 1 if run.slices[0].wide else columns
        ends = run.balanced(count)
        if ends is None:
            ends = run.filled(count, may_wait=leaf.top > 0)
            if ends:
                leaf.add(run.cut(ends), leaf.room)
            return floated + waiting[max(ends, default=0) :]
        height = min(leaf.room, max(map(height_of, run.cut(ends))))
        rest = waiting[len(run.slices) :]
        if span := _must_float(rest, leaf.room - height - _BAND_GAP, bool(floated)):
            floated += rest[:span]
            waiting = [*run.slices, *rest[span:]]
        else:
            leaf.add(run.cut(ends), height)
            waiting = rest
    return floated


def _leading_run(slices: Sequence[Slice]) -> list[Slice]:
    return list(takewhile(lambda piece: piece.wide == slices[0].wide, slices))


def _must_float(rest: Sequence[Slice], room: float, others_wait: bool) -> int:
    """How many slices, of a wide figure that is next, must wait for the next page.

    The text after it then fills this page. One that comes with its heading stays in its place.
    """
    if not rest or not rest[0].wide:
        return 0
    wide = _leading_run(rest)
    if any(piece.bookmark for piece in wide):
        return 0
    return len(wide) if others_wait or not _Run(wide, room).balanced(1) else 0
