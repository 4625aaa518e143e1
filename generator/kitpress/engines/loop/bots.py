"""The bots of the loop engine. They see the game state, but not the order of the deck."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random

from kitpress.engines.loop.circuits import TileSupply
from kitpress.engines.loop.grid import CACHE_SIZE, TrackGrid, TrackHead
from kitpress.engines.loop.moves import DISCARD, PLAY_JOKER, ROLL, Move
from kitpress.engines.loop.race import Race
from kitpress.engines.loop.state import LoopRules, RailLine, Tile, landing_space

Bot = Callable[[Race], Move]

LOOK_AHEAD = 4
"""How many tiles the sensible bot looks ahead. Beyond them, it assumes the shortest way."""

MEAN_ROLL = 3.5


def random_bot(rules: LoopRules, random: Random) -> Bot:
    return lambda race: random.choice(race.legal)


def sensible_bot(rules: LoopRules, random: Random) -> Bot:
    return _cached_bot(rules).choose


BOTS: Mapping[str, Callable[[LoopRules, Random], Bot]] = {
    "sensible": sensible_bot,
    "random": random_bot,
}


def _rolls_to_go(spaces: int) -> float:
    """Returns the expected rolls to reach the buffer. The last, exact roll takes six tries."""
    return 0 if spaces == 0 else 6 if spaces <= 6 else 6.6 + (spaces - 6) / MEAN_ROLL


_MAX_DISTANCE = 200
_PENALTY = [_rolls_to_go(spaces) ** 2 for spaces in range(_MAX_DISTANCE + 1)]
"""The cost of each distance from the buffer. It is squared, as the slower pawn matters most."""


class SensibleBot:
    """A bot that keeps its pawns together, lays towards the buffer, and gives tiles to gain."""

    def __init__(self, rules: LoopRules) -> None:
        self._grid: TrackGrid = rules.grid
        supply, total = TileSupply.of(rules.tiles), max(1, len(rules.tiles))
        self._odds = {"curve": supply.curves / total, "straight": supply.straights / total}
        self._sleepers = sum(tile.sleepers for tile in rules.tiles) / total
        self._spaces_to_lay = lru_cache(CACHE_SIZE)(self._estimate_spaces)

    def choose(self, race: Race) -> Move:
        side, pawns = race.state.seats[race.chooser]
        line = race.state.lines[side]
        action = race.legal[0].action
        if action == "advance":
            return self._assign(race, line)
        if action == "roll":
            # A joker adds two rolls to a turn of one die, but only one to a turn of two.
            return PLAY_JOKER if len(pawns) == 1 or line.buffer in line.pawns else ROLL
        assert race.tile is not None
        if action == "lay":
            ways = line.ways[race.tile.shape]
            return min(
                race.legal, key=lambda move: self._spaces_to_lay(ways[move.turn], LOOK_AHEAD)
            )
        return self._offer(race, line, race.tile)

    def _assign(self, race: Race, line: RailLine) -> Move:
        """Chooses which die moves which pawn."""
        pawns, total = line.pawns, sum(race.dice)
        goal = line.buffer or line.end + int(self._spaces_to_lay(line.head, LOOK_AHEAD))
        best, least = race.legal[0], float("inf")
        for move in race.legal:
            other = pawns[1 - move.pawn]
            first = _best_case_landing(pawns[move.pawn], move.pips, other, line)
            if total > move.pips:
                other = _best_case_landing(other, total - move.pips, first, line)
            ahead, behind = abs(goal - first), abs(goal - other)
            if ahead > _MAX_DISTANCE or behind > _MAX_DISTANCE:
                return move
            penalty = _PENALTY[ahead] + _PENALTY[behind]
            if penalty < least:
                best, least = move, penalty
        return best

    def _offer(self, race: Race, line: RailLine, tile: Tile) -> Move:
        """Chooses to give or discard a tile, by comparing its own loss with the rival's detour."""
        pawn, pips = race.moving
        stood = line.pawns[pawn]
        cost: float = min(pips, stood) + line.end - stood
        if line.pawns[1 - pawn] < stood:
            cost /= 2  # The leading pawn would be waiting for the other anyway.
        best, most = DISCARD, cost
        for move in race.legal[:-1]:
            rival = race.state.lines[move.side]
            after = min(
                self._spaces_to_lay(to, LOOK_AHEAD) for to in rival.ways[tile.shape].values()
            )
            harm = 2 * (tile.sleepers + after - self._spaces_to_lay(rival.head, LOOK_AHEAD))
            if harm > most:
                best, most = move, harm
        return best

    def _estimate_spaces(self, head: TrackHead, depth: int) -> float:
        """Returns the expected spaces still to be laid. A useless draw counts as a lost roll."""
        if depth == 0 or self._grid.closed(head):
            return (self._grid.distance(head) or 0) * self._sleepers
        usable = spaces = 0.0
        for shape, ways in self._grid.ways(head).items():
            if ways:
                usable += self._odds[shape]
                nearest = min(self._spaces_to_lay(after, depth - 1) for after in ways.values())
                spaces += self._odds[shape] * (self._sleepers + nearest)
        return (spaces + (1 - usable) * MEAN_ROLL / 2) / usable if usable else _MAX_DISTANCE


_cached_bot = lru_cache(4)(SensibleBot)


def _best_case_landing(space: int, pips: int, other: int, line: RailLine) -> int:
    """Returns where a pawn stops if every tile that it needs can be laid."""
    target = space + pips
    if line.buffer is None:
        return target - 1 if target == other else target
    return landing_space(space, pips, other, line)


def play_out(race: Race, bots: list[Bot]) -> None:
    """Plays to the end. A bot is asked only when it has a choice."""
    while legal := race.legal:
        race.play(legal[0] if len(legal) == 1 else bots[race.chooser](race))
