"""The moves that a player can make, and the events that they cause."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple

from kitpress.engines.loop.grid import Turn
from kitpress.engines.loop.state import Tile


class IllegalMove(Exception):
    """Raised for a move that the rules forbid. The game state is unchanged."""


class Move(NamedTuple):
    action: Literal["roll", "joker", "advance", "lay", "give", "discard"]
    pawn: int = 0
    pips: int = 0
    turn: Turn = "straight"
    side: int = 0


ROLL = Move("roll")
PLAY_JOKER = Move("joker")
DISCARD = Move("discard")


@cache
def advance(pawn: int, pips: int) -> Move:
    """Returns the move that plays this die on this pawn. A second die moves the other pawn."""
    return Move("advance", pawn, pips)


@cache
def lay(turn: Turn) -> Move:
    return Move("lay", turn=turn)


@cache
def give(side: int) -> Move:
    return Move("give", side=side)


@cache
def advances(pawns: tuple[int, ...], dice: tuple[int, ...]) -> tuple[Move, ...]:
    return tuple(advance(pawn, pips) for pawn in pawns for pips in dict.fromkeys(dice))


class Rolled(NamedTuple):
    player: int
    dice: tuple[int, ...]
    joker: bool


class Moved(NamedTuple):
    side: int
    pawn: int
    start: int
    stop: int


class TileEvent(NamedTuple):
    """What happened to a tile. `side` is the one that laid it, or else the one that held it."""

    kind: Literal["laid", "given", "discarded", "returned", "kept"]
    side: int
    tile: Tile


Event = Rolled | Moved | TileEvent
