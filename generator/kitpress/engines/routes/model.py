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
    size: Annotated[Size | None, Doc("By default, as small as the map allows")] = None
    background: Annotated[
        Value | None, Doc("A layout under the routes. By default, a country drawn round them")
    ] = None
    score_track: Annotated[Count, Doc("The score track's last number; 0 for no track")] = 0
    bounds: Annotated[
        tuple[float, ...], Doc("`[west, south, east, north]` of the background, in degrees")
    ] = ()
    legend: Annotated[
        tuple[Measure, Measure] | bool,
        Doc("The table of points for each length. `[x, y]` places its top left; `no` drops it"),
    ] = True
    symbols: Annotated[
        Mapping[str, str], Doc("An icon for each colour, as in `{red: fire, black: none}`")
    ] = field(default_factory=dict)


@keyed
class PlaceRow(Model):
    name: Annotated[str, Doc("As it is printed")]
    id: Annotated[str, Doc("A short name for other tables. By default, made from `name`")] = ""
    label: Annotated[LabelSide | None, Doc("Where its name stands")] = None
    x: Annotated[Measure | None, Doc("From the board's left edge: a length or a percentage")] = None
    y: Annotated[Measure | None, Doc("From the board's top edge")] = None
    lat: Annotated[float | None, Between(-90, 90), Doc("Its latitude")] = None
    lon: Annotated[float | None, Between(-180, 180), Doc("Its longitude")] = None


@keyed
class PathRow(Model):
    from_: Annotated[str, Doc("A place's id or name, whatever its case and spacing")]
    to: Annotated[str, Doc("The place at the other end")]
    length: Annotated[int, Between(1, MAX_LENGTH), Doc("Its spaces")]
    color: Annotated[
        tuple[str, ...], Doc("One of `params.colors`. Blank, `grey` and `gray` mean any colour")
    ] = ()
    kind: Annotated[Literal["family", "tunnel"] | None, Doc("Blank for a plain path")] = None
    locomotives: Annotated[
        int, Between(0, MAX_LENGTH), Doc("Makes a ferry: so many spaces take only locomotives")
    ] = 0
    bend: Annotated[Length | None, Doc("How far its middle bows sideways")] = None
    via: Annotated[tuple[str, ...], Doc("Points that it passes through, each `x y`")] = ()


@keyed
class TicketRow(Model):
    from_: Annotated[str, Doc("A place's id or name")]
    to: Annotated[str, Doc("The place to join it to")]
    points: Annotated[
        int | None, Between(1, 1000), Doc("By default, the spaces on the shortest way between them")
    ] = None
    role: Annotated[str, Doc("A role's id or name. Blank is neutral")] = ""


@keyed
class RoleRow(Model):
    id: Annotated[str, Doc("A short name for tickets and rules to use")]
    name: Annotated[str, Doc("As it is printed on its tickets")]
    icon: Annotated[str, Doc("An icon's name or a picture's path, for its tickets")] = ""
    color: Annotated[str, Doc("The colour of its tickets")] = ""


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
