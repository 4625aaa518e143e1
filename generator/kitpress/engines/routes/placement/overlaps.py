"""What is still wrong with a board once its routes have given way to each other."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from kitpress.engines.routes.placement.oriented_rect import PLACE_RADIUS
from kitpress.engines.routes.placement.route_layout import RouteLayout
from kitpress.engines.routes.placement.tracks import GAP

TOLERANCE = 0.1
_MAX_FOR_A_ROUTE = 3


class Overlap(NamedTuple):
    """`subject` and `other` are each a link's index or a place's id."""

    kind: Literal["short", "thin", "edge", "touch"]
    subject: int | str
    depth: float
    other: int | str | None = None


def overlaps(survey: RouteLayout) -> list[Overlap]:
    """At most a few for each route: a heap of them would otherwise give one for every pair."""
    found = list(filter(_matters, _of_places(survey)))
    for index in range(len(survey.bundles)):
        found += islice(filter(_matters, _of_bundle(survey, index)), _MAX_FOR_A_ROUTE)
    return found


def _matters(overlap: Overlap) -> bool:
    return overlap.depth > TOLERANCE


def _of_places(survey: RouteLayout) -> Iterator[Overlap]:
    area = survey.area.grown(-PLACE_RADIUS)
    places = list(survey.places.items())
    for index, (place, (x, y)) in enumerate(places):
        yield Overlap("edge", place, max(area.x - x, area.y - y, x - area.right, y - area.bottom))
        for other, point in places[:index]:
            if (depth := 2 * PLACE_RADIUS - math.dist((x, y), point)) > 0:
                yield Overlap("touch", place, depth, other)
                break


def _of_bundle(survey: RouteLayout, index: int) -> Iterator[Overlap]:
    (link, paths), track = survey.bundles[index], survey.tracks[index]
    subject = paths[0]
    # A shortfall first uses up the gaps, which is tight but no overlap.
    too_short = track.shortfall > GAP * (link.length + 3) / 2
    if too_short:
        yield Overlap("short", subject, track.shortfall)
    yield Overlap("thin", subject, track.stretch)
    yield Overlap("edge", subject, max(rung.overhang(survey.area) for rung in track.rungs))
    near = track.bounds.grown(PLACE_RADIUS)
    for place, (x, y) in survey.places.items():
        within = near.x < x < near.right and near.y < y < near.bottom
        if within and not (too_short and place in link[:2]):
            depth = PLACE_RADIUS - min(rung.distance((x, y)) for rung in track.rungs)
            yield Overlap("touch", subject, depth, place)
    for earlier, other in zip(survey.bundles[:index], survey.tracks, strict=False):
        if track.bounds.overlaps(other.bounds):
            depth = max(a.depth(b) for a in track.rungs for b in other.rungs)
            yield Overlap("touch", subject, depth, earlier.paths[0])
    if not too_short:
        pairs = ((a, b) for at, a in enumerate(track.rungs) for b in track.rungs[:at])
        yield Overlap("short", subject, max((a.depth(b) for a, b in pairs), default=0))
