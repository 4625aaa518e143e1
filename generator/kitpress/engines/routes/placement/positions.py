"""Reads the positions and waypoints that a game gives, and computes those that it leaves out."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from kitpress.content import quoted, read_measure
from kitpress.disk_cache import cached
from kitpress.engines.routes.model import Board, PathRow, PlaceRow
from kitpress.engines.routes.network import Network
from kitpress.engines.routes.placement.auto_layout import EMPTY_BOARD, Plan, lay_out
from kitpress.engines.routes.placement.projection import gathered, mercator, nearest_to
from kitpress.engines.routes.placement.tracks import Link, span_needed
from kitpress.findings import Findings, Problem
from kitpress.scene import Box, Matrix, Point, Size

MAX_WAYPOINTS = 30
MAX_DISTANCE = 5000.0
_Points = tuple[tuple[str, Point], ...]


def read_links(network: Network, size: Size | None, findings: Findings) -> list[Link]:
    """Returns one link for each path."""
    links = []
    for path in network.paths:
        start, end = (network.places[index].id for index in path.ends)
        link = Link(start, end, path.length)
        with findings.catching(path.row.at("via" if path.row.via else "bend")):
            bend = None if path.row.bend is None else _checked_length(path.row.bend)
            link = link._replace(bend=bend, via=tuple(_waypoints(path.row, size)))
        links.append(link)
    return links


def plan_board(network: Network, links: Sequence[Link], board: Board, findings: Findings) -> Plan:
    """Returns the board's size and every place's position.

    Given positions are kept. Without `bounds`, latitudes and longitudes are only approximate
    positions.
    """
    fixed: dict[str, Point] = {}
    rough: dict[str, Point] = {}
    # A value that could not be read is already reported, and must not count as missing too.
    faulty = {(found.file, found.line) for found in findings if found.severity == "error"}
    for place in network.places:
        if (row := place.row) and (row.at()[:2] not in faulty or (row.x and row.y)):
            with findings.catching(row.at()):
                if point := _position(row, board.size):
                    fixed[place.id] = point
                elif point := _projected_position(row):
                    rough[place.id] = point
    size, rough = board.size, gathered(rough)
    with findings.catching(board.at("bounds")):
        if board.bounds:
            window = _window(board.bounds)
            rough = nearest_to(window.center[0], rough)
            size = size or _size_to_scale(window, rough, links)
            onto = Matrix.between(window, size.box)
            fixed |= {place: onto.apply(point) for place, point in rough.items()}
            rough = {}
    names = tuple((place.id, str(place.name)) for place in network.places)
    with findings.catching(network.paths[0].row.at() if network.paths else board.at()):
        given = tuple(rough.items()), tuple(fixed.items())
        return _cached_plan(tuple(links), names, *given, size, board.score_track > 0)
    return Plan(size or EMPTY_BOARD, {})


@lru_cache(maxsize=4)
def _cached_plan(
    links: tuple[Link, ...],
    names: tuple[tuple[str, str], ...],
    rough: _Points,
    fixed: _Points,
    size: Size | None,
    score_track: bool,
) -> Plan:
    """Returns `lay_out`'s result, cached: each language and each preview needs the same one."""

    def as_json() -> bytes:
        plan = lay_out(
            links, dict(rough), size, fixed=dict(fixed), score_track=score_track, names=dict(names)
        )
        return json.dumps(plan).encode()

    inputs = ("map", links, names, rough, fixed, size, score_track)
    sides, places = json.loads(cached(inputs, as_json, is_slow=len(fixed) < len(names)))
    return Plan(Size(*sides), {place: (x, y) for place, (x, y) in places.items()})


def _has_both(row: PlaceRow, first: str, second: str) -> bool:
    """Returns whether a row gives both keys. Raises `Problem` if it gives only one."""
    absent = [key for key in (first, second) if getattr(row, key) is None]
    if len(absent) == 1:
        message = f"{quoted(row.name)} has no `{absent[0]}`"
        raise Problem("bad-value", message, f"give both `{first}` and `{second}`, or neither")
    return not absent


def _position(row: PlaceRow, size: Size | None) -> Point | None:
    if not _has_both(row, "x", "y") or row.x is None or row.y is None:
        return None
    base = _percent_base(size, row.x.percent or row.y.percent)
    return _checked_length(row.x.of(base.width)), _checked_length(row.y.of(base.height))


def _projected_position(row: PlaceRow) -> Point | None:
    return mercator(row.lat or 0, row.lon or 0) if _has_both(row, "lat", "lon") else None


def _waypoints(row: PathRow, size: Size | None) -> Iterator[Point]:
    words = " ".join(row.via).replace(",", " ").split()
    if len(words) % 2:
        hint = 'write each waypoint as x and y, such as "120 40, 160 55"'
        raise Problem("bad-value", "a waypoint has no y", hint)
    if len(words) > 2 * MAX_WAYPOINTS:
        raise Problem("limit", f"this path has more than {MAX_WAYPOINTS} waypoints", "use fewer")
    measures = [read_measure(word) for word in words]
    base = _percent_base(size, any(measure.percent for measure in measures))
    for x, y in zip(measures[::2], measures[1::2], strict=True):
        yield _checked_length(x.of(base.width)), _checked_length(y.of(base.height))


def _percent_base(size: Size | None, needed: bool) -> Size:
    if needed and size is None:
        hint = "give `board.size`, or write millimetres"
        raise Problem("bad-value", "a percentage needs the board's size", hint)
    return size or Size(0, 0)


def _checked_length(length: float) -> float:
    if abs(length) > MAX_DISTANCE:
        hint = "lengths are millimetres; `kitpress import` scales rough positions"
        raise Problem("limit", f"{length:g} mm is more than any board's {MAX_DISTANCE:g}", hint)
    return length


def _window(bounds: Sequence[float]) -> Box:
    """Returns the part of the Mercator plane that the board shows. It may span the date line."""
    if len(bounds) == 4 and max(map(abs, bounds)) <= 360:
        west, south, east, north = bounds
        (left, top), (right, bottom) = mercator(north, west), mercator(south, east)
        window = Box(left, top, right + 360 * (right < left) - left, bottom - top)
        if min(window.size) > 1e-6:
            return window
    hint = "write [west, south, east, north] in degrees, such as [-5, 42, 9, 51]"
    raise Problem("bad-value", "these bounds enclose nothing", hint)


def _size_to_scale(window: Box, points: Mapping[str, Point], links: Sequence[Link]) -> Size:
    """Returns the board size at which three routes in four fit without bending."""
    scales = sorted(
        (span_needed(link.length) + 6) / distance
        for link in links
        if link.start in points and link.end in points
        if (distance := math.dist(points[link.start], points[link.end]))
    )
    longest = max(window.size)
    scale = min(scales[len(scales) * 3 // 4] if scales else 500 / longest, 2000 / longest)
    return Size(*(max(50, round(side * scale)) for side in window.size))
