"""Draws rails and sleepers on a square of 50 units, with the track coming in from the west."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kitpress.engines.loop.grid import QUARTERS, Turn
from kitpress.layout import RenderContext
from kitpress.scene import (
    WHITE,
    Box,
    Color,
    Matrix,
    Node,
    Outline,
    Point,
    Shape,
    Stroke,
    contrast_color,
    paths,
)

SIDE = 50
MIDDLE = SIDE / 2
SQUARE = Box(0, 0, SIDE, SIDE)

_GAUGE = 8
"""The distance from the middle of the track to a rail. The next two are half-widths too."""
_SLEEPER = 12
_BED = 14.5
_TERMINUS = 19
"""The start and the buffer are long enough for two pawns."""
_USUAL_PITCH = SIDE / 4
_STOP = 9
"""The room that the buffer stop takes."""


class TrackColors(NamedTuple):
    rail: Color
    sleeper: Color
    ballast: Color | None

    @staticmethod
    def of(context: RenderContext) -> TrackColors:
        low = context.options.low_ink
        return TrackColors(
            context.color("rail", "#4a4a5c"),
            context.color("sleeper", "#fdf1dc" if low else "#f0c483"),
            None if low else context.color("ballast", "#faf5e8"),
        )


class CellTrack(NamedTuple):
    """The track within one cell. Distances along it run from 0 to 50, on a curve too."""

    turn: Turn
    sleepers: int
    begin: float = 0
    end: float = SIDE

    @staticmethod
    def start(sleepers: int) -> CellTrack:
        return CellTrack("straight", sleepers, begin=max(0, SIDE - sleepers * _USUAL_PITCH))

    @staticmethod
    def buffer(sleepers: int) -> CellTrack:
        return CellTrack("straight", sleepers, end=min(SIDE - _STOP, sleepers * _USUAL_PITCH))

    @property
    def pitch(self) -> float:
        return (self.end - self.begin) / self.sleepers

    def along(self, sleeper: int) -> float:
        return self.begin + (sleeper + 0.5) * self.pitch

    def frame(self, along: float) -> Matrix:
        """Returns the transform to a point on the track, with x ahead and y to the right."""
        if self.turn == "straight":
            return Matrix.move(along, MIDDLE)
        hand = QUARTERS[self.turn]
        pivot = (0, MIDDLE + hand * MIDDLE)
        return Matrix.move(0, MIDDLE).then(Matrix.turn(hand * 90 * along / SIDE, pivot))

    def point(self, sleeper: int, aside: float) -> Point:
        return self.frame(self.along(sleeper)).apply((0, aside))


def in_cell(box: Box, heading: int) -> Matrix:
    """Returns the transform that puts the square in a box, with its track on this heading."""
    return Matrix.turn(90 * (heading - 1), SQUARE.center).then(Matrix.between(SQUARE, box))


def tile_track(turn: Turn, sleepers: int, colors: TrackColors, overrun: float) -> Iterator[Node]:
    """Draws a tile's track. `overrun` extends the rails straight into the bleed."""
    cell_track = CellTrack(turn, sleepers)
    if colors.ballast:
        yield Shape(_parallel_line(cell_track, 0, overrun), stroke=Stroke(colors.ballast, 2 * _BED))
    yield from _sleepers(cell_track, range(sleepers), colors)
    yield _rails(cell_track, colors, overrun)


def start_track(sleepers: int, colors: TrackColors, color: Color) -> Iterator[Node]:
    cell_track = CellTrack.start(sleepers)
    yield from _printed_track(cell_track, 0, colors, color)
    for aside in (-11, 0, 11):
        reach = min(2.4, cell_track.pitch / 5)
        tip = [(-reach, aside - 3.2), (reach, aside), (-reach, aside + 3.2)]
        chevron = paths.transformed(paths.polyline(tip), cell_track.frame(cell_track.along(0)))
        yield Shape(
            chevron, stroke=Stroke(contrast_color(color, colors.rail, 0.62), 1.5, "round", "round")
        )


def buffer_track(sleepers: int, colors: TrackColors, color: Color) -> Iterator[Node]:
    cell_track = CellTrack.buffer(sleepers)
    edge, wall = Stroke(colors.rail, 0.5, join="round"), cell_track.end + 3.4
    for aside in (-_GAUGE, _GAUGE):
        yield Shape(paths.rectangle(Box(wall - 3, MIDDLE + aside - 1, 4, 2)), colors.rail)
        yield Shape(paths.rectangle(Box(wall - 3.6, MIDDLE + aside - 3, 1.6, 6), 0.8), colors.rail)
    beam = Box(wall, MIDDLE - 14, 4.6, 28)
    yield Shape(paths.rectangle(beam, 1), WHITE)
    for band in range(1, 7, 2):
        yield Shape(paths.rectangle(beam._replace(y=beam.y + 4 * band, height=4)), color)
    yield Shape(paths.rectangle(beam, 1), stroke=edge)
    yield from _printed_track(cell_track, sleepers - 1, colors, color)
    check = min(3.2, cell_track.pitch / 4)
    for step in range(10):
        x, y = cell_track.along(sleepers - 1) - check * (step % 2), MIDDLE + check * (step - 5)
        yield Shape(
            paths.rectangle(Box(x, y, check, check)), contrast_color(color, colors.rail, 0.62)
        )


def _printed_track(
    cell_track: CellTrack, terminus: int, colors: TrackColors, color: Color
) -> Iterator[Node]:
    """Draws the track of the start or the buffer. The terminus covers the ends of the rails."""
    middle = cell_track.along(terminus)
    rails = (
        cell_track._replace(end=middle)
        if cell_track.end < SIDE
        else cell_track._replace(begin=middle)
    )
    if colors.ballast:
        yield Shape(_parallel_line(rails, 0, 0), stroke=Stroke(colors.ballast, 2 * _BED))
    yield from _sleepers(
        cell_track, [n for n in range(cell_track.sleepers) if n != terminus], colors
    )
    yield _rails(rails, colors, 0)
    half = 0.43 * cell_track.pitch
    box = Box(middle - half, MIDDLE - _TERMINUS, 2 * half, 2 * _TERMINUS)
    yield Shape(paths.rectangle(box, 2), color, Stroke(colors.rail, 0.5))


def _sleepers(cell_track: CellTrack, numbers: Iterable[int], colors: TrackColors) -> Iterator[Node]:
    half = min(0.36 * cell_track.pitch, 5.4)
    # On a curve a sleeper narrows towards the pivot, so that the gaps stay open.
    taper = 0.4 * half * QUARTERS[cell_track.turn]
    half *= 0.8 if taper else 1
    left, right = half + 0.8 * taper, half - 0.8 * taper
    corners = [(-left, -_SLEEPER), (left, -_SLEEPER), (right, _SLEEPER), (-right, _SLEEPER)]
    plank = _rounded(corners, min(1.4, half / 2))
    frames = (cell_track.frame(cell_track.along(number)) for number in numbers)
    outline = tuple(step for frame in frames for step in paths.transformed(plank, frame))
    if outline:
        yield Shape(outline, colors.sleeper, Stroke(colors.rail, 0.45))


def _rounded(corners: Sequence[Point], radius: float) -> Outline:
    def towards(corner: Point, other: Point) -> Point:
        step = complex(*other) - complex(*corner)
        near = complex(*corner) + step / abs(step) * radius
        return near.real, near.imag

    steps: list[tuple[str, tuple[float, ...]]] = []
    for index, corner in enumerate(corners):
        after = towards(corner, corners[(index + 1) % len(corners)])
        steps.append(("L" if index else "M", towards(corner, corners[index - 1])))
        steps.append(("C", (*corner, *corner, *after)))
    return (*steps, ("Z", ()))


def _rails(cell_track: CellTrack, colors: TrackColors, overrun: float) -> Shape:
    both = _parallel_line(cell_track, -_GAUGE, overrun) + _parallel_line(
        cell_track, _GAUGE, overrun
    )
    return Shape(both, stroke=Stroke(colors.rail, 1.3))


def _parallel_line(cell_track: CellTrack, aside: float, overrun: float) -> Outline:
    """Returns a line parallel to the middle of the track, `aside` to its right."""
    first = cell_track.frame(cell_track.begin).apply((-overrun, aside))
    last = cell_track.frame(cell_track.end).apply((overrun, aside))
    if cell_track.turn == "straight":
        return paths.polyline([first, last])
    hand = QUARTERS[cell_track.turn]
    bend = paths.arc((0, MIDDLE + hand * MIDDLE), MIDDLE - hand * aside, -90 * hand, 90 * hand)
    return (("M", first), ("L", bend[0][1]), *bend[1:], ("L", last))
