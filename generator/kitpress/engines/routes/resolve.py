"""Turns the sections of `game.yaml` into a `Network`. A bad row is reported and skipped."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from kitpress.content import Model, Phrase, Scalar, origin, quoted
from kitpress.engines.routes.model import Params, PathRow, PlaceRow, RoleRow, Sections, TicketRow
from kitpress.engines.routes.names import NameIndex, id_from, plain
from kitpress.engines.routes.network import (
    ANY,
    GREYS,
    LOCOMOTIVE,
    Ends,
    Network,
    Path,
    Place,
    Role,
    Route,
    Ticket,
    distances,
)
from kitpress.findings import Findings, Origin, Problem, did_you_mean

MAX_COLORS = 16
MAX_ROWS = {"places": 500, "routes": 2000, "tickets": 1000, "roles": 50}


def resolve(sections: Sections, findings: Findings) -> Network:
    """Returns the game's `Network`, and reports the rows that cannot be used."""
    params, colors = sections.params, _colors(sections.params, findings)
    if not _within_limits(sections, findings):
        return Network((), (), (), (), (), params, colors, loaded_completely=False)
    places, roles = _places(sections, findings), _roles(sections.roles, findings)
    place_index = NameIndex(places, "place", "unknown-place", _names_every_place(sections))
    role_index = NameIndex(roles, "role", "bad-value", all_rows_read(sections, "roles"))
    paths = _paths(sections.routes, place_index, colors, findings)
    loaded_completely = 0 < len(paths) == len(sections.routes) and all_rows_read(sections, "routes")
    presumed = tuple(_presumed(sections, paths, place_index))
    network = Network(
        places, paths, _routes(paths), (), roles, params, colors, loaded_completely, presumed
    )
    return replace(
        network, tickets=_tickets(sections.tickets, network, place_index, role_index, findings)
    )


def all_rows_read(sections: Sections, *tables: str) -> bool:
    """Returns whether every row of these tables could be read."""
    return not sections.faulty(*tables) and not any(map(sections.left_out, tables))


def _names_every_place(sections: Sections) -> bool:
    return all_rows_read(sections, "places") and bool(sections.places or sections.routes)


def _within_limits(sections: Sections, findings: Findings) -> bool:
    excess = [key for key, most in MAX_ROWS.items() if len(getattr(sections, key)) > most]
    for key in excess:
        message = f"`{key}` has more than {MAX_ROWS[key]} rows"
        findings.error("limit", message, sections.at(key), "split the map in two games")
    return not excess


def _end_names(sections: Sections, rows: Iterable[PathRow]) -> Iterator[tuple[str, str]]:
    """Yields the place names of these rows, and of the rows that could not be read."""
    yield from ((row.from_, row.to) for row in rows)
    for written in sections.left_out("routes"):
        first, second = written.get("from"), written.get("to")
        if first and second and isinstance(first, Scalar) and isinstance(second, Scalar):
            yield first, second


def _presumed(
    sections: Sections, paths: Iterable[Path], places: NameIndex[Place]
) -> Iterator[Ends]:
    """Yields the places that the skipped paths were most likely meant to join."""
    kept = {id(path.row) for path in paths}
    nearest = cache(places.nearest)
    for names in _end_names(sections, (row for row in sections.routes if id(row) not in kept)):
        first, second = map(nearest, names)
        if first and second:
            yield first.index, second.index


def _colors(params: Params, findings: Findings) -> tuple[str, ...]:
    at = params.at("colors")
    colors: list[str] = []
    for color in map(plain, params.colors):
        if color in (*GREYS, LOCOMOTIVE):
            message = f"{quoted(color)} cannot be a colour of wagon cards"
            hint = "grey means any colour, and locomotives are wild: take it out of `colors`"
            findings.error("bad-value", message, at, hint)
        elif color in colors:
            findings.error(
                "bad-value", f"{quoted(color)} is listed twice", at, "list each colour once"
            )
        else:
            colors.append(color)
    if len(colors) > MAX_COLORS:
        findings.error("limit", f"there are more than {MAX_COLORS} colours", at, "use fewer")
    if not params.colors:
        findings.error("bad-value", "the wagon cards have no colour", at, "list at least one")
    return tuple(colors[:MAX_COLORS]) or Params().colors


def _places(sections: Sections, findings: Findings) -> tuple[Place, ...]:
    named: list[tuple[str, Origin, PlaceRow | None]]
    if sections.places:
        named = [(row.name, row.at("name"), row) for row in _distinct(sections.places, findings)]
    else:
        first_mentions: dict[str, tuple[str, Origin, None]] = {}
        for ends in _end_names(sections, sections.routes):
            for name in ends:
                first_mentions.setdefault(plain(name), (name, origin(name, sections.at()), None))
        named = list(first_mentions.values())
    taken = {plain(row.id) for row in sections.places}
    # An id is looked up first, so one made from "A'" must not match the place named "A".
    names = {plain(name) for name, _, _ in named}
    places = []
    for index, (name, at, row) in enumerate(named):
        id_ = row.id.strip() if row and row.id else _unique_id(name, taken, names)
        places.append(Place(index, id_, Phrase(name.strip(), at, "place"), row))
    return tuple(places)


def _unique_id(name: str, taken: set[str], names: set[str]) -> str:
    """Returns an id made from a name that no other place has, and adds it to `taken`."""
    id_ = id_from(name)
    candidate, number = id_, 1
    while candidate in taken or (candidate in names and candidate != plain(name)):
        number += 1
        candidate = f"{id_}_{number}"
    taken.add(candidate)
    return candidate


def _distinct(rows: Iterable[PlaceRow], findings: Findings) -> list[PlaceRow]:
    seen: dict[str, PlaceRow] = {}
    for row in rows:
        written = row.id or row.name
        first = seen.setdefault(plain(written), row)
        if first is not row:
            _report_twice(f"the place {quoted(written)}", first, row, findings)
    return list(seen.values())


def _roles(rows: Iterable[RoleRow], findings: Findings) -> tuple[Role, ...]:
    roles: dict[str, Role] = {}
    for row in rows:
        name = Phrase(row.name, row.at("name"), "role")
        first = roles.setdefault(plain(row.id), Role(len(roles), row.id.strip(), name, row))
        if first.row is not row:
            _report_twice(f"the role {quoted(row.id)}", first.row, row, findings)
    return tuple(roles.values())


def _report_twice(what: str, first: Model, second: Model, findings: Findings) -> None:
    findings.error(
        "duplicate-key",
        f"{what} is already on line {first.at().line}",
        second.at("id" if second.given("id") else "name"),
        "remove one of them, or give each an `id` of its own",
    )


def _ends(row: PathRow | TicketRow, places: NameIndex[Place], findings: Findings) -> Ends | None:
    first = places.look_up(row.from_, row.at("from"), findings)
    second = places.look_up(row.to, row.at("to"), findings)
    if first is None or second is None:
        return None
    if first is second:
        message = f"both ends are {quoted(row.to)}"
        findings.error("bad-value", message, row.at("to"), "name two different places")
        return None
    return first.index, second.index


def _paths(
    rows: Iterable[PathRow], places: NameIndex[Place], colors: Sequence[str], findings: Findings
) -> tuple[Path, ...]:
    paths: list[Path] = []
    routes: dict[frozenset[int], int] = {}
    for row in rows:
        # A path of a wrong colour stays, as grey, so that its tickets are not reported as well.
        spaces = (ANY,) * row.length
        with findings.catching(row.at("color")):
            spaces = _space_colors(row, colors)
        if ends := _ends(row, places, findings):
            route = routes.setdefault(frozenset(ends), len(routes))
            paths.append(Path(len(paths), route, ends, spaces, row))
    return tuple(paths)


def _space_colors(row: PathRow, known: Sequence[str]) -> tuple[str, ...]:
    colors = tuple(ANY if plain(color) in GREYS else plain(color) for color in row.color) or (ANY,)
    for color in colors:
        if color != ANY and color not in known:
            others = f"use grey, or one of: {', '.join(known)}; or add it to `params.colors`"
            hint = did_you_mean(color, [*known, "grey"], others)
            raise Problem("bad-value", f"no wagon card is {quoted(color)}", hint)
    if len(colors) == 1:
        return colors * row.length
    if row.kind != "family" and not row.faulty("kind"):
        hint = "give one colour; one row is one path, and only `kind: family` mixes colours"
        raise Problem("bad-value", f"this path has {len(colors)} colours", hint)
    if len(colors) != row.length:
        message = f"this path has {row.length} spaces and {len(colors)} colours"
        raise Problem("bad-value", message, "give one colour, or one for each space")
    return colors


def _routes(paths: Iterable[Path]) -> tuple[Route, ...]:
    grouped: dict[int, list[Path]] = {}
    for path in paths:
        grouped.setdefault(path.route, []).append(path)
    return tuple(Route(index, group[0].ends, tuple(group)) for index, group in grouped.items())


def _tickets(
    rows: Iterable[TicketRow],
    network: Network,
    places: NameIndex[Place],
    roles: NameIndex[Role],
    findings: Findings,
) -> tuple[Ticket, ...]:
    lengths = [min(path.length for path in route.paths) for route in network.routes]
    distances_from = cache(lambda place: distances(place, network.exits, lengths))
    tickets: list[Ticket] = []
    for row in rows:
        role = roles.look_up(row.role, row.at("role"), findings) if row.role else None
        if ends := _ends(row, places, findings):
            shortest = distances_from(ends[0]).get(ends[1])
            points = row.points or shortest or 0
            tickets.append(Ticket(len(tickets), ends, points, shortest, role, row))
    return tuple(tickets)
