"""Draws the loop engine's rulebook figures: the set-up, and worked examples."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kitpress.engines.loop.drawing.board_view import BoardView
from kitpress.engines.loop.drawing.components import built_in
from kitpress.engines.loop.drawing.content import LoopContent
from kitpress.engines.loop.examples import ExampleResult
from kitpress.engines.loop.moves import Event, Moved, Rolled, TileEvent
from kitpress.engines.loop.resolve import template
from kitpress.engines.loop.state import JOKER, RailLine, Tile
from kitpress.layout import Renderer, draw_layout
from kitpress.scene import WHITE, Drawing, Group, Matrix, Point, Shape, Size, Stroke, arrange, paths
from kitpress.text import Style

COLUMN = 80
_MIN_CELL = 15
_MAX_CELL = 23
_GAP = 1.6
_DIE = 8
_TILE = 12
_JOKER = 18
"""A joker is shown larger than a tile, since it has a word to read."""
_LABEL_SIZE = 9


def setup(content: LoopContent, renderer: Renderer) -> Drawing:
    """Draws the first side's board with its start and buffer named, above the deck and the dice."""
    if content.rules is None:
        return renderer.face("boards")
    line = RailLine(content.rules)
    scale = COLUMN / renderer.face("boards").size.width
    view = BoardView(content, renderer, 0, line, line, scale)
    words = renderer.context.translator
    names = (words.own("Start"), words.own("Buffer"))
    ends = [(x * scale, y * scale) for x, y in view.ends()]
    board = _labelled(
        renderer, _outlined(renderer, view.whole(), COLUMN), sorted(zip(ends, names, strict=True))
    )
    strip = [_die(renderer, 5), _die(renderer, 3)]
    if content.designs:
        back = _outlined(renderer, renderer.face("tiles", 0, "back"), 14)
        layers = (Group((back.node,), Matrix.move(step, step)) for step in (1.4, 0.7, 0))
        strip.insert(0, Drawing(Group(tuple(layers)), Size(15.4, 15.4)))
    return _column([board, _row(strip)])


def _labelled(renderer: Renderer, board: Drawing, labels: Sequence[tuple[Point, str]]) -> Drawing:
    """Writes two labels below a board, each with a line to its point. The left one comes first."""
    context, (width, height) = renderer.context, board.size
    ink = context.color("ink")
    style = Style(size=_LABEL_SIZE, color=ink, bold=True, align="left", line_height=1.2)
    left, right = texts = [context.typesetter.set(name, style) for _, name in labels]
    first, second = (x - text.width / 2 for ((x, _), _), text in zip(labels, texts, strict=True))
    apart = left.width + 2 * _GAP
    first = max(0, min(first, width - right.width - apart))
    second = max(first + apart, min(second, width - right.width))
    nodes, top = [board.node], height + 2 * _GAP
    for (point, _), text, x in zip(labels, texts, (first, second), strict=True):
        pointer = paths.polyline([(x + text.width / 2, top), point])
        nodes += (
            Shape(pointer, stroke=Stroke(c, w, "round")) for c, w in ((WHITE, 0.9), (ink, 0.35))
        )
        nodes += text.nodes(x, top)
    return Drawing(Group(tuple(nodes)), Size(width, top + max(left.height, right.height)))


def example(
    played: ExampleResult, listed: int, content: LoopContent, renderer: Renderer
) -> Drawing:
    """Draws the dice and tiles of an example, and each board that it lists or changes."""
    touched = {event.side for event in played.events if not isinstance(event, Rolled)}
    sides = sorted(touched.union(range(max(1, listed))))
    drew = any(isinstance(event, TileEvent) for event in played.events)
    before, after = played.before.lines, played.after.lines

    def close_ups(scale: float) -> list[Drawing]:
        views = (BoardView(content, renderer, n, before[n], after[n], scale) for n in sides)
        return [view.close_up(with_head=drew) for view in views]

    widths, cell = [part.size.width for part in close_ups(1)], content.dimensions.cell
    abreast = (COLUMN - _GAP * (len(sides) - 1)) / sum(widths)
    stacked = abreast * cell < _MIN_CELL
    scale = min(COLUMN / max(widths) if stacked else abreast, _MAX_CELL / cell)
    boards = [_outlined(renderer, part, part.size.width * scale) for part in close_ups(scale)]
    picture = _column(boards) if stacked else _row(boards)
    strip = list(_rolled_and_drawn(played.events, renderer))
    if not strip:
        return picture
    beside = _column(strip)
    if (
        picture.size.width + _GAP + beside.size.width <= COLUMN
        and beside.size.height <= picture.size.height
    ):
        return _row([beside, picture])
    return _column([_row(strip), picture])


def _rolled_and_drawn(events: Sequence[Event], renderer: Renderer) -> Iterator[Drawing]:
    in_joker = False
    for event in events:
        if isinstance(event, Rolled):
            if event.joker and not in_joker:
                yield _tile(renderer, JOKER)
            in_joker = event.joker
            yield from (_die(renderer, pips) for pips in event.dice)
        elif not isinstance(event, Moved) and event.kind != "returned":
            yield _tile(renderer, event.tile)


def _die(renderer: Renderer, pips: int) -> Drawing:
    """Draws the built-in die, because a game's own `dice` may have other faces."""
    rows = built_in()["dice"].rows
    assert rows is not None
    cells = dict(zip(rows.columns, rows.rows[pips - 1].cells, strict=True))
    return _outlined(
        renderer, draw_layout(renderer.context, template("die"), Size(_DIE, _DIE), cells), _DIE
    )


def _tile(renderer: Renderer, tile: Tile) -> Drawing:
    if tile == JOKER:
        return _outlined(renderer, renderer.face("jokers"), _JOKER)
    return _outlined(renderer, renderer.face("tiles", tile.design), _TILE)


def _outlined(renderer: Renderer, drawing: Drawing, width: float) -> Drawing:
    size = Size(width, drawing.size.height * width / drawing.size.width)
    outline = paths.rectangle(size.box.grown(-0.1), 1.2)
    edge = Shape(outline, stroke=Stroke(renderer.context.color("ink"), 0.2))
    paper = Shape(outline, renderer.context.color("paper"))
    return Drawing(Group((paper, Group((drawing.placed(size.box),), clip=outline), edge)), size)


def _row(parts: Sequence[Drawing]) -> Drawing:
    row = arrange.row(parts, _GAP, align=0.5)
    fitted = Size(*(length * min(1, COLUMN / row.size.width) for length in row.size))
    return Drawing(row.placed(fitted.box), fitted)


def _column(parts: Sequence[Drawing]) -> Drawing:
    return arrange.column(parts, _GAP, align=0.5)
