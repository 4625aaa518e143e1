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
_MIN_PART = 20.0
"""The least distance between a seam and the edge of the board."""


class TileLayout(NamedTuple):
    """The parts of a board that go on each sheet, in rows."""

    rows: tuple[tuple[Box, ...], ...]
    turned: bool
    """Whether the board lies sideways on the paper."""

    @property
    def tiles(self) -> list[Box]:
        return [tile for row in self.rows for tile in row]


class _LabelSpan(NamedTuple):
    """The extent of a label along one axis, and the cost of cutting through it."""

    start: float
    end: float
    weight: float


def sheets_needed(board: Size, room: Size) -> int:
    return min(math.prod(map(_parts, board, way)) for way in (room, room[::-1]))


def divide(board: Size, room: Size, labels: Sequence[Box]) -> TileLayout:
    """Divides a board into rows of tiles, none larger than `room`."""
    fewest = sheets_needed(board, room)
    choices = [
        (*_rows(board, way, labels), turned)
        for turned, way in ((False, room), (True, Size(*room[::-1])))
        if math.prod(map(_parts, board, way)) == fewest
    ]
    _, rows, turned = min(choices, key=lambda choice: choice[0])
    return TileLayout(rows, turned)


def _rows(
    board: Size, room: Size, labels: Sequence[Box]
) -> tuple[float, tuple[tuple[Box, ...], ...]]:
    """Returns the cost of the labels that are cut, and the rows of tiles."""
    cost, ys = _seams(board.height, room.height, [_label_span(b.y, b.bottom, b) for b in labels])
    _, straight = _seams(board.width, room.width, [_label_span(b.x, b.right, b) for b in labels])
    rows = []
    for top, bottom in pairwise(ys):
        spans = [_label_span(b.x, b.right, b) for b in labels if b.y < bottom and b.bottom > top]
        # Straight seams are neater and can be folded, so a row's seams move only to avoid labels.
        stepped_cost, xs = _seams(board.width, room.width, spans)
        if sum(_cost(x, spans) for x in straight[1:-1]) <= stepped_cost:
            xs = straight
        cost += stepped_cost
        rows.append(tuple(Box(x, top, end - x, bottom - top) for x, end in pairwise(xs)))
    return cost, tuple(rows)


def _seams(length: float, room: float, spans: Sequence[_LabelSpan]) -> tuple[float, list[float]]:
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
        near = [span for span in spans if span.end > low and span.start < high]
        tried = []
        for step, (cost, unevenness, seams) in enumerate(accumulate(best, min)):
            at = last - slack * step / steps
            added = _cost(at, near) if _MIN_PART <= at <= length - _MIN_PART else 1e6
            tried.append((cost + added, unevenness + (at - even) ** 2, (*seams, at)))
        best = tried
    cost, _, seams = min(best)
    return cost, [0, *seams, length]


def _label_span(start: float, end: float, label: Box) -> _LabelSpan:
    """Returns a label's span. A long name costs more to cut than a numeral."""
    return _LabelSpan(start, end, math.ceil(max(label.size)))


def _cost(at: float, spans: Sequence[_LabelSpan]) -> float:
    """Returns the cost of a seam at this position."""
    return sum(
        weight if start < at < end else 1
        for start, end, weight in spans
        if start - _CLEARANCE < at < end + _CLEARANCE
    )


def _parts(length: float, room: float) -> int:
    return max(1, math.ceil((length - TOLERANCE) / room))
