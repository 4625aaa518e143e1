"""Lists the overlaps that remain on a board after its routes are laid out."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from kitpress.engines.routes.placement.oriented_rect import PLACE_RADIUS
from kitpress.engines.routes.placement.route_layout import RouteLayout
from kitpress.engines.routes.placement.tracks import GAP

TOLERANCE = 0.1
_MAX_PER_ROUTE = 3


class Overlap(NamedTuple):
    """One problem in a layout. `subject` and `other` are each a link's index or a place's id."""

    kind: Literal["short", "thin", "edge", "touch"]
    subject: int | str
    depth: float
    other: int | str | None = None


def overlaps(layout: RouteLayout) -> list[Overlap]:
    """Returns the overlaps. There are at most a few for each route, to keep the list short."""
    found = list(filter(_is_significant, _of_places(layout)))
    for index in range(len(layout.bundles)):
        found += islice(filter(_is_significant, _of_bundle(layout, index)), _MAX_PER_ROUTE)
    return found


def _is_significant(overlap: Overlap) -> bool:
    return overlap.depth > TOLERANCE


def _of_places(layout: RouteLayout) -> Iterator[Overlap]:
    area = layout.area.grown(-PLACE_RADIUS)
    places = list(layout.places.items())
    for index, (place, (x, y)) in enumerate(places):
        yield Overlap("edge", place, max(area.x - x, area.y - y, x - area.right, y - area.bottom))
        for other, point in places[:index]:
            if (depth := 2 * PLACE_RADIUS - math.dist((x, y), point)) > 0:
                yield Overlap("touch", place, depth, other)
                break


def _of_bundle(layout: RouteLayout, index: int) -> Iterator[Overlap]:
    (link, paths), track = layout.bundles[index], layout.tracks[index]
    subject = paths[0]
    # A shortfall first uses up the gaps, which is tight but no overlap.
    too_short = track.shortfall > GAP * (link.length + 3) / 2
    if too_short:
        yield Overlap("short", subject, track.shortfall)
    yield Overlap("thin", subject, track.stretch)
    yield Overlap("edge", subject, max(section.overhang(layout.area) for section in track.sections))
    near = track.bounds.grown(PLACE_RADIUS)
    for place, (x, y) in layout.places.items():
        within = near.x < x < near.right and near.y < y < near.bottom
        if within and not (too_short and place in link[:2]):
            depth = PLACE_RADIUS - min(section.distance((x, y)) for section in track.sections)
            yield Overlap("touch", subject, depth, place)
    for earlier, other in zip(layout.bundles[:index], layout.tracks, strict=False):
        if track.bounds.overlaps(other.bounds):
            depth = max(a.depth(b) for a in track.sections for b in other.sections)
            yield Overlap("touch", subject, depth, earlier.paths[0])
    if not too_short:
        pairs = ((a, b) for at, a in enumerate(track.sections) for b in track.sections[:at])
        yield Overlap("short", subject, max((a.depth(b) for a, b in pairs), default=0))
