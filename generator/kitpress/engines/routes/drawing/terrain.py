"""Draws land under the routes and sea round them, for a map that has no artwork."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random

from kitpress.engines.routes.drawing.spaces import wave
from kitpress.engines.routes.drawing.theme import Theme
from kitpress.engines.routes.placement.board_geometry import BoardGeometry
from kitpress.engines.routes.placement.curves import samples
from kitpress.scene import BLACK, WHITE, Color, Matrix, Node, Outline, Point, Shape, Stroke, paths

_COAST = 25.0
"""How far the land reaches from a route, before its coast is roughened."""
_REACH = 46.0
_MIN_ISLAND = 150.0
_MIN_LAKE = 9000.0
"""In square millimetres, unless a ferry crosses it."""
_Cell = tuple[int, int]


class _TerrainGrid:
    """A grid of sample points over the board and a little beyond it."""

    def __init__(self, geometry: BoardGeometry) -> None:
        self.step = max(7.0, math.sqrt(math.prod(geometry.size) / 9000), max(geometry.size) / 300)
        self.columns, self.rows = (range(-4, math.ceil(s / self.step) + 5) for s in geometry.size)

    def point(self, cell: _Cell) -> Point:
        return cell[0] * self.step, cell[1] * self.step

    def cell(self, point: Point) -> _Cell:
        return round(point[0] / self.step), round(point[1] / self.step)

    def distances(self, points: Iterable[Point]) -> dict[_Cell, float]:
        """Returns each cell's distance to the nearest point, where that is under `_REACH`."""
        found: dict[_Cell, float] = {}
        step, span = self.step, math.ceil(_REACH / self.step)
        for x, y in points:
            column, row = self.cell((x, y))
            for i in range(column - span, column + span + 1):
                for j in range(row - span, row + span + 1):
                    distance = math.hypot(i * step - x, j * step - y)
                    if distance < found.get((i, j), _REACH):
                        found[i, j] = distance
        return found


def _find_shores(
    geometry: BoardGeometry, grid: _TerrainGrid
) -> tuple[list[list[Point]], dict[_Cell, float]]:
    """Returns the shores, and how far cells are from the nearest route."""
    ferries = [path.index for path in geometry.network.paths if path.locomotives]
    ferry_tracks = [geometry.tracks[index] for index in ferries if index in geometry.tracks]
    land_tracks = [track for track in geometry.layout.tracks if track not in ferry_tracks]
    points = [pose[:2] for track in land_tracks for pose in samples(track.curve, 20)]
    to_land = grid.distances([*points, *geometry.layout.places.values()])
    to_ferry = grid.distances(
        pose[:2] for track in ferry_tracks for pose in samples(track.curve, 12)
    )
    heights = {
        cell: min(
            _COAST + _roughness(*grid.point(cell)) - distance,
            max(to_ferry.get(cell, _REACH) - 16, 13 - distance),
        )
        for cell, distance in to_land.items()
        if cell[0] in grid.columns and cell[1] in grid.rows
    }
    shores = [
        shore
        for shore in _contours(heights, grid)
        if abs(area := _area(shore)) > _MIN_ISLAND
        if area > 0
        or -area > _MIN_LAKE
        or any(to_ferry.get(grid.cell(at), _REACH) < 18 for at in shore)
    ]
    return shores, to_land | {c: d for c, d in to_ferry.items() if d < to_land.get(c, _REACH)}


def draw_terrain(theme: Theme) -> Iterator[Node]:
    geometry, grid = theme.geometry, _TerrainGrid(theme.geometry)
    shores, to_route = _find_shores(geometry, grid)
    coast = tuple(step for shore in shores for step in _smooth(shore))
    sea, land = theme.color("sea", "#bfdfe6"), theme.color("board", "#f4ecd4")
    if theme.low_ink:
        if coast:
            yield Shape(coast, None, Stroke(sea.mixed(BLACK, 0.15), 0.5))
        return
    yield Shape(paths.rectangle(geometry.size.box.grown(theme.context.options.bleed)), sea)
    if not coast:
        return
    for width, share in ((15, 0.18), (7, 0.4)):
        yield Shape(coast, None, Stroke(sea.mixed(WHITE, share), width, join="round"))
    yield Shape(coast, land, Stroke(sea.mixed(BLACK, 0.3), 0.5))
    random = Random(0)
    for cell in _scattered(grid, random):
        point, clear = grid.point(cell), to_route.get(cell, _REACH)
        if clear > 17 and (near := _is_on_land(point, shores)) is not None:
            yield from (
                _trees_or_hills(point, land, random) if near else _ripples(point, sea, random)
            )


def _roughness(x: float, y: float) -> float:
    return (
        6 * math.sin(x / 41 + 2 * math.sin(y / 53))
        + 3.5 * math.sin(y / 17 + 1.5 * math.sin(x / 23))
        + 2 * math.sin(x / 7.3 + y / 9.1)
    )


def _contours(heights: dict[_Cell, float], grid: _TerrainGrid) -> Iterator[list[Point]]:
    """Yields shores by marching squares: clockwise round land, anticlockwise round lakes."""
    dry = dict.fromkeys(cell for cell, height in heights.items() if height > 0)
    squares = dict.fromkeys((i - di, j - dj) for i, j in dry for di in (0, 1) for dj in (0, 1))
    following: dict[tuple[_Cell, _Cell], tuple[_Cell, _Cell]] = {}
    for i, j in squares:
        corners = ((i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1), (i, j))
        sides = [(a, b) for a, b in pairwise(corners) if (a in dry) != (b in dry)]
        for (a, b), (c, d) in zip(sides, sides[1:] + sides[:1], strict=True):
            if a in dry:
                following[a, b] = d, c
    while following:
        side, shore = next(iter(following)), []
        while side in following:
            high, low = heights[side[0]], min(heights.get(side[1], -10), 0)
            (ax, ay), (bx, by), share = *map(grid.point, side), high / (high - low)
            shore.append((ax + (bx - ax) * share, ay + (by - ay) * share))
            side = following.pop(side)
        yield shore


def _edges(shore: list[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*shore, shore[0]])


def _area(shore: list[Point]) -> float:
    return sum(ax * by - ay * bx for (ax, ay), (bx, by) in _edges(shore)) / 2


def _smooth(shore: list[Point]) -> Outline:
    """Returns a curve through the middle of each edge."""

    def towards(a: Point, b: Point, share: float) -> Point:
        return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share

    curves = (
        (
            "C",
            (
                *towards(here, before, 1 / 6),
                *towards(here, after, 1 / 6),
                *towards(here, after, 0.5),
            ),
        )
        for (before, here), (_, after) in pairwise(_edges([*shore[-1:], *shore]))
    )
    return (("M", towards(shore[-1], shore[0], 0.5)), *list(curves)[: len(shore) - 1], ("Z", ()))


def _scattered(grid: _TerrainGrid, random: Random) -> Iterator[_Cell]:
    for i in grid.columns[4:-4:4]:
        for j in grid.rows[4:-4:4]:
            yield i + int(random.random() * 3), j + int(random.random() * 3)


def _is_on_land(point: Point, shores: list[list[Point]]) -> bool | None:
    """Returns True on land, False at sea, and None on the coast."""
    x, y = point
    crossings = 0
    for shore in shores:
        for (ax, ay), (bx, by) in _edges(shore):
            if -9 < ay - y < 9 and -10 < ax - x < 10:
                return None
            crossings += (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
    return crossings % 2 == 1


def _ripples(point: Point, sea: Color, random: Random) -> Iterator[Node]:
    if random.random() < 0.45:
        x, y = point
        lines = wave(x - 5, y - 1.2, 8) + wave(x - 2, y + 1.4, 8)
        yield Shape(lines, None, Stroke(sea.mixed(WHITE, 0.7), 0.6, "round"))


def _trees_or_hills(point: Point, land: Color, random: Random) -> Iterator[Node]:
    """Draws trees or mountains, by region. They are pale, so as not to look like pieces."""
    x, y = point
    wooded = math.sin(x / 83 + 1) + math.sin(y / 61 + x / 140) > -0.2
    for dx, dy in ((-3.5, -1), (3.5, 0), (0, 2.5))[: 2 + (random.random() < 0.6)]:
        place = Matrix.scale(0.8 + random.random() * 0.4).then(Matrix.move(x + dx, y + dy))
        if wooded:
            green = land.mixed(Color(0.33, 0.55, 0.3), 0.3 + random.random() * 0.16)
            crown = [(0, -5), (2, -1.6), (1.1, -1.6), (2.9, 1.6), (0.45, 1.6), (0.45, 3)]
            tree = paths.polygon([*crown, *((-px, py) for px, py in reversed(crown))])
            yield Shape(paths.transformed(tree, place), green)
        else:
            rock = Color(0.5, 0.4, 0.28)
            peak = paths.polygon([(-5.5, 3), (0, -4.5), (5.5, 3)])
            shade = paths.polygon([(0, -4.5), (5.5, 3), (1.5, 3), (-0.4, 0), (0.6, -1.4)])
            yield Shape(paths.transformed(peak, place), land.mixed(rock, 0.16))
            yield Shape(paths.transformed(shade, place), land.mixed(rock, 0.34))
