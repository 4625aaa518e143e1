"""Analyses the counts from many simulated games: how each ticket and route is used."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitpress.engines.interface import Analysis, Bars, Chart, HeatMap, Rate
from kitpress.engines.routes.network import Network, Route, Ticket
from kitpress.engines.simulation.statistics import percent, surely_above, surely_below
from kitpress.scene import Point

HARD_TICKET = 0.6
"""A ticket that is completed less often than this is reported as too hard."""
TICKET_ADVANTAGE = 0.1
"""A ticket is reported if its holder's share of wins differs from the average by this much."""
IDLE_ROUTE = 0.02
BOTTLENECK = 0.3
MINOR_FAMILY = 0.05
STALLING = 0.05
MAX_NAMED = 5


class HeatMapGeometry(NamedTuple):
    """The positions of places and the lines of routes, for drawing a heat map."""

    places: Sequence[Point]
    routes: Sequence[Sequence[Point]]


def analyse(
    network: Network, geometry: HeatMapGeometry, players: int, games: int, counts: Counter[Hashable]
) -> Analysis:
    analysis = _MapAnalysis(network, players, games, counts)
    return Analysis(
        analysis.data(), [*analysis.figures()], [*analysis.charts(geometry)], [*analysis.remarks()]
    )


@dataclass(frozen=True)
class _MapAnalysis:
    """Turns the counts from many games into data, figures, charts and remarks."""

    network: Network
    players: int
    games: int
    counts: Counter[Hashable]

    def _of_ticket(self, event: str, ticket: Ticket) -> Rate:
        return Rate(self.counts[event, ticket.index], self.counts["kept", ticket.index])

    def _of_route(self, event: str, route: Route) -> Rate:
        return Rate(self.counts[event, route.index], self.games)

    def _of_all_tickets(self, event: str) -> Rate:
        rates = [self._of_ticket(event, ticket) for ticket in self.network.tickets]
        return Rate(sum(rate.hits for rate in rates), sum(rate.tries for rate in rates))

    @property
    def _has_family(self) -> bool:
        return any(path.family for path in self.network.paths)

    @property
    def _by_family(self) -> Rate:
        return Rate(self.counts["family ticket"], self._of_all_tickets("completed").hits)

    def _ends(self, thing: Ticket | Route) -> dict[str, object]:
        first, second = (self.network.places[end].name for end in thing.ends)
        return {"from": str(first), "to": str(second)}

    def data(self) -> dict[str, object]:
        counts = self.counts
        data: dict[str, object] = {
            "stalled": counts["stalled"],
            "tickets": [
                {
                    **self._ends(ticket),
                    "points": ticket.points,
                    "role": ticket.role.id if ticket.role else None,
                    "kept": counts["kept", ticket.index],
                    "completed": counts["completed", ticket.index],
                    "wins": counts["won", ticket.index],
                }
                for ticket in self.network.tickets
            ],
            "routes": [
                self._ends(route) | {key: counts[key, route.index] for key in ("used", "blocked")}
                for route in self.network.routes
            ],
        }
        if self._has_family:
            data["family"] = {
                "begun": counts["family begun"],
                "filled": counts["family full"],
                "shared": counts["family shared"],
                "tickets": counts["family ticket"],
                "wins": counts["family winner"],
            }
        return data

    def figures(self) -> Iterator[tuple[str, str]]:
        completed = self._of_all_tickets("completed")
        if completed.tries:
            each = completed.tries / self.games / self.players
            yield "Tickets", f"{each:.1f} kept by a player, {percent(completed.share)} completed"
        used = sum(self.counts["used", route.index] > 0 for route in self.network.routes)
        yield "Routes", f"{used} of {len(self.network.routes)} used"
        if self._has_family:
            full, shared = self.counts["family full"], self.counts["family shared"]
            yield (
                "Family paths",
                f"{full / self.games:.1f} filled in a game, {percent(Rate(shared, full).share)} "
                f"of them shared; {percent(self._by_family.share)} of completed tickets need one",
            )

    def charts(self, geometry: HeatMapGeometry) -> Iterator[Chart]:
        network = self.network
        places = [(place.name, geometry.places[place.index]) for place in network.places]
        for event, title, note in (
            ("used", "Routes used", "The share of games that end with a path of the route filled."),
            ("blocked", "Blocking", "The share of games in which a bot lost it from its plan."),
        ):
            lines = [
                (network.between(r.ends), geometry.routes[r.index], self._of_route(event, r))
                for r in network.routes
            ]
            yield HeatMap(title, note, places, lines)
        kept = [ticket for ticket in network.tickets if self.counts["kept", ticket.index]]
        kept.sort(key=lambda ticket: self._of_ticket("completed", ticket).share)
        rows = [
            (self._label(t), [self._of_ticket("completed", t), self._of_ticket("won", t)])
            for t in kept
        ]
        if rows:
            note = (
                "Of the times that each was kept, hardest first. The dashed lines mark "
                f"{HARD_TICKET:.0%} completed, and the wins of the average ticket."
            )
            marks = HARD_TICKET, self._of_all_tickets("won").share
            yield Bars("Tickets", note, ("Completed", "Its holder wins"), rows, marks)

    def _label(self, ticket: Ticket) -> str:
        role = f", {ticket.role.name}" if ticket.role else ""
        return f"{self.network.between(ticket.ends)} ({ticket.points}{role})"

    def remarks(self) -> Iterator[str]:
        yield from self._ticket_remarks()
        yield from self._route_remarks()
        if self._has_family and surely_below(self._by_family, MINOR_FAMILY):
            share = percent(self._by_family.share)
            yield f"Family routes hardly matter: {share} of completed tickets need one."
        if surely_above(stalled := Rate(self.counts["stalled"], self.games), STALLING):
            yield (
                f"In {percent(stalled.share)} of games, nobody can move before anyone runs out of "
                "trains. Give fewer trains, or add routes."
            )

    def _ticket_remarks(self) -> Iterator[str]:
        tickets = self.network.tickets
        done = [(self._label(t), self._of_ticket("completed", t)) for t in tickets]
        hard = [item for item in done if surely_below(item[1], HARD_TICKET, len(tickets))]
        yield from _listing(f"Completed less than {HARD_TICKET:.0%} of the times kept", hard)
        usual = self._of_all_tickets("won").share
        won = [(self._label(t), self._of_ticket("won", t)) for t in tickets]
        strong = [item for item in won if surely_above(item[1], usual + TICKET_ADVANTAGE, len(won))]
        weak = [item for item in won if surely_below(item[1], usual - TICKET_ADVANTAGE, len(won))]
        opening = f"The holder of the average ticket wins {percent(usual)}. These win far"
        yield from _listing(f"{opening} more", strong, worst_is_high=True)
        yield from _listing(f"{opening} less", weak)

    def _route_remarks(self) -> Iterator[str]:
        network, among = self.network, len(self.network.routes)
        used, blocked = (
            [(network.between(r.ends), self._of_route(event, r)) for r in network.routes]
            for event in ("used", "blocked")
        )
        idle = [item for item in used if surely_below(item[1], IDLE_ROUTE, among)]
        yield from _listing(f"Routes used in less than {IDLE_ROUTE:.0%} of games", idle)
        tight = [item for item in blocked if surely_above(item[1], BOTTLENECK, among)]
        opening = f"Routes that block a player in more than {BOTTLENECK:.0%} of games"
        yield from _listing(opening, tight, worst_is_high=True)


def _listing(
    opening: str, items: list[tuple[str, Rate]], worst_is_high: bool = False
) -> Iterator[str]:
    """Yields one sentence that names the worst of the items, if there are any."""
    if items:
        items.sort(key=lambda item: item[1].share, reverse=worst_is_high)
        named = [f"{name} at {percent(rate.share)}" for name, rate in items[:MAX_NAMED]]
        more = f"; and {len(items) - MAX_NAMED} more" if len(items) > MAX_NAMED else ""
        yield f"{opening}: {'; '.join(named)}{more}."
