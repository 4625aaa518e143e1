"""Draws one side's board during play: its tiles, its pawns, and how they moved."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitpress.engines.loop.drawing.content import LoopContent
from kitpress.engines.loop.drawing.track import SIDE, CellTrack, in_cell
from kitpress.engines.loop.state import PAWNS, LaidTile, RailLine
from kitpress.layout import Renderer
from kitpress.scene import (
    PT,
    WHITE,
    Box,
    Drawing,
    Group,
    Matrix,
    Node,
    Point,
    Shape,
    Stroke,
    contrast_color,
    paths,
)
from kitpress.text import Style

_MAX_CELLS = 6
"""The most cells across a figure. A larger one is cropped to where the pawns are."""
_END = 17.5
"""How far from the middle of the track a label points, to be clear of the pawns."""
_TOKEN = 6.4
_LETTER = 1.5 * _TOKEN
_MIN_LETTER = 7
"""The least size of a pawn's letter in a figure, in points."""
_LANE = 6.6
"""Each pawn keeps to its own side of the track, so that their trails do not cross."""


class _Sleeper(NamedTuple):
    """One space of a track: its cell, and the point at which each pawn stands."""

    cell: Box
    lanes: tuple[Point, ...]


class BoardView:
    """Draws one side's board, before and after some moves, in the board's own coordinates.

    `scale` is the least scale that it will be shown at. The pawns grow to be readable there.
    """

    def __init__(
        self,
        content: LoopContent,
        renderer: Renderer,
        side: int,
        before: RailLine,
        after: RailLine,
        scale: float = 1,
    ) -> None:
        self._renderer, self._before, self._after = renderer, before, after
        self._dimensions, self._grid = content.dimensions, after.rules.grid
        self._board = renderer.face("boards", side)
        self._color, self._ink = (
            renderer.context.color(content.sides[side].color),
            renderer.context.color("ink"),
        )
        self._unit = max(content.dimensions.cell / SIDE, _MIN_LETTER * PT / _LETTER / scale)
        # A tile that went back under the deck still carries the trail of the pawn that left it.
        self._longest = before if len(before.laid) > len(after.laid) else after
        self._spaces = list(self._walk(self._longest))

    def whole(self) -> Drawing:
        return self._cropped(self._board.size.box)

    def close_up(self, with_head: bool) -> Drawing:
        """Draws the track and, if `with_head`, the cell where the next tile would go."""
        cells = [space.cell for space in self._spaces]
        if with_head:
            cells += [self._cell(line.head.cell) for line in (self._before, self._after)]
        area = _around(cells)
        if max(area.size) > _MAX_CELLS * self._dimensions.cell:
            stands = [*self._before.pawns, *self._after.pawns]
            area = _around([space.cell for space in self._spaces[min(stands) : max(stands) + 1]])
        return self._cropped(area.grown(2))

    def ends(self) -> tuple[Point, Point]:
        """Returns a point at the end of the start's sleeper, and one on the buffer's."""
        grid, rules = self._grid, self._after.rules
        start, buffer = (
            CellTrack.start(rules.start_sleepers),
            CellTrack.buffer(rules.buffer_sleepers),
        )
        return (
            self._lowest_end(start, 0, grid.start, grid.leaves),
            self._lowest_end(buffer, buffer.sleepers - 1, grid.buffer, grid.enters + 2),
        )

    def _lowest_end(self, track: CellTrack, sleeper: int, cell: int, heading: int) -> Point:
        place = in_cell(self._cell(cell), heading)
        ends = (place.apply(track.point(sleeper, aside)) for aside in (-_END, _END))
        return max(ends, key=lambda point: (round(point[1]), point[0]))

    def _cropped(self, area: Box) -> Drawing:
        nodes = (self._board.node, *self._tiles(), *self._trails(), *self._pawns())
        shown = Group(nodes, Matrix.move(-area.x, -area.y), paths.rectangle(area))
        return Drawing(shown, area.size)

    def _cell(self, cell: int) -> Box:
        return self._dimensions.cell_box(self._board.size, *self._grid.locate(cell))

    def _walk(self, line: RailLine) -> Iterator[_Sleeper]:
        grid, rules = self._grid, line.rules
        cell_tracks = [(grid.start, grid.leaves, CellTrack.start(rules.start_sleepers))]
        for tile, turn, head, _ in line.laid:
            cell_tracks.append((head.cell, head.heading, CellTrack(turn, tile.sleepers)))
        if line.buffer is not None:
            cell_tracks.append(
                (grid.buffer, grid.enters + 2, CellTrack.buffer(rules.buffer_sleepers))
            )
        for cell, heading, cell_track in cell_tracks:
            box = self._cell(cell)
            lane = _LANE * self._unit * SIDE / box.width
            for sleeper in range(cell_track.sleepers):
                lanes = (cell_track.point(sleeper, aside) for aside in (-lane, lane))
                yield _Sleeper(box, tuple(map(in_cell(box, heading).apply, lanes)))

    def _tiles(self) -> Iterator[Node]:
        for laid in self._longest.laid:
            box = self._cell(laid.head.cell).grown(-0.5)
            face = self._renderer.face("tiles", laid.tile.design).placed(box)
            outline = paths.rectangle(box)
            yield Group((Shape(outline, WHITE), face), Matrix.turn(_angle(laid), box.center))
            if laid not in self._after.laid:
                yield Shape(outline, WHITE._replace(alpha=0.65))
            if (laid in self._before.laid) == (laid in self._after.laid):
                yield Shape(outline, stroke=Stroke(self._ink, 0.35))
            else:
                dash = () if laid in self._after.laid else (4, 3)
                mark = Stroke(self._ink, 1.6 * self._unit, dash=dash)
                yield Shape(paths.rectangle(box.grown(-0.4)), stroke=mark)

    def _trails(self) -> Iterator[Node]:
        """Draws a dot on each sleeper that a pawn passed, and a hollow token where it started."""
        unit, moves = self._unit, zip(self._before.pawns, self._after.pawns, strict=True)
        for pawn, (start, stop) in enumerate(moves):
            if start == stop:
                continue
            passed = self._spaces[min(start, stop) : max(start, stop) + 1]
            points = [space.lanes[pawn] for space in passed]
            for color, width in ((self._ink, 3.2), (self._color, 2.2)):
                line = Stroke(color, width * unit, join="round")
                yield Shape(paths.polyline(points), stroke=line)
            for point in points[1:-1]:
                yield Shape(paths.circle(point, 2.6 * unit), WHITE, Stroke(self._ink, 0.7 * unit))
            yield from self._token(pawn, start, hollow=True)

    def _pawns(self) -> Iterator[Node]:
        for pawn, space in enumerate(self._after.pawns):
            yield from self._token(pawn, space, hollow=False)

    def _token(self, pawn: int, space: int, hollow: bool) -> Iterator[Node]:
        if space >= len(self._spaces):
            return
        (x, y), unit = self._spaces[space].lanes[pawn], self._unit
        radius = _TOKEN * unit * (0.9 if hollow else 1)
        fill = WHITE if hollow else self._color
        edge = Stroke(self._ink, 0.8 * unit, dash=(1.6 * unit, 1.2 * unit) if hollow else ())
        if not hollow:
            yield Shape(paths.circle((x, y), radius + 1.2 * unit), WHITE)
        yield Shape(paths.circle((x, y), radius), fill, edge)
        style = Style(
            size=_LETTER * unit / PT, color=contrast_color(fill, self._ink, 0.62), bold=True
        )
        letter = self._renderer.context.typesetter.set(PAWNS[pawn], style._replace(align="left"))
        yield from letter.nodes(x - letter.width / 2, y - letter.height / 2)


def _angle(laid: LaidTile) -> int:
    """Returns a laid tile's rotation. A curve is printed from west to south."""
    if laid.turn == "straight":
        return 90 * ((laid.head.heading - 1) % 2)
    return 90 * (laid.head.heading - (laid.turn == "right"))


def _around(boxes: Sequence[Box]) -> Box:
    return Box.around(corner for box in boxes for corner in box.corners)
