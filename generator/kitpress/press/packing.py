"""Arranges pieces on a sheet so that they take the fewest sheets."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitpress.press.patterns import Pattern, count_in_line, patterns
from kitpress.scene import Box, Point, Size, Stack

_EVERYWHERE = Box(-1e5, -1e5, 2e5, 2e5)
_NET_GAP = 3.0


class PieceGrid(NamedTuple):
    """The positions of pieces of one size and shape, in one pattern."""

    pattern: Pattern
    positions: tuple[Point, ...]
    room: Box = _EVERYWHERE
    """The limit of its bleed, where another grid is close."""

    @property
    def box(self) -> Box:
        left, top, width, height = Box.around(self.positions)
        return Box(left, top, width + self.pattern.size.width, height + self.pattern.size.height)

    def moved(self, dx: float, dy: float) -> PieceGrid:
        room = self.room._replace(x=self.room.x + dx, y=self.room.y + dy)
        return PieceGrid(self.pattern, tuple((x + dx, y + dy) for x, y in self.positions), room)


Arrangement = tuple[PieceGrid, ...]


def capacity(arrangement: Arrangement) -> int:
    return sum(len(grid.positions) for grid in arrangement)


def extent(arrangement: Arrangement) -> Box:
    return Box.around(corner for grid in arrangement for corner in grid.box.corners)


def first(arrangement: Arrangement, count: int) -> Arrangement:
    """Returns the arrangement with only its first `count` positions."""
    grids = []
    for grid in arrangement:
        if count > 0:
            grids.append(grid._replace(positions=grid.positions[:count]))
        count -= len(grid.positions)
    return tuple(grids)


def aligned(arrangement: Arrangement, area: Box, shares: Point) -> Arrangement:
    """Moves an arrangement into an area. `shares` is (0, 0) for top left, 0.5 for centre."""
    box = extent(arrangement)
    dx = area.x + (area.width - box.width) * shares[0]
    dy = area.y + (area.height - box.height) * shares[1]
    return tuple(grid.moved(dx, dy) for grid in arrangement)


def gaps(stack: Stack, gap: float | None, bleed: float) -> Sequence[float]:
    """Returns the gaps to try between pieces, the best first."""
    if stack.cut:
        return [max(gap or 0, _NET_GAP)]
    if gap is not None:
        return [gap]
    # Circles cannot share a cut, so they get a gap if that takes no extra sheet.
    return [2 * bleed, bleed, bleed / 2, 0] if stack.shape == "circle" else [0]


def arrangements(stack: Stack, room: Size, spacings: Sequence[float]) -> Iterator[Arrangement]:
    """Yields every way to fill the room from its top left, the easiest to cut first."""
    for gap in spacings:
        choices = patterns(stack, gap)
        for pattern in choices:
            if positions := pattern.positions(room):
                yield (PieceGrid(pattern, tuple(positions)),)
        if choices[0].shape == "rectangle" and stack.size.width != stack.size.height:
            yield from _mixed(choices[0], choices[1], room, gap)


def fewest_sheets(choices: Sequence[Arrangement], count: int) -> Arrangement:
    return min(choices, key=lambda choice: math.ceil(count / capacity(choice)))


def _mixed(upright: Pattern, turned: Pattern, room: Size, gap: float) -> Iterator[Arrangement]:
    """Yields mixes of upright and turned pieces that hold more than either alone."""
    best = max(_count(upright, room), _count(turned, room))
    for axis in (1, 0):
        step = upright.pitch[axis]
        for lines in range(count_in_line(room[axis], upright.size[axis], step), 0, -1):
            split = lines * step
            near, far = _halves(room.box, axis, split - gap, split)
            held = _count(upright, near.size) + _count(turned, far.size)
            if held > best:
                best = held
                rooms = _halves(_EVERYWHERE, axis, split - gap / 2, split - gap / 2)
                rest = PieceGrid(turned, tuple(turned.positions(far.size))).moved(far.x, far.y)
                yield (
                    PieceGrid(upright, tuple(upright.positions(near.size)), rooms[0]),
                    rest._replace(room=rooms[1]),
                )


def _count(pattern: Pattern, room: Size) -> int:
    return math.prod(map(count_in_line, room, pattern.size, pattern.pitch))


def _halves(box: Box, axis: int, end: float, start: float) -> tuple[Box, Box]:
    """Returns the parts of a box before `end` and after `start`, along x (axis 0) or y."""
    if axis:
        return box._replace(height=end - box.y), box._replace(y=start, height=box.bottom - start)
    return box._replace(width=end - box.x), box._replace(x=start, width=box.right - start)
