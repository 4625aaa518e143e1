"""The settings that make one planning bot differ from another."""

from typing import NamedTuple


class BotStyle(NamedTuple):
    points_weight: float
    """How many cards a point for a path is worth, when choosing between two ways."""
    train_value: float
    """The points that a train would earn elsewhere, if a ticket did not need it."""
    trains_for_tickets: float
    """It takes more tickets only while it has this share of its trains."""


TICKETS_FIRST = BotStyle(points_weight=0.1, train_value=0.5, trains_for_tickets=0.28)
LONG_ROUTES_FIRST = BotStyle(points_weight=0.3, train_value=1.0, trains_for_tickets=0.5)
