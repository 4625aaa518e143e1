"""The keys of a worked example. Players, paths and spaces count from 1."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated

from kitpress.content import Between, MappingNode, Model, Scalar, Value

Ordinal = Annotated[int, Between(1, 1000)]
Cards = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class PlacePair(Model):
    from_: str
    to: str


@dataclass(frozen=True, kw_only=True)
class PathRef(PlacePair):
    path: Ordinal = 1
    spaces: tuple[Ordinal, ...] = ()
    """Counted from `from`."""


@dataclass(frozen=True, kw_only=True)
class Player(Model):
    hand: Cards = ()
    trains: Annotated[int, Between(0, 1000)] | None = None
    paths: tuple[PathRef, ...] = ()
    tickets: tuple[PlacePair, ...] = ()


@dataclass(frozen=True, kw_only=True)
class StartPosition(Model):
    players: tuple[Player, ...] = ()
    row: Cards = ()
    deck: Cards = ()
    turn: Ordinal = 1


@dataclass(frozen=True, kw_only=True)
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


@dataclass(frozen=True, kw_only=True)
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


@dataclass(frozen=True, kw_only=True)
class Script(Model):
    position: StartPosition = field(default_factory=StartPosition)
    moves: tuple[Step, ...] = ()
    outcome: ExpectedOutcome = field(default_factory=ExpectedOutcome)
