"""What lies on the table: the rules' fixed parts, each side's line, the deck and the seats."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

from kitpress.engines.loop.grid import Grid, Head, Turn

MAX_PLAYERS = 6
MAX_SIDES = 3
PAWNS = "AB"


class Tile(NamedTuple):
    shape: str
    sleepers: int
    design: int = 0
    """Its row among the game's tiles."""


JOKER = Tile("joker", 0)


@dataclass(frozen=True, eq=False)
class Rules:
    """Compared by identity, so that it is a cheap key for what bots remember."""

    grid: Grid
    start_sleepers: int
    buffer_sleepers: int
    tiles: tuple[Tile, ...]
    jokers: int = 0
    """The most that are shuffled in: none, unless the variant is played."""
    fair_five: bool = False
    """The lone player among teams does not choose which die moves which pawn."""


class Dice(Protocol):
    def die(self) -> int: ...


class Seeded:
    def __init__(self, random: Random) -> None:
        self._random = random

    def die(self) -> int:
        return int(self._random.random() * 6) + 1

    def shuffle(self, tiles: list[Tile]) -> None:
        draw = self._random.random
        tiles.sort(key=lambda _: draw())


class Laid(NamedTuple):
    tile: Tile
    turn: Turn
    head: Head
    """The end of the track before this tile, and so the tile's own cell."""
    first: int
    """The space of its first sleeper."""


class Line:
    """One side's track and pawns. Spaces count from 0, the start."""

    __slots__ = ("buffer", "end", "head", "laid", "pawns", "rules", "ways")

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.laid: list[Laid] = []
        self.pawns = [0, 0]
        self._reach(rules.grid.origin, rules.start_sleepers - 1)

    def _reach(self, head: Head, end: int) -> None:
        closed = self.rules.grid.closed(head)
        self.head, self.ways = head, self.rules.grid.ways(head)
        self.end = end + self.rules.buffer_sleepers if closed else end
        """The last space that a pawn can reach."""
        self.buffer = self.end if closed else None

    def lay(self, tile: Tile, turn: Turn) -> None:
        self.laid.append(Laid(tile, turn, self.head, self.end + 1))
        self._reach(self.ways[tile.shape][turn], self.end + tile.sleepers)

    def take_back(self) -> Tile:
        last = self.laid.pop()
        self._reach(last.head, last.first - 1)
        return last.tile

    def advance(self, pawn: int, pips: int) -> None:
        self.pawns[pawn] = landing(self.pawns[pawn], pips, self.pawns[1 - pawn], self)

    def retreat(self, pawn: int, pips: int) -> Tile | None:
        """Moves a giver back. Returns the last tile, if that leaves it empty."""
        stood = self.pawns[pawn]
        space = max(0, stood - pips)
        self.pawns[pawn] = space + 1 if space and space == self.pawns[1 - pawn] else space
        if self.laid and max(self.pawns) < self.laid[-1].first <= stood:
            return self.take_back()
        return None


def landing(space: int, pips: int, other: int, line: Line) -> int:
    """Where a pawn stops on the track as it lies, when its fellow stands on `other`."""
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
    return players if players <= MAX_SIDES else (players + 1) // 2


def seating(players: int) -> tuple[Seat, ...]:
    """Team-mates sit apart, so that the sides play in turn. The first of them has pawn A."""
    sides = count_sides(players)
    return tuple(
        Seat(seat % sides, (0, 1) if players - sides <= seat < sides else (seat // sides,))
        for seat in range(players)
    )


class Table:
    """A position. The top of the deck is its left end; `jokers` are those held, by player."""

    def __init__(self, rules: Rules, players: int, deck: Iterable[Tile]) -> None:
        self.rules = rules
        self.seats = seating(players)
        self.lines = [Line(rules) for _ in range(count_sides(players))]
        self.deck = deque(deck)
        self.jokers = [0] * players


def set_up(rules: Rules, players: int, chance: Seeded) -> Table:
    deck = [*rules.tiles, *[JOKER] * min(players, rules.jokers)]
    chance.shuffle(deck)
    return Table(rules, players, deck)
