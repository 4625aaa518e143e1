"""Writes a simulation report as one self-contained HTML page, with no script."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from kitpress.engines.interface import Bars, HeatMap
from kitpress.engines.simulation.report import CAVEAT, Report
from kitpress.engines.simulation.statistics import interval, percent
from kitpress.html_templates import render_html
from kitpress.scene import Box, Point

MAX_BINS = 40
MAX_TICKS = 8
HEAT = ((203, 213, 225), (253, 196, 92), (232, 98, 42), (136, 19, 55))
"""The colours of a heat map, from low to high. Each is darker, so it works in grey too."""


class Bin(NamedTuple):
    low: int
    high: int
    share: float


def html(report: Report) -> str:
    helpers = (interval, bins, tick_step, bar_scale, extent, heat_scale, heat_color, midpoint)
    return render_html(
        "report.html",
        percent=percent,
        report=report,
        charts=[(type(chart).__name__, chart) for chart in report.charts()],
        caveat=CAVEAT,
        **{helper.__name__: helper for helper in helpers},
    )


def _round_step(least: float) -> int:
    """Returns the first of 1, 2, 5, 10, 20, ... that is at least `least`."""
    steps = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def bins(counts: Mapping[int, int]) -> list[Bin]:
    if not counts:
        return []
    width, total = _round_step((max(counts) - min(counts) + 1) / MAX_BINS), sum(counts.values())
    filled: Counter[int] = Counter()
    for value, times in counts.items():
        filled[value // width] += times
    return [
        Bin(index * width, (index + 1) * width - 1, filled[index] / total)
        for index in range(min(filled), max(filled) + 1)
    ]


def tick_step(columns: Sequence[Bin]) -> int:
    return _round_step((columns[-1].high - columns[0].low + 1) / MAX_TICKS)


def bar_scale(chart: Bars, column: int) -> float:
    """Returns the rate at the right edge of a column. The left edge is always zero."""
    ends = [interval(rates[column])[1] for _, rates in chart.rows]
    mark = chart.marks[column] if chart.marks else None
    return min(1.0, 1.1 * max(*ends, mark or 0, 0.01))


def extent(chart: HeatMap) -> Box:
    points = [point for _, line, _ in chart.lines for point in line]
    return Box.around([*points, *(point for _, point in chart.places)]).grown(1)


def heat_scale(chart: HeatMap) -> float:
    """Returns the rate that gets the darkest colour: a multiple of 10%, and at least 10%."""
    return max(0.1, math.ceil(10 * max((rate.share for *_, rate in chart.lines), default=0)) / 10)


def heat_color(heat: float) -> str:
    position = heat * (len(HEAT) - 1)
    stop = min(int(position), len(HEAT) - 2)
    channels = zip(HEAT[stop], HEAT[stop + 1], strict=True)
    return "#" + "".join(f"{round(a + (b - a) * (position - stop)):02x}" for a, b in channels)


def midpoint(line: Sequence[Point]) -> Point:
    remaining = sum(math.dist(start, end) for start, end in pairwise(line)) / 2
    for start, end in pairwise(line):
        length = math.dist(start, end)
        if 0 < remaining <= length:
            part = remaining / length
            return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part
        remaining -= length
    return line[0]
