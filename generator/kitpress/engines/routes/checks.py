"""Checks a map for errors that make it unplayable, and for obvious imbalances."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from statistics import median

from kitpress.content import Game, quoted
from kitpress.engines.routes.facts import spaces_by_color
from kitpress.engines.routes.network import Network, Path, Role, Ticket, distances, joined_places
from kitpress.engines.routes.play.cards import FACE_UP
from kitpress.engines.routes.play.state import MAX_PLAYERS, MIN_PLAYERS, STARTING_HAND
from kitpress.engines.routes.resolve import all_rows_read
from kitpress.engines.wording import counted
from kitpress.findings import Findings, Origin

COLOR_TOLERANCE = 0.25
ROLE_TOLERANCE = 0.15
_NOT_SPELLING = re.compile(r"[\u0300-\u036f]|[\s.,'’-]+(?=[^\W\d])")
"""Accents, and what stands between words. `Pier 1-2` is not `Pier 12`, nor is `A'` `A`."""


def check(game: Game, network: Network, findings: Findings) -> None:
    """Runs every check. It does not report the consequences of an error already reported."""
    sections, params = game.sections, network.params
    players = _check_players(game, findings)
    if not sections.routes and all_rows_read(sections, "routes"):
        hint = "give `routes` at least one row, with `from`, `to` and `length`"
        findings.error("bad-value", "the map has no routes", sections.at("routes"), hint)
    can_deal = _check_wagon_deck(network, players, findings)
    for path in network.paths:
        _check_length(network, path, findings)
        _check_ferry(network, path, findings)
        if can_deal and not path.family and not path.row.faulty("kind"):
            _check_cost(network, path, findings)
    _check_colors(network, findings)
    _check_spellings(network, findings)
    if network.paths:
        groups = joined_places([*(route.ends for route in network.routes), *network.presumed])
        _check_places(network, groups, findings)
        _check_tickets(network, groups, findings)
    if network.tickets and not params.faulty("tickets_dealt", "role_tickets_dealt"):
        _check_ticket_deck(game, network, players, findings)
        _check_kept(network, findings)
    if all_rows_read(sections, "roles") and not params.faulty("role_tickets_dealt"):
        _check_roles(network, players, findings)
        if _has_every_ticket(game, network):
            _check_role_tickets(network, findings)


def _has_every_ticket(game: Game, network: Network) -> bool:
    """Returns whether every ticket was read, with its role and its points."""
    complete = [t for t in network.tickets if t.points and bool(t.role) == bool(t.row.role)]
    return all_rows_read(game.sections, "tickets") and len(complete) == len(game.sections.tickets)


def _check_players(game: Game, findings: Findings) -> int:
    """Returns the most players that the content must serve."""
    players = game.players
    for key, count in (("min", players.min), ("max", players.max)):
        if not MIN_PLAYERS <= count <= MAX_PLAYERS:
            message = f"a game of routes is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {count}"
            findings.error("bad-value", message, players.at(key), "stay within that range")
    unknown = players.max > MAX_PLAYERS or game.faulty("players") or players.faulty("max")
    return MIN_PLAYERS if unknown else players.max


def _check_places(network: Network, groups: Mapping[int, set[int]], findings: Findings) -> None:
    largest_group = max(groups.values(), key=len)
    for place in network.places:
        group = groups.get(place.index, {place.index})
        if group is largest_group or place.index != min(group):
            continue
        name = quoted(place.name)
        if len(group) == 1:
            message, hint = f"no route leads to {name}", "add a route, or remove the place"
        else:
            message = f"{name} is in a group of {len(group)} places cut off from the rest"
            hint = "add a route that joins them to the rest of the map"
        findings.warning("unconnected-place", message, place.name.at, hint)


def _check_spellings(network: Network, findings: Findings) -> None:
    """Warns of two places whose names differ only in accents, spaces or punctuation."""
    names: dict[str, str] = {}
    for place in network.places:
        letters = unicodedata.normalize("NFKD", place.name.casefold())
        other = names.setdefault(_NOT_SPELLING.sub("", letters), place.name)
        if other != place.name:
            message = f"{quoted(place.name)} and {quoted(other)} are two places on the board"
            hint = "if they are one, use one spelling; if not, add similar-value to `accept`"
            findings.warning("similar-value", message, place.name.at, hint)


def _check_ferry(network: Network, path: Path, findings: Findings) -> None:
    params, row = network.params, path.row
    if path.family and row.locomotives:
        message, hint = "a family path cannot be a ferry", "remove `locomotives`, or the `kind`"
        findings.error("bad-value", message, row.at("locomotives"), hint)
    elif row.locomotives > path.length:
        message = f"a path of {path.length} spaces cannot take {row.locomotives} locomotives"
        findings.error("bad-value", message, row.at("locomotives"), f"ask {path.length} at most")
    elif row.locomotives > params.locomotives:
        message = f"the deck has only {params.locomotives} locomotives to pay this ferry"
        hint = "ask for fewer, or raise `params.locomotives`"
        findings.error("bad-value", message, row.at("locomotives"), hint)


def _check_cost(network: Network, path: Path, findings: Findings) -> None:
    params, row = network.params, path.row
    if path.length > params.cards_per_color + params.locomotives:
        cards = counted(params.cards_per_color, "card")
        wild = counted(params.locomotives, "locomotive")
        message = f"the deck cannot pay {path.length} spaces: it has {cards} of a colour and {wild}"
        hint = "shorten the path, or raise `params.cards_per_color`"
        findings.error("bad-value", message, row.at("length"), hint)
    if path.length not in params.score_by_length:
        message = f"a path of {path.length} spaces has no score"
        hint = "change its length, or give `params.scores` a score for that length"
        findings.error("bad-value", message, row.at("length"), hint)


def _check_length(network: Network, path: Path, findings: Findings) -> None:
    at, trains = path.row.at("length"), network.params.trains
    if path.length > trains and not path.family:
        message = f"this path takes {path.length} trains, and a player has {trains}"
        findings.warning("too-few-trains", message, at, "shorten it, or raise `params.trains`")
    first = network.routes[path.route].paths[0]
    if path.length != first.length:
        message = (
            f"this path of {network.between(path.ends)} has {path.length} spaces, and the one "
            f"on line {first.row.at().line} has {first.length}"
        )
        findings.warning("uneven-paths", message, at, "give a route's paths the same length")


def _check_colors(network: Network, findings: Findings) -> None:
    spaces = spaces_by_color(network)
    share = sum(spaces.values()) / len(spaces)
    # On a small map, one path more or less is a large part of a colour's share.
    longest = max((path.length for path in network.paths), default=0)
    tolerance = max(COLOR_TOLERANCE * share, longest)
    if not any(abs(count - share) > tolerance for count in spaces.values()):
        return
    most, fewest = max(spaces, key=spaces.__getitem__), min(spaces, key=spaces.__getitem__)
    at = next(path for path in network.paths if most in path.colors).row.at("color")
    counts = ", ".join(f"{color} {count}" for color, count in spaces.items())
    hint = f"aim at about {share:.0f} each, by turning {most} paths {fewest}"
    findings.warning("uneven-colors", f"the colours have unequal spaces: {counts}", at, hint)


def _check_tickets(network: Network, groups: Mapping[int, set[int]], findings: Findings) -> None:
    # One train is enough on a family path, if the other players fill the rest.
    trains = [min(1 if p.family else p.length for p in route.paths) for route in network.routes]
    trains_from = cache(lambda place: distances(place, network.exits, trains))
    seen: dict[tuple[frozenset[int], str], Ticket] = {}
    for ticket in network.tickets:
        name, at = network.between(ticket.ends), ticket.row.at()
        role = ticket.role.id if ticket.role else ticket.row.role
        first = seen.setdefault((frozenset(ticket.ends), role), ticket)
        if first is not ticket:
            message = f"{name} is already a ticket, on line {first.row.at().line}"
            findings.warning("duplicate-ticket", message, at, "remove one, or change a place")
        if ticket.ends[1] not in groups.get(ticket.ends[0], ()):
            hint = "add a route that joins them, or change the ticket"
            findings.error("unreachable-ticket", f"no routes join {name}", at, hint)
        if ticket.shortest is None:
            continue
        _check_points(network, ticket, ticket.shortest, findings)
        needed = trains_from(ticket.ends[0])[ticket.ends[1]]
        if network.loaded_completely and needed > network.params.trains:
            message = f"{name} takes {needed} trains, and a player has {network.params.trains}"
            hint = "choose nearer places, or raise `params.trains`"
            findings.warning("too-few-trains", message, at, hint)


def _check_points(network: Network, ticket: Ticket, shortest: int, findings: Findings) -> None:
    # A path that was left out for a fault may be the short cut that a low figure counts on.
    if ticket.points > shortest or (ticket.points < shortest and network.loaded_completely):
        findings.warning(
            "ticket-points",
            f"{network.between(ticket.ends)} is worth {ticket.points}, "
            f"but its shortest path is {shortest}",
            ticket.row.at("points"),
            f"write {shortest}, or leave it blank; `accept: ticket-points` keeps it",
        )


def _param_at(network: Network, keys: tuple[str, ...], otherwise: Origin) -> Origin:
    """Returns the origin of the first of these params that the game sets."""
    params = network.params
    return next((params.at(key) for key in keys if params.given(key)), otherwise)


def _check_wagon_deck(network: Network, players: int, findings: Findings) -> bool:
    params, cards = network.params, network.wagon_cards
    if cards < (needed := players * STARTING_HAND + FACE_UP):
        at = _param_at(network, ("cards_per_color", "colors"), params.at())
        message = f"{players} players need {needed} wagon cards to begin, and the deck has {cards}"
        findings.error("bad-value", message, at, "raise `params.cards_per_color`")
    return cards >= needed


def _check_ticket_deck(game: Game, network: Network, players: int, findings: Findings) -> None:
    # Rows are counted, so that a ticket left out for its own fault is not reported twice.
    neutral = sum(not row.role for row in game.sections.tickets)
    neutral += sum(not row.get("role") for row in game.sections.left_out("tickets"))
    dealt = network.params.tickets_dealt
    if neutral < players * dealt:
        kind = "neutral tickets" if network.roles else "tickets"
        findings.error(
            "too-few-tickets",
            f"dealing {dealt} to {players} players takes {players * dealt} {kind}, "
            f"and the game has {neutral}",
            game.sections.at("tickets"),
            "add tickets, or lower `params.tickets_dealt` or `players.max`",
        )


def _check_kept(network: Network, findings: Findings) -> None:
    params = network.params
    dealt = params.tickets_at_start
    for keys, kept, given in (
        (("tickets_kept_at_start", "tickets_dealt"), params.tickets_kept_at_start, dealt),
        (("tickets_kept", "tickets_drawn"), params.tickets_kept, params.tickets_drawn),
    ):
        if 0 < given < kept:
            message = f"a player cannot keep {kept} tickets out of {given}"
            hint = f"lower `params.{keys[0]}`, or raise `params.{keys[1]}`"
            findings.error("bad-value", message, _param_at(network, keys, params.at()), hint)


def _check_roles(network: Network, players: int, findings: Findings) -> None:
    roles, dealt = network.roles, network.params.role_tickets_dealt
    if not dealt:
        if first := next((ticket for ticket in network.tickets if ticket.role), None):
            message, hint = "no role's tickets are ever dealt", "set `params.role_tickets_dealt`"
            findings.warning("undealt-tickets", message, first.row.at("role"), hint)
    elif len(roles) < players:
        at = roles[-1].row.at() if roles else network.params.at("role_tickets_dealt")
        message = f"{players} players need a role each, and the game has {len(roles)}"
        findings.error("bad-value", message, at, "add to `roles`, or lower `players.max`")


def _check_role_tickets(network: Network, findings: Findings) -> None:
    roles, dealt = network.roles, network.params.role_tickets_dealt
    averages: dict[int, float] = {}
    for role in roles:
        own = network.tickets_of(role)
        if len(own) < dealt:
            message = f"{quoted(role.name)} is dealt {dealt} of its tickets, and has {len(own)}"
            hint = f"give more tickets the role `{role.id}`"
            findings.error("too-few-tickets", message, role.row.at(), hint)
        elif own:
            averages[role.index] = sum(ticket.points for ticket in own) / len(own)
    for index, average in averages.items():
        _check_role_average(roles[index], average, median(averages.values()), findings)


def _check_role_average(role: Role, average: float, usual: float, findings: Findings) -> None:
    if abs(average - usual) > max(ROLE_TOLERANCE * usual, 1):
        findings.warning(
            "uneven-roles",
            f"the tickets of {quoted(role.name)} average {average:.1f} points, "
            f"against {usual:.1f} for the median role",
            role.row.at(),
            f"give it {'shorter' if average > usual else 'longer'} tickets",
        )
