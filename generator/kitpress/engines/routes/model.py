"""The sections that `engine: routes` adds to `game.yaml`, as they are written."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from kitpress.content import Between, Doc, Length, Measure, Model, Rows, Value, keyed
from kitpress.scene import Size

MAX_LENGTH = 30

Count = Annotated[int, Between(0, 1000)]
LabelSide = Literal[
    "top", "bottom", "left", "right", "top-left", "top-right", "bottom-left", "bottom-right"
]


@keyed
class Board(Model):
    size: Size | None = None
    background: Value | None = None
    score_track: Count = 0
    """Its last number; 0 for none."""
    bounds: tuple[float, ...] = ()
    """West, south, east and north, in degrees."""
    legend: tuple[Measure, Measure] | bool = True
    """The top left of the table of scores, or whether to find room for one."""
    symbols: Mapping[str, str] = field(default_factory=dict)
    """An icon for each colour, or `none`."""


@keyed
class PlaceRow(Model):
    name: str
    id: str = ""
    label: LabelSide | None = None
    x: Measure | None = None
    y: Measure | None = None
    lat: Annotated[float, Between(-90, 90)] | None = None
    lon: Annotated[float, Between(-180, 180)] | None = None


@keyed
class PathRow(Model):
    from_: str
    to: str
    length: Annotated[int, Between(1, MAX_LENGTH)]
    color: tuple[str, ...] = ()
    kind: Literal["family", "tunnel"] | None = None
    locomotives: Annotated[int, Between(0, MAX_LENGTH)] = 0
    bend: Length | None = None
    """How far the middle of the path bows sideways."""
    via: tuple[str, ...] = ()
    """Waypoints, each `x y`."""


@keyed
class TicketRow(Model):
    from_: str
    to: str
    points: Annotated[int, Between(1, 1000)] | None = None
    role: str = ""


@keyed
class RoleRow(Model):
    id: str
    name: str
    icon: str = ""
    color: str = ""


@keyed
class Neutral(Model):
    """What the tickets of no role show."""

    name: str = ""
    icon: str = ""
    color: str = ""


@keyed
class Params(Model):
    trains: Annotated[int, Between(3, 500), Doc("The trains of each player")] = 45
    colors: Annotated[tuple[str, ...], Doc("The colours of the wagon cards: 1 to 16 names")] = (
        "red", "orange", "yellow", "green", "blue", "purple", "black", "white",
    )  # fmt: skip
    cards_per_color: Annotated[int, Between(1, 100), Doc("The wagon cards of each colour")] = 12
    locomotives: Annotated[int, Between(0, 200), Doc("The wild cards")] = 14
    scores: Annotated[
        tuple[Count, ...] | Mapping[int, Count],
        Doc("Points (0 to 1,000) by length; or a mapping such as `{1: 1, 8: 21}`"),
    ] = (1, 2, 4, 7, 10, 15, 18, 21, 27)
    doubles_from: Annotated[
        int, Between(1, 99), Doc("The number of players that opens both paths of a double route")
    ] = 4
    tickets_dealt: Annotated[int, Between(0, 10), Doc("Neutral tickets for each player")] = 3
    role_tickets_dealt: Annotated[
        int, Between(0, 10), Doc("Tickets of the player's role. With 0, roles are not played")
    ] = 0
    tickets_kept_at_start: Annotated[
        int, Between(0, 20), Doc("The fewest tickets to keep at the start, of both kinds together")
    ] = 2
    tickets_drawn: Annotated[int, Between(1, 10), Doc("Tickets drawn in a turn")] = 3
    tickets_kept: Annotated[int, Between(1, 10), Doc("The fewest of those to keep")] = 1
    longest_path_bonus: Annotated[Count, Doc("Points for the longest line")] = 0
    most_tickets_bonus: Annotated[Count, Doc("Points for the most completed tickets")] = 0

    @property
    def tickets_at_start(self) -> int:
        return self.tickets_dealt + self.role_tickets_dealt

    @property
    def score_by_length(self) -> Mapping[int, int]:
        return dict(enumerate(self.scores, 1)) if isinstance(self.scores, tuple) else self.scores


@keyed
class Sections(Model):
    board: Board = field(default_factory=Board)
    places: Rows[PlaceRow] = ()
    routes: Rows[PathRow] = ()
    """Required, but by a check, so that the other sections are still read without it."""
    tickets: Rows[TicketRow] = ()
    roles: Rows[RoleRow] = ()
    neutral: Neutral = field(default_factory=Neutral)
    params: Params = field(default_factory=Params)
