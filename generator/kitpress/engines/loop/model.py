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

    shape: Annotated[Literal["curve", "straight"], Doc("The track on it")]
    count: Annotated[int, Between(0, MAX_TILES), Doc("Its copies")] = 1
    sleepers: Annotated[
        int | None, Between(1, 8), Doc("Its spaces. By default, 3 on a curve and 4 on a straight")
    ] = None
    id: Annotated[str, Doc("Its name in files and layouts. By default, its shape")] = ""


@keyed
class SideRow(Model):
    """A board and its two pawns."""

    id: Annotated[str, Doc("Its name in files and layouts")]
    name: Annotated[str, Doc("Printed on its board, and translated")]
    color: Annotated[str, Doc("The colour of its board and pawns")]
    icon: Annotated[
        str, Doc("Its symbol in a grey print. By default, `heart`, `triangle` or `square`")
    ] = ""


@keyed
class Params(Model):
    jokers: Annotated[int, Between(0, 6), Doc("Joker tiles in the box, for the variant")] = 4


@keyed
class Sections(Model):
    board: Board
    tiles: Rows[TileRow]
    sides: Rows[SideRow] = ()
    params: Params = field(default_factory=Params)
