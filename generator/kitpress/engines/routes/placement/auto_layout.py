"""Lays out a map automatically: chooses the positions of its places, and the board's size."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from kitpress.engines.routes.placement import initial_layout
from kitpress.engines.routes.placement.labels import LabelRequest, place_labels
from kitpress.engines.routes.placement.local_search import search_locally
from kitpress.engines.routes.placement.oriented_rect import PLACE_RADIUS, playing_area
from kitpress.engines.routes.placement.overlaps import overlaps
from kitpress.engines.routes.placement.route_layout import EVERYWHERE, RouteLayout
from kitpress.engines.routes.placement.springs import Springs
from kitpress.engines.routes.placement.tracks import Link, bundle
from kitpress.findings import Problem
from kitpress.scene import Box, Point, Size

MAX_PLACES = 120
MAX_PATHS = 400
EMPTY_BOARD = Size(190, 130)
"""The size of a board that has no places."""
_NONE: Mapping[str, Point] = MappingProxyType({})
_BORDER = 11.0
"""The margin around the outermost spaces, on a board whose size is chosen here."""
_EFFORT = 48_000
"""The limit on work, in the units of `RouteLayout.work`: about 10,000 a second."""
_FAR = 1e5


class Plan(NamedTuple):
    """The size of a board and the positions of its places."""

    size: Size
    places: dict[str, Point]


class _Trial(NamedTuple):
    """One attempt at a layout, and how bad it is."""

    plan: Plan
    points: list[complex]
    penalty: float
    excess_bend: float
    """How far routes bend beyond what looks natural."""
    routes: list[int]
    places: list[int]
    """The places involved in an overlap. `routes` lists the routes involved."""


def lay_out(
    paths: Sequence[Link],
    rough: Mapping[str, Point] = _NONE,
    size: Size | None = None,
    *,
    fixed: Mapping[str, Point] = _NONE,
    score_track: bool = False,
    names: Mapping[str, str] = MappingProxyType({}),
) -> Plan:
    """Returns positions for every place that any argument names, and a size if none is given.

    `rough` is in any unit, with y downwards; `fixed` is in millimetres, and never moves. `names`
    are the labels to leave room for, where they differ from the ids. The result is the best
    found, which on a hopeless map still has overlaps. Raises `Problem` for too large a map.
    """
    ends = (end for path in paths for end in path[:2])
    labels = {place: names.get(place, place) for place in (*names, *ends, *rough, *fixed)}
    if len(fixed) == len(labels):
        return Plan(size or _size_around(paths, fixed, score_track), dict(fixed))
    if len(labels) > MAX_PLACES or len(paths) > MAX_PATHS:
        message = f"a map of over {MAX_PLACES} places or {MAX_PATHS} paths cannot lay itself out"
        raise Problem("limit", message, "give every place its `x` and `y`")
    return _Planner(paths, labels, fixed, size, score_track).plan(rough)


def _size_around(paths: Sequence[Link], places: Mapping[str, Point], score_track: bool) -> Size:
    if not places:
        return EMPTY_BOARD
    extent = _extent(RouteLayout(places, paths, Box(0, 0, _FAR, _FAR)))
    border = playing_area(Box(0, 0, 0, 0), score_track).x + _BORDER
    return Size(*(max(50, math.ceil(edge + border)) for edge in (extent.right, extent.bottom)))


def _extent(layout: RouteLayout) -> Box:
    boxes = [section.bounds for track in layout.tracks for section in track.sections]
    boxes += [Box(*point, 0, 0).grown(PLACE_RADIUS + 3) for point in layout.places.values()]
    return Box.around(corner for box in boxes for corner in box.corners[::2])


def _box(points: Sequence[complex]) -> Box:
    return Box.around((point.real, point.imag) for point in points)


def _turn(before: Sequence[complex], after: Sequence[complex]) -> float:
    """Returns the angle by which points have turned about their middle."""
    middle = sum(before) / len(before)
    moment = sum((a - middle).conjugate() * b for a, b in zip(before, after, strict=True))
    return math.atan2(moment.imag, moment.real)


def _excess_bend(layout: RouteLayout) -> float:
    chords = (math.dist(*map(layout.places.__getitem__, link[:2])) for link, _ in layout.bundles)
    return sum(
        max(0, track.curve.length / (chord or 1) - 1.1)
        for track, chord in zip(layout.tracks, chords, strict=True)
    )


def _label_request(name: str) -> LabelRequest:
    """Returns generous shapes for a label whose font and language are not known yet."""
    line = Size(2.1 * min(len(name), 24) + 5, 7)
    longest = max(map(len, name.split()), default=0)
    if longest == len(name):
        return LabelRequest((line,))
    return LabelRequest((line, Size(2.1 * min(max(longest, len(name) * 0.6), 24) + 5, 11.5)))


class _Planner:
    """Makes initial layouts, relaxes them with springs, then removes overlaps by local search."""

    def __init__(
        self,
        paths: Sequence[Link],
        labels: Mapping[str, str],
        fixed: Mapping[str, Point],
        size: Size | None,
        score_track: bool,
    ) -> None:
        self.paths, self.fixed, self.size, self.score_track = paths, fixed, size, score_track
        self.requests = {place: _label_request(name) for place, name in labels.items()}
        self.index = {place: index for index, place in enumerate(labels)}
        self.pinned = {self.index[place]: complex(*point) for place, point in fixed.items()}
        bundles = bundle(paths)
        self.edges = [
            initial_layout.Edge(
                self.index[link.start], self.index[link.end], link.length, each.half_width
            )
            for each in bundles
            for link in [each.link]
        ]
        self.edge_of = {path: edge for edge, each in enumerate(bundles) for path in each.paths}
        self.random = Random(0)
        self.effort = 0

    def plan(self, rough: Mapping[str, Point]) -> Plan:
        best = None
        for springs in self._initial_layouts(rough):
            trial = self._search_locally(springs, self._relax(springs, rounds=6))
            if not trial.penalty:
                return self._shrink(springs, trial).plan
            if best is None or trial.penalty < best.penalty:
                best = trial
            if self._out_of_effort(trial):
                break
        assert best is not None
        return best.plan

    def _out_of_effort(self, trial: _Trial) -> bool:
        """Returns whether to stop. It stops sooner if most routes overlap."""
        hopeless = len(trial.routes) > max(20, len(self.edges) / 2)
        return self.effort > (_EFFORT / 5 if hopeless else _EFFORT)

    def _initial_layouts(self, rough: Mapping[str, Point]) -> list[Springs]:
        """Returns initial layouts, the most promising first."""
        anchors = self._anchors(rough)
        known = {**anchors, **self.pinned}
        count = len(self.index)
        tries = 3 if len(known) == count else max(2, min(10, 25_000 // count**2))
        ranked = []
        for _ in range(tries):
            points = initial_layout.from_distances(count, self.edges, known, self.random)
            if not known:
                aspect = self.size.width / self.size.height if self.size else 1.4
                points = initial_layout.rotated_to_fit(points, aspect)
            springs = Springs(points, self.edges, self.pinned, anchors)
            self._set_limits(springs)
            for steps in (30, 30):
                initial_layout.untangle(springs.points, self.edges, springs.movable, self.random)
                springs.relax(steps)
            crossed = len(initial_layout.crossings(springs.points, self.edges))
            ranked.append(
                (crossed + initial_layout.length_error(springs.points, self.edges), springs)
            )
            self.effort += 50 * crossed
            if (not crossed and len(ranked) >= 3) or self.effort > _EFFORT / 5:
                break
        return [springs for _, springs in sorted(ranked, key=lambda pair: pair[0])]

    def _anchors(self, rough: Mapping[str, Point]) -> dict[int, complex]:
        if len(rough) < 2:
            return {}
        points = {self.index[place]: complex(*point) for place, point in rough.items()}
        points = initial_layout.to_scale(points, self.edges)
        if not self.pinned:
            return points
        common = [place for place in points if place in self.pinned]
        here = [self.pinned[place] for place in common or self.pinned]
        there = [points[place] for place in common or points]
        shift = sum(here) / len(here) - sum(there) / len(there)
        return {place: point + shift for place, point in points.items()}

    def _set_limits(self, springs: Springs) -> None:
        """Limits places to the board, if its size or its top left corner is fixed."""
        if not self.size and not self.pinned:
            return
        board = (self.size or Size(_FAR, _FAR)).box
        limits = springs.limits = playing_area(board, self.score_track).grown(-PLACE_RADIUS - 2)
        if not self.pinned:
            _fit_within(springs, limits.grown(-8), most=1.12)
            springs.slack = [edge.spaces * self._spare(springs) for edge in self.edges]

    def _spare(self, springs: Springs) -> float:
        """Returns the spare length for each space, on a board larger than the map needs."""
        lengths = sum(abs(springs.points[e.a] - springs.points[e.b]) - e.ideal for e in self.edges)
        return max(0, lengths / max(1, sum(edge.spaces for edge in self.edges)))

    def _relax(self, springs: Springs, rounds: int) -> _Trial:
        """Relaxes the springs, giving more room wherever things overlap. Returns the best trial."""
        best = None
        for round_ in range(rounds):
            springs.relax(60 if round_ else 120)
            trial = self._evaluate(springs.points)
            if best is None or trial.penalty < best.penalty:
                best = trial
            if not trial.penalty or self._out_of_effort(trial):
                break
            for edge in trial.routes:
                springs.slack[edge] += 2 + 4 * self.random.random()
            for place in trial.places:
                springs.room[place] = min(springs.room[place] * 1.25, 3)
        assert best is not None
        return best

    def _search_locally(self, springs: Springs, best: _Trial) -> _Trial:
        """Removes the last overlaps by trial and error, as springs treat routes as straight."""
        trial, stalls = best, 0
        while trial.penalty and stalls < 2 and not self._out_of_effort(trial):
            springs.points = list(trial.points)
            places = [place for place in trial.places if place in springs.movable]
            self.random.shuffle(places)
            self.effort += search_locally(springs, self.index, self.paths, places[:8], self.random)
            trial = self._evaluate(springs.points)
            stalls += trial.penalty > best.penalty - 1
            best = min(best, trial, key=lambda each: each.penalty)
        return best

    def _shrink(self, springs: Springs, best: _Trial) -> _Trial:
        """Shrinks the board, in width and height by turns, for as long as nothing overlaps."""
        if self.size or self.pinned:
            return best
        excess_bend = best.excess_bend + 0.004 * len(self.edges)
        ways = [(0.96, 1.0), (1.0, 0.96)]
        upright = list(springs.points)
        while ways and self.effort < _EFFORT * 0.5:
            across, down = way = ways.pop(0)
            before = list(springs.points), springs.limits, springs.anchors
            x, y, width, height = _box(springs.points)
            limits = Box(x, y, width * across, height * down)
            _fit_within(springs, limits, most=1)
            springs.limits = limits.grown(4.5)
            trial = self._relax(springs, rounds=3)
            smaller = math.prod(trial.plan.size) < math.prod(best.plan.size) * 0.99
            # A small map would rather turn to fit than shrink, and north must stay north.
            turned = springs.anchors and abs(_turn(upright, springs.points)) > math.radians(5)
            if smaller and not turned and not trial.penalty and trial.excess_bend <= excess_bend:
                best = trial
                ways.append(way)
            else:
                springs.points, springs.limits, springs.anchors = before
        return best

    def _to_plan(self, points: Sequence[complex]) -> Plan:
        places = {
            place: self.fixed.get(place) or (round(p.real * 2) / 2, round(p.imag * 2) / 2)
            for place, p in zip(self.index, points, strict=True)
        }
        if self.size or self.pinned:
            return Plan(self.size or _size_around(self.paths, places, self.score_track), places)
        extent = _extent(RouteLayout(places, self.paths, EVERYWHERE, 0))
        border = playing_area(Box(0, 0, 0, 0), self.score_track).x + _BORDER
        left, top, width, height = map(round, extent.grown(border))
        moved = {place: (x - left, y - top) for place, (x, y) in places.items()}
        return Plan(Size(width, height), moved)

    def _evaluate(self, points: Sequence[complex]) -> _Trial:
        """Lays out the routes and labels for these positions, and scores their overlaps."""
        plan = self._to_plan(points)
        layout = RouteLayout(plan.places, self.paths, playing_area(plan.size.box, self.score_track))
        self.effort += layout.work + 8 * len(self.edges) + 100
        found = overlaps(layout)
        penalty = sum(3 + overlap.depth for overlap in found)
        involved = [thing for overlap in found for thing in (overlap.subject, overlap.other)]
        routes = {self.edge_of[thing] for thing in involved if isinstance(thing, int)}
        places = {self.index[thing] for thing in involved if isinstance(thing, str)}
        places |= {end for edge in routes for end in self.edges[edge][:2]}
        if len(found) < 4:
            for place, label in place_labels(layout.obstacles, self.requests).items():
                if label.depth or label.reach > 17:
                    penalty += 0.2 + label.depth / 10
                    places.add(index := self.index[place])
                    routes |= {at for at, edge in enumerate(self.edges) if index in edge[:2]}
        return _Trial(
            plan, list(points), penalty, _excess_bend(layout), sorted(routes), sorted(places)
        )


def _fit_within(springs: Springs, limits: Box, most: float) -> None:
    """Centres the map in a box, and scales it to fill the box, by no more than `most`."""
    box = _box(springs.points)
    across = min(most, max(limits.width, 1) / (box.width or 1))
    down = min(most, max(limits.height, 1) / (box.height or 1))

    def moved(point: complex) -> complex:
        offset = point - complex(*box.center)
        return complex(*limits.center) + complex(offset.real * across, offset.imag * down)

    springs.points = [moved(point) for point in springs.points]
    springs.anchors = {place: moved(point) for place, point in springs.anchors.items()}
