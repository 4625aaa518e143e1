"""Draws a tuck box's dieline: four walls, a glue tab, and a lid and two dust flaps at each end."""

from __future__ import annotations

from collections.abc import Iterator

from kitpress.press import marks
from kitpress.press.dielines import Dieline, dieline, panel, tab
from kitpress.press.text_drawing import centered
from kitpress.scene import (
    WHITE,
    Box,
    Drawing,
    Group,
    Matrix,
    Node,
    Outline,
    Piece,
    Point,
    Shape,
    Shared,
    Size,
    paths,
)

_FLAP_GAP = 0.8
"""The gap between a flap and the wall that it slides past."""
_RIM = 0.5
_PRINTABLE_WIDTH = 197.0
"""The printable width of A4."""


def tuckbox(piece: Piece, face: Size, depth: float, title: Drawing) -> Dieline:
    """Returns the dieline. From the left: side, front, side, back with its lids, glue tab."""
    width, height = face
    edges = (0, depth, depth + width, 2 * depth + width, 2 * (depth + width))
    glued = tab(
        (edges[4], 0), (edges[4], height), min(10, depth - _FLAP_GAP / 2), min(3, height / 4)
    )
    upside_down = Matrix(1, 0, 0, -1, 0, height)
    # The tuck flaps are as long as possible while the dieline still fits across a sheet.
    tuck = min(15, 0.3 * width, max(10, (_PRINTABLE_WIDTH - height) / 2 - depth))
    top = _end(edges, tuck, notch=min(9, width / 5, height / 5))
    bottom = _end(edges, tuck, notch=0)
    cut = (
        *top,
        *(("L", point) for point in glued[1:]),
        *(("L", point) for _, point in reversed(paths.transformed(bottom, upside_down))),
        ("Z", ()),
    )
    folds: list[marks.Segment] = [((x, 0), (x, height)) for x in edges[1:]]
    for y, lid in ((0, -depth), (height, height + depth)):
        folds += [((0, y), (edges[1], y)), ((edges[2], y), (edges[4], y))]
        folds.append(((edges[3], lid), (edges[4], lid)))
    art = Group(tuple(_walls(piece, face, edges, title)), clip=cut)
    return dieline((art, marks.glue(paths.polygon(glued))), cut, folds)


def _end(edges: tuple[float, ...], tuck: float, notch: float) -> Outline:
    """Returns the top edge, from left to right, with a thumb notch in the front."""
    depth, width = edges[1], edges[2] - edges[1]
    dust = min(max(depth, 10), 0.35 * width)
    left, right = edges[3], edges[4]
    bevel = min(2 * _FLAP_GAP, depth / 4)
    middle = depth + width / 2
    lid: list[Point] = [
        (left, -depth),
        *tab((left + _FLAP_GAP, -depth), (right - _FLAP_GAP, -depth), tuck, tuck / 3),
    ]
    thumb = paths.arc((middle, 0), notch, 180, -180) if notch else ()
    return (
        *paths.polyline(tab((0, 0), (depth, 0), dust, bevel)),
        *(("L" if verb == "M" else verb, numbers) for verb, numbers in thumb),
        *(("L", point) for point in tab((edges[2], 0), (left, 0), dust, bevel)),
        *(("L", point) for point in (*lid, (right, -depth), (right, 0))),
    )


def _walls(piece: Piece, face: Size, edges: tuple[float, ...], title: Drawing) -> Iterator[Node]:
    front = Shared(piece.front)
    back = front if piece.back is None else piece.back
    depth = edges[1]
    sides = [Box(x, 0, depth, face.height) for x in (0, edges[2])]
    lids = [Box(edges[3], y, face.width, depth) for y in (-depth, face.height)]
    # The edges of the front are stretched over the narrow walls, to continue its background.
    rim = face.box.grown(-_RIM / 5)
    rims = (
        rim._replace(width=_RIM),
        rim._replace(x=rim.right - _RIM, width=_RIM),
        rim._replace(height=_RIM),
        rim._replace(y=rim.bottom - _RIM, height=_RIM),
    )
    for strip, wall in zip(rims, (*sides, *lids), strict=True):
        yield Group((front,), Matrix.between(strip, wall), paths.rectangle(strip))
    for node, x in ((front, edges[1]), (back, edges[3])):
        yield panel(node, paths.rectangle(face.box), (x, 0))
    if depth >= title.size.height + 2:
        background = Shape(
            paths.rectangle(title.size.box.grown(min(2, (depth - title.size.height) / 2 - 0.5)), 2),
            WHITE,
        )
        label = Drawing(Group((background, title.node)), title.size)
        for wall, turn in zip((*sides, lids[0]), (90, 90, 180), strict=True):
            yield centered(label, wall.center, max(wall.size) - 10, turn)
