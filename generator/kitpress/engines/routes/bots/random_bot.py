"""A bot that plays at random, as a baseline for the others."""

from __future__ import annotations

from random import Random

from kitpress.engines.routes.play import DrawTickets, Move, Pass, Phase, PlayerView


class RandomBot:
    """Picks one of the three actions that is legal, then any way of doing it."""

    def __init__(self, view: PlayerView, chance: Random) -> None:
        self._view, self._chance = view, chance
        self.blocked: set[int] = set()

    def move(self) -> Move:
        if self._view.state.phase is not Phase.TURN:
            return self._chance.choice(self._view.legal_moves())
        for action in self._chance.sample([self._takes, self._claims, self._tickets], 3):
            if moves := action():
                return self._chance.choice(moves)
        return Pass()

    def _takes(self) -> list[Move]:
        return [*self._view.takes()]

    def _claims(self) -> list[Move]:
        open_ = self._view.state.open[self._view.seat]
        paths = [path for path in self._view.rules.network.paths if open_[path.index]]
        self._chance.shuffle(paths)
        for path in paths:
            if claims := list(self._view.claims(path)):
                return [*claims]
        return []

    def _tickets(self) -> list[Move]:
        return [DrawTickets()] if self._view.state.tickets_left else []
