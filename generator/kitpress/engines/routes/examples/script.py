"""The keys of a worked example. Players, paths and spaces count from 1."""

from __future__ import annotations

from dataclasses import field
from typing import Annotated

from kitpress.content import Between, MappingNode, Model, Scalar, Value, keyed

Ordinal = Annotated[int, Between(1, 1000)]
Cards = tuple[str, ...]


@keyed
class PlacePair(Model):
    from_: str
    to: str


@keyed
class PathRef(PlacePair):
    path: Ordinal = 1
    spaces: tuple[Ordinal, ...] = ()
    """Counted from `from`."""


@keyed
class Player(Model):
    hand: Cards = ()
    trains: Annotated[int, Between(0, 1000)] | None = None
    paths: tuple[PathRef, ...] = ()
    tickets: tuple[PlacePair, ...] = ()


@keyed
class StartPosition(Model):
    players: tuple[Player, ...] = ()
    row: Cards = ()
    deck: Cards = ()
    turn: Ordinal = 1


@keyed
class Step(Model):
    take: str = ""
    claim: PathRef | None = None
    pay: Cards = ()
    extra: Cards = ()
    withdraw: bool = False
    tickets: bool = False
    keep: tuple[Ordinal, ...] = ()
    pass_: bool = False
    refused: bool = False

    @classmethod
    def expand(cls, value: Value) -> Value:
        if isinstance(value, Scalar):
            return MappingNode([(value, Scalar("true", value.at))], value.at)
        return value


@keyed
class ExpectedOutcome(Model):
    """What the text says comes of the moves. Only the keys given are checked."""

    scores: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()
    completed: tuple[int, ...] = ()
    trains: tuple[int, ...] = ()
    hands: tuple[Cards, ...] = ()
    winners: tuple[Ordinal, ...] = ()
    turn: Ordinal = 1
    over: bool = False


@keyed
class Script(Model):
    position: StartPosition = field(default_factory=StartPosition)
    moves: tuple[Step, ...] = ()
    outcome: ExpectedOutcome = field(default_factory=ExpectedOutcome)
