"""The `Network`: a map's places, routes and tickets, with every name resolved."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from kitpress.content import Phrase
    from kitpress.engines.routes.model import Params, PathRow, PlaceRow, RoleRow, TicketRow

ANY = ""
"""The colour of a grey space."""
GREYS = ("", "grey", "gray")
"""The ways to write that colour."""
LOCOMOTIVE = "locomotive"

Cost = TypeVar("Cost", int, float)
Ends = tuple[int, int]
"""Two places, by index, in the order written."""


@dataclass(frozen=True)
class Place:
    index: int
    id: str
    name: Phrase
    row: PlaceRow | None
    """None if only the routes name it."""


@dataclass(frozen=True)
class Path:
    """One row of spaces between two places. A double route has two paths."""

    index: int
    route: int
    ends: Ends
    colors: tuple[str, ...]
    """One for each space, from `ends[0]` onwards: one of `params.colors`, or `ANY`."""
    row: PathRow

    @cached_property
    def length(self) -> int:
        return len(self.colors)

    @cached_property
    def family(self) -> bool:
        return self.row.kind == "family"

    @cached_property
    def tunnel(self) -> bool:
        return self.row.kind == "tunnel"

    @cached_property
    def locomotives(self) -> int:
        """Returns how many spaces must be paid with locomotives. Only a ferry has any."""
        return 0 if self.family else min(self.row.locomotives, self.length)


@dataclass(frozen=True)
class Route:
    """The paths that join one pair of places."""

    index: int
    ends: Ends
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class Role:
    index: int
    id: str
    name: Phrase
    row: RoleRow


@dataclass(frozen=True)
class Ticket:
    index: int
    ends: Ends
    points: int
    shortest: int | None
    """The fewest spaces that join its places; None if nothing does."""
    role: Role | None
    row: TicketRow


@dataclass(frozen=True)
class Network:
    """A whole map. The `index` of each item is its position in its tuple."""

    places: tuple[Place, ...]
    paths: tuple[Path, ...]
    routes: tuple[Route, ...]
    tickets: tuple[Ticket, ...]
    roles: tuple[Role, ...]
    params: Params
    colors: tuple[str, ...]
    """The colours of the wagon cards, in lower case, each once."""
    loaded_completely: bool = True
    """False if a path was skipped because of an error, so that distances may be wrong."""
    presumed: tuple[Ends, ...] = ()
    """The places that the skipped paths were most likely meant to join."""

    @property
    def deals_roles(self) -> bool:
        return bool(self.roles and self.params.role_tickets_dealt)

    @property
    def wagon_cards(self) -> int:
        return len(self.colors) * self.params.cards_per_color + self.params.locomotives

    def between(self, ends: Ends) -> str:
        """Returns two places' names, for a message."""
        return " – ".join(self.places[end].name for end in ends)

    def tickets_of(self, role: Role | None) -> list[Ticket]:
        return [ticket for ticket in self.tickets if ticket.role is role]

    @cached_property
    def exits(self) -> list[list[tuple[int, int]]]:
        """Returns each place's neighbours, each with the index of the route that leads there."""
        return exits_of(len(self.places), (route.ends for route in self.routes))


def exits_of(places: int, links: Iterable[Ends]) -> list[list[tuple[int, int]]]:
    """Returns each place's neighbours, each with the index of the link that leads there."""
    exits: list[list[tuple[int, int]]] = [[] for _ in range(places)]
    for index, (first, second) in enumerate(links):
        exits[first].append((second, index))
        exits[second].append((first, index))
    return exits


def distances(
    start: int, exits: Sequence[Sequence[tuple[int, int]]], lengths: Sequence[Cost]
) -> dict[int, Cost]:
    """Returns the shortest distance from `start` to each place that can be reached."""
    found: dict[int, Cost] = {}
    frontier: list[tuple[Cost, int]] = [(0, start)]
    while frontier:
        distance, place = heapq.heappop(frontier)
        if place not in found:
            found[place] = distance
            for neighbour, route in exits[place]:
                if neighbour not in found:
                    heapq.heappush(frontier, (distance + lengths[route], neighbour))
    return found


def joined_places(links: Iterable[Ends]) -> dict[int, set[int]]:
    """Returns, for each place on these links, the set of places connected to it."""
    groups: dict[int, set[int]] = {}
    for ends in links:
        first, second = (groups.setdefault(end, {end}) for end in ends)
        if first is not second:
            if len(first) < len(second):
                first, second = second, first
            first |= second
            groups.update(dict.fromkeys(second, first))
    return groups
