"""Pictures for the rules, made of the kit's own faces: the set-up, and worked examples."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from kitpress.content import Scalar
from kitpress.engines.loop.drawing.positions import BoardView
from kitpress.engines.loop.examples import Played
from kitpress.engines.loop.moves import Event, Handled, Moved, Rolled
from kitpress.engines.loop.resolving import template
from kitpress.engines.loop.table import JOKER, Line, Tile
from kitpress.layout import Studio
from kitpress.scene import Box, Drawing, Group, Matrix, Node, Shape, Size, Stroke, paths

if TYPE_CHECKING:
    from kitpress.engines.loop.engine import LoopEngine

COLUMN = 82
_LARGEST_CELL = 21
_GAP = 1.6
_DIE = 7
_TILE = 11


def setup(engine: LoopEngine, studio: Studio) -> Drawing | None:
    """The first side's board with its pawns on the start, over the deck and the dice."""
    if engine.rules is None:
        return None
    line = Line(engine.rules)
    board = BoardView(engine, studio, 0, line, line).whole()
    strip = [_die(studio, 5), _die(studio, 3)]
    if engine.designs:
        back = _edged(studio, studio.face("tiles", 0, "back"), 14)
        layers = (Group((back.node,), Matrix.move(step, step)) for step in (1.4, 0.7, 0))
        strip.insert(0, Drawing(Group(tuple(layers)), Size(15.4, 15.4)))
    return _column([_edged(studio, board, COLUMN), _row(strip)])


def example(played: Played, listed: int, engine: LoopEngine, studio: Studio) -> Drawing:
    """What was rolled and drawn, then each board that the position lists or the moves touch."""
    touched = {event.side for event in played.events if not isinstance(event, Rolled)}
    views = [
        BoardView(engine, studio, side, played.before.lines[side], played.after.lines[side])
        for side in sorted(touched.union(range(max(1, listed))))
    ]
    drew = any(isinstance(event, Handled) for event in played.events)
    parts = [view.close_up(with_buffer=drew) for view in views]
    widest = max(part.size.width for part in parts)
    scale = min(COLUMN / widest, _LARGEST_CELL / engine.measures.cell)
    boards = [_edged(studio, part, part.size.width * scale) for part in parts]
    strip = list(_rolled_and_drawn(played.events, studio))
    return _column([_row(strip), *boards] if strip else boards)


def _rolled_and_drawn(events: Sequence[Event], studio: Studio) -> Iterator[Drawing]:
    in_joker = False
    for event in events:
        if isinstance(event, Rolled):
            if event.joker and not in_joker:
                yield _tile(studio, JOKER)
            in_joker = event.joker
            yield from (_die(studio, pips) for pips in event.dice)
        elif not isinstance(event, Moved) and event.fate != "returned":
            yield _tile(studio, event.tile)


def _die(studio: Studio, pips: int) -> Drawing:
    layout = template("die")
    face = studio.draw(layout, Size(_DIE, _DIE), {"pips": Scalar(str(pips), layout.at)})
    return _edged(studio, face, _DIE)


def _tile(studio: Studio, tile: Tile) -> Drawing:
    face = studio.face("jokers") if tile == JOKER else studio.face("tiles", tile.design)
    return _edged(studio, face, _TILE)


def _edged(studio: Studio, drawing: Drawing, width: float) -> Drawing:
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
    y = 0.0
    nodes: list[Node] = []
    for part in parts:
        nodes.append(part.placed(Box(0, y, COLUMN, part.size.height)))
        y += part.size.height + _GAP
    return Drawing(Group(tuple(nodes)), Size(COLUMN, y - _GAP))
