"""Finds room for the names of places, and for anything else that may lie anywhere."""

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

_AIR = 0.6
_REACHES = (0.0, 2.5, 5.0, 8.0, 12.0, 17.0, 23.0)
_COVERING = 60.0
"""What a millimetre of overlap costs, in millimetres of distance from the place."""
_ON_A_LINE = 10.0
_ACROSS = 14.0
"""What it costs to lie beyond a route."""


class Obstacles(NamedTuple):
    """What labels must keep clear of, and the area that they must stay in."""

    places: Mapping[str, Point]
    tracks: Sequence[Track]
    area: Box
    seams: Sequence[Box] = ()
    """Where sheets are likely to join. A label lies across one only for want of better."""


class LabelRequest(NamedTuple):
    """The shapes that a label can take, best first, and the side that it must be on."""

    shapes: tuple[Size, ...]
    side: str | None = None


class Label(NamedTuple):
    box: Box
    shape: int
    reach: float
    """How far it had to stand back from its place."""
    depth: float
    """How deep it lies in other things, or off the board."""


def place_labels(
    ground: Obstacles, wishes: Mapping[str, LabelRequest], taken: Sequence[Box] = ()
) -> dict[str, Label]:
    """Each label takes its best spot alone; then, the worst off first, they make room."""
    sites = {place: _Site(ground, place, wish) for place, wish in wishes.items()}
    alone = {place: site.best(taken) for place, site in sites.items()}
    labels: dict[str, Label] = {}
    for place in sorted(sites, key=lambda place: (not wishes[place].side, -alone[place][0])):
        boxes = [*taken, *(label.box for label in labels.values())]
        label = alone[place][1]
        if any(label.box.grown(_AIR).overlaps(box) for box in boxes):
            label = sites[place].best(boxes)[1]
        labels[place] = label
    return {place: labels[place] for place in wishes}


class _Site:
    """One place's surroundings."""

    def __init__(self, ground: Obstacles, place: str, wish: LabelRequest) -> None:
        self.point, self.wish, self.area = ground.places[place], wish, ground.area
        reach = max(shape.width for shape in wish.shapes) + _REACHES[-1] + 2 * PLACE_RADIUS
        self.around = Box(*self.point, 0, 0).grown(reach)
        self.rungs = [
            (rung, rung.bounds.grown(_AIR))
            for track in ground.tracks
            if track.bounds.overlaps(self.around)
            for rung in track.rungs
        ]
        # The nearest are the likeliest to rule a spot out.
        self.rungs.sort(key=lambda pair: math.dist(pair[0][:2], self.point))
        self.seams = [seam for seam in ground.seams if seam.overlaps(self.around)]
        self.lines = [
            track.curve.pose(distance)[:2]
            for track in ground.tracks
            if track.bounds.overlaps(self.around)
            for distance in _bare_ends(track)
        ]
        self.others = [
            point
            for other, point in ground.places.items()
            if other != place and math.dist(point, self.point) < reach + 20
        ]

    def best(self, taken: Sequence[Box]) -> tuple[float, Label]:
        taken = [box for box in taken if box.overlaps(self.around)]
        least, best = math.inf, None
        for cost, shape, angle, reach in _spots(len(self.wish.shapes), self.wish.side):
            if cost >= least:
                break
            box = _beside(self.point, self.wish.shapes[shape], angle, reach)
            depth = self._depth(box, taken, (least - cost) / _COVERING)
            cost += depth * _COVERING
            if cost < least:
                cost += self._confusion(box, reach)
            if cost < least:
                least, best = cost, Label(box, shape, reach, max(0, depth - _AIR))
        assert best is not None
        return least, best

    def _depth(self, box: Box, taken: Sequence[Box], enough: float) -> float:
        slab = OrientedRect.of(box)
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        depth = max(0, slab.overhang(self.area) + _AIR)
        for rung, (x, y, width, height) in self.rungs:
            if x < right and left < x + width and y < bottom and top < y + height:
                depth = max(depth, slab.depth(rung) + _AIR)
                if depth > enough:
                    return depth
        return max(
            depth,
            *(slab.depth(OrientedRect.of(other)) + _AIR for other in taken),
            *(PLACE_RADIUS + _AIR - slab.distance(point) for point in self.others),
            0,
        )

    def _confusion(self, box: Box, reach: float) -> float:
        """The cost of seeming to belong to another place, or of hiding where a route leads."""
        slab = OrientedRect.of(box)
        own = PLACE_RADIUS + reach
        cost = sum(max(0, own + 6 - slab.distance(point)) for point in self.others) * 2
        cost += _ON_A_LINE * any(slab.distance(point) < 0.6 for point in self.lines)
        cost += _ON_A_LINE * any(map(box.overlaps, self.seams))
        if reach > _REACHES[2]:
            (x, y), (nx, ny) = self.point, nearest(box, self.point)
            length = math.hypot(nx - x, ny - y)
            leader = OrientedRect((x + nx) / 2, (y + ny) / 2, (nx - x) / length, (ny - y) / length)
            leader = leader._replace(half_length=length / 2, half_width=0)
            cost += _ACROSS * any(leader.depth(rung) > 0 for rung, _ in self.rungs)
        return cost


def _bare_ends(track: Track) -> list[float]:
    """Distances along a route's line, between its places and its spaces."""
    length, half = track.curve.length, SPACE_LENGTH / 2
    steps = range(7, 30, 4)
    first = [float(step) for step in steps if step < track.marks[0] - half]
    return first + [length - step for step in steps if length - step > track.marks[-1] + half]


def nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


@cache
def _spots(shapes: int, side: str | None) -> list[tuple[float, int, float, float]]:
    """Every cost, shape, angle and reach, cheapest first."""
    spots = []
    for angle in (step * 11.25 for step in range(32)):
        if side:
            askew = abs(math.remainder(angle - SIDES[side], 360)) / 11.25
            if askew > 2:
                continue
            cost = 5 * askew
        else:
            cost = 0.6 * bool(angle % 90) + 0.6 * bool(angle % 45) + 0.2 * (angle != 270)
        spots += [
            (cost + reach + 3.5 * shape, shape, angle, reach)
            for shape in range(shapes)
            for reach in _REACHES
        ]
    return sorted(spots)


def _beside(point: Point, size: Size, angle: float, reach: float) -> Box:
    """As the angle goes round, the box slides along each of its sides and turns at its corners."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    slide_x, slide_y = (max(-1, min(1, 2.6 * share)) for share in (cos, sin))
    out_x, out_y = (math.copysign(max(0, abs(share) - 0.38), share) for share in (cos, sin))
    radius = (PLACE_RADIUS + 1 + reach) / math.hypot(out_x, out_y)
    return Box(
        point[0] + out_x * radius + (slide_x - 1) * size.width / 2,
        point[1] + out_y * radius + (slide_y - 1) * size.height / 2,
        *size,
    )


def free_corner(ground: Obstacles, size: Size) -> Box | None:
    """Room for a panel, as near to a corner of the board as it can be."""
    blocked = [Box(*point, 0, 0).grown(PLACE_RADIUS + 9) for point in ground.places.values()]
    for box in _from_corners(ground.area.grown(-4), size):
        if not any(box.overlaps(other) for other in blocked):
            slab = OrientedRect.of(box.grown(3))
            tracks = (track for track in ground.tracks if track.bounds.overlaps(box.grown(3)))
            if all(slab.depth(rung) <= 0 for track in tracks for rung in track.rungs):
                return box
    return None


def _from_corners(area: Box, size: Size) -> Iterator[Box]:
    """Along the edges only: a panel among the routes would be in the way."""
    free_x, free_y = area.width - size.width, area.height - size.height
    if min(free_x, free_y) < 0:
        return
    for step in range(21):
        across, down = free_x * step / 40, free_y * step / 40
        for dx, dy in ((across, 0.0), (0.0, down)):
            for y in (free_y - dy, dy):
                for x in (dx, free_x - dx):
                    yield Box(area.x + x, area.y + y, *size)
