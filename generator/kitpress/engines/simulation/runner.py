"""Plays many games, in this process or in several, with the same result."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from kitpress.engines.interface import Outcome, Setup, Simulation
from kitpress.engines.simulation.tally import Tally
from kitpress.processes import process_pool

MAX_BATCH = 200
BATCHES_PER_JOB = 16


@dataclass(frozen=True)
class Series:
    """A numbered series of games with the same rules, players, bots and seed."""

    simulation: Simulation
    players: int
    bots: tuple[str, ...]
    variants: frozenset[str] = frozenset()
    seed: int = 0

    def setup(self, number: int) -> Setup:
        """Returns the setup of one game. Bots rotate so that each has each seat equally often."""
        kinds, players = len(self.bots), self.players
        # Without this shift, two bots in three seats would always leave seat 2 outnumbered.
        turn = number // kinds if players % kinds else 0
        dealt = (number + (seat + turn) % players for seat in range(players))
        return Setup(tuple(self.bots[index % kinds] for index in dealt), self.variants)

    def play(self, number: int, log: Callable[[str], None] | None = None) -> Outcome:
        return self.simulation.play(self.setup(number), Random(f"{self.seed}/{number}"), log)

    def tally(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            tally.record(self.setup(number), self.play(number))
        return tally


def run(
    series: Series, games: int, jobs: int = 1, progress: Callable[[int], None] | None = None
) -> Tally:
    """Plays `games` games, calling `progress` with the number that are done."""
    size = max(1, min(MAX_BATCH, games // (jobs * BATCHES_PER_JOB)))
    # The first game is played here, so that an unplayable setup fails before any process starts.
    total = series.tally(range(1))
    batches = (range(start, min(start + size, games)) for start in range(1, games, size))
    jobs = min(jobs, games - 1)
    for tally in _in_processes(series, batches, jobs) if jobs > 1 else map(series.tally, batches):
        total.merge(tally)
        if progress:
            progress(total.games)
    return total


def _in_processes(series: Series, batches: Iterator[range], jobs: int) -> Iterator[Tally]:
    from concurrent.futures import Future

    # Only a few batches wait at a time, so memory does not grow with the number of games.
    waiting: deque[Future[Tally]] = deque()
    with process_pool(jobs, _start_worker, series) as pool:
        for batch in batches:
            waiting.append(pool.submit(_tally_in_worker, batch))
            if len(waiting) > 3 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


_worker_series: Series


def _start_worker(series: Series) -> None:
    global _worker_series
    _worker_series = series


def _tally_in_worker(batch: range) -> Tally:
    return _worker_series.tally(batch)
