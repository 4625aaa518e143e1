"""A bot's picture of the board: what each route would cost it, and the cheapest way to a ticket."""

from __future__ import annotations

from collections.abc import Iterable
from heapq import heappop, heappush
from math import inf
from random import Random
from typing import NamedTuple

from kitpress.engines.routes.bots.styles import Style
from kitpress.engines.routes.network import Path, Ticket
from kitpress.engines.routes.play import FREE, View

TURN = 1.2
"""What the turn spent on a claim is worth, in cards."""
HELP = 0.25
"""The share of a family path's spaces that each rival already on it is expected to take."""
TASTE = 0.2
"""Each bot finds each route up to so much dearer, as people differ in the ways they see."""


class Plan(NamedTuple):
    """Routes still to claim, and the tickets that they and those already held would complete."""

    routes: tuple[int, ...] = ()
    trains: int = 0
    points: int = 0
    """Of the tickets: those in reach, less those given up."""


class Pathfinder:
    """Lists are by route."""

    def __init__(self, view: View, style: Style, chance: Random) -> None:
        self._view, self._style = view, style
        network = view.rules.network
        self._exits = network.exits
        self.tastes = [1 + TASTE * chance.random() for _ in network.routes]
        self.options: list[list[Path]] = [[] for _ in network.routes]
        """The paths still open to this player."""
        self.costs = [inf] * len(network.routes)
        """In cards: 0 once the route serves this player, and infinite once it cannot."""
        self.trains = [0] * len(network.routes)
        for route in network.routes:
            self.update(route.index)

    def update(self, route: int) -> None:
        view = self._view
        open_ = view.table.open[view.seat]
        options, cost, trains = [], inf, 0
        for path in view.rules.network.routes[route].paths:
            if open_[path.index]:
                options.append(path)
                if (price := self._price(path))[0] < cost:
                    cost, trains = price
            elif view.table.serves(view.seat, path):
                cost, trains = 0.0, 0
        self.options[route], self.trains[route] = options, trains
        self.costs[route] = cost * self.tastes[route]

    def _price(self, path: Path) -> tuple[float, int]:
        rules = self._view.rules
        if path.family:
            occupants = self._view.table.occupants[path.index]
            free, rivals = occupants.count(FREE), len(set(occupants) - {FREE, self._view.seat})
            mine = max(1.0, free * (1 - HELP * rivals))
            # One card is easier to come by than a set, which makes up for part of the turns.
            return mine * (0.6 + TURN / rules.family_spaces), free
        cards = path.length + path.locomotives * 0.7 + path.tunnel
        reward = self._style.greed * rules.points(path, path.length)
        return max(cards + TURN - reward, 0.3 * cards), path.length

    def plan(self, tickets: Iterable[Ticket], trains: int) -> Plan:
        """Serves the dearest tickets first, and gives up those that the trains cannot reach."""
        plan = Plan()
        for ticket in sorted(tickets, key=lambda ticket: -ticket.points):
            plan = self.extended(plan, ticket, trains)
        return plan

    def extended(self, plan: Plan, ticket: Ticket, trains: int) -> Plan:
        """The plan with one more ticket, which rides free on the routes already planned."""
        costs = self.costs[:]
        for route in plan.routes:
            costs[route] = 0.0
        way = self._cheapest(ticket, costs)
        if way is not None:
            needed = plan.trains + sum([self.trains[route] for route in way])
            if needed <= trains:
                return Plan((*plan.routes, *way), needed, plan.points + ticket.points)
        return Plan(plan.routes, plan.trains, plan.points - ticket.points)

    def _cheapest(self, ticket: Ticket, costs: list[float]) -> list[int] | None:
        """The routes that still cost something, on the cheapest way between a ticket's places."""
        start, goal = ticket.ends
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
