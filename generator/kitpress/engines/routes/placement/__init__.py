"""Computes where a map's places, spaces and labels lie on the board."""

from kitpress.engines.routes.placement.auto_layout import Plan, lay_out
from kitpress.engines.routes.placement.oriented_rect import OrientedRect, playing_area
from kitpress.engines.routes.placement.overlaps import overlaps
from kitpress.engines.routes.placement.projection import gathered, mercator
from kitpress.engines.routes.placement.route_layout import RouteLayout
from kitpress.engines.routes.placement.tracks import Link, span_needed

__all__ = [
    "Link",
    "OrientedRect",
    "Plan",
    "RouteLayout",
    "gathered",
    "lay_out",
    "mercator",
    "overlaps",
    "playing_area",
    "span_needed",
]  # fmt: skip
