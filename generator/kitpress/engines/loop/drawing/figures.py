"""Pictures for the rules, made of the kit's own faces: the set-up, and worked examples."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from kitpress.engines.loop.drawing.components import built_in
from kitpress.engines.loop.drawing.positions import BoardView
from kitpress.engines.loop.examples import Played
from kitpress.engines.loop.moves import Event, Handled, Moved, Rolled
from kitpress.engines.loop.resolving import template
from kitpress.engines.loop.state import JOKER, Line, Tile
from kitpress.layout import RenderContext
from kitpress.scene import Box, Drawing, Group, Matrix, Node, Shape, Size, Stroke, paths

if TYPE_CHECKING:
    from kitpress.engines.loop.engine import LoopEngine

COLUMN = 80
_SMALLEST_CELL = 15
_LARGEST_CELL = 23
_GAP = 1.6
_DIE = 8
_TILE = 12


def setup(engine: LoopEngine, studio: RenderContext) -> Drawing:
    """The first side's board with its pawns on the start, over the deck and the dice."""
    if engine.rules is None:
        return studio.face("boards")
    line = Line(engine.rules)
    board = BoardView(engine, studio, 0, line, line).whole()
    strip = [_die(studio, 5), _die(studio, 3)]
    if engine.designs:
        back = _edged(studio, studio.face("tiles", 0, "back"), 14)
        layers = (Group((back.node,), Matrix.move(step, step)) for step in (1.4, 0.7, 0))
        strip.insert(0, Drawing(Group(tuple(layers)), Size(15.4, 15.4)))
    return _column([_edged(studio, board, COLUMN), _row(strip)])


def example(played: Played, listed: int, engine: LoopEngine, studio: RenderContext) -> Drawing:
    """What was rolled and drawn, then each board that the position lists or the moves touch."""
    touched = {event.side for event in played.events if not isinstance(event, Rolled)}
    views = [
        BoardView(engine, studio, side, played.before.lines[side], played.after.lines[side])
        for side in sorted(touched.union(range(max(1, listed))))
    ]
    drew = any(isinstance(event, Handled) for event in played.events)
    parts = [view.close_up(with_head=drew) for view in views]
    widths, cell = [part.size.width for part in parts], engine.measures.cell
    abreast = (COLUMN - _GAP * (len(parts) - 1)) / sum(widths)
    stacked = abreast * cell < _SMALLEST_CELL
    scale = min(COLUMN / max(widths) if stacked else abreast, _LARGEST_CELL / cell)
    boards = [_edged(studio, part, part.size.width * scale) for part in parts]
    picture = _column(boards) if stacked else _row(boards)
    strip = list(_rolled_and_drawn(played.events, studio))
    if not strip:
        return picture
    beside = _column(strip)
    if picture.size.width + _GAP + _TILE <= COLUMN and beside.size.height <= picture.size.height:
        return _row([beside, picture])
    return _column([_row(strip), picture])


def _rolled_and_drawn(events: Sequence[Event], studio: RenderContext) -> Iterator[Drawing]:
    in_joker = False
    for event in events:
        if isinstance(event, Rolled):
            if event.joker and not in_joker:
                yield _tile(studio, JOKER)
            in_joker = event.joker
            yield from (_die(studio, pips) for pips in event.dice)
        elif not isinstance(event, Moved) and event.fate != "returned":
            yield _tile(studio, event.tile)


def _die(studio: RenderContext, pips: int) -> Drawing:
    """The built-in die, as a game's own `dice` may have other faces."""
    rows = built_in()["dice"].rows
    assert rows is not None
    cells = dict(zip(rows.columns, rows.rows[pips - 1].cells, strict=True))
    return _edged(studio, studio.draw(template("die"), Size(_DIE, _DIE), cells), _DIE)


def _tile(studio: RenderContext, tile: Tile) -> Drawing:
    face = studio.face("jokers") if tile == JOKER else studio.face("tiles", tile.design)
    return _edged(studio, face, _TILE)


def _edged(studio: RenderContext, drawing: Drawing, width: float) -> Drawing:
    size = Size(width, drawing.size.height * width / drawing.size.width)
    outline = paths.rectangle(size.box.grown(-0.1), 1.2)
    edge = Shape(outline, stroke=Stroke(studio.color("ink"), 0.2))
    paper = Shape(outline, studio.color("paper"))
    return Drawing(Group((paper, Group((drawing.placed(size.box),), clip=outline), edge)), size)


def _row(parts: Sequence[Drawing]) -> Drawing:
    height, x = max(part.size.height for part in parts), 0.0
    nodes: list[Node] = []
    for part in parts:
        nodes.append(part.placed(Box(x, 0, part.size.width, height)))
        x += part.size.width + _GAP
    row = Drawing(Group(tuple(nodes)), Size(x - _GAP, height))
    fitted = Size(*(length * min(1, COLUMN / row.size.width) for length in row.size))
    return Drawing(row.placed(fitted.box), fitted)


def _column(parts: Sequence[Drawing]) -> Drawing:
    width, y = max(part.size.width for part in parts), 0.0
    nodes: list[Node] = []
    for part in parts:
        nodes.append(part.placed(Box(0, y, width, part.size.height)))
        y += part.size.height + _GAP
    return Drawing(Group(tuple(nodes)), Size(width, y - _GAP))
