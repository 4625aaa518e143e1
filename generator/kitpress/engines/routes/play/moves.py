"""Everything that a player can do. A card is its colour's index; locomotives come last."""

from __future__ import annotations

from dataclasses import dataclass

BLIND = -1


class IllegalMove(Exception):
    """Says which rule forbids the move. The game is left as it was."""


@dataclass(frozen=True, slots=True)
class Take:
    """One wagon card: a face-up one, or the top of the deck."""

    card: int = BLIND


@dataclass(frozen=True, slots=True)
class Claim:
    path: int
    cards: tuple[int, ...]
    spaces: tuple[int, ...] = ()
    """On a family path, the spaces taken."""


@dataclass(frozen=True, slots=True)
class DrawTickets:
    pass


@dataclass(frozen=True, slots=True)
class Keep:
    """Of the tickets just drawn or dealt, by their index in the network."""

    tickets: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PayExtra:
    """What a tunnel turned out to cost, above its length."""

    cards: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Gives up a tunnel, and takes the cards back."""


@dataclass(frozen=True, slots=True)
class Pass:
    pass


Move = Take | Claim | DrawTickets | Keep | PayExtra | Withdraw | Pass
