"""The board's grid: where a tile may lead, and whether the track can still reach the buffer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

Compass = Literal["north", "east", "south", "west"]
Turn = Literal["left", "straight", "right"]

COMPASS: tuple[Compass, ...] = ("north", "east", "south", "west")
"""A heading is an index here, so that adding one turns right."""

QUARTERS: Mapping[Turn, int] = {"left": -1, "straight": 0, "right": 1}
TURNS: Mapping[str, tuple[Turn, ...]] = {"curve": ("left", "right"), "straight": ("straight",)}
FREE, BLOCKED, START, BUFFER = ".xSB"

CACHE_SIZE = 20_000
"""The most entries in a cache of positions. A large grid has too many to keep them all."""


class TrackHead(NamedTuple):
    """The open end of a track: the cell that it runs into, and the free cells as a set of bits."""

    cell: int
    heading: int
    free: int


Ways = Mapping[str, Mapping[Turn, TrackHead]]


class TrackGrid:
    """The cells of a board, numbered row by row.

    There is an extra row above and an extra column to the right, so that a step off the board lands
    on a cell that is never free.
    """

    def __init__(self, rows: Sequence[str], leaves: Compass, enters: Compass) -> None:
        self.rows = tuple(rows)
        self.width, self.height = len(rows[0]), len(rows)
        self._stride = self.width + 1
        self._steps = (-self._stride, 1, self._stride, -1)
        marks = {
            (y + 1) * self._stride + x: mark
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
        }
        self.start = next(cell for cell, mark in marks.items() if mark == START)
        self.buffer = next(cell for cell, mark in marks.items() if mark == BUFFER)
        self.leaves, self.enters = COMPASS.index(leaves), COMPASS.index(enters)
        self.last_cell = self.buffer + self._steps[self.enters]
        """The cell of the last tile of every circuit."""
        free = sum(1 << cell for cell, mark in marks.items() if mark == FREE)
        self.origin = TrackHead(self.start + self._steps[self.leaves], self.leaves, free)
        self._ways: dict[TrackHead, Ways] = {}

    def locate(self, cell: int) -> tuple[int, int]:
        """Returns a cell's column and row, from 0."""
        row, column = divmod(cell, self._stride)
        return column, row - 1

    def closed(self, head: TrackHead) -> bool:
        """Returns whether the track has reached the buffer."""
        return head.cell == self.buffer and head.heading == (self.enters + 2) % 4

    def distance(self, head: TrackHead) -> int | None:
        """Returns the fewest tiles that close the circuit, or None if it cannot be closed."""
        if self.closed(head):
            return 0
        unseen, stride, last_cell = head.free, self._stride, 1 << self.last_cell
        front, tiles = unseen & 1 << head.cell, 1
        while front:
            if front & last_cell:
                return tiles
            unseen ^= front
            front = (front << 1 | front >> 1 | front << stride | front >> stride) & unseen
            tiles += 1
        return None

    def extended(self, head: TrackHead, turn: Turn) -> TrackHead:
        """Returns the end of the track after one more tile."""
        heading = (head.heading + QUARTERS[turn]) % 4
        return TrackHead(head.cell + self._steps[heading], heading, head.free & ~(1 << head.cell))

    def ways(self, head: TrackHead) -> Ways:
        """Returns, for each shape, the ways to lay it after which the circuit can still close."""
        ways = self._ways.get(head)
        if ways is None:
            if len(self._ways) >= CACHE_SIZE:
                self._ways.clear()
            ways = self._ways[head] = {
                shape: self._closable(head, turns) for shape, turns in TURNS.items()
            }
        return ways

    def _closable(self, head: TrackHead, turns: Sequence[Turn]) -> dict[Turn, TrackHead]:
        if not head.free >> head.cell & 1:
            return {}
        heads = {turn: self.extended(head, turn) for turn in turns}
        return {turn: after for turn, after in heads.items() if self.distance(after) is not None}
