"""Draws the cover's figure of how a standee folds: flat, half folded, and standing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from kitpress.press import marks
from kitpress.press.folded_pieces import FoldedStack
from kitpress.press.imposition import quarter_turn, shared
from kitpress.scene import (
    WHITE,
    Box,
    Drawing,
    Group,
    Matrix,
    Node,
    Point,
    Shape,
    Size,
    Stroke,
    arrange,
    paths,
)

_HEIGHT = 15.0
_INSIDE = WHITE.mixed(marks.GREY, 0.2)
_EDGE = Stroke(marks.GREY, 0.2, "round", "round")
_HALF_FOLDED = ((-0.12, 1.2), (-0.5, 0.87), (0, 0), (0.5, 0.87), (0.12, 1.1))
_STANDING = ((0.26, 0.97), (-0.26, 0.97), (0, 0), (0.26, 0.97), (-0.2, 0.97))
"""A standee seen from its side, in heights of a face: a flap, the back, the front, a flap."""


def draw_folding(stack: FoldedStack, width: float, rtl: bool) -> Drawing:
    """Draws the three stages with the first of the standees, centred in this width."""
    steps = [_flat(stack), _arrow(rtl), _folded(stack, _HALF_FOLDED)]
    row = arrange.row([*steps, _arrow(rtl), _folded(stack, _STANDING)], 2, rtl=rtl, align=0.5)
    box = Box(0, 0, width, row.size.height * min(1, width / row.size.width))
    return Drawing(row.placed(box), box.size)


def _flat(stack: FoldedStack) -> Drawing:
    """Draws the standee as it is cut out, lying on its side."""
    lying = Size(*stack.size[::-1])
    net = Group((shared(stack.pieces[0].front),), quarter_turn(stack.size, lying.box, -1))
    box = Box(0, 0, 2 * _HEIGHT, _HEIGHT).fitted(lying).size.box
    edge = Shape(paths.rectangle(box), stroke=_EDGE)
    return Drawing(Group((Drawing(net, lying).placed(box), edge)), box.size)


def _folded(stack: FoldedStack, profile: Sequence[Point]) -> Drawing:
    """Draws the standee at an angle, with its near edge along `profile`."""
    size = stack.faces.size
    height = _HEIGHT * 0.85
    across = min(1.2, size.width / size.height) * height
    dx, dy = 0.85 * across, -0.25 * across
    near = [(x * height, y * height) for x, y in profile]
    glued, back, front, flap = (
        paths.polygon([a, (a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy), b])
        for a, b in pairwise(near)
    )
    x, y = near[3]
    onto_front = Matrix(dx / size.width, dy / size.width, x / size.height, y / size.height)

    def panels() -> Iterator[Node]:
        yield Shape(glued, WHITE, _EDGE)
        yield marks.glue(glued)
        yield Shape(back, _INSIDE, _EDGE)
        yield Shape(flap, WHITE, _EDGE)
        yield Shape(front, WHITE)
        yield Group((shared(stack.faces.pieces[0].front),), onto_front, stack.faces.outline)
        yield Shape(front, stroke=_EDGE)

    box = paths.bounds((*glued, *back, *front, *flap)).grown(0.2)
    return Drawing(Group(tuple(panels()), Matrix.move(-box.x, -box.y)), box.size)


def _arrow(rtl: bool) -> Drawing:
    tail, tip, barb = (5, 0, 1.5) if rtl else (0, 5, 3.5)
    lines = marks.lines(((x, y), (tip, 1.5)) for x, y in ((tail, 1.5), (barb, 0), (barb, 3)))
    return Drawing(Shape(lines, stroke=_EDGE._replace(width=0.35)), Size(5, 3))
