"""Draws the cover's small pictures: sample pieces, the plan of a tiled board, and a ruler."""

from __future__ import annotations

from collections.abc import Iterator

from kitpress.press import marks
from kitpress.press.folded_pieces import FoldedStack
from kitpress.press.imposition import shared
from kitpress.press.seams import TileLayout
from kitpress.press.text_drawing import CAPTION, centered, line
from kitpress.scene import (
    BLACK,
    INCH,
    WHITE,
    Box,
    Drawing,
    Group,
    Matrix,
    Node,
    Shape,
    Size,
    Stack,
    Stroke,
    arrange,
    paths,
)
from kitpress.text import Typesetter

_EDGE = 0.15


def sample(stack: Stack, room: Size) -> Drawing:
    """Draws one or two of a component's faces, overlapping."""
    shown = stack.faces if isinstance(stack, FoldedStack) else stack
    pieces = shown.pieces
    faces = [pieces[index].front for index in sorted({len(pieces) // 2, 0}, reverse=True)]
    if pieces[0].back is not None and shown is stack and not stack.board:
        faces = [pieces[0].back, pieces[0].front]
    step = 0.2 * min(shown.size)
    spread = step * (len(faces) - 1)
    whole = Size(shown.size.width + 1.5 * spread, shown.size.height + spread)
    scale = min(room.width / whole.width, room.height / whole.height, 1)
    nodes = tuple(
        Group((_cut_out(face, shown, scale),), Matrix.move(1.5 * (spread - step * n), step * n))
        for n, face in enumerate(faces)
    )
    x, y = room.box.center
    place = Matrix.move(-whole.width / 2, -whole.height / 2).then(Matrix.scale(scale))
    return Drawing(Group(nodes, place.then(Matrix.move(x, y))), room)


def plan(stack: Stack, tile_layout: TileLayout, room: Size, typesetter: Typesetter) -> Drawing:
    """Draws a board with its seams and the number of each sheet."""
    scale = min(room.width / stack.size.width, room.height / stack.size.height)
    size = Size(stack.size.width * scale, stack.size.height * scale)
    left = (room.width - size.width) / 2
    place = Matrix.scale(scale).then(Matrix.move(left, 0))
    nodes: list[Node] = [Group((_cut_out(stack.pieces[0].front, stack, scale),), place)]
    tiles = [Box.around(map(place.apply, tile.corners)) for tile in tile_layout.tiles]
    for stroke in (Stroke(WHITE, 0.8), Stroke(BLACK, 0.25)):
        nodes += (Shape(paths.rectangle(tile), stroke=stroke) for tile in tiles)
    radius = min(2.8, 0.45 * min(min(tile.size) for tile in tiles))
    style = CAPTION._replace(size=3.4 * radius, color=BLACK, bold=True)
    for number, tile in enumerate(tiles, 1):
        nodes.append(Shape(paths.circle(tile.center, radius), WHITE, marks.CUT))
        nodes.append(centered(line(typesetter, str(number), style), tile.center, 1.7 * radius))
    return Drawing(Group(tuple(nodes)), Size(room.width, size.height))


def ruler(typesetter: Typesetter, centimetres: int) -> Drawing:
    """Draws a ruler with centimetres above its line and inches below."""
    middle = 5.8
    length = 10.0 * centimetres
    inches = int(length / INCH + 0.1)
    ticks: list[marks.Segment] = [((0, middle), (max(length, inches * INCH), middle))]
    ticks += (((x, middle), (x, middle - rise)) for x, rise in _ticks(1, 10, centimetres))
    ticks += (((x, middle), (x, middle + drop)) for x, drop in _ticks(INCH / 8, 8, inches))
    nodes: list[Node] = [Shape(marks.lines(ticks), stroke=marks.CUT)]
    style = CAPTION._replace(color=BLACK)
    scales = ((10, centimetres, "cm", 1.2), (INCH, inches, "in", 2 * middle - 1.2))
    for step, count, unit, y in scales:
        nodes += (
            centered(line(typesetter, str(n), style), (n * step, y)) for n in range(count + 1)
        )
        name = line(typesetter, unit, style)
        nodes.append(arrange.at(name, count * step + 2.4, y - name.size.height / 2))
    return Drawing(Group(tuple(nodes), Matrix.move(1, 0)), Size(length + 9, 2 * middle))


def _ticks(step: float, parts: int, units: int) -> Iterator[tuple[float, float]]:
    """Yields the position and length of each tick of a ruler."""
    for index in range(parts * units + 1):
        yield index * step, {0: 3.0, parts // 2: 2.2}.get(index % parts, 1.4)


def _cut_out(face: Node, stack: Stack, scale: float) -> Node:
    """Draws a face as it looks when cut out, with a thin edge."""
    outline = stack.outline
    art = Group((shared(face),), clip=outline)
    edge = Stroke(marks.GREY, _EDGE / scale)
    return Group((Shape(outline, WHITE), art, Shape(outline, stroke=edge)))
