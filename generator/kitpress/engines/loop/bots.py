"""Players for simulation. They read the table and the drawn tile, never the order of the deck."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random

from kitpress.engines.loop.circuits import Supply
from kitpress.engines.loop.grid import REMEMBERED, Grid, Head
from kitpress.engines.loop.moves import DISCARD, PLAY_JOKER, ROLL, Move
from kitpress.engines.loop.race import Race
from kitpress.engines.loop.state import Line, Rules, Tile, landing

Bot = Callable[[Race], Move]

LOOK_AHEAD = 4
"""Tiles. Further on, the sensible bot takes the shortest way for granted."""

MEAN_ROLL = 3.5


def random_bot(rules: Rules, random: Random) -> Bot:
    return lambda race: random.choice(race.legal)


def sensible_bot(rules: Rules, random: Random) -> Bot:
    return _sensible(rules).choose


BOTS: Mapping[str, Callable[[Rules, Random], Bot]] = {
    "sensible": sensible_bot,
    "random": random_bot,
}


def _rolls_to_go(spaces: int) -> float:
    """Within one roll of the buffer, the exact count takes six tries from any space."""
    return 0 if spaces == 0 else 6 if spaces <= 6 else 6.6 + (spaces - 6) / MEAN_ROLL


_HORIZON = 200
_BURDEN = [_rolls_to_go(spaces) ** 2 for spaces in range(_HORIZON + 1)]
"""Squared, because the slower pawn decides when a side is home."""


class Sensible:
    """Keeps its pawns level, lays towards the buffer, and gives a tile only when that pays."""

    def __init__(self, rules: Rules) -> None:
        self._grid: Grid = rules.grid
        supply, total = Supply.of(rules.tiles), max(1, len(rules.tiles))
        self._odds = {"curve": supply.curves / total, "straight": supply.straights / total}
        self._sleepers = sum(tile.sleepers for tile in rules.tiles) / total
        self._outlook = lru_cache(REMEMBERED)(self._look_ahead)

    def choose(self, race: Race) -> Move:
        side, pawns = race.table.seats[race.chooser]
        line = race.table.lines[side]
        action = race.legal[0].action
        if action == "advance":
            return self._assign(race, line)
        if action == "roll":
            # A joker adds two rolls to a turn of one die, but only one to a turn of two.
            return PLAY_JOKER if len(pawns) == 1 or line.buffer in line.pawns else ROLL
        assert race.tile is not None
        if action == "lay":
            ways = line.ways[race.tile.shape]
            return min(race.legal, key=lambda move: self._outlook(ways[move.turn], LOOK_AHEAD))
        return self._offer(race, line, race.tile)

    def _assign(self, race: Race, line: Line) -> Move:
        pawns, total = line.pawns, sum(race.dice)
        goal = line.buffer or line.end + int(self._outlook(line.head, LOOK_AHEAD))
        best, least = race.legal[0], float("inf")
        for move in race.legal:
            other = pawns[1 - move.pawn]
            first = _hoped(pawns[move.pawn], move.pips, other, line)
            if total > move.pips:
                other = _hoped(other, total - move.pips, first, line)
            ahead, behind = abs(goal - first), abs(goal - other)
            if ahead > _HORIZON or behind > _HORIZON:
                return move
            burden = _BURDEN[ahead] + _BURDEN[behind]
            if burden < least:
                best, least = move, burden
        return best

    def _offer(self, race: Race, line: Line, tile: Tile) -> Move:
        """Weighs the spaces that one pawn loses against the detour of both a rival's pawns."""
        pawn, pips = race.moving
        stood = line.pawns[pawn]
        cost: float = min(pips, stood) + line.end - stood
        if line.pawns[1 - pawn] < stood:
            cost /= 2  # The leading pawn would be waiting for its fellow anyway.
        best, most = DISCARD, cost
        for move in race.legal[:-1]:
            rival = race.table.lines[move.side]
            after = min(self._outlook(to, LOOK_AHEAD) for to in rival.ways[tile.shape].values())
            harm = 2 * (tile.sleepers + after - self._outlook(rival.head, LOOK_AHEAD))
            if harm > most:
                best, most = move, harm
        return best

    def _look_ahead(self, head: Head, depth: int) -> float:
        """The spaces still to be laid, on average, counting a wasted draw as a lost roll."""
        if depth == 0 or self._grid.closed(head):
            return (self._grid.distance(head) or 0) * self._sleepers
        usable = spaces = 0.0
        for shape, ways in self._grid.ways(head).items():
            if ways:
                usable += self._odds[shape]
                nearest = min(self._outlook(after, depth - 1) for after in ways.values())
                spaces += self._odds[shape] * (self._sleepers + nearest)
        return (spaces + (1 - usable) * MEAN_ROLL / 2) / usable if usable else _HORIZON


_sensible = lru_cache(4)(Sensible)


def _hoped(space: int, pips: int, other: int, line: Line) -> int:
    """Where a pawn stops if every tile that it needs can be laid."""
    target = space + pips
    if line.buffer is None:
        return target - 1 if target == other else target
    return landing(space, pips, other, line)


def play_out(race: Race, bots: list[Bot]) -> None:
    """Plays to the end. A bot is asked only when it has a choice."""
    while legal := race.legal:
        race.play(legal[0] if len(legal) == 1 else bots[race.chooser](race))
