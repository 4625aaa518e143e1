"""The base class of every engine, and the types that a simulation exchanges with it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from kitpress.rulebook.source import RulebookSource

if TYPE_CHECKING:
    from collections import Counter
    from random import Random

    from kitpress.content import Component, Game, Model
    from kitpress.findings import Findings
    from kitpress.import_base.engine_importer import EngineImporter
    from kitpress.layout import ElementFactory
    from kitpress.scene import Point


class Engine(RulebookSource):
    """The rules of one family of games, applied to one game's content.

    Content that could not be read is already reported and left out, so no method may count on a
    game being complete.
    """

    sections: ClassVar[type[Model]]
    """The keys that the engine adds to `game.yaml`, `params` among them: `game.sections`."""
    loaded_completely = True
    """False if content was skipped because of an error, so that the facts are incomplete."""

    def __init__(self, game: Game, findings: Findings) -> None:
        self.game = game

    @classmethod
    def importer(cls) -> EngineImporter | None:
        """Returns what makes this engine's games from a user's tables, for `kitpress import`."""
        return None

    def check(self, findings: Findings) -> None:
        """Reports content that cannot be played. The result is the same in every language."""

    def facts(self) -> Mapping[str, object]:
        """Returns the figures for `check --json`. The game's `box` is compared with them."""
        return {}

    def summary(self) -> str:
        """Returns the main facts, in one line for a terminal."""
        return ""

    def placeholders(self) -> Mapping[str, object]:
        """Returns the extra names that rule text may use, such as `place.quay`."""
        return {}

    def components(self) -> Mapping[str, Component]:
        """Returns the engine's own components, in the order of the kit."""
        return {}

    def elements(self) -> Mapping[str, ElementFactory]:
        """Returns the element types that the engine adds to the layout language."""
        return {}

    def simulation(self) -> Simulation | None:
        """Returns the object that plays this game with bots. The content has no errors."""
        return None


class Setup(NamedTuple):
    """The bots and the rule variants of one simulated game."""

    bots: tuple[str, ...]
    """The name of the bot in each seat. Seat 0 begins."""
    variants: frozenset[str] = frozenset()

    @property
    def players(self) -> int:
        return len(self.bots)


class Outcome(NamedTuple):
    """The result of one simulated game. Each tuple but `winners` has one item per seat."""

    winners: tuple[int, ...]
    """The seats of the one side that won; none in a draw."""
    turns: tuple[int, ...]
    counts: Mapping[Hashable, int]
    """Counts of events, by any key. They are added up over all games, for `analyse`."""
    scores: tuple[int, ...] = ()
    roles: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()
    """Seats with the same name are one side. Empty if each plays alone."""


class Rate(NamedTuple):
    """How many times something happened (`hits`), out of how many (`tries`)."""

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
    """A chart of how often each whole number occurred."""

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
    """Sentences on imbalances that are too large to be chance."""


class Simulation(Protocol):
    """Plays one game's content with bots. It is pickled, to reach other processes."""

    @property
    def bots(self) -> Sequence[str]:
        """Returns the names that `--bots` accepts."""

    @property
    def default_bots(self) -> Sequence[str]: ...

    @property
    def variants(self) -> Sequence[str]:
        """Returns the names that `--variant` accepts."""

    def play(self, setup: Setup, chance: Random, log: Callable[[str], None] | None) -> Outcome:
        """Plays one game, calling `log` for each move. Raises `UsageError` for a bad setup."""

    def analyse(self, setup: Setup, games: int, counts: Counter[Hashable]) -> Analysis:
        """Returns an analysis of the summed counts. It must not depend on their order."""
