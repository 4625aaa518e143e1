"""Chooses the seams that divide a board among the fewest sheets, avoiding its labels."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from kitpress.press.patterns import TOLERANCE
from kitpress.scene import Box, Size

_STEP = 0.5
_CLEARANCE = 1.0
"""A seam this close to a label has a small cost, since cuts are not exact."""
_SLIVER = 20.0
"""The least distance between a seam and the edge of the board."""


class Division(NamedTuple):
    """The parts of a board that go on each sheet, in rows."""

    rows: tuple[tuple[Box, ...], ...]
    turned: bool
    """Whether the board lies sideways on the paper."""

    @property
    def tiles(self) -> list[Box]:
        return [tile for row in self.rows for tile in row]


class _Word(NamedTuple):
    """The extent of a label along one axis, and the cost of cutting through it."""

    start: float
    end: float
    weight: float


def sheets_needed(board: Size, room: Size) -> int:
    return min(math.prod(map(_parts, board, way)) for way in (room, room[::-1]))


def divide(board: Size, room: Size, labels: Sequence[Box]) -> Division:
    """Divides a board into rows of tiles, none larger than `room`."""
    fewest = sheets_needed(board, room)
    choices = [
        (*_rows(board, way, labels), turned)
        for turned, way in ((False, room), (True, Size(*room[::-1])))
        if math.prod(map(_parts, board, way)) == fewest
    ]
    _, rows, turned = min(choices, key=lambda choice: choice[0])
    return Division(rows, turned)


def _rows(
    board: Size, room: Size, labels: Sequence[Box]
) -> tuple[float, tuple[tuple[Box, ...], ...]]:
    """Returns the cost of the labels that are cut, and the rows of tiles."""
    harm, ys = _seams(board.height, room.height, [_word(b.y, b.bottom, b) for b in labels])
    _, straight = _seams(board.width, room.width, [_word(b.x, b.right, b) for b in labels])
    rows = []
    for top, bottom in pairwise(ys):
        words = [_word(b.x, b.right, b) for b in labels if b.y < bottom and b.bottom > top]
        # Straight seams are neater and can be folded, so a row's seams move only to avoid labels.
        stepped_harm, xs = _seams(board.width, room.width, words)
        if sum(_harm(x, words) for x in straight[1:-1]) <= stepped_harm:
            xs = straight
        harm += stepped_harm
        rows.append(tuple(Box(x, top, end - x, bottom - top) for x, end in pairwise(xs)))
    return harm, tuple(rows)


def _seams(length: float, room: float, words: Sequence[_Word]) -> tuple[float, list[float]]:
    """Returns the cost of the labels that are cut, and the edges of the parts on one axis.

    The parts are as even as the labels allow. Seam k lies at k * room, less some of the slack, and
    each seam uses at least as much slack as the one before. So it is enough to keep the best seams
    so far for each amount of slack used (dynamic programming).
    """
    parts = _parts(length, room)
    slack = max(0, parts * room - length)
    steps = max(1, math.ceil(slack / _STEP))
    best: list[tuple[float, float, tuple[float, ...]]] = [(0, 0, ())] * (steps + 1)
    for seam in range(1, parts):
        last, even = seam * room, seam * length / parts
        low, high = last - slack - _CLEARANCE, last + _CLEARANCE
        near = [word for word in words if word.end > low and word.start < high]
        tried = []
        for step, (harm, unevenness, seams) in enumerate(accumulate(best, min)):
            at = last - slack * step / steps
            cost = _harm(at, near) if _SLIVER <= at <= length - _SLIVER else 1e6
            tried.append((harm + cost, unevenness + (at - even) ** 2, (*seams, at)))
        best = tried
    harm, _, seams = min(best)
    return harm, [0, *seams, length]


def _word(start: float, end: float, label: Box) -> _Word:
    """Returns a label's span. A long name costs more to cut than a numeral."""
    return _Word(start, end, math.ceil(max(label.size)))


def _harm(at: float, words: Sequence[_Word]) -> float:
    """Returns the cost of a seam at this position."""
    return sum(
        weight if start < at < end else 1
        for start, end, weight in words
        if start - _CLEARANCE < at < end + _CLEARANCE
    )


def _parts(length: float, room: float) -> int:
    return max(1, math.ceil((length - TOLERANCE) / room))
