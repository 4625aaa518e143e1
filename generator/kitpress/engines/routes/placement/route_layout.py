"""Lays out all the routes of a board, bending them and sliding spaces to avoid overlaps."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from kitpress.engines.routes.placement.curves import Arc, Curve, Spline, samples
from kitpress.engines.routes.placement.labels import Obstacles
from kitpress.engines.routes.placement.oriented_rect import (
    LANE,
    PLACE_RADIUS,
    SPACE_LENGTH,
    OrientedRect,
)
from kitpress.engines.routes.placement.tracks import (
    SETBACK,
    Interval,
    Link,
    Track,
    bundle,
    lane,
    lay,
    least_bend,
    span_needed,
)
from kitpress.scene import Box, Point
from kitpress.scene.geometry import segment_intersection

EVERYWHERE = Box(-1e5, -1e5, 2e5, 2e5)
CLEARANCE = 0.5
"""Routes try to keep this far apart."""
_EXTRA_BENDS = (0.0, 0.025, 0.05, 0.08, 0.115, 0.155, 0.2, 0.26)
"""The extra bends that a route may try, as shares of the distance between its ends."""
_SLIDE = 2.0
_MAX_SLIDE = 28.0
_OPEN_END = 16.0
_EFFORT = 8000
"""The limit on work for one board, so that an impossible one is reported quickly."""


class RouteLayout:
    """The position of every space, for given places. All must stay inside `area`."""

    def __init__(
        self, places: Mapping[str, Point], links: Sequence[Link], area: Box, rounds: int = 4
    ) -> None:
        self.places, self.links, self.area = places, links, area
        self.bundles = bundle(links)
        self.work = len(self.bundles)
        """A count of the work done. It limits effort, and unlike a clock it is repeatable."""
        self.tracks: list[Track] = []
        for index, paths in enumerate(self.bundles):
            curve = next(self._curves(index))
            self.tracks.append(lay(paths, curve, [Interval(SETBACK, curve.length - SETBACK)]))
        self._settle(rounds)

    @property
    def obstacles(self) -> Obstacles:
        return Obstacles(self.places, self.tracks, self.area)

    def spaces(self) -> list[tuple[OrientedRect, ...]]:
        """Returns the spaces of each link, from its start to its end."""
        laid: list[tuple[OrientedRect, ...]] = [()] * len(self.links)
        for (line, paths), track in zip(self.bundles, self.tracks, strict=True):
            for position, index in enumerate(paths):
                link = self.links[index]
                spaces = lane(track, (position - (len(paths) - 1) / 2) * LANE, link.length)
                laid[index] = spaces if link.start == line.start else spaces[::-1]
        return laid

    def penalty(self, index: int) -> float:
        """Returns the millimetres by which a bundle overlaps things, or is too short or long."""
        track = self.tracks[index]
        return self._cost(track, self._neighbours(index, track.bounds))

    def _settle(self, rounds: int) -> None:
        """Reduces overlaps by sliding spaces along their lines, then by bending the lines."""
        spare = [
            track.curve.length - span_needed(paths.link.length)
            for paths, track in zip(self.bundles, self.tracks, strict=True)
        ]
        # The route with the most length to spare is moved first.
        order = sorted(range(len(spare)), key=lambda index: -spare[index])
        overlapping = order
        for round_ in range(rounds):
            overlapping = [index for index in overlapping if self.penalty(index) > 0]
            moved = [index for index in overlapping if self._improve(index, bow=round_ > 0)]
            if round_ > 0 and not moved:
                return
            changed = [self.tracks[index].bounds for index in moved]
            overlapping = [
                index
                for index in order
                if index in overlapping or any(map(self.tracks[index].bounds.overlaps, changed))
            ]

    def _improve(self, index: int, *, bow: bool) -> bool:
        """Tries other lines for one bundle, and returns whether it found a better one."""
        before = self.tracks[index]
        least = self.penalty(index)
        for tried, curve in enumerate(self._curves(index)):
            if least <= 0 or self.work > _EFFORT or (tried > 1 and not bow):
                break
            if not bow and tried and curve.length > before.curve.length + 0.01:
                break
            track, cost = self._fit(index, curve, least)
            if cost < least - 0.05 or cost <= 0:
                self.tracks[index], least = track, cost
        return self.tracks[index] is not before

    def _curves(self, index: int) -> Iterator[Curve]:
        """Yields the lines that a bundle may follow, straightest first."""
        paths = self.bundles[index]
        link = paths.link
        start, end = self.places[link.start], self.places[link.end]
        if link.via:
            yield Spline([start, *link.via, end])
            return
        chord = math.dist(start, end)
        least = least_bend(paths, chord)
        if link.bend is not None:
            yield Arc(start, end, math.copysign(max(abs(link.bend), least), link.bend))
            return
        side = self._open_side(link) if least else 1
        for share in _EXTRA_BENDS:
            bend = least + share * chord
            yield Arc(start, end, side * bend)
            if bend:
                yield Arc(start, end, -side * bend)

    def _open_side(self, link: Link) -> int:
        """Returns 1 if there is more room on the link's left than on its right, else -1."""
        crowding = 0.0
        for here, there, sign in ((link.start, link.end, 1), (link.end, link.start, -1)):
            heading = self._heading(here, there)
            for other, _ in self.bundles:
                if here in other[:2] and there not in other[:2]:
                    far = other.end if other.start == here else other.start
                    turn = math.remainder(self._heading(here, far) - heading, math.tau)
                    crowding += sign * turn / (abs(turn) ** 3 + 0.01)
        return 1 if crowding >= 0 else -1

    def _heading(self, here: str, there: str) -> float:
        (ax, ay), (bx, by) = self.places[here], self.places[there]
        return math.atan2(by - ay, bx - ax)

    def _fit(self, index: int, curve: Curve, to_beat: float) -> tuple[Track, float]:
        """Lays a bundle on a line, clear of other routes. Returns the track and its cost."""
        paths = self.bundles[index]
        whole = Interval(SETBACK, curve.length - SETBACK)
        track = lay(paths, curve, [whole])
        self.work += 1
        if track.shortfall + track.stretch >= to_beat:
            return track, math.inf
        others = self._neighbours(index, track.bounds.grown(SPACE_LENGTH))
        sections = [section for other in others for section in other.sections]
        self.work += 2 + len(sections) // 15
        start = _slide(curve, whole.start, 1, paths.half_width, sections)
        end = _slide(curve, whole.end, -1, paths.half_width, sections)
        track = lay(paths, curve, [Interval(start, end)])
        cost = self._cost(track, others)
        if cost <= paths.half_width:
            return track, cost
        self.work += len(sections) // 15
        # Routes that meet at a place should not cross as well.
        unconnected = [other for other in others if not _meet(curve, other.curve)]
        gaps = _crossings(curve, paths.half_width, unconnected)
        if gaps and not any(self._passes_a_place(curve, gap) for gap in gaps):
            edges = [start, *(edge for gap in gaps for edge in gap), end]
            parted = lay(paths, curve, list(map(Interval, edges[::2], edges[1::2])))
            if (parted_cost := self._cost(parted, others)) < cost:
                return parted, parted_cost
        return track, cost

    def _passes_a_place(self, curve: Curve, gap: Interval) -> bool:
        """Returns whether a gap is so near a place that the route would seem to stop there."""
        middle, reach = curve.pose(sum(gap) / 2)[:2], (gap.end - gap.start) / 2 + PLACE_RADIUS
        return any(math.dist(middle, place) < reach for place in self.places.values())

    def _neighbours(self, index: int, bounds: Box) -> list[Track]:
        left, top, right, bottom = bounds.x, bounds.y, bounds.right, bounds.bottom
        return [
            track
            for other, track in enumerate(self.tracks)
            for x, y, width, height in (track.bounds,)
            if x < right and left < x + width and y < bottom and top < y + height and other != index
        ]

    def _cost(self, track: Track, others: Iterable[Track]) -> float:
        cost = track.shortfall + track.stretch
        near = [
            section
            for other in others
            if other.bounds.overlaps(track.bounds)
            for section in other[1]
        ]
        left, top, width, height = track.bounds.grown(PLACE_RADIUS)
        places = [
            place
            for place in self.places.values()
            if 0 < place[0] - left < width and 0 < place[1] - top < height
        ]
        cost += _hidden_ends(track, near)
        inside = self.area.contains(track.bounds)
        for section in track.sections:
            cost += _overlap_depth(section, near)
            cost += sum(max(0, PLACE_RADIUS + CLEARANCE - section.distance(at)) for at in places)
            if not inside:
                cost += max(0, section.overhang(self.area))
        return cost if cost > 0.05 else 0


def _overlap_depth(section: OrientedRect, others: Iterable[OrientedRect]) -> float:
    x, y = section.x, section.y
    reach = SPACE_LENGTH + section.half_width
    total = 0.0
    for other in others:
        limit = reach + other[5]
        if -limit < other[0] - x < limit and -limit < other[1] - y < limit:
            depth = section.depth(other) + CLEARANCE
            if depth > 0:
                total += depth
    return total


def _hidden_ends(track: Track, others: Sequence[OrientedRect]) -> float:
    """Returns the cost of a line's end that runs under the spaces of another route."""
    length = track.curve.length
    first, last = track.marks[0] - SPACE_LENGTH / 2, track.marks[-1] + SPACE_LENGTH / 2
    bare = [first - 2] * (first > _OPEN_END) + [last + 2] * (length - last > _OPEN_END)
    points = [track.curve.pose(distance)[:2] for distance in bare]
    return sum(max(0, -other.distance(point)) for point in points for other in others)


def _slide(
    curve: Curve, edge: float, way: int, half_width: float, others: list[OrientedRect]
) -> float:
    """Returns where the end space must begin, going `way` from `edge`, to clear the others."""
    here = curve.pose(edge)[:2]
    others = [other for other in others if math.dist(here, other[:2]) < 3 * SPACE_LENGTH]
    for step in range(int(_MAX_SLIDE / _SLIDE)):
        start = edge + way * step * _SLIDE
        pose = curve.pose(start + way * SPACE_LENGTH / 2)
        if not _overlap_depth(OrientedRect(*pose, SPACE_LENGTH / 2, half_width), others):
            return start
    return edge


def _meet(first: Curve, second: Curve) -> bool:
    """Returns whether two curves share an end."""
    ends = [[curve.pose(at)[:2] for at in (0, curve.length)] for curve in (first, second)]
    return any(math.dist(a, b) < 0.1 for a in ends[0] for b in ends[1])


def _crossings(curve: Curve, half_width: float, others: Iterable[Track]) -> list[Interval]:
    """Returns the parts of a line to keep free of spaces, because other routes cross there."""
    gaps = []
    poses = samples(curve, SPACE_LENGTH)
    step = curve.length / (len(poses) - 1)
    for other in others:
        line = [
            other.curve.pose(at) for at in (SETBACK, *other.marks, other.curve.length - SETBACK)
        ]
        for index, (a, b) in enumerate(pairwise(poses)):
            for c, d in pairwise(line):
                if shares := segment_intersection(a[:2], b[:2], c[:2], d[:2]):
                    cos, sin = abs(a[2] * c[2] + a[3] * c[3]), abs(a[2] * c[3] - a[3] * c[2])
                    reach = (other.sections[0].half_width + half_width * cos) / max(sin, 0.4) + 1.5
                    middle = (index + shares[0]) * step
                    gaps.append(Interval(middle - reach, middle + reach))
    return sorted(gaps)
