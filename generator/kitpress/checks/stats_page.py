"""Writes a game's statistics as one self-contained HTML page, with no script."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitpress.checks.stats import Record
from kitpress.html_templates import render_html

MARK = b'<meta name="generator" content="kitpress stats">'
_MAX_BARS = 21


class Bar(NamedTuple):
    label: str
    copies: list[int]
    """For each series."""


def html(stats: Record) -> str:
    """Returns the page for the result of `game_stats`."""
    helpers = (bars, ticks, figure, percent)
    return render_html("stats.html", stats=stats, **{helper.__name__: helper for helper in helpers})


def figure(number: float) -> str:
    """Returns a number with at most two decimals."""
    return (
        f"{round(number, 2) + 0:,.2f}".rstrip("0").rstrip(".")
        if abs(number) >= 0.01
        else f"{number:.2g}"
    )


def percent(share: float) -> str:
    """Returns a whole percentage. Only what is certain or impossible is 100% or 0%."""
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def _round_step(least: float) -> float:
    """Returns the first of ..., 0.5, 1, 2, 5, 10, ... that is at least `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= least)


def ticks(values: Iterable[float]) -> list[float]:
    """Returns two or more round numbers that span the values."""
    listed = list(values)
    step = _round_step((max(listed) - min(listed)) / 6 or 1)
    step = max(step, 1) if all(value % 1 == 0 for value in listed) else step
    first = math.floor(min(listed) / step)
    return [step * n for n in range(first, max(math.ceil(max(listed) / step), first + 1) + 1)]


def bars(series: Sequence[Record]) -> list[Bar]:
    """Returns a bar for each number, or for each range if there are many. Gaps have empty bars."""
    values = {entry["value"] for each in series for entry in each["values"]}
    step = _round_step((max(values) - min(values)) / (_MAX_BARS - 1) or 1)
    is_whole = all(value % 1 == 0 for value in values)
    step = max(step, 1) if is_whole else step
    first, last = (math.floor(value / step + 1e-9) for value in (min(values), max(values)))
    is_exact = all(abs(value / step - round(value / step)) < 1e-9 for value in values)
    made = [
        Bar(figure(n * step) + "+" * (not is_exact), [0] * len(series))
        for n in range(first, last + 1)
    ]
    for index, each in enumerate(series):
        for entry in each["values"]:
            made[math.floor(entry["value"] / step + 1e-9) - first].copies[index] += entry["copies"]
    return made
