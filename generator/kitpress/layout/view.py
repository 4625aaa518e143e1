"""Draws a layout in coordinates of its own, which are then scaled into a box."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from kitpress.layout.frame import Frame
from kitpress.scene import Box, Group, Matrix, Node, Size


def draw_scaled(
    draw: Callable[[Frame], Sequence[Node]], frame: Frame, view: Size, box: Box, flip: bool = False
) -> Sequence[Node]:
    """Calls `draw` with a frame of the size `view`, and returns its drawing stretched to `box`."""
    if min(*view, *box.size) <= 0:
        return ()
    matrix = Matrix.between(view.box, box)
    if flip:
        matrix = Matrix(-1, 0, 0, 1, view.width, 0).then(matrix)
    turn = matrix.then(frame.turn) if frame.turn else matrix
    nodes = draw(replace(frame, box=view.box, turn=turn, mirrored=False, natural=False))
    return (Group(tuple(nodes), matrix),) if nodes else ()
