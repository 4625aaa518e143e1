"""The sections that the loop engine adds to `game.yaml`."""

from __future__ import annotations

from dataclasses import field
from typing import Annotated, Literal

from kitpress.content import Between, Doc, Model, Rows, keyed
from kitpress.engines.loop.grid import Compass

MAX_TILES = 1_000
USUAL_SLEEPERS = {"curve": 3, "straight": 4}

Sleepers = Annotated[int, Between(1, 8), Doc("Each sleeper is one space")]


@keyed
class Start(Model):
    """The printed start of the track."""

    side: Annotated[Compass, Doc("The side of S through which the track leaves")]
    sleepers: Sleepers = 4


@keyed
class Buffer(Model):
    """The printed end of the track."""

    side: Annotated[Compass, Doc("The side of B through which the track comes in")]
    sleepers: Sleepers = 3


@keyed
class Board(Model):
    """The grid on which each side lays its track."""

    grid: Annotated[str, Doc("One line a row: . free, x blocked, S start, B buffer")]
    start: Start
    buffer: Buffer


@keyed
class TileRow(Model):
    """One design of tile."""

    shape: Literal["curve", "straight"]
    count: Annotated[int, Between(0, MAX_TILES)] = 1
    sleepers: Sleepers | None = None
    id: Annotated[str, Doc("Names its files, and lets a layout choose its picture")] = ""


@keyed
class SideRow(Model):
    """A board and its two pawns."""

    id: str
    name: str
    color: str
    icon: Annotated[str, Doc("The symbol that goes with the colour")] = ""


@keyed
class Params(Model):
    jokers: Annotated[int, Between(0, 6), Doc("Joker tiles in the box, for the variant")] = 4


@keyed
class Sections(Model):
    board: Board
    tiles: Rows[TileRow]
    sides: Rows[SideRow] = ()
    params: Params = field(default_factory=Params)
