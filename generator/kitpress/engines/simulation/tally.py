"""Adds up the outcomes of games. All sums are whole numbers, so their order does not matter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, fields

from kitpress.engines.interface import Outcome, Rate, Setup

Entrant = tuple[str, str]
"""A kind (`seat`, `team`, `role` or `bot`) and a name."""


@dataclass
class Tally:
    """Counts of wins, turns, scores and events, summed over games."""

    sides: Counter[int] = field(default_factory=Counter)
    """Games, by their number of sides."""
    drawn: Counter[bool] = field(default_factory=Counter)
    played: Counter[Entrant] = field(default_factory=Counter)
    won: Counter[Entrant] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    points: Counter[Entrant] = field(default_factory=Counter)
    counts: Counter[Hashable] = field(default_factory=Counter)

    def record(self, setup: Setup, outcome: Outcome) -> None:
        self.sides[len(set(outcome.teams)) or setup.players] += 1
        self.drawn[not outcome.winners] += 1
        self.turns.update(outcome.turns)
        self.scores.update(outcome.scores)
        self.counts.update(outcome.counts)
        seats = [str(seat + 1) for seat in range(setup.players)]
        for kind, names in (("seat", seats), ("role", outcome.roles), ("bot", setup.bots)):
            for seat, name in enumerate(names):
                self.played[kind, name] += 1
                self.won[kind, name] += seat in outcome.winners
                self.points[kind, name] += outcome.scores[seat] if outcome.scores else 0
        for team in set(outcome.teams):
            self.played["team", team] += 1
            self.won["team", team] += outcome.teams.index(team) in outcome.winners

    def merge(self, other: Tally) -> None:
        for counter in fields(self):
            getattr(self, counter.name).update(getattr(other, counter.name))

    @property
    def games(self) -> int:
        return self.sides.total()

    @property
    def draws(self) -> Rate:
        return Rate(self.drawn[True], self.games)

    @property
    def even(self) -> float:
        """Returns how often each side would win, if all were equally strong."""
        return (1 - self.draws.share) / max(self.sides)

    def wins(self, kind: str) -> dict[str, Rate]:
        names = [name for entered, name in self.played if entered == kind]
        names.sort(key=int if kind == "seat" else str)
        return {name: Rate(self.won[kind, name], self.played[kind, name]) for name in names}
