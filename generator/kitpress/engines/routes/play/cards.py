"""The wagon cards that are in no hand: the deck, the face-up row and the discards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Protocol

FACE_UP = 5
ROW_LOCOMOTIVES = 3
"""With this many locomotives face up, the row is discarded and dealt again."""
MAX_REDEALS = 200
"""The limit on dealing the row again, for a deck that is nearly all locomotives."""


class Shuffler(Protocol):
    """The only source of randomness in a game. `random.Random` is one."""

    def shuffle(self, things: list[Any], /) -> None: ...


class Piles:
    """The deck, the face-up row and the discards."""

    def __init__(self, deck: list[int], row: list[int], locomotive: int, chance: Shuffler) -> None:
        self.deck = deck
        """The top card is last."""
        self.row = row
        self.discards: list[int] = []
        self._locomotive = locomotive
        self._chance = chance

    @property
    def face_down(self) -> int:
        return len(self.deck) + len(self.discards)

    def draw(self) -> int:
        if not self.deck:
            self.deck, self.discards = self.discards, []
            self._chance.shuffle(self.deck)
        return self.deck.pop()

    def draw_up_to(self, count: int) -> list[int]:
        return [self.draw() for _ in range(min(count, self.face_down))]

    def discard(self, cards: Iterable[int]) -> None:
        self.discards.extend(cards)
        if len(self.row) < FACE_UP or self.row.count(self._locomotive) >= ROW_LOCOMOTIVES:
            self.refill()

    def refill(self) -> None:
        """Fills the face-up row, and deals it again while it has too many locomotives."""
        row = self.row
        while len(row) < FACE_UP and (self.deck or self.discards):
            row.append(self.draw())
        for _ in range(MAX_REDEALS):
            if (
                row.count(self._locomotive) < ROW_LOCOMOTIVES
                or not self._has_enough_colored_cards()
            ):
                break
            self.discards.extend(row)
            row[:] = self.draw_up_to(FACE_UP)

    def _has_enough_colored_cards(self) -> bool:
        locomotives = self.deck.count(self._locomotive) + self.discards.count(self._locomotive)
        return self.face_down - locomotives > FACE_UP - ROW_LOCOMOTIVES
