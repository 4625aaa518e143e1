"""Positions the spaces of one route along its line."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from kitpress.engines.routes.placement.curves import Arc, Curve
from kitpress.engines.routes.placement.oriented_rect import (
    LANE,
    PLACE_RADIUS,
    SPACE_LENGTH,
    SPACE_WIDTH,
    OrientedRect,
)
from kitpress.scene import Box, Point

GAP = 1.0
"""The least distance between two spaces of a path."""
SETBACK = PLACE_RADIUS + 1
"""The least distance from the middle of a place to the first space."""
MAX_GAP = 16.0
"""With more than this between its spaces, a path no longer looks like one path."""
_END_SHARE = 2
"""Each end of a path gets this many times the spare length that a gap gets."""


class Link(NamedTuple):
    """The geometry that one path asks for. A positive `bend` curves to the left of travel."""

    start: str
    end: str
    length: int
    bend: float | None = None
    via: tuple[Point, ...] = ()


class Bundle(NamedTuple):
    """Paths that run side by side. `link` is their line, and the longest one's length."""

    link: Link
    paths: tuple[int, ...]
    """Indexes of the links, from left to right."""

    @property
    def half_width(self) -> float:
        return (SPACE_WIDTH + LANE * (len(self.paths) - 1)) / 2


class Interval(NamedTuple):
    """A part of a line, given by distances from the line's start."""

    start: float
    end: float


class Track(NamedTuple):
    """A bundle laid on a curve. A section is one rectangle that covers spaces side by side."""

    curve: Curve
    sections: tuple[OrientedRect, ...]
    marks: tuple[float, ...]
    """How far along the line the middle of each section is."""
    shortfall: float
    """How much longer the line must be for its spaces to lie clear of each other."""
    stretch: float
    """How much too long the line is to look like one route."""
    bounds: Box


def span_needed(length: int) -> float:
    """Returns the least distance between two places for a straight path of this length."""
    return length * (SPACE_LENGTH + GAP) - GAP + 2 * SETBACK


def longest_span(length: int) -> float:
    """Returns the greatest distance over which a path of this length looks like one path."""
    return span_needed(length) + _most_spare(length)


def bundle(links: Sequence[Link]) -> list[Bundle]:
    """Groups the paths of each route. A path with its own `bend` or `via` is kept apart."""
    routes: dict[frozenset[str], list[Bundle]] = {}
    for index, link in enumerate(links):
        bundles = routes.setdefault(frozenset(link[:2]), [])
        if bundles and link.start != bundles[0].link.start:
            link = Link(link.end, link.start, link.length, link.bend and -link.bend, link.via[::-1])
        for at, (other, paths) in enumerate(bundles):
            if not _shaped(link) or not _shaped(other) or link[3:] == other[3:]:
                line = link if _shaped(link) else other
                longest = max(link.length, other.length)
                bundles[at] = Bundle(line._replace(length=longest), (*paths, index))
                break
        else:
            bundles.append(Bundle(link, (index,)))
    return [each for bundles in routes.values() for each in bundles]


def _shaped(link: Link) -> bool:
    return link.bend is not None or bool(link.via)


def least_bend(paths: Bundle, chord: float) -> float:
    """Returns the smallest bend that makes room for the spaces, or else the largest allowed."""
    count = paths.link.length
    if chord >= span_needed(count) or count == 1:
        return 0
    low, high = 0.0, chord * 0.8
    for _ in range(9):
        bend = (low + high) / 2
        arc = Arc((0, 0), (chord, 0), bend)
        radius = (chord * chord / 4 + bend * bend) / (2 * bend or 1)
        joint = _joint(paths.half_width, (SPACE_LENGTH + GAP) / max(radius - paths.half_width, 1))
        if arc.length >= span_needed(count) + (count - 1) * joint:
            high = bend
        else:
            low = bend
    return high


def lay(paths: Bundle, curve: Curve, spans: Sequence[Interval]) -> Track:
    """Spreads the spaces over the stretches of the line that are free for them."""
    counts = [0] * len(spans)
    if len(spans) == 1:
        counts[0] = paths.link.length
    else:
        for _ in range(paths.link.length):
            rooms = [(b - a + GAP) / (n + 1) for (a, b), n in zip(spans, counts, strict=True)]
            counts[rooms.index(max(rooms))] += 1
    marks: list[float] = []
    sections: list[OrientedRect] = []
    shortfall = stretch = 0.0
    for span, count in zip(spans, counts, strict=True):
        if count:
            spread, rects, spare = _spread(curve, span, count, paths.half_width)
            marks += spread
            sections += rects
            shortfall += max(0, -spare)
            stretch += max(0, spare - _most_spare(count))
    return Track(curve, tuple(sections), tuple(marks), shortfall, stretch, _around(sections))


def lane(track: Track, offset: float, count: int) -> tuple[OrientedRect, ...]:
    """Returns the spaces of the path that runs `offset` to the right of the line."""
    poses = [section[:4] for section in track.sections]
    if count != len(poses):
        first, last = track.marks[0], track.marks[-1]
        shares = [index / (count - 1) for index in range(count)] if count > 1 else [0.5]
        poses = [track.curve.pose(first + (last - first) * share) for share in shares]
    return tuple(OrientedRect(x - uy * offset, y + ux * offset, ux, uy) for x, y, ux, uy in poses)


def _most_spare(count: int) -> float:
    return (MAX_GAP - GAP) * (count - 1 + 2 * _END_SHARE)


def _joint(half_width: float, turn: float) -> float:
    """Returns the extra length that a turn needs, so that two sections do not touch."""
    return 2 * half_width * math.tan(min(turn, 2) / 2)


def _spread(
    curve: Curve, span: Interval, count: int, half_width: float
) -> tuple[list[float], list[OrientedRect], float]:
    """Returns the marks, sections and spare length. Turns depend on marks, so it runs twice."""
    joints = [0.0] * (count - 1)
    for _ in range(2):
        spare = span.end - span.start - count * (SPACE_LENGTH + GAP) + GAP - sum(joints)
        share = spare / (count - 1 + 2 * _END_SHARE)
        marks = [span.start + SPACE_LENGTH / 2 + share * _END_SHARE]
        for joint in joints:
            marks.append(marks[-1] + SPACE_LENGTH + GAP + joint + share)
        sections = [OrientedRect(*curve.pose(mark), SPACE_LENGTH / 2, half_width) for mark in marks]
        turns = [
            math.acos(max(-1, min(1, a.ux * b.ux + a.uy * b.uy))) for a, b in pairwise(sections)
        ]
        if max(turns, default=0) < 0.001:
            break
        joints = [_joint(half_width, turn) for turn in turns]
    return marks, sections, spare


def _around(sections: Sequence[OrientedRect]) -> Box:
    reach = math.hypot(*sections[0][4:])
    return Box.around(section[:2] for section in sections).grown(reach)
