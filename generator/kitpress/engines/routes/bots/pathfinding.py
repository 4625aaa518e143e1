"""Finds the cheapest routes by which a bot can complete its tickets."""

from __future__ import annotations

from collections.abc import Iterable
from heapq import heappop, heappush
from math import inf
from random import Random
from typing import NamedTuple

from kitpress.engines.routes.bots.styles import BotStyle
from kitpress.engines.routes.network import Ends, Path, Ticket
from kitpress.engines.routes.play import FREE, PlayerView

TURN_COST = 1.2
"""The cost, in cards, of the turn that a claim takes."""
RIVAL_HELP = 0.25
"""The share of a family path's spaces that each rival already on it is expected to take."""
COST_NOISE = 0.2
"""Each bot adds a random share, up to this, to each route's cost, so that bots differ."""


class RoutePlan(NamedTuple):
    """Routes still to claim, and the tickets that they and those already held would complete."""

    routes: tuple[int, ...] = ()
    trains: int = 0
    points: int = 0
    """The points of the tickets that can be completed, minus those of the others."""


class Pathfinder:
    """Keeps one player's cost for each route, and plans tickets. Lists are indexed by route."""

    def __init__(self, view: PlayerView, style: BotStyle, chance: Random) -> None:
        self._view, self._style = view, style
        network = view.rules.network
        self._exits = network.exits
        self.cost_factors = [1 + COST_NOISE * chance.random() for _ in network.routes]
        self.options: list[list[Path]] = [[] for _ in network.routes]
        """The paths still open to this player."""
        self.costs = [inf] * len(network.routes)
        """In cards: 0 once the route serves this player, and infinite once it cannot."""
        self.trains = [0] * len(network.routes)
        for route in network.routes:
            self.update(route.index)

    def update(self, route: int) -> None:
        view = self._view
        open_ = view.state.open[view.seat]
        options, cost, trains = [], inf, 0
        for path in view.rules.network.routes[route].paths:
            if open_[path.index]:
                options.append(path)
                if (price := self._price(path))[0] < cost:
                    cost, trains = price
            elif view.state.serves(view.seat, path):
                cost, trains = 0.0, 0
        self.options[route], self.trains[route] = options, trains
        self.costs[route] = cost * self.cost_factors[route]

    def _price(self, path: Path) -> tuple[float, int]:
        rules = self._view.rules
        if path.family:
            occupants = self._view.state.occupants[path.index]
            free, rivals = occupants.count(FREE), len(set(occupants) - {FREE, self._view.seat})
            mine = max(1.0, free * (1 - RIVAL_HELP * rivals))
            # One card is easier to come by than a set, which makes up for part of the turns.
            return mine * (0.6 + TURN_COST / rules.family_spaces), free
        cards = path.length + path.locomotives * 0.7 + path.tunnel
        reward = self._style.points_weight * rules.points(path, path.length)
        return max(cards + TURN_COST - reward, 0.3 * cards), path.length

    def plan(self, tickets: Iterable[Ticket], trains: int) -> RoutePlan:
        """Plans the most valuable tickets first, and gives up those that need too many trains."""
        plan = RoutePlan()
        for ticket in sorted(tickets, key=lambda ticket: -ticket.points):
            plan = self.extended(plan, ticket, trains)
        return plan

    def extended(self, plan: RoutePlan, ticket: Ticket, trains: int) -> RoutePlan:
        """Returns the plan with one more ticket. Routes already planned cost nothing more."""
        costs = self.costs[:]
        for route in plan.routes:
            costs[route] = 0.0
        way = self.cheapest(ticket.ends, costs)
        if way is not None:
            needed = plan.trains + sum([self.trains[route] for route in way])
            if needed <= trains:
                return RoutePlan((*plan.routes, *way), needed, plan.points + ticket.points)
        return RoutePlan(plan.routes, plan.trains, plan.points - ticket.points)

    def cheapest(self, ends: Ends, costs: list[float]) -> list[int] | None:
        """Returns the unpaid routes on the cheapest way between two places, or None."""
        start, goal = ends
        exits = self._exits
        best = [inf] * len(exits)
        best[start] = 0.0
        came_by: dict[int, tuple[int, int]] = {}
        frontier = [(0.0, start)]
        while frontier:
            cost, place = heappop(frontier)
            if place == goal:
                way = []
                while place != start:
                    place, route = came_by[place]
                    if costs[route]:
                        way.append(route)
                return way
            if cost <= best[place]:
                for neighbour, route in exits[place]:
                    if (onward := cost + costs[route]) < best[neighbour]:
                        best[neighbour], came_by[neighbour] = onward, (place, route)
                        heappush(frontier, (onward, neighbour))
        return None
