"""Times the simulator: `python benchmarks/simulation.py [GAME...]`.

With no GAME: a generated map of 36 places, 100 paths and 30 tickets, and the bundled games.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import tempfile
import time
import tracemalloc
from itertools import combinations, cycle
from pathlib import Path
from random import Random

from placement import generate

from kitpress import bundled
from kitpress.engines.routes.model import Params
from kitpress.engines.simulation.runner import Series, run
from kitpress.findings import Findings
from kitpress.kit.project import find_game
from kitpress.kit.simulating import Request, prepare

SCALE = 125
"""Millimetres to a unit of the generated map."""


def write_map(folder: Path) -> Path:
    links, towns = generate(places=36, paths=100, seed=0)
    colors = cycle(Params().colors)
    far = [pair for pair in combinations(towns, 2) if 1.5 < math.dist(*map(towns.get, pair)) < 6]
    game = {
        "title": "Generated map",
        "engine": "routes",
        "places": [
            {"name": name, "x": round(20 + x * SCALE), "y": round(20 + y * SCALE)}
            for name, (x, y) in towns.items()
        ],
        "routes": [
            {"from": a, "to": b, "length": length, "color": next(colors) if length > 2 else "grey"}
            for a, b, length, *_ in links
        ],
        "tickets": [{"from": a, "to": b} for a, b in Random(0).sample(far, 30)],
    }
    (folder / "game.yaml").write_text(json.dumps(game), encoding="utf-8")
    return folder


def timed(series: Series, games: int, jobs: int) -> tuple[float, float]:
    """Games per second of CPU, workers included, and per second on the clock."""
    cpu, clock = sum(os.times()[:4]), time.perf_counter()
    run(series, games, jobs)
    return games / (sum(os.times()[:4]) - cpu), games / (time.perf_counter() - clock)


def peak_kilobytes(series: Series, games: int) -> int:
    tracemalloc.start()
    run(series, games)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak // 1000


def measure(game: Path | str, seconds: float, jobs: int, memory: bool) -> None:
    prepared = prepare(find_game(game), Request(), Findings())
    if prepared is None:
        raise SystemExit(f"{game} has errors; see `kitpress check`")
    title, series = prepared
    games = math.ceil(seconds * timed(series, 100, 1)[0])
    print(f"{title}: {games:,} games of {series.players} players")
    for count in sorted({1, jobs}):
        per_cpu, per_clock = timed(series, games, count)
        print(f"  --jobs {count}: {per_cpu:,.0f} per CPU second, {per_clock:,.0f} per second")
    for count in (games // 4, games) if memory else ():
        print(f"  peak memory over {count:,} games: {peak_kilobytes(series, count):,} kB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=10, help="of CPU, for each measure")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--memory", action="store_true", help="trace allocations too (slow)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for game in options.games or [write_map(Path(folder)), *bundled.games()]:
            measure(game, options.seconds, options.jobs, options.memory)


if __name__ == "__main__":
    main()
