"""Finds free positions on a board for the labels of places, and for the legend."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from kitpress.engines.routes.placement.oriented_rect import PLACE_RADIUS, SPACE_LENGTH, OrientedRect
from kitpress.engines.routes.placement.tracks import Track
from kitpress.scene import Box, Point, Size

SIDES = {
    "right": 0, "bottom-right": 45, "bottom": 90, "bottom-left": 135,
    "left": 180, "top-left": 225, "top": 270, "top-right": 315,
}  # fmt: skip
"""Each side's direction from the place, in degrees clockwise from the east."""

_CLEARANCE = 0.6
_REACHES = (0.0, 2.5, 5.0, 8.0, 12.0, 17.0, 23.0)
_OVERLAP_COST = 60.0
"""What a millimetre of overlap costs, in millimetres of distance from the place."""
_ON_LINE_COST = 10.0
_BEYOND_ROUTE_COST = 14.0
"""The cost of a label that has a route between it and its place."""


class Obstacles(NamedTuple):
    """What labels must keep clear of, and the area that they must stay in."""

    places: Mapping[str, Point]
    tracks: Sequence[Track]
    area: Box
    seams: Sequence[Box] = ()
    """Where sheets are likely to join. Labels avoid these if they can."""


class LabelRequest(NamedTuple):
    """The shapes that a label can take, best first, and the side that it must be on."""

    shapes: tuple[Size, ...]
    side: str | None = None


class Label(NamedTuple):
    """The position chosen for a label. `shape` is an index into the requested shapes."""

    box: Box
    shape: int
    reach: float
    """How far it had to move away from its place."""
    depth: float
    """How deeply it overlaps other things, or the edge of the board."""


def place_labels(
    obstacles: Obstacles, requests: Mapping[str, LabelRequest], taken: Sequence[Box] = ()
) -> dict[str, Label]:
    """Returns a position for each label. Those that are hardest to place choose first."""
    placers = {
        place: _LabelPlacer(obstacles, place, request) for place, request in requests.items()
    }
    alone = {place: placer.best(taken) for place, placer in placers.items()}
    labels: dict[str, Label] = {}
    for place in sorted(placers, key=lambda place: (not requests[place].side, -alone[place][0])):
        boxes = [*taken, *(label.box for label in labels.values())]
        label = alone[place][1]
        if any(label.box.grown(_CLEARANCE).overlaps(box) for box in boxes):
            label = placers[place].best(boxes)[1]
        labels[place] = label
    return {place: labels[place] for place in requests}


class _LabelPlacer:
    """Finds the best position for one place's label, among the obstacles near it."""

    def __init__(self, obstacles: Obstacles, place: str, request: LabelRequest) -> None:
        self.point, self.request, self.area = obstacles.places[place], request, obstacles.area
        reach = max(shape.width for shape in request.shapes) + _REACHES[-1] + 2 * PLACE_RADIUS
        self.around = Box(*self.point, 0, 0).grown(reach)
        self.sections = [
            (section, section.bounds.grown(_CLEARANCE))
            for track in obstacles.tracks
            if track.bounds.overlaps(self.around)
            for section in track.sections
        ]
        # The nearest are the likeliest to rule a position out.
        self.sections.sort(key=lambda pair: math.dist(pair[0][:2], self.point))
        self.seams = [seam for seam in obstacles.seams if seam.overlaps(self.around)]
        self.lines = [
            track.curve.pose(distance)[:2]
            for track in obstacles.tracks
            if track.bounds.overlaps(self.around)
            for distance in _bare_ends(track)
        ]
        self.others = [
            point
            for other, point in obstacles.places.items()
            if other != place and math.dist(point, self.point) < reach + 20
        ]

    def best(self, taken: Sequence[Box]) -> tuple[float, Label]:
        taken = [box for box in taken if box.overlaps(self.around)]
        least, best = math.inf, None
        for cost, shape, angle, reach in _candidates(len(self.request.shapes), self.request.side):
            if cost >= least:
                break
            box = _beside(self.point, self.request.shapes[shape], angle, reach)
            depth = self._depth(box, taken, (least - cost) / _OVERLAP_COST)
            cost += depth * _OVERLAP_COST
            if cost < least:
                cost += self._ambiguity_cost(box, reach)
            if cost < least:
                least, best = cost, Label(box, shape, reach, max(0, depth - _CLEARANCE))
        assert best is not None
        return least, best

    def _depth(self, box: Box, taken: Sequence[Box], enough: float) -> float:
        rect = OrientedRect.of(box)
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        depth = max(0, rect.overhang(self.area) + _CLEARANCE)
        for section, (x, y, width, height) in self.sections:
            if x < right and left < x + width and y < bottom and top < y + height:
                depth = max(depth, rect.depth(section) + _CLEARANCE)
                if depth > enough:
                    return depth
        return max(
            depth,
            *(rect.depth(OrientedRect.of(other)) + _CLEARANCE for other in taken),
            *(PLACE_RADIUS + _CLEARANCE - rect.distance(point) for point in self.others),
            0,
        )

    def _ambiguity_cost(self, box: Box, reach: float) -> float:
        """Returns the cost of seeming to name another place, or of hiding where a route leads."""
        rect = OrientedRect.of(box)
        own = PLACE_RADIUS + reach
        cost = sum(max(0, own + 6 - rect.distance(point)) for point in self.others) * 2
        cost += _ON_LINE_COST * any(rect.distance(point) < 0.6 for point in self.lines)
        cost += _ON_LINE_COST * any(map(box.overlaps, self.seams))
        if reach > _REACHES[2]:
            (x, y), (nx, ny) = self.point, nearest_point(box, self.point)
            length = math.hypot(nx - x, ny - y)
            leader = OrientedRect((x + nx) / 2, (y + ny) / 2, (nx - x) / length, (ny - y) / length)
            leader = leader._replace(half_length=length / 2, half_width=0)
            cost += _BEYOND_ROUTE_COST * any(
                leader.depth(section) > 0 for section, _ in self.sections
            )
        return cost


def _bare_ends(track: Track) -> list[float]:
    """Returns distances along the parts of a route's line between its places and its spaces."""
    length, half = track.curve.length, SPACE_LENGTH / 2
    steps = range(7, 30, 4)
    first = [float(step) for step in steps if step < track.marks[0] - half]
    return first + [length - step for step in steps if length - step > track.marks[-1] + half]


def nearest_point(box: Box, point: Point) -> Point:
    """Returns the point of a box that is nearest to `point`."""
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


@cache
def _candidates(shapes: int, side: str | None) -> list[tuple[float, int, float, float]]:
    """Returns the cost, shape, angle and distance of every candidate, cheapest first."""
    candidates = []
    for angle in (step * 11.25 for step in range(32)):
        if side:
            askew = abs(math.remainder(angle - SIDES[side], 360)) / 11.25
            if askew > 2:
                continue
            cost = 5 * askew
        else:
            cost = 0.6 * bool(angle % 90) + 0.6 * bool(angle % 45) + 0.2 * (angle != 270)
        candidates += [
            (cost + reach + 3.5 * shape, shape, angle, reach)
            for shape in range(shapes)
            for reach in _REACHES
        ]
    return sorted(candidates)


def _beside(point: Point, size: Size, angle: float, reach: float) -> Box:
    """Returns a box of this size beside a point, in the direction `angle`."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    slide_x, slide_y = (max(-1, min(1, 2.6 * share)) for share in (cos, sin))
    out_x, out_y = (math.copysign(max(0, abs(share) - 0.38), share) for share in (cos, sin))
    radius = (PLACE_RADIUS + 1 + reach) / math.hypot(out_x, out_y)
    return Box(
        point[0] + out_x * radius + (slide_x - 1) * size.width / 2,
        point[1] + out_y * radius + (slide_y - 1) * size.height / 2,
        *size,
    )


def free_corner(obstacles: Obstacles, size: Size) -> Box | None:
    """Returns a free box of this size, as near to a corner of the board as possible, or None."""
    blocked = [Box(*point, 0, 0).grown(PLACE_RADIUS + 9) for point in obstacles.places.values()]
    for box in _from_corners(obstacles.area.grown(-4), size):
        if not any(box.overlaps(other) for other in blocked):
            rect = OrientedRect.of(box.grown(3))
            tracks = (track for track in obstacles.tracks if track.bounds.overlaps(box.grown(3)))
            if all(rect.depth(section) <= 0 for track in tracks for section in track.sections):
                return box
    return None


def _from_corners(area: Box, size: Size) -> Iterator[Box]:
    """Yields boxes along the edges of the area, starting at its corners."""
    free_x, free_y = area.width - size.width, area.height - size.height
    if min(free_x, free_y) < 0:
        return
    for step in range(21):
        across, down = free_x * step / 40, free_y * step / 40
        for dx, dy in ((across, 0.0), (0.0, down)):
            for y in (free_y - dy, dy):
                for x in (dx, free_x - dx):
                    yield Box(area.x + x, area.y + y, *size)
