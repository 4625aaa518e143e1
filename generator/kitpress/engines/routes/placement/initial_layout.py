"""Makes an initial layout of places, with neighbours near each other and few crossings."""

from __future__ import annotations

import cmath
import math
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from statistics import median
from typing import NamedTuple

from kitpress.engines.routes.network import distances, exits_of
from kitpress.engines.routes.placement.tracks import span_needed
from kitpress.scene.geometry import Point, segment_intersection

# Points are complex numbers here and in `springs`: Python's fastest vector arithmetic.


class Edge(NamedTuple):
    """A route, taken as straight, between two places by index."""

    a: int
    b: int
    spaces: int
    half_width: float

    @property
    def ideal(self) -> float:
        return span_needed(self.spaces) + 6 + self.spaces


def _xy(point: complex) -> Point:
    return point.real, point.imag


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Returns whether two segments cross. Touching with an end does not count."""
    shares = segment_intersection(a, b, c, d)
    return shares is not None and 0 not in shares


def crossings(points: Sequence[complex], edges: Sequence[Edge]) -> list[tuple[int, int]]:
    """Returns the pairs of edges that cross, by index."""
    xy = [_xy(point) for point in points]
    return [
        (i, j)
        for (i, (a, b, _, _)), (j, (c, d, _, _)) in combinations(enumerate(edges), 2)
        if a != c != b and a != d != b and _cross(xy[a], xy[b], xy[c], xy[d])
    ]


def segment_distance(point: complex, a: complex, b: complex) -> float:
    """Returns the distance from a point to the segment from `a` to `b`."""
    share = min(1, max(0, ((point - a) / (b - a)).real)) if a != b else 0
    return abs(a + (b - a) * share - point)


def length_error(points: Sequence[complex], edges: Sequence[Edge]) -> float:
    """Returns how far routes are from their ideal lengths."""
    return sum(math.log((abs(points[e.a] - points[e.b]) + 1) / e.ideal) ** 2 for e in edges)


def to_scale(rough: Mapping[int, complex], edges: Sequence[Edge]) -> dict[int, complex]:
    """Scales rough positions to millimetres, fitting the ratio of width to height too."""
    width = max(abs(point - next(iter(rough.values()))) for point in rough.values()) or 1
    spans = [
        ((rough[e.a] - rough[e.b]) / width, e.ideal)
        for e in edges
        if e.a in rough and e.b in rough and abs(rough[e.a] - rough[e.b]) > width * 1e-6
    ]
    if not spans:
        return {place: point / width * 90 * math.sqrt(len(rough)) for place, point in rough.items()}

    def fit(aspect: float) -> tuple[float, float, float]:
        logs = [math.log(ideal / math.hypot(d.real * aspect, d.imag)) for d, ideal in spans]
        scale = median(logs)
        error = sum((log - scale) ** 2 for log in logs) + math.log(aspect) ** 2
        return error, aspect, math.exp(scale) / width

    _, aspect, scale = min(fit(1.05**step) for step in range(-12, 13))
    return {place: complex(p.real * aspect, p.imag) * scale for place, p in rough.items()}


def from_distances(
    count: int, edges: Sequence[Edge], known: Mapping[int, complex], random: Random
) -> list[complex]:
    """Positions the unknown places so that distances on paper match those along routes.

    This is stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman, 2018).
    Each call evens out the routes' lengths by another amount, as the true ones may fold the map.
    """
    evenness, mean = random.random() ** 2, median([e.ideal for e in edges] or [60])
    exits = exits_of(count, (edge[:2] for edge in edges))
    lengths = [e.ideal + (mean - e.ideal) * evenness for e in edges]
    apart = [distances(start, exits, lengths) for start in range(count)]
    furthest = max((d for row in apart for d in row.values()), default=0) or mean
    pairs = [
        (a, b, apart[a].get(b, furthest * 0.7 + mean))
        for a, b in combinations(range(count), 2)
        if a not in known or b not in known
    ]
    middle = sum(known.values()) / len(known) if known else 0j
    points = [
        known.get(place, middle + cmath.rect(furthest * random.random(), 7 * random.random()))
        for place in range(count)
    ]
    mobility = [0.0 if place in known else 0.5 for place in range(count)]
    for step in range(24):
        rate = furthest**2 * (0.1 * (mean / furthest) ** 2) ** (step / 23)
        if step % 4 == 0:
            random.shuffle(pairs)
        for a, b, distance in pairs:
            offset = points[b] - points[a] or 1
            pull = offset * (1 - distance / abs(offset)) * min(1, rate / distance**2)
            points[a] += pull * mobility[a]
            points[b] -= pull * mobility[b]
    return points


def untangle(
    points: list[complex], edges: Sequence[Edge], movable: Sequence[int], random: Random
) -> None:
    """Moves places, one at a time, to where their routes cross fewer others."""
    for _ in range(3):
        tangled = {end for pair in crossings(points, edges) for e in pair for end in edges[e][:2]}
        places = [place for place in movable if place in tangled]
        random.shuffle(places)
        if not [place for place in places[:24] if _relocate(place, points, edges, random)]:
            return


def _relocate(place: int, points: list[complex], edges: Sequence[Edge], random: Random) -> bool:
    """Tries random positions for one place, keeps the best, and returns whether it moved."""
    here = points[place]
    own = [(e.a + e.b - place, e.ideal) for e in edges if place in e[:2]]
    middle = sum(points[other] for other, _ in own) / len(own)
    reach = max(abs(points[other] - middle) + ideal for other, ideal in own) + 120
    others = [
        (e.a, e.b, _xy(points[e.a]), _xy(points[e.b]))
        for e in edges
        if place not in e[:2] and abs(points[e.a] + points[e.b] - 2 * middle) < 2 * reach
    ]

    def cost(point: complex, enough: float) -> float:
        total = abs(point - here) / 400
        total += sum(math.log((abs(point - points[o]) + 1) / ideal) ** 2 for o, ideal in own) * 0.6
        for other, _ in own:
            if total >= enough:
                break
            start, end = _xy(point), _xy(points[other])
            total += sum(_cross(start, end, c, d) for a, b, c, d in others if a != other != b)
        return total

    least = cost(here, math.inf) - 0.2
    for _ in range(30):
        other, ideal = random.choice(own)
        centre = random.choice((here, middle, points[other]))
        point = centre + cmath.rect(ideal * random.random(), math.tau * random.random())
        if (tried := cost(point, least)) < least:
            least, points[place] = tried, point
    return points[place] != here


def rotated_to_fit(points: Sequence[complex], aspect: float) -> list[complex]:
    """Returns the points rotated to fit the smallest box of about these proportions."""

    def extent(turn: complex) -> float:
        turned = [point * turn for point in points]
        width = max(p.real for p in turned) - min(p.real for p in turned) + 60
        height = max(p.imag for p in turned) - min(p.imag for p in turned) + 60
        return width * height * math.exp(0.3 * abs(math.log(width / height / aspect)))

    turn = min((cmath.rect(1, math.radians(angle)) for angle in range(0, 180, 3)), key=extent)
    return [point * turn for point in points]
