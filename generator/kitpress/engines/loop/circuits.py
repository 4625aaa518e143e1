"""Searches through the ways of closing a track. Each is bounded, as their number explodes."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from kitpress.engines.loop.grid import REMEMBERED, Grid, Head
from kitpress.engines.loop.state import Tile
from kitpress.engines.wording import counted

SURVEY_EFFORT = 1_000_000
"""Tiles tried in counting circuits, times the cells of the board: a try costs more on a big one."""


class Supply(NamedTuple):
    curves: int
    straights: int

    @staticmethod
    def of(tiles: Iterable[Tile]) -> Supply:
        shapes = [tile.shape for tile in tiles]
        return Supply(shapes.count("curve"), shapes.count("straight"))

    def __str__(self) -> str:
        return f"{counted(self.curves, 'curve')} and {counted(self.straights, 'straight')}"

    def plus(self, shape: str, count: int) -> Supply:
        if shape == "curve":
            return Supply(self.curves + count, self.straights)
        return Supply(self.curves, self.straights + count)


class CircuitStats(NamedTuple):
    """Unless it is `complete`, every figure but `shortest` is a lower bound."""

    circuits: int
    shortest: int
    longest: int
    most: Supply
    """The most tiles of each shape that any one circuit takes."""
    complete: bool


def survey(grid: Grid) -> CircuitStats | None:
    """Counts a board's circuits, whatever the tiles. None if it has none."""
    shortest = grid.distance(grid.origin)
    if shortest is None:
        return None
    found: list[Supply] = []
    pending = [(grid.origin, Supply(0, 0))]
    for _ in range(SURVEY_EFFORT // (grid.width * grid.height)):
        if not pending:
            break
        head, used = pending.pop()
        if grid.closed(head):
            found.append(used)
        for shape, ways in grid.ways(head).items():
            pending += [(after, used.plus(shape, 1)) for after in ways.values()]
    most = Supply(max(used.curves for used in found), max(used.straights for used in found))
    return CircuitStats(len(found), shortest, max(map(sum, found)), most, complete=not pending)


def can_close(grid: Grid, head: Head, supply: Supply, effort: int) -> bool:
    """False once it is proved, in `effort` tries, that these tiles cannot close this track."""
    direct = _direct(grid, head)
    if direct.curves <= supply.curves and direct.straights <= supply.straights:
        return True
    return _search(grid, head, supply, effort)


@lru_cache(REMEMBERED)
def _direct(grid: Grid, head: Head) -> Supply:
    """The tiles of one shortest way home, which settle nearly every question with no search."""
    used = Supply(0, 0)
    while not grid.closed(head):
        _, shape, head = _nearest_last(grid, head)[-1]
        used = used.plus(shape, 1)
    return used


@lru_cache(REMEMBERED)
def _search(grid: Grid, head: Head, supply: Supply, effort: int) -> bool:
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


def _curves_may_close(grid: Grid, head: Head) -> bool:
    """Each curve changes both the axis of travel and the colour of the cell, as on a chessboard."""
    steps = sum(grid.locate(head.cell)) + sum(grid.locate(grid.buffer))
    return (steps + head.heading + grid.enters) % 2 == 0


def _nearest_last(grid: Grid, head: Head) -> list[tuple[int, str, Head]]:
    ways = grid.ways(head).items()
    heads = ((shape, after) for shape, turns in ways for after in turns.values())
    return sorted(((grid.distance(to) or 0, shape, to) for shape, to in heads), reverse=True)
