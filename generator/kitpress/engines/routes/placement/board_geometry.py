"""Builds a board's geometry, which is the same in every language, and reports overlaps."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from kitpress.content import quoted
from kitpress.engines.paper import SHEET
from kitpress.engines.routes.model import Board
from kitpress.engines.routes.network import Network, Place
from kitpress.engines.routes.placement.labels import free_corner
from kitpress.engines.routes.placement.oriented_rect import PLACE_RADIUS, OrientedRect, playing_area
from kitpress.engines.routes.placement.overlaps import Overlap, overlaps
from kitpress.engines.routes.placement.positions import plan_board, read_links
from kitpress.engines.routes.placement.route_layout import RouteLayout
from kitpress.engines.routes.placement.tracks import Link, Track, longest_span, span_needed
from kitpress.findings import Findings, Origin
from kitpress.scene import Box, Point, Size

_MIN_SAMPLE = 6
SCORES_HEIGHT = 20.0
TITLE_HEIGHT = 13.0
SCORE_COLUMN = 7.2


@dataclass(frozen=True)
class BoardGeometry:
    """The size of a board, and the positions of its places, spaces and legend."""

    network: Network
    board: Board
    size: Size
    layout: RouteLayout
    """The routes as laid out. Places are keyed by id, and links by the index of their path."""
    crowded: bool = False
    """True if the whole map is out of scale. Single overlaps are then not reported."""

    @cached_property
    def spaces(self) -> list[tuple[OrientedRect, ...]]:
        """Returns the spaces of each path, from its first end. Empty if layout failed."""
        return self.layout.spaces()

    @cached_property
    def tracks(self) -> dict[int, Track]:
        """Returns the track of each path, by the path's index."""
        pairs = zip(self.layout.bundles, self.layout.tracks, strict=True)
        return {path: track for bundle, track in pairs for path in bundle.paths}

    @cached_property
    def places(self) -> dict[str, Place]:
        return {place.id: place for place in self.network.places if place.id in self.layout.places}

    @cached_property
    def scores(self) -> list[tuple[int | None, int]]:
        """Returns the path lengths on this map with their points. None means a family space."""
        paths, scores = self.network.paths, self.network.params.score_by_length
        lengths = sorted({path.length for path in paths if not path.family})
        table: list[tuple[int | None, int]]
        table = [(length, scores[length]) for length in lengths if length in scores]
        return table + [(None, 1)] * any(path.family for path in paths)

    @property
    def scores_size(self) -> Size:
        return Size(4 + SCORE_COLUMN * (len(self.scores) + 1), SCORES_HEIGHT)

    @property
    def seams(self) -> list[Box]:
        """Returns where sheets join, if the board is divided evenly over the fewest sheets."""
        width, height = self.size
        ways = [(math.ceil(width / a), math.ceil(height / b)) for a, b in (SHEET, SHEET[::-1])]
        across, down = min(ways, key=math.prod)
        return [Box(width * n / across, 0, 0, height).grown(1) for n in range(1, across)] + [
            Box(0, height * n / down, width, 0).grown(1) for n in range(1, down)
        ]

    @cached_property
    def legend(self) -> Box | None:
        """Returns the box for the score table. With no artwork, it holds the title if that fits."""
        wanted, size = self.board.legend, self.scores_size
        if isinstance(wanted, tuple):
            return Box(wanted[0].of(self.size.width), wanted[1].of(self.size.height), *size)
        if not wanted or not self.scores:
            return None
        titled = Size(max(size.width, 54), size.height + TITLE_HEIGHT)
        sizes = [size] if self.board.background else [titled, size]
        return next(filter(None, (free_corner(self.layout.obstacles, s) for s in sizes)), None)


def build_geometry(network: Network, board: Board, findings: Findings) -> BoardGeometry:
    """Positions whatever the game has not positioned, and reports overlaps."""
    links = read_links(network, board.size, findings)
    size, places = plan_board(network, links, board, findings)
    area = playing_area(size.box, board.score_track > 0)
    if _off_scale(network, links, places, findings) or _off_board(board, places, findings):
        return BoardGeometry(
            network, board, size, RouteLayout(places, links, area, rounds=0), crowded=True
        )
    geometry = BoardGeometry(
        network, board, size, RouteLayout(places, links if places else [], area)
    )
    for overlap in overlaps(geometry.layout):
        message, hint = _explain(overlap, geometry)
        at = _origin(overlap.subject, geometry)
        if overlap.other is not None:
            at = at._replace(accept=at.accept | _origin(overlap.other, geometry).accept)
        findings.warning("overlap", message, at, hint)
    if isinstance(board.legend, tuple) and geometry.legend and _covers(geometry.legend, geometry):
        hint = "move it, or leave `legend` out to have it find room"
        message = "the legend covers a route or a place, or leaves the board"
        findings.warning("overlap", message, board.at("legend"), hint)
    return geometry


def _off_scale(
    network: Network, links: Sequence[Link], places: Mapping[str, Point], findings: Findings
) -> bool:
    """Returns whether most routes are far too short or long, and reports that once."""
    if not places or len(links) < _MIN_SAMPLE:
        return False
    share = median(
        math.dist(places[link.start], places[link.end]) / span_needed(link.length) for link in links
    )
    if share < 0.6:
        message = f"the map is too small: most routes have {share:.0%} of the length that they need"
    elif share > 2.5:
        message = f"the map is too large: most routes are {share:.1f} times too long"
    else:
        return False
    hint = (
        "`x` and `y` are millimetres, or percentages of `board.size`; leave them and the size "
        "out to have the map laid out, or let `kitpress import` scale rough positions"
    )
    findings.warning("overlap", message, network.places[0].name.at, hint)
    return True


def _off_board(board: Board, places: Mapping[str, Point], findings: Findings) -> bool:
    """Returns whether most places are off the board, and reports that as one warning."""
    if board.size is None or board.bounds or len(places) < _MIN_SAMPLE:
        return False
    off = sum(not board.size.box.contains(Box(*point, 0, 0)) for point in places.values())
    if off > len(places) / 2:
        message = f"{off} of the {len(places)} places lie off this board"
        findings.warning("overlap", message, board.at("size"), "enlarge it, or leave `size` out")
    return off > len(places) / 2


def _covers(box: Box, geometry: BoardGeometry) -> bool:
    rect = OrientedRect.of(box)
    return (
        not geometry.size.box.contains(box)
        or any(rect.depth(space) > 0 for spaces in geometry.spaces for space in spaces)
        or any(rect.distance(point) < PLACE_RADIUS for point in geometry.layout.places.values())
    )


def _origin(thing: int | str, geometry: BoardGeometry) -> Origin:
    if isinstance(thing, int):
        return geometry.network.paths[thing].row.at()
    return geometry.places[thing].name.at


def _name(thing: int | str, geometry: BoardGeometry) -> str:
    if isinstance(thing, int):
        return f"the route {geometry.network.between(geometry.network.paths[thing].ends)}"
    return quoted(geometry.places[thing].name)


def _explain(overlap: Overlap, geometry: BoardGeometry) -> tuple[str, str]:
    """Returns the message and the hint for an overlap."""
    kind, subject, depth, other = overlap
    name, by = _name(subject, geometry), f"by {math.ceil(depth)} mm"
    steer = ", or steer the route with `bend` or `via`" if isinstance(subject, int) else ""
    placed = any(place.row and place.row.given("x") for place in geometry.places.values())
    enlarge = "enlarge `board.size` or leave it out, " if geometry.board.size else ""
    move = "move a place" if placed else f"{enlarge}move a place (`kitpress place` saves them)"
    if other is not None:
        return f"{name} overlaps {_name(other, geometry)} {by}", move + steer
    if kind == "edge" or not isinstance(subject, int):
        where = "runs into the score track" if geometry.board.score_track else "runs off the board"
        return f"{name} {where} {by}", move + steer
    length = geometry.network.paths[subject].length
    fits = f"{length} spaces suit {span_needed(length):.0f} to {longest_span(length):.0f} mm"
    if kind == "thin":
        message = f"the spaces of {name} are too far apart to read as one route"
        return message, f"{fits}: bring its places closer, or raise its `length`"
    return f"{name} is too short for its spaces", f"{fits}, and more in a crowd: {move}{steer}"
