"""Draws the dielines of standees and dice: solid to cut, dashed to fold, hatched to glue."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitpress.press import marks
from kitpress.scene import (
    WHITE,
    Box,
    Group,
    Matrix,
    Node,
    Outline,
    Piece,
    Point,
    Shape,
    Size,
    Stack,
    Stroke,
    paths,
)

_CUT = marks.CUT._replace(width=0.25)
_UNDER_FOLD = Stroke(WHITE, 0.35, dash=marks.FOLD.dash)


class Dieline(NamedTuple):
    """A folded piece laid flat: its drawing, its size, and the outline to cut."""

    node: Node
    size: Size
    cut: Outline


def dieline(art: Iterable[Node], cut: Outline, folds: Iterable[marks.Segment]) -> Dieline:
    """Draws the lines over the art, and moves all of it to the origin."""
    creases = marks.lines(folds)
    box = paths.bounds(cut)
    to_origin = Matrix.move(-box.x, -box.y)
    nodes = (
        *art,
        Shape(creases, stroke=_UNDER_FOLD),
        Shape(creases, stroke=marks.FOLD),
        *marks.cut_line(cut, _CUT),
    )
    return Dieline(Group(nodes, to_origin), box.size, paths.transformed(cut, to_origin))


def panel(face: Node, clip: Outline, at: Point, turn: float = 0) -> Node:
    """Places a face on one panel of a dieline, clipped, and turned by `turn` degrees."""
    matrix = Matrix.turn(turn, paths.bounds(clip).center).then(Matrix.move(*at))
    return Group((face,), matrix, clip)


def tab(start: Point, end: Point, depth: float, bevel: float) -> list[Point]:
    """Returns the corners of a tab on the edge from `start` to `end`.

    The tab is on the left of that direction, which is the outside of a clockwise outline.
    """
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = abs(dx) + abs(dy)
    place = Matrix(dx / length, dy / length, dy / length, -dx / length, *start)
    corners = ((0.0, 0.0), (bevel, depth), (length - bevel, depth), (length, 0.0))
    return [place.apply(corner) for corner in corners]


def standee(piece: Piece, stack: Stack, depth: float | None) -> Dieline:
    """Returns a tent-shaped standee: two faces joined at the top, over a glued base.

    A closed triangle cannot spread or lean, and by default the base is deep enough not to tip.
    """
    width, height = stack.size
    base = min(depth, 1.5 * height) if depth else max(0.45 * height, min(width, 0.6 * height))
    clip = stack.outline if stack.shape in ("circle", "hex") else paths.rectangle(stack.size.box)
    art = (
        marks.glue(paths.rectangle(Box(0, -height - base, width, base))),
        panel(piece.front if piece.back is None else piece.back, clip, (0, -height), 180),
        panel(piece.front, clip, (0, 0)),
    )
    cut = paths.rectangle(Box(0, -height - base, width, 2 * (height + base)))
    return dieline(art, cut, (((0, y), (width, y)) for y in (-height, 0, height)))


def die(faces: Sequence[Node], side: float) -> Dieline:
    """Returns the cross-shaped dieline of a die. Face 1 is opposite face 6, and 2 opposite 5."""

    def point(x: float, y: float) -> Point:
        return x * side, y * side

    cells = ((1, 0), (1, 1), (0, 1), (2, 1), (1, 3), (1, 2))
    square = paths.rectangle(Box(0, 0, side, side))
    art = [panel(face, square, point(*cell)) for face, cell in zip(faces, cells, strict=True)]
    folds = [(point(1, y), point(2, y)) for y in (1, 2, 3)]
    folds += [(point(x, 1), point(x, 2)) for x in (1, 2)]
    # Clockwise round the cross. Of each two edges that meet on the cube, one has the tab.
    corners = [(1, 0), (2, 0), (2, 1), (3, 1), (3, 2), (2, 2), (2, 4), (1, 4), (1, 2), (0, 2)]
    corners += [(0, 1), (1, 1), (1, 0)]
    depth = min(0.35 * side, 9)
    outline: list[Point] = []
    for index, corner in enumerate(corners[:-1]):
        edge = point(*corner), point(*corners[index + 1])
        if index in (0, 2, 3, 4, 8, 9, 10):
            flap = tab(*edge, depth, depth)
            art.append(marks.glue(paths.polygon(flap)))
            folds.append(edge)
            outline += flap[:-1]
        else:
            outline.append(edge[0])
    return dieline(art, paths.polygon(outline), folds)
