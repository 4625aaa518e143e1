"""Moves single places at random, and keeps the moves that clear overlaps near them."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from kitpress.engines.routes.placement.initial_layout import segment_distance
from kitpress.engines.routes.placement.oriented_rect import PLACE_RADIUS
from kitpress.engines.routes.placement.overlaps import overlaps
from kitpress.engines.routes.placement.route_layout import EVERYWHERE, RouteLayout
from kitpress.engines.routes.placement.springs import Springs
from kitpress.engines.routes.placement.tracks import Link

_TRIES = 6
_NEAR = 70.0
_MAX_MOVE = 26.0
_MAX_WORK = 7000


def search_locally(
    springs: Springs,
    index: Mapping[str, int],
    links: Sequence[Link],
    places: Iterable[int],
    random: Random,
) -> int:
    """Tries random moves of each place, judged by nearby routes only. Returns the work done."""
    points, work = springs.points, 0
    area = springs.limits.grown(PLACE_RADIUS + 2) if springs.limits else EVERYWHERE

    def penalty(local: Sequence[Link]) -> float:
        nonlocal work
        ends = {end: points[index[end]] for link in local for end in link[:2]}
        layout = RouteLayout({end: (at.real, at.imag) for end, at in ends.items()}, local, area, 3)
        work += layout.work + 2 * len(local)
        return sum(3 + overlap.depth for overlap in overlaps(layout))

    for place in places:
        best = points[place]
        ends = [(index[link.start], index[link.end]) for link in links]
        neighbours = {end for pair in ends if place in pair for end in pair}
        local = [
            link
            for link, (a, b) in zip(links, ends, strict=True)
            if {a, b} <= neighbours or segment_distance(best, points[a], points[b]) < _NEAR
        ]
        least = penalty(local)
        for _ in range(_TRIES):
            if not least or work > _MAX_WORK:
                break
            reach = 2 + _MAX_MOVE * random.random() ** 1.5
            points[place] = best + cmath.rect(reach, math.tau * random.random())
            if (tried := penalty(local)) < least:
                best, least = points[place], tried
        points[place] = best
    return work
