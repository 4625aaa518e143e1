"""The state of a game of the loop engine: its rules, each side's track, the deck and the seats."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

from kitpress.engines.loop.grid import TrackGrid, TrackHead, Turn

MAX_PLAYERS = 6
MAX_SIDES = 3
PAWNS = "AB"


class Tile(NamedTuple):
    shape: str
    sleepers: int
    design: int = 0
    """The index of its row in `tiles`."""


JOKER = Tile("joker", 0)


@dataclass(frozen=True, eq=False)
class LoopRules:
    """The settings of one game. They are compared by identity, to be a cheap cache key."""

    grid: TrackGrid
    start_sleepers: int
    buffer_sleepers: int
    tiles: tuple[Tile, ...]
    jokers: int = 0
    """The most jokers that are shuffled into the deck. It is 0 without the variant."""
    fair_five: bool = False
    """The lone player among teams does not choose which die moves which pawn."""

    def deck(self, players: int) -> list[Tile]:
        """Returns the tiles and jokers of one game, not yet shuffled."""
        return [*self.tiles, *[JOKER] * min(players, self.jokers)]


class Dice(Protocol):
    def die(self) -> int: ...


class SeededDice:
    """Dice and shuffles that come from a seeded random generator."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def die(self) -> int:
        return int(self._random.random() * 6) + 1

    def shuffle(self, tiles: list[Tile]) -> None:
        draw = self._random.random
        tiles.sort(key=lambda _: draw())


class LaidTile(NamedTuple):
    """A tile that is part of a track."""

    tile: Tile
    turn: Turn
    head: TrackHead
    """The end of the track before this tile, and so the tile's own cell."""
    first: int
    """The space of its first sleeper."""


class RailLine:
    """One side's track and pawns. Spaces count from 0, the start."""

    __slots__ = ("buffer", "end", "head", "laid", "pawns", "rules", "ways")

    def __init__(self, rules: LoopRules) -> None:
        self.rules = rules
        self.laid: list[LaidTile] = []
        self.pawns = [0, 0]
        self._set_head(rules.grid.origin, rules.start_sleepers - 1)

    def _set_head(self, head: TrackHead, end: int) -> None:
        closed = self.rules.grid.closed(head)
        self.head, self.ways = head, self.rules.grid.ways(head)
        self.end = end + self.rules.buffer_sleepers if closed else end
        """The last space that a pawn can reach."""
        self.buffer = self.end if closed else None

    def lay(self, tile: Tile, turn: Turn) -> None:
        self.laid.append(LaidTile(tile, turn, self.head, self.end + 1))
        self._set_head(self.ways[tile.shape][turn], self.end + tile.sleepers)

    def take_back(self) -> Tile:
        """Removes the last tile from the track, and returns it."""
        last = self.laid.pop()
        self._set_head(last.head, last.first - 1)
        return last.tile

    def advance(self, pawn: int, pips: int) -> None:
        self.pawns[pawn] = landing_space(self.pawns[pawn], pips, self.pawns[1 - pawn], self)

    def retreat(self, pawn: int, pips: int) -> Tile | None:
        """Moves a pawn back after a gift. Removes and returns the last tile, if it is now empty."""
        stood = self.pawns[pawn]
        space = max(0, stood - pips)
        self.pawns[pawn] = space + 1 if space and space == self.pawns[1 - pawn] else space
        if self.laid and max(self.pawns) < self.laid[-1].first <= stood:
            return self.take_back()
        return None


def landing_space(space: int, pips: int, other: int, line: RailLine) -> int:
    """Returns where a pawn stops on the laid track, when the side's other pawn is on `other`."""
    target = space + pips
    if target > line.end:
        if line.buffer is not None:
            return space
        target = line.end
    if target == other and target != line.buffer and target != space:
        return target - 1
    return target


class Seat(NamedTuple):
    side: int
    pawns: tuple[int, ...]


def count_sides(players: int) -> int:
    """Returns the number of sides. More than three players form teams of two."""
    return players if players <= MAX_SIDES else (players + 1) // 2


def seating(players: int) -> tuple[Seat, ...]:
    """Returns the seats, ordered so that the sides alternate. A team's first player has pawn A."""
    sides = count_sides(players)
    return tuple(
        Seat(seat % sides, (0, 1) if players - sides <= seat < sides else (seat // sides,))
        for seat in range(players)
    )


class GameState:
    """The state of one game. The deck's top is its left end; `jokers` counts each player's."""

    def __init__(self, rules: LoopRules, players: int, deck: Iterable[Tile]) -> None:
        self.rules = rules
        self.seats = seating(players)
        self.lines = [RailLine(rules) for _ in range(count_sides(players))]
        self.deck = deque(deck)
        self.jokers = [0] * players


def set_up(rules: LoopRules, players: int, chance: SeededDice) -> GameState:
    """Returns the state at the start of a game, with a shuffled deck."""
    deck = rules.deck(players)
    chance.shuffle(deck)
    return GameState(rules, players, deck)
