"""Rails and sleepers. Track is drawn on a square of 50 units, coming in from the west."""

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
"""From the middle of the track to a rail; the next two likewise."""
_SLEEPER = 12
_BED = 14.5
_TERMINUS = 19
"""The start and the buffer are long enough for two pawns."""
_USUAL_PITCH = SIDE / 4
_STOP = 9
"""The room that the buffer stop takes."""


class Inks(NamedTuple):
    rail: Color
    sleeper: Color
    ballast: Color | None

    @staticmethod
    def of(context: RenderContext) -> Inks:
        low = context.options.low_ink
        return Inks(
            context.color("rail", "#4a4a5c"),
            context.color("sleeper", "#fdf1dc" if low else "#f0c483"),
            None if low else context.color("ballast", "#faf5e8"),
        )


class Stretch(NamedTuple):
    """The track within one cell. Distances along it run from 0 to 50, on a curve too."""

    turn: Turn
    sleepers: int
    begin: float = 0
    end: float = SIDE

    @staticmethod
    def start(sleepers: int) -> Stretch:
        return Stretch("straight", sleepers, begin=max(0, SIDE - sleepers * _USUAL_PITCH))

    @staticmethod
    def buffer(sleepers: int) -> Stretch:
        return Stretch("straight", sleepers, end=min(SIDE - _STOP, sleepers * _USUAL_PITCH))

    @property
    def pitch(self) -> float:
        return (self.end - self.begin) / self.sleepers

    def along(self, sleeper: int) -> float:
        return self.begin + (sleeper + 0.5) * self.pitch

    def frame(self, along: float) -> Matrix:
        """From a place on the track, where x points ahead and y to the driver's right."""
        if self.turn == "straight":
            return Matrix.move(along, MIDDLE)
        hand = QUARTERS[self.turn]
        pivot = (0, MIDDLE + hand * MIDDLE)
        return Matrix.move(0, MIDDLE).then(Matrix.turn(hand * 90 * along / SIDE, pivot))

    def point(self, sleeper: int, aside: float) -> Point:
        return self.frame(self.along(sleeper)).apply((0, aside))


def in_cell(box: Box, heading: int) -> Matrix:
    """Lays the square in a box, so that its track comes in on this heading."""
    return Matrix.turn(90 * (heading - 1), SQUARE.center).then(Matrix.between(SQUARE, box))


def tile_track(turn: Turn, sleepers: int, inks: Inks, overrun: float) -> Iterator[Node]:
    """`overrun` carries the rails into the bleed, square to the edge."""
    stretch = Stretch(turn, sleepers)
    if inks.ballast:
        yield Shape(_course(stretch, 0, overrun), stroke=Stroke(inks.ballast, 2 * _BED))
    yield from _sleepers(stretch, range(sleepers), inks)
    yield _rails(stretch, inks, overrun)


def start_track(sleepers: int, inks: Inks, color: Color) -> Iterator[Node]:
    stretch = Stretch.start(sleepers)
    yield from _printed_track(stretch, 0, inks, color)
    for aside in (-11, 0, 11):
        reach = min(2.4, stretch.pitch / 5)
        tip = [(-reach, aside - 3.2), (reach, aside), (-reach, aside + 3.2)]
        chevron = paths.transformed(paths.polyline(tip), stretch.frame(stretch.along(0)))
        yield Shape(
            chevron, stroke=Stroke(contrast_color(color, inks.rail, 0.62), 1.5, "round", "round")
        )


def buffer_track(sleepers: int, inks: Inks, color: Color) -> Iterator[Node]:
    stretch = Stretch.buffer(sleepers)
    edge, wall = Stroke(inks.rail, 0.5, join="round"), stretch.end + 3.4
    for aside in (-_GAUGE, _GAUGE):
        yield Shape(paths.rectangle(Box(wall - 3, MIDDLE + aside - 1, 4, 2)), inks.rail)
        yield Shape(paths.rectangle(Box(wall - 3.6, MIDDLE + aside - 3, 1.6, 6), 0.8), inks.rail)
    beam = Box(wall, MIDDLE - 14, 4.6, 28)
    yield Shape(paths.rectangle(beam, 1), WHITE)
    for band in range(1, 7, 2):
        yield Shape(paths.rectangle(beam._replace(y=beam.y + 4 * band, height=4)), color)
    yield Shape(paths.rectangle(beam, 1), stroke=edge)
    yield from _printed_track(stretch, sleepers - 1, inks, color)
    check = min(3.2, stretch.pitch / 4)
    for step in range(10):
        x, y = stretch.along(sleepers - 1) - check * (step % 2), MIDDLE + check * (step - 5)
        yield Shape(
            paths.rectangle(Box(x, y, check, check)), contrast_color(color, inks.rail, 0.62)
        )


def _printed_track(stretch: Stretch, terminus: int, inks: Inks, color: Color) -> Iterator[Node]:
    """The terminus lies over the ends of the rails, and so reads as one space."""
    middle = stretch.along(terminus)
    rails = stretch._replace(end=middle) if stretch.end < SIDE else stretch._replace(begin=middle)
    if inks.ballast:
        yield Shape(_course(rails, 0, 0), stroke=Stroke(inks.ballast, 2 * _BED))
    yield from _sleepers(stretch, [n for n in range(stretch.sleepers) if n != terminus], inks)
    yield _rails(rails, inks, 0)
    half = 0.43 * stretch.pitch
    box = Box(middle - half, MIDDLE - _TERMINUS, 2 * half, 2 * _TERMINUS)
    yield Shape(paths.rectangle(box, 2), color, Stroke(inks.rail, 0.5))


def _sleepers(stretch: Stretch, numbers: Iterable[int], inks: Inks) -> Iterator[Node]:
    half = min(0.36 * stretch.pitch, 5.4)
    # On a curve a sleeper narrows towards the pivot, so that the gaps stay open.
    taper = 0.4 * half * QUARTERS[stretch.turn]
    half *= 0.8 if taper else 1
    left, right = half + 0.8 * taper, half - 0.8 * taper
    corners = [(-left, -_SLEEPER), (left, -_SLEEPER), (right, _SLEEPER), (-right, _SLEEPER)]
    plank = _blunted(corners, min(1.4, half / 2))
    frames = (stretch.frame(stretch.along(number)) for number in numbers)
    outline = tuple(step for frame in frames for step in paths.transformed(plank, frame))
    if outline:
        yield Shape(outline, inks.sleeper, Stroke(inks.rail, 0.45))


def _blunted(corners: Sequence[Point], radius: float) -> Outline:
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


def _rails(stretch: Stretch, inks: Inks, overrun: float) -> Shape:
    both = _course(stretch, -_GAUGE, overrun) + _course(stretch, _GAUGE, overrun)
    return Shape(both, stroke=Stroke(inks.rail, 1.3))


def _course(stretch: Stretch, aside: float, overrun: float) -> Outline:
    """A line that keeps its distance from the middle of the track."""
    first = stretch.frame(stretch.begin).apply((-overrun, aside))
    last = stretch.frame(stretch.end).apply((overrun, aside))
    if stretch.turn == "straight":
        return paths.polyline([first, last])
    hand = QUARTERS[stretch.turn]
    bend = paths.arc((0, MIDDLE + hand * MIDDLE), MIDDLE - hand * aside, -90 * hand, 90 * hand)
    return (("M", first), ("L", bend[0][1]), *bend[1:], ("L", last))
