"""The lines that a track can follow, each as points along its middle."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from kitpress.scene import Outline, Point, Size

GAP = 1.16
"""The distance between neighbouring lanes, as a multiple of the track's width."""
_DEGREES_PER_STEP = 3


class Course:
    """A line, measured along its length. It is closed if it ends where it begins."""

    def __init__(self, points: Iterable[Point]) -> None:
        listed = list(points)
        self.points = listed[:1] + [b for a, b in pairwise(listed) if math.dist(a, b) > 1e-9]
        steps = (math.dist(a, b) for a, b in pairwise(self.points))
        self._distances = list(accumulate(steps, initial=0.0))
        self.length = self._distances[-1]
        self.closed = self.length > 0 and math.dist(listed[0], listed[-1]) < 1e-6

    def point(self, distance: float) -> Point:
        """Returns the point this far along. Past an open end, the line goes on straight."""
        distance = distance % self.length if self.closed else distance
        index = max(1, min(bisect_right(self._distances, distance), len(self.points) - 1))
        (x0, y0), (x1, y1) = self.points[index - 1 : index + 1]
        start, end = self._distances[index - 1 : index + 1]
        share = (distance - start) / (end - start)
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def direction(self, distance: float, reach: float) -> Point:
        """Returns the unit direction at a point, averaged over `reach` on each side."""
        (x0, y0), (x1, y1) = self.point(distance - reach), self.point(distance + reach)
        length = math.hypot(x1 - x0, y1 - y0)
        return ((x1 - x0) / length, (y1 - y0) / length) if length else (1, 0)

    def rounded(self, reach: float) -> Course:
        """Returns the line with its corners rounded off, over `reach` on each side."""
        count = min(4000, max(2, round(self.length / reach * 8)))

        def averaged(distance: float) -> Point:
            xs, ys = zip(*(self.point(distance + reach * k / 6) for k in range(-6, 7)), strict=True)
            return sum(xs) / len(xs), sum(ys) / len(ys)

        return Course(averaged(self.length * step / count) for step in range(count + 1))


def _arc(center: Point, radius: float, start: float, sweep: float) -> Iterator[Point]:
    steps = round(abs(sweep) / _DEGREES_PER_STEP)
    for step in range(steps + 1):
        angle = math.radians(start + sweep * step / steps)
        yield center[0] + radius * math.cos(angle), center[1] + radius * math.sin(angle)


def spiral(size: Size, width: float) -> Course:
    """Winds anticlockwise from the bottom left to the middle, with straights along the length."""
    if size.height > size.width:
        turned = spiral(Size(size.height, size.width), width)
        return Course((size.width - y, x) for x, y in turned.points)
    step = width * GAP / 2
    radius = (size.height - width) / 2
    right, left = size.width - size.height / 2, size.height / 2 - step
    y, points = size.height / 2, [(width / 2, size.height - width / 2)]
    on_right = True
    while radius >= width * 0.8:
        center = (right, y) if on_right else (left, y - step)
        points += _arc(center, radius, 90 if on_right else 270, -180)
        radius, on_right = radius - step, not on_right
    points.append((right if on_right else left, points[-1][1]))
    return Course(points)


def serpentine(size: Size, width: float) -> Course:
    """Runs from the bottom left to the top, back and forth."""
    lanes = 1 + int((size.height - width) / (width * GAP) + 1e-6)
    if lanes == 1:
        return Course([(0, size.height / 2), (size.width, size.height / 2)])
    radius = (size.height - width) / (lanes - 1) / 2
    inset = min(size.width / 2, radius + width / 2)
    y, points = size.height - width / 2, [(0.0, size.height - width / 2)]
    for lane in range(lanes - 1):
        x, sweep = (inset, 180) if lane % 2 else (size.width - inset, -180)
        points += _arc((x, y - radius), radius, 90, sweep)
        y -= 2 * radius
    return Course([*points, (size.width if lanes % 2 else 0, y)])


def ring(size: Size, width: float, radius: float = math.inf) -> Course:
    """Runs clockwise from the middle of the top. With no `radius`, its ends are half circles."""
    box = size.box.grown(-width / 2)
    radius = min(radius, min(box.size) / 2)
    first, *others = box.grown(-radius).corners
    corners = enumerate((*others, first))
    arcs = (p for turn, corner in corners for p in _arc(corner, radius, 90 * turn - 90, 90))
    return Course([top := (box.center[0], box.y), *arcs, top])


def along_outline(outline: Outline) -> Course:
    """Follows path data. Separate parts of it are joined by straight lines."""
    points: list[Point] = []
    for verb, numbers in outline:
        if verb == "C":
            controls = [points[-1], *zip(numbers[::2], numbers[1::2], strict=True)]
            points += (_on_curve(controls, step / 24) for step in range(1, 25))
        else:
            points.append((numbers[0], numbers[1]) if numbers else points[0])
    return Course(points or [(0, 0)])


def _on_curve(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(controls)]
    return controls[0]
