"""Draws the routes engine's rulebook figures, each as wide as a column."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from kitpress.engines.routes.drawing import card_figures
from kitpress.engines.routes.drawing.closeups import closeup
from kitpress.engines.routes.drawing.theme import Theme
from kitpress.engines.routes.network import Path, Route
from kitpress.scene import Drawing

if TYPE_CHECKING:
    from kitpress.engines.routes.example_result import ExampleResult
    from kitpress.engines.routes.placement.board_geometry import BoardGeometry
    from kitpress.layout import RenderContext, Renderer


def _is_ordinary(path: Path) -> bool:
    return not (path.family or path.tunnel or path.locomotives)


_ROUTES: Mapping[str, Callable[[Route], bool]] = {
    "single": lambda route: len(route.paths) == 1,
    "double": lambda route: len(route.paths) == 2,
    "triple": lambda route: len(route.paths) == 3,
    "family": lambda route: any(path.family for path in route.paths),
    "tunnel": lambda route: any(path.tunnel for path in route.paths),
    "ferry": lambda route: any(path.locomotives for path in route.paths),
}


def figure(name: str, renderer: Renderer, geometry: BoardGeometry) -> Drawing | None:
    theme = Theme(renderer.context, geometry)
    if name == "setup":
        return card_figures.setup(theme, renderer.face("board"))
    routes = list(filter(_ROUTES.get(name, lambda _: False), theme.geometry.network.routes))
    if not routes or not theme.geometry.places:
        return None
    return closeup(theme, min(routes, key=lambda route: _complexity(route, theme)).paths)


def _complexity(route: Route, theme: Theme) -> tuple[float, ...]:
    """Returns a sort key that puts the clearest example first: plain, short and horizontal."""
    first = route.paths[0]
    special = sum(not _is_ordinary(path) for path in route.paths)
    slope = abs(theme.geometry.spaces[first.index][first.length // 2].uy)
    oddity = slope + abs(first.length - 3) / 4 + (not all(first.colors)) / 2
    return bool(special), len(route.paths), special, oddity


def example(
    result: ExampleResult, context: RenderContext, geometry: BoardGeometry
) -> Drawing | None:
    """Draws the part of the board that an example names, above its cards and tickets."""
    theme, words = Theme(context, geometry), context.translator
    routes = {path.route for path in result.paths}
    paths = [path for path in theme.geometry.network.paths if path.route in routes]
    goals = [end for held in result.tickets for end in held.ticket.ends]
    parts = []
    if paths or goals:
        parts.append(closeup(theme, paths, result.trains, goals))
    hands = [
        (words.own("Face up"), result.row) if result.row else None,
        (words.own("Taken"), result.taken) if result.taken else None,
        (words.own("Paid"), result.paid) if result.paid else None,
        (words.own("Turned over"), result.turned) if result.turned else None,
    ]
    parts += card_figures.card_rows(theme, [hand for hand in hands if hand])
    parts += [card_figures.ticket_line(theme, held) for held in result.tickets]
    return card_figures.stacked(parts) if parts else None
