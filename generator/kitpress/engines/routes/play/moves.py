"""The moves that a player can make. A card is its colour's index; locomotives come last."""

from __future__ import annotations

from dataclasses import dataclass

BLIND = -1


class IllegalMove(Exception):
    """Raised for a move that the rules forbid. The game state is unchanged."""


@dataclass(frozen=True, slots=True)
class Take:
    """Takes one wagon card: a face-up one, or the top of the deck."""

    card: int = BLIND


@dataclass(frozen=True, slots=True)
class Claim:
    """Claims a path, or some spaces of a family path, with these cards."""

    path: int
    cards: tuple[int, ...]
    spaces: tuple[int, ...] = ()
    """On a family path, the spaces taken."""


@dataclass(frozen=True, slots=True)
class DrawTickets:
    pass


@dataclass(frozen=True, slots=True)
class Keep:
    """Keeps some of the tickets just drawn or dealt, given by their index in the network."""

    tickets: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PayExtra:
    """Pays the extra cards that a tunnel costs."""

    cards: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Gives up a tunnel, and takes the cards back."""


@dataclass(frozen=True, slots=True)
class Pass:
    pass


Move = Take | Claim | DrawTickets | Keep | PayExtra | Withdraw | Pass
