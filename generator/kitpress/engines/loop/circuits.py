"""Counts a board's circuits, and tests whether a track can be closed. Searches are bounded."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from kitpress.engines.loop.grid import CACHE_SIZE, TrackGrid, TrackHead
from kitpress.engines.loop.state import Tile
from kitpress.engines.wording import counted

COUNTING_EFFORT = 1_000_000
"""The limit on tiles tried in counting circuits, times the cells of the board."""


class TileSupply(NamedTuple):
    """A number of curves and a number of straights."""

    curves: int
    straights: int

    @staticmethod
    def of(tiles: Iterable[Tile]) -> TileSupply:
        shapes = [tile.shape for tile in tiles]
        return TileSupply(shapes.count("curve"), shapes.count("straight"))

    def __str__(self) -> str:
        return f"{counted(self.curves, 'curve')} and {counted(self.straights, 'straight')}"

    def plus(self, shape: str, count: int) -> TileSupply:
        if shape == "curve":
            return TileSupply(self.curves + count, self.straights)
        return TileSupply(self.curves, self.straights + count)


class CircuitStats(NamedTuple):
    """Figures on a board's circuits. Unless `complete`, all but `shortest` are lower bounds."""

    circuits: int
    shortest: int
    longest: int
    most: TileSupply
    """The most tiles of each shape that any one circuit takes."""
    complete: bool


def circuit_stats(grid: TrackGrid) -> CircuitStats | None:
    """Counts a board's circuits, assuming unlimited tiles. Returns None if it has none."""
    shortest = grid.distance(grid.origin)
    if shortest is None:
        return None
    found: list[TileSupply] = []
    pending = [(grid.origin, TileSupply(0, 0))]
    for _ in range(COUNTING_EFFORT // (grid.width * grid.height)):
        if not pending:
            break
        head, used = pending.pop()
        if grid.closed(head):
            found.append(used)
        for shape, ways in grid.ways(head).items():
            pending += [(after, used.plus(shape, 1)) for after in ways.values()]
    most = TileSupply(max(used.curves for used in found), max(used.straights for used in found))
    return CircuitStats(len(found), shortest, max(map(sum, found)), most, complete=not pending)


def can_close(grid: TrackGrid, head: TrackHead, supply: TileSupply, effort: int) -> bool:
    """Returns False only if `effort` tries prove that these tiles cannot close the track."""
    direct = _shortest_supply(grid, head)
    if direct.curves <= supply.curves and direct.straights <= supply.straights:
        return True
    return _search(grid, head, supply, effort)


@lru_cache(CACHE_SIZE)
def _shortest_supply(grid: TrackGrid, head: TrackHead) -> TileSupply:
    """Returns the tiles of one shortest way to the buffer. This usually avoids a search."""
    used = TileSupply(0, 0)
    while not grid.closed(head):
        _, shape, head = _nearest_last(grid, head)[-1]
        used = used.plus(shape, 1)
    return used


@lru_cache(CACHE_SIZE)
def _search(grid: TrackGrid, head: TrackHead, supply: TileSupply, effort: int) -> bool:
    if supply.straights == 0 and not _curves_may_close(grid, head):
        return False
    pending = [(head, supply)]
    for _ in range(effort):
        if not pending:
            return False
        head, supply = pending.pop()
        if grid.closed(head):
            return True
        for distance, shape, after in _nearest_last(grid, head):
            left = supply.plus(shape, -1)
            if min(left) >= 0 and distance <= sum(left):
                pending.append((after, left))
    return True


def _curves_may_close(grid: TrackGrid, head: TrackHead) -> bool:
    """Returns whether curves alone could close the track.

    Each curve changes both the axis of travel and the colour of the cell, as on a chessboard.
    """
    steps = sum(grid.locate(head.cell)) + sum(grid.locate(grid.buffer))
    return (steps + head.heading + grid.enters) % 2 == 0


def _nearest_last(grid: TrackGrid, head: TrackHead) -> list[tuple[int, str, TrackHead]]:
    ways = grid.ways(head).items()
    heads = ((shape, after) for shape, turns in ways for after in turns.values())
    return sorted(((grid.distance(to) or 0, shape, to) for shape, to in heads), reverse=True)
