"""Draws a piece with a numbered mark at each part that the rules explain."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from kitpress.content import fold, origin, quoted
from kitpress.findings import did_you_mean
from kitpress.layout import RenderContext, RenderedPiece, Renderer
from kitpress.rulebook.colors import rulebook_colors
from kitpress.rulebook.schema import FigureKeys
from kitpress.scene import (
    PT,
    WHITE,
    Box,
    Drawing,
    GlyphRun,
    Group,
    Matrix,
    Node,
    Point,
    Shape,
    Shared,
    Size,
    Stroke,
    paths,
)
from kitpress.text import Style

_CLEARANCE = 1.4
_DISC_SHARE = 14
"""How many discs are as long as the piece's longer side."""


def explain(face: Drawing, keys: FigureKeys, row: int | str, renderer: Renderer) -> Drawing:
    """Returns a face between two margins, with a number in them for each of its `callouts`."""
    size = renderer.component(keys.figure).size
    disc = max(3.0, max(size) / _DISC_SHARE)
    margin = 1.7 * disc
    # The face has an outline, so it is a little larger than the piece.
    shift = margin + (face.size.width - size.width) / 2, (face.size.height - size.height) / 2
    sides: tuple[list[tuple[int, Box]], list[tuple[int, Box]]] = [], []
    found = list(_parts(keys, row, renderer))
    for number, box in found:
        off_centre = box.center[0] - size.width / 2
        centred = abs(off_centre) < size.width / 10
        right = len(sides[1]) < len(sides[0]) if centred else off_centre > 0
        # A line comes from the far side rather than cross another part.
        level = [other for _, other in found if other.y < box.center[1] < other.bottom]
        crossed = any(other.x < box.x for other in level), any(o.right > box.right for o in level)
        right ^= crossed[right] and not crossed[not right]
        sides[right].append((number, box._replace(x=box.x + shift[0], y=box.y + shift[1])))
    width, height = face.size.width + 2 * margin, face.size.height
    nodes: list[Node] = [Group((face.node,), Matrix.move(margin, 0))]
    for x, parts in zip((disc / 2, width - disc / 2), sides, strict=True):
        y = -disc
        for number, box in sorted(parts, key=lambda part: part[1].center[1]):
            y = max(box.center[1], y + 1.15 * disc, disc / 2)
            height = max(height, y + disc / 2)
            nodes += _mark(renderer.context, number, (x, y), box, disc)
    return Drawing(Group(tuple(nodes)), Size(width, height))


def _parts(keys: FigureKeys, row: int | str, renderer: Renderer) -> Iterator[tuple[int, Box]]:
    """Yields each callout's number, and the box of the element that shows its column."""
    rendered = _mapped_piece(keys, row, renderer)
    piece, elements = rendered.piece, rendered.source_map[keys.side]
    inked = list(_ink(piece.front if keys.side == "front" else piece.back, Matrix()))
    for number, name in enumerate(keys.callouts, 1):
        showing = [each for each in elements if fold(name) in map(fold, each.columns)]
        if not showing:
            known = sorted({column for each in elements for column in each.columns})
            message = f"no part of this {keys.side} shows a column {quoted(name)}"
            at = origin(name, keys.at("callouts"))
            renderer.context.findings.warning(
                "unknown-reference", message, at, did_you_mean(name, known)
            )
            continue
        part = min(showing, key=lambda e: (e.type != "text", e.box.width * e.box.height, -e.depth))
        box = _moved(part.box, part.transform or Matrix())
        if part.type == "icon":
            box = box.fitted(Size(1, 1))
        elif part.type == "text":
            box = _printed_part(box, inked)
        yield number, box.grown(_CLEARANCE)


def _moved(box: Box, matrix: Matrix) -> Box:
    return Box.around(map(matrix.apply, box.corners))


def _printed_part(box: Box, inked: list[tuple[Box, bool]]) -> Box:
    """Returns the part of a text's box that holds its words, with an icon at either end."""
    inside = [(each, is_word) for each, is_word in inked if box.contains(Box(*each.center, 0, 0))]
    words = [each for each, is_word in inside if is_word]
    if not words:
        return box
    around = Box.around(corner for each in words for corner in each.corners)
    reach = 2.5 * min(each.height for each in words)
    near = Box(
        around.x - reach, around.y - reach / 4, around.width + 2 * reach, around.height + reach / 2
    )
    beside = (each for each, _ in inside if not around.x < each.center[0] < around.right)
    icons = [each for each in beside if near.contains(each) and each.width < reach]
    return Box.around(corner for each in (around, *icons) for corner in each.corners)


def _ink(node: Node | None, matrix: Matrix) -> Iterator[tuple[Box, bool]]:
    """Yields the box of each run of glyphs and each shape, and whether it is of glyphs."""
    if isinstance(node, GlyphRun):
        width = node.size * sum(word.advance for word in node.words)
        yield _moved(Box(node.x, node.y - 0.75 * node.size, width, 0.8 * node.size), matrix), True
    elif isinstance(node, Shape) and node.outline:
        yield _moved(paths.bounds(node.outline), matrix), False
    elif isinstance(node, Shared):
        yield from _ink(node.node, matrix)
    elif isinstance(node, Group):
        inner = node.transform.then(matrix) if node.transform else matrix
        for child in node.children:
            yield from _ink(child, inner)


def _mapped_piece(keys: FigureKeys, row: int | str, renderer: Renderer) -> RenderedPiece:
    setup = renderer.context.setup
    setup = replace(setup, options=replace(setup.options, source_map=True), cache={})
    context = RenderContext(setup, renderer.context.translator.fork())
    component = Renderer(context, renderer.components).component(keys.figure)
    return component.render(component.find(row))


def _mark(context: RenderContext, number: int, center: Point, part: Box, disc: float) -> list[Node]:
    """Draws a numbered disc, and a line from it to a dot at the edge of its part."""
    accent = rulebook_colors(context).accent
    end = (part.x if center[0] < part.x else part.right), part.center[1]
    line, width = paths.polyline([center, end]), disc / 16
    box = Box(center[0] - disc / 2, center[1] - disc / 2, disc, disc)
    style = Style("display", 0.72 * disc / PT, WHITE, bold=True, align="center")
    return [
        Shape(line, None, Stroke(WHITE, 2.4 * width)),
        Shape(paths.circle(end, 2.4 * width), accent, Stroke(WHITE, 0.7 * width)),
        Shape(line, None, Stroke(accent, width)),
        Shape(paths.ellipse(box), accent),
        *context.typesetter.fit(str(number), style, box, 1, "middle").nodes,
    ]
