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
from kitpress.scene import Drawing, Group, Matrix, Shape, Size, Stroke, arrange, paths

COLUMN = 80
_SMALLEST_CELL = 15
_LARGEST_CELL = 23
_GAP = 1.6
_DIE = 8
_TILE = 12


def setup(content: LoopContent, renderer: Renderer) -> Drawing:
    """Draws the first side's board with its pawns on the start, above the deck and the dice."""
    if content.rules is None:
        return renderer.face("boards")
    line = RailLine(content.rules)
    board = BoardView(content, renderer, 0, line, line).whole()
    strip = [_die(renderer, 5), _die(renderer, 3)]
    if content.designs:
        back = _outlined(renderer, renderer.face("tiles", 0, "back"), 14)
        layers = (Group((back.node,), Matrix.move(step, step)) for step in (1.4, 0.7, 0))
        strip.insert(0, Drawing(Group(tuple(layers)), Size(15.4, 15.4)))
    return _column([_outlined(renderer, board, COLUMN), _row(strip)])


def example(
    played: ExampleResult, listed: int, content: LoopContent, renderer: Renderer
) -> Drawing:
    """Draws the dice and tiles of an example, and each board that it lists or changes."""
    touched = {event.side for event in played.events if not isinstance(event, Rolled)}
    views = [
        BoardView(content, renderer, side, played.before.lines[side], played.after.lines[side])
        for side in sorted(touched.union(range(max(1, listed))))
    ]
    drew = any(isinstance(event, TileEvent) for event in played.events)
    parts = [view.close_up(with_head=drew) for view in views]
    widths, cell = [part.size.width for part in parts], content.dimensions.cell
    abreast = (COLUMN - _GAP * (len(parts) - 1)) / sum(widths)
    stacked = abreast * cell < _SMALLEST_CELL
    scale = min(COLUMN / max(widths) if stacked else abreast, _LARGEST_CELL / cell)
    boards = [_outlined(renderer, part, part.size.width * scale) for part in parts]
    picture = _column(boards) if stacked else _row(boards)
    strip = list(_rolled_and_drawn(played.events, renderer))
    if not strip:
        return picture
    beside = _column(strip)
    if picture.size.width + _GAP + _TILE <= COLUMN and beside.size.height <= picture.size.height:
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
    face = renderer.face("jokers") if tile == JOKER else renderer.face("tiles", tile.design)
    return _outlined(renderer, face, _TILE)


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
