"""Times a whole process, and weighs it with all its children."""

from __future__ import annotations

import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import psutil

PATIENCE = 120
"""Seconds after which a command is given up."""
_SLOW = 10
"""A command that takes more seconds than this is timed only once."""

Command = Sequence[object]


class Cost(NamedTuple):
    seconds: float
    mib: float
    cores: float


def measure(commands: Mapping[str, Command], runs: int) -> dict[str, Cost]:
    """Runs the commands in turn, so that a busy spell slows all alike. Any given up is left out.

    Memory is sampled in a first run of its own, as sampling takes time from the second core.
    """
    weighed = {name: cost for name, command in commands.items() if (cost := weigh(command))}
    times: dict[str, list[float]] = {name: [] for name in weighed}
    for _ in range(runs):
        for name, seconds in times.items():
            if not seconds or seconds[0] < _SLOW:
                started = time.perf_counter()
                subprocess.run(list(map(str, commands[name])), check=True, capture_output=True)
                seconds.append(time.perf_counter() - started)
    return {name: weighed[name]._replace(seconds=statistics.median(times[name])) for name in times}


def weigh(command: Command) -> Cost | None:
    started, peak, busy = time.perf_counter(), 0, dict[int, float]()
    quiet = subprocess.DEVNULL
    process = psutil.Popen(list(map(str, command)), stdout=quiet, stderr=quiet)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
            busy |= {member.pid: sum(member.cpu_times()[:2]) for member in family}
        if time.perf_counter() - started > PATIENCE:
            process.kill()
            process.wait()
            return None
        time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, list(map(str, command)))
    seconds = time.perf_counter() - started
    return Cost(seconds, peak / 2**20, sum(busy.values()) / seconds)
