"""Builds the standard rulebook, without the parts that a game does not use."""

from __future__ import annotations

from collections.abc import Mapping

from kitpress.content import Game, MappingNode, SequenceNode, Value, templates
from kitpress.engines.routes.facts import facts_of
from kitpress.engines.routes.network import ANY, Network
from kitpress.findings import Findings

RULES = "engines/routes/rules.yaml"


def standard(key: str, game: Game, network: Network) -> SequenceNode:
    """Returns the `sections` or the `needs` of the template, as they apply to this game."""
    template = templates().yaml(RULES, game.at("engine"), Findings())
    assert isinstance(template, MappingNode)
    chosen = _chosen(template[key], _features(game, network))
    assert isinstance(chosen, SequenceNode)
    return chosen


def _features(game: Game, network: Network) -> Mapping[str, object]:
    params, players = network.params, game.players
    has_doubles = any(len(route.paths) == 2 for route in network.routes)
    whole_paths = [path for path in network.paths if not path.family]
    return {
        **vars(params),
        **facts_of(network, game.box),
        "roles": network.deals_roles,
        "starting_tickets": network.tickets and (params.tickets_dealt or network.deals_roles),
        "grey_paths": any(path.colors[0] == ANY for path in whole_paths),
        "multiple_routes": len(network.paths) > len(network.routes),
        "doubles_close": has_doubles and players.min < params.doubles_from,
        "doubles_open": players.max >= params.doubles_from,
        "two_players": players.min == 2,
        "score_track": game.sections.board.score_track,
    }


def _chosen(value: Value, features: Mapping[str, object]) -> Value:
    """Drops each item whose `if` fails. An item `{if, then}` that holds becomes its `then`."""
    if isinstance(value, SequenceNode):
        kept = (item for item in value if _holds(item, features))
        return SequenceNode((_chosen(item, features) for item in kept), value.at)
    if not isinstance(value, MappingNode):
        return value
    if "then" in value:
        return _chosen(value["then"], features)
    entries = ((key, _chosen(item, features)) for key, item in value.items() if key != "if")
    return MappingNode(entries, value.at)


def _holds(item: Value, features: Mapping[str, object]) -> bool:
    """Returns whether an item's `if` holds. It lists required features; `no-` negates one."""
    names = str(item.get("if", "")).split() if isinstance(item, MappingNode) else []
    return all(bool(features[name.removeprefix("no-")]) != name.startswith("no-") for name in names)
