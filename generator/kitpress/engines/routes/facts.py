"""Computes figures about a map, for `check --json`, the game's `box` and its rule text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from kitpress.engines.routes.network import Network
from kitpress.engines.wording import counted


def facts_of(network: Network, box: Mapping[str, int]) -> dict[str, object]:
    """Returns the counts of a map's places, routes, tickets and cards."""
    paths = network.paths
    neutral = len(network.tickets_of(None))
    facts: dict[str, object] = {
        "places": len(network.places),
        "routes": len(network.routes),
        "paths": len(paths),
        "spaces": sum(path.length for path in paths),
        "spaces_by_color": spaces_by_color(network),
        "double_routes": sum(len(route.paths) == 2 for route in network.routes),
        "triple_routes": sum(len(route.paths) == 3 for route in network.routes),
        "family_routes": len({path.route for path in paths if path.family}),
        "ferries": sum(path.locomotives > 0 for path in paths),
        "tunnels": sum(path.tunnel for path in paths),
        "tickets": len(network.tickets),
        "neutral_tickets": neutral,
        "role_tickets": len(network.tickets) - neutral,
        "roles": len(network.roles),
        "wagon_cards": network.wagon_cards,
    }
    if network.roles:
        counts = [len(network.tickets_of(role)) for role in network.roles]
        # Unequal roles give the count furthest from the usual, so that no `box` can match it.
        usual = box.get("tickets_per_role", Counter(counts).most_common(1)[0][0])
        facts["tickets_per_role"] = max(counts, key=lambda count: abs(count - usual))
    return facts


def summary_of(facts: Mapping[str, Any]) -> str:
    nouns = ("place", "route", "path", "space", "ticket")
    return ", ".join(counted(facts[f"{noun}s"], noun) for noun in nouns)


def spaces_by_color(network: Network) -> dict[str, int]:
    spaces = Counter(color for path in network.paths for color in path.colors)
    return {color: spaces[color] for color in network.colors}
