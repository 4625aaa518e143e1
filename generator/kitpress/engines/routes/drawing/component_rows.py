"""Builds the routes engine's components: layouts from templates, and rows from the game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from kitpress.content import Component, Game, MappingNode, Phrase, Scalar, Table, bind, templates
from kitpress.engines.routes.drawing import colors
from kitpress.engines.routes.model import Board
from kitpress.engines.routes.network import LOCOMOTIVE, Network, Ticket
from kitpress.findings import Findings, Origin

if TYPE_CHECKING:
    from kitpress.engines.routes.placement.board_geometry import BoardGeometry

_Rows = Iterator[tuple[Origin, Mapping[str, str]]]


def components(game: Game, geometry: BoardGeometry) -> dict[str, Component]:
    folder, findings = templates(), Findings()
    network = geometry.network
    written = folder.yaml("engines/routes/components.yaml", Origin(""), findings)
    assert isinstance(written, MappingNode)
    rows = {
        "tickets": _tickets(game, network),
        "aid": _aid(game, network),
        "wagons": _wagons(game, network, geometry.board),
        "trains": _players(game, network.params.trains),
        "markers": _players(game, 1),
    }
    found = {}
    for name, value in written.items():
        component = bind(Component, value, folder, findings)
        assert component is not None
        if name not in rows:
            found[str(name)] = replace(component, size=geometry.size)
        elif (table := Table.of(rows[name])).rows:
            found[str(name)] = replace(component, rows=table, translate=())
    return found


def _tickets(game: Game, network: Network) -> _Rows:
    for ticket in network.tickets:
        start, end = (network.places[index] for index in ticket.ends)
        cells = {
            "id": f"{start.id}-{end.id}",
            "start": start.name,
            "end": end.name,
            "start_id": start.id,
            "end_id": end.id,
            "points": str(ticket.points),
        }
        yield ticket.row.at(), cells | _role_cells(game, ticket)


def _role_cells(game: Game, ticket: Ticket) -> dict[str, str]:
    """Returns the cells that show a ticket's role. Only a built-in icon takes its colour."""
    role = ticket.role
    row = role.row if role else game.sections.neutral
    color = row.color or (colors.role_color(role.index) if role else "accent")
    icon = Scalar(row.icon.strip() or ("players" if role else "locomotive"), row.at("icon"))
    is_file = "." in icon and icon not in game.icons
    return {
        "role": role.id if role else "",
        "role_name": Phrase(row.name, row.at("name"), "role") if row.name else "",
        "color": color,
        "picture": icon if is_file else "",
        "icon": "" if is_file else icon,
        "tint": "" if icon in game.icons else color,
    }


def _aid(game: Game, network: Network) -> _Rows:
    paths = network.paths
    kinds = {
        "family": any(path.family for path in paths),
        "tunnel": any(path.tunnel for path in paths),
        "ferry": any(path.locomotives for path in paths),
    }
    yield game.at(), {"id": "aid"} | {kind: str(int(has)) for kind, has in kinds.items()}


def _wagons(game: Game, network: Network, board: Board) -> _Rows:
    params = network.params
    card_colors = colors.card_colors(game, network, board)
    for id_, card_color in card_colors.items():
        yield (
            params.at("colors"),
            {"id": id_, "count": str(params.cards_per_color)} | card_color._asdict(),
        )
    rainbow = ", ".join(card_colors[name].color for name in colors.rainbow(card_colors))
    cells = {"id": LOCOMOTIVE, "count": str(params.locomotives), "symbol": "locomotive"}
    yield params.at("locomotives"), cells | {"stripes": rainbow}


def _players(game: Game, count: int) -> _Rows:
    for seat in range(game.players.max):
        cells = {"id": f"player{seat + 1}", "count": str(count), "player": str(seat + 1)}
        yield game.at("players"), cells | {"color": colors.player_color(game, seat)}
