"""Summarises a series of simulated games as figures, charts and sentences."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from kitpress.engines.interface import Analysis, Bars, Chart, Histogram, Rate
from kitpress.engines.simulation.runner import Series
from kitpress.engines.simulation.statistics import (
    mean,
    median,
    percent,
    surely_above,
    surely_below,
    tries_needed,
)
from kitpress.engines.simulation.tally import Tally
from kitpress.engines.wording import counted

FAIR = 0.04
"""A share of wins this close to an even one is called a slight advantage, not a clear one."""
DRAWS = 0.02
CAVEAT = (
    "These games were played by bots, not people. Bots never bluff, help each other or lose "
    "interest, so confirm these figures by playing with people."
)


@dataclass(frozen=True)
class Report:
    """The results of a series of games, for the terminal, JSON and the HTML page."""

    title: str
    series: Series
    tally: Tally
    params: Mapping[str, str]
    """The params that were changed for this run."""

    @cached_property
    def _analysis(self) -> Analysis:
        series = self.series
        return series.simulation.analyse(series.setup(0), self.tally.games, self.tally.counts)

    @property
    def conditions(self) -> str:
        series = self.series
        parts = [counted(self.tally.games, "game"), counted(series.players, "player")]
        parts += [f"bots: {', '.join(series.bots)}", *sorted(series.variants)]
        parts += [f"{name}={value}" for name, value in self.params.items()]
        return "; ".join([*parts, f"seed {series.seed}"])

    def data(self) -> dict[str, object]:
        """Returns the data that `simulate --json` prints."""
        series, tally = self.series, self.tally
        data: dict[str, object] = {
            "games": tally.games,
            "players": series.players,
            "seed": series.seed,
            "variants": sorted(series.variants),
            "wins": [rate.hits for rate in tally.wins("seat").values()],
            "draws": tally.draws.hits,
            "turns": _spread(tally.turns),
        }
        if tally.scores:
            data["scores"] = _spread(tally.scores)
        for kind in ("bot", "role", "team"):
            if entrants := tally.wins(kind):
                data[f"{kind}s"] = {
                    str(name): self._record(kind, name, rate) for name, rate in entrants.items()
                }
        return {
            **data,
            **self._analysis.data,
            "remarks": self.remarks(),
            "too_short": self._too_short,
        }

    def _record(self, kind: str, name: str, wins: Rate) -> dict[str, float]:
        record: dict[str, float] = {"played": wins.tries, "wins": wins.hits}
        if self.tally.scores and kind != "team":
            record["score"] = round(self.tally.points[kind, name] / wins.tries, 2)
        return record

    def figures(self) -> list[tuple[str, str]]:
        tally = self.tally
        figures = [("Turns per player", _spread_in_words(tally.turns))]
        if tally.scores:
            figures.append(("Score", _spread_in_words(tally.scores)))
        figures.append(("Draws", f"{tally.draws.hits} ({percent(tally.draws.share)})"))
        return [*figures, *self._analysis.figures]

    def wins(self) -> list[Bars]:
        even = self.tally.even
        return [
            Bars(
                f"Wins by {kind}",
                f"An even share is {percent(even)}.",
                ["Wins"],
                [(f"{kind.title()} {name}", [rate]) for name, rate in rates.items()],
                [even],
            )
            for kind in ("seat", "team", "role", "bot")
            if len(rates := self.tally.wins(kind)) > 1
        ]

    def charts(self) -> list[Chart]:
        tally = self.tally
        charts: list[Chart] = [*self.wins()]
        charts.append(Histogram("Length of a game", "Turns taken by each player.", tally.turns))
        if tally.scores:
            charts.append(Histogram("Scores", "Each player's final score.", tally.scores))
        return [*charts, *self._analysis.charts]

    def remarks(self) -> list[str]:
        """Returns a sentence for each imbalance that is too large to be chance."""
        remarks = [*self._advantages("team" if self.tally.wins("team") else "seat")]
        remarks += self._advantages("role")
        if surely_above(self.tally.draws, DRAWS):
            remarks.append(f"{percent(self.tally.draws.share)} of games have no single winner.")
        return [*remarks, *self._analysis.remarks]

    def verdict(self) -> list[str]:
        """Returns the remarks. With none, says that all is even or that the run was too short."""
        if remarks := self.remarks():
            return remarks
        games = counted(self.tally.games, "game")
        if not self._too_short:
            return [f"In {games}, nothing is out of balance beyond noise."]
        return [
            f"This run is too short to tell: in {games}, a clear advantage could pass for luck. "
            f"Play at least {self._games_needed} (--games {self._games_needed})."
        ]

    @property
    def _too_short(self) -> bool:
        return self.tally.games < self._games_needed

    @cached_property
    def _games_needed(self) -> int:
        """The games in which a clear advantage would be reported, rounded up to hundreds."""
        tally, needed = self.tally, 1.0
        for kind in ("team" if tally.wins("team") else "seat", "role"):
            if len(rates := tally.wins(kind)) > 1:
                # A role may sit out some games. With no winner yet, assume that there will be.
                played = sum(rate.tries for rate in rates.values()) / len(rates) / tally.games
                even = min(tally.even or 0.5, 0.5)
                needed = max(needed, tries_needed(even + FAIR, even, len(rates)) / played)
        return 100 * math.ceil(needed / 100)

    def _advantages(self, kind: str) -> Iterator[str]:
        rates, even = self.tally.wins(kind), self.tally.even
        for name, rate in rates.items():
            if surely_above(rate, even, len(rates)):
                way = "advantage"
            elif surely_below(rate, even, len(rates)):
                way = "disadvantage"
            else:
                continue
            size = "slight" if abs(rate.share - even) <= FAIR else "clear"
            yield (
                f"{kind.title()} {name} has a {size} {way}: it wins {percent(rate.share)} of its "
                f"games, where {percent(even)} would be even."
            )


def _spread(counts: Mapping[int, int]) -> dict[str, float]:
    average = round(mean(counts), 2)
    return {"min": min(counts), "median": median(counts), "max": max(counts), "mean": average}


def _spread_in_words(counts: Mapping[int, int]) -> str:
    return "median {median}, mean {mean:.1f}, from {min} to {max}".format(**_spread(counts))
