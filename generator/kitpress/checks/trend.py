"""Fits a straight line to two columns, such as attack by cost, and finds the cards far off it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import median
from typing import NamedTuple

_MIN_POINTS = 8
_MAX_PLACES = 60
_FAR = 3
"""How many usual distances from the line are far."""


class Trend(NamedTuple):
    slope: float
    intercept: float
    far: list[int]
    """The positions of the points that are far from the line, the farthest first."""

    def at(self, x: float) -> float:
        return self.intercept + self.slope * x


def fit_trend(points: Sequence[tuple[float, float]]) -> Trend | None:
    """Returns the line, or None if y does not follow x. One odd card cannot tilt it."""
    by_x: dict[float, list[float]] = {}
    for x, y in points:
        by_x.setdefault(x, []).append(y)
    heights = sorted({y for _, y in points})
    if len(points) < _MIN_POINTS or min(len(by_x), len(heights)) < 3:
        return None
    places = [(x, median(by_x[x])) for x in sorted(by_x)[:: 1 + len(by_x) // _MAX_PLACES]]
    slope = median((b[1] - a[1]) / (b[0] - a[0]) for a, b in combinations(places, 2))
    intercept = median(y - slope * x for x, y in points)
    gaps = [abs(y - intercept - slope * x) for x, y in points]
    middle = median(y for _, y in points)
    if _trimmed_mean([abs(y - middle) for _, y in points]) * 0.75 <= _trimmed_mean(gaps):
        return None
    step = min(high - low for low, high in pairwise(heights))
    least = _FAR * max(1.5 * _trimmed_mean(gaps), 0.75 * step)
    far = sorted((i for i, gap in enumerate(gaps) if gap > least), key=lambda i: -gaps[i])
    return Trend(slope, intercept, far)


def _trimmed_mean(distances: list[float]) -> float:
    """Returns the mean of the distances, without the largest tenth."""
    kept = sorted(distances)[: len(distances) * 9 // 10]
    return sum(kept) / len(kept)
