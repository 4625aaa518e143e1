"""Estimates what turns, routes and tickets are worth, in points, from what a player can see."""

from __future__ import annotations

from collections.abc import Sequence
from math import comb, inf
from random import Random
from statistics import fmean

from kitpress.engines.routes.bots.pathfinding import RIVAL_HELP, Pathfinder, RoutePlan
from kitpress.engines.routes.bots.styles import LONG_ROUTES_FIRST
from kitpress.engines.routes.network import Path, Ticket
from kitpress.engines.routes.play import FREE, GameState, MapRules, PlayerView
from kitpress.engines.routes.play.state import LAST_TRAINS, STARTING_HAND

TRAIN_PRICE = 0.2
"""The share of a turn's points that each train costs, because trains run out."""
RIVAL_PATH = 3.5
"""The usual length of a path that a rival claims."""


def turn_value(rules: MapRules) -> float:
    """Returns the points that a turn earns when it is spent on the map's best paths."""
    rates = [
        (rules.points(path, path.length) / (path.length / 2 + 1), path.length)
        for path in rules.network.paths
        if not path.family
    ]
    best: list[float] = []
    trains = rules.params.trains * rules.players
    for rate, length in sorted(rates, reverse=True):
        if trains > 0:
            best += [rate] * length
            trains -= length
    return max(1.0, fmean(best or [1.0]))


def turns_left(state: GameState, seat: int) -> float:
    """Estimates how many more turns a player has, after this one, if a rival ends the game."""
    if state.last_turns is not None:
        return 0
    soonest = inf
    for rival, trains in enumerate(state.trains):
        if rival != seat:
            placed = state.rules.params.trains - trains
            # Each turn that was not a claim brought two cards, and most of a hand gets played.
            hand = STARTING_HAND + 2 * (state.turns[rival] - placed / RIVAL_PATH) - placed
            needed = trains - LAST_TRAINS
            soonest = min(soonest, max(0, needed - 0.7 * hand) / 2 + needed / RIVAL_PATH + 1)
    return soonest


def expected_gain(gains: Sequence[float], drawn: int, must_keep: int) -> float:
    """Returns the mean gain of drawing tickets, then keeping the best and any that pay."""
    ranked, drawn = sorted(gains, reverse=True), min(drawn, len(gains))
    total = 0.0
    for better, gain in enumerate(ranked):
        worse = len(ranked) - better - 1
        # A ticket that loses points is kept only if too few better ones come with it.
        beaten_by = range(drawn if gain > 0 else min(must_keep, drawn))
        total += gain * sum(comb(better, n) * comb(worse, drawn - 1 - n) for n in beaten_by)
    return total / comb(len(ranked), drawn)


class PointsPathfinder(Pathfinder):
    """A pathfinder whose costs are points: what a route's turns could earn, less its score."""

    def __init__(self, view: PlayerView, chance: Random, turn: float) -> None:
        self.turn = turn
        """The points that a turn is worth."""
        self.claims = [0.0] * len(view.rules.network.routes)
        """The turns that claiming each route takes, once its cards are in hand."""
        self.losses = self.claims[:]
        """The points lost by claiming each route, rather than the map's best paths."""
        super().__init__(view, LONG_ROUTES_FIRST, chance)

    def _price(self, path: Path) -> tuple[float, int]:
        rules, trains, claims = self._view.rules, path.length, 1.0
        if path.family:
            occupants = self._view.state.occupants[path.index]
            trains, rivals = occupants.count(FREE), len(set(occupants) - {FREE, self._view.seat})
            points = max(1.0, trains * (1 - RIVAL_HELP * rivals))
            cards, claims = 0.7 * points, max(1.0, points / rules.family_spaces)
        else:
            points = rules.points(path, trains)
            cards = trains + 0.7 * path.locomotives + path.tunnel
        loss = max(0.0, self.turn * (cards / 2 + claims) - points)
        if not self.claims[path.route] or loss < self.losses[path.route]:
            self.claims[path.route], self.losses[path.route] = claims, loss
        return loss + TRAIN_PRICE * self.turn * trains, trains

    def update(self, route: int) -> None:
        self.claims[route] = 0.0  # The best of its open paths sets it again.
        super().update(route)

    def extended(self, plan: RoutePlan, ticket: Ticket, trains: int) -> RoutePlan:
        """Returns the plan with one more ticket, by the shortest way if trains are short."""
        longer = super().extended(plan, ticket, trains)
        if longer.points > plan.points:
            return longer
        costs = self.costs
        self.costs = [n if cost < inf else inf for n, cost in zip(self.trains, costs, strict=True)]
        longer = super().extended(plan, ticket, trains)
        self.costs = costs
        return longer
