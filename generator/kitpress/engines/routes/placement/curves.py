"""The curves that routes follow (arcs and splines), measured along their length."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Protocol

from kitpress.scene import Point

Pose = tuple[float, float, float, float]
"""A point, and the unit vector of travel there."""


class Curve(Protocol):
    length: float

    def pose(self, distance: float) -> Pose: ...


class Arc:
    """Part of a circle, whose middle lies `bend` to the left of the straight line."""

    def __init__(self, start: Point, end: Point, bend: float) -> None:
        chord = max(math.dist(start, end), 0.01)
        half_turn = 2 * math.atan(2 * bend / chord) if abs(bend) > 0.01 else 0
        self.length = chord * half_turn / math.sin(half_turn) if half_turn else chord
        self._start = start
        self._heading = math.atan2(end[1] - start[1], end[0] - start[0]) - half_turn
        self._curvature = 2 * half_turn / self.length

    def pose(self, distance: float) -> Pose:
        turn = self._curvature * distance
        chord = 2 * math.sin(turn / 2) / self._curvature if turn else distance
        toward, heading = self._heading + turn / 2, self._heading + turn
        x, y = self._start
        x, y = x + chord * math.cos(toward), y + chord * math.sin(toward)
        return x, y, math.cos(heading), math.sin(heading)


class Spline:
    """A smooth line through waypoints."""

    _STEPS = 8
    _REACH = 9.0
    """The direction at a point is measured from this far behind it to this far ahead."""

    def __init__(self, points: Sequence[Point]) -> None:
        knots = [points[0], *(b for a, b in pairwise(points) if math.dist(a, b) > 0.01)]
        if len(knots) < 2:
            knots.append((knots[0][0] + 0.01, knots[0][1]))
        self._points = [knots[0]]
        for (a, b), (leaving, arriving) in zip(
            pairwise(knots), pairwise(_tangents(knots)), strict=True
        ):
            self._points += [
                _hermite(a, b, leaving, arriving, (step + 1) / self._STEPS)
                for step in range(self._STEPS)
            ]
        self._marks = [0, *accumulate(math.dist(a, b) for a, b in pairwise(self._points))]
        self.length = self._marks[-1]

    def pose(self, distance: float) -> Pose:
        ax, ay = self._point(distance - self._REACH)
        bx, by = self._point(distance + self._REACH)
        return (*self._point(distance), *_unit(bx - ax, by - ay))

    def _point(self, distance: float) -> Point:
        index = min(max(bisect_right(self._marks, distance), 1), len(self._marks) - 1)
        low, high = self._marks[index - 1 : index + 1]
        (ax, ay), (bx, by) = self._points[index - 1 : index + 1]
        share = (distance - low) / ((high - low) or 1)
        return ax + (bx - ax) * share, ay + (by - ay) * share


def samples(curve: Curve, step: float) -> list[Pose]:
    """Returns poses from end to end, about `step` apart, in at most 200 steps."""
    count = min(max(1, math.ceil(curve.length / step)), 200)
    return [curve.pose(curve.length * index / count) for index in range(count + 1)]


def _unit(x: float, y: float) -> Point:
    length = math.hypot(x, y)
    return (x / length, y / length) if length else (1, 0)


def _tangents(knots: Sequence[Point]) -> list[Point]:
    """Returns the direction at each knot. The longer leg counts more, so it stays straight."""
    inner = [_unit(c[0] - a[0], c[1] - a[1]) for a, c in zip(knots, knots[2:], strict=False)]
    first, last = (_unit(b[0] - a[0], b[1] - a[1]) for a, b in (knots[:2], knots[-2:]))
    if inner:
        first = _unit(3 * first[0] - inner[0][0], 3 * first[1] - inner[0][1])
        last = _unit(3 * last[0] - inner[-1][0], 3 * last[1] - inner[-1][1])
    return [first, *inner, last]


def _hermite(a: Point, b: Point, leaving: Point, arriving: Point, t: float) -> Point:
    span = math.dist(a, b)
    blend, out, back = t * t * (3 - 2 * t), span * t * (1 - t) ** 2, span * t * t * (t - 1)
    return (
        a[0] + (b[0] - a[0]) * blend + leaving[0] * out + arriving[0] * back,
        a[1] + (b[1] - a[1]) * blend + leaving[1] * out + arriving[1] * back,
    )
