"""What an engine offers. An engine is found through the `kitpress.engines` entry point."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from kitpress.rulebook.source import RulebookSource

if TYPE_CHECKING:
    from collections import Counter
    from random import Random

    from kitpress.content import Component, Game, Model
    from kitpress.findings import Findings
    from kitpress.layout import ElementFactory
    from kitpress.scene import Point


class Engine(RulebookSource):
    """A family of games. An instance holds one game's content; a subclass overrides what it has.

    Content that could not be read is already reported and left out, so no method may count on a
    game being complete.
    """

    sections: ClassVar[type[Model]]
    """The keys that the engine adds to `game.yaml`, `params` among them: `game.sections`."""
    loaded_completely = True
    """False if content was left out for a fault, so that the facts fall short of the `box`."""

    def __init__(self, game: Game, findings: Findings) -> None:
        self.game = game

    def check(self, findings: Findings) -> None:
        """Reports what cannot be played, in whatever language it is printed."""

    def facts(self) -> Mapping[str, object]:
        """Figures for `check --json`. The game's `box` is held to them."""
        return {}

    def summary(self) -> str:
        """The main facts, in one line for a terminal."""
        return ""

    def placeholders(self) -> Mapping[str, object]:
        """What rule text may name besides params and facts, such as `place.quay`."""
        return {}

    def components(self) -> Mapping[str, Component]:
        """The engine's own components, in the order of the kit."""
        return {}

    def elements(self) -> Mapping[str, ElementFactory]:
        """The element types that it adds to the layout language."""
        return {}

    def simulation(self) -> Simulation | None:
        """What lets bots play this game. Called only on content without errors."""
        return None


class Setup(NamedTuple):
    """Who plays one game, and by which rules."""

    bots: tuple[str, ...]
    """By seat. Seat 0 begins."""
    variants: frozenset[str] = frozenset()

    @property
    def players(self) -> int:
        return len(self.bots)


class Outcome(NamedTuple):
    """How one game went. Tuples are by seat."""

    winners: tuple[int, ...]
    """The seats of the one side that won; none in a draw."""
    turns: tuple[int, ...]
    counts: Mapping[Hashable, int]
    """Whatever the engine counts. Each key is added up over the games, for `analyse`."""
    scores: tuple[int, ...] = ()
    roles: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()
    """Seats with the same name are one side. Empty if each plays alone."""


class Rate(NamedTuple):
    hits: int
    tries: int

    @property
    def share(self) -> float:
        return self.hits / self.tries if self.tries else 0.0


class Bars(NamedTuple):
    """A chart of rates, with their confidence intervals. A row has one rate for each column."""

    title: str
    note: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Rate]]]
    marks: Sequence[float | None] = ()
    """For each column, a rate to compare with."""


class Histogram(NamedTuple):
    title: str
    note: str
    counts: Mapping[int, int]


class HeatMap(NamedTuple):
    """A board whose lines are shaded by a rate."""

    title: str
    note: str
    places: Sequence[tuple[str, Point]]
    lines: Sequence[tuple[str, Sequence[Point], Rate]]


Chart = Bars | Histogram | HeatMap


class Analysis(NamedTuple):
    """What an engine adds to the report on many games."""

    data: Mapping[str, object]
    """More keys for `simulate --json`."""
    figures: Sequence[tuple[str, str]] = ()
    """A few labelled values for the summary."""
    charts: Sequence[Chart] = ()
    remarks: Sequence[str] = ()
    """Plain sentences on what is out of balance beyond noise."""


class Simulation(Protocol):
    """Plays one game's content with bots. It is pickled, to reach other processes."""

    @property
    def bots(self) -> Sequence[str]:
        """The names that `--bots` accepts."""

    @property
    def default_bots(self) -> Sequence[str]: ...

    @property
    def variants(self) -> Sequence[str]:
        """The names that `--variant` accepts."""

    def play(self, setup: Setup, chance: Random, log: Callable[[str], None] | None) -> Outcome:
        """Plays one game, telling `log` each move. Raises `UsageError` for an unplayable setup."""

    def analyse(self, setup: Setup, games: int, counts: Counter[Hashable]) -> Analysis:
        """Reads the summed counts. Their order is arbitrary, and must not reach the result."""
