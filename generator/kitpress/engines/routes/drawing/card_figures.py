"""Draws cards and tickets for rulebook figures, and the set-up of a game."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from kitpress.engines.routes.drawing.closeups import COLUMN, MIN_LABEL, badge, draw_train
from kitpress.engines.routes.drawing.colors import rainbow
from kitpress.engines.routes.drawing.spaces import mark_on
from kitpress.engines.routes.drawing.theme import NOTHING, Theme
from kitpress.engines.routes.example_result import HeldTicket
from kitpress.engines.routes.network import LOCOMOTIVE
from kitpress.engines.routes.play.cards import FACE_UP
from kitpress.engines.routes.play.state import STARTING_HAND
from kitpress.scene import (
    BLACK,
    WHITE,
    Box,
    Color,
    Drawing,
    GlyphRun,
    Group,
    Matrix,
    Node,
    Shape,
    Shared,
    Size,
    Stroke,
    arrange,
    contrast_color,
    paths,
)
from kitpress.text import Style

_CARD = Size(7.2, 10.6)
_PITCH = 8.0
_CAPTION = 4.2
_GAP = 1.8
_WON, _LOST = Color(0.1, 0.47, 0.2), Color(0.72, 0.13, 0.12)


def stacked(parts: Sequence[Drawing]) -> Drawing:
    """Puts the parts of a figure one under another."""
    return arrange.column(parts, _GAP)


def _caption(theme: Theme, text: str, box: Box) -> Node:
    style = Style(size=8, color=theme.ink, align="left", line_height=1)
    return Group(theme.context.typesetter.fit(text, style, box, MIN_LABEL, "middle").nodes)


def _card(theme: Theme, card_color: str, x: float, y: float) -> Iterator[Node]:
    box = Box(x, y, *_CARD)
    outline, edge = paths.rectangle(box, 1), Stroke(theme.ink, 0.2)
    if card_color == LOCOMOTIVE:
        names = rainbow(theme.card_colors)
        band = box.height / len(names)
        stripes = (
            Shape(paths.rectangle(Box(x, y + band * index, box.width, band)), theme.paints[name])
            for index, name in enumerate(names)
        )
        yield Group(tuple(stripes), clip=outline)
        yield Shape(outline, None, edge)
        yield Shape(paths.circle(box.center, 3.1), WHITE, edge)
        yield theme.icon("locomotive", BLACK, box.center, 4.4)
    else:
        paint = theme.paints[card_color]
        yield Shape(outline, paint.mixed(WHITE, 0.8) if theme.low_ink else paint, edge)
        yield theme.symbol(card_color, mark_on(theme, card_color), box.center, 4.6)


def _hand(theme: Theme, cards: Sequence[str], x: float, y: float, room: float) -> Iterator[Node]:
    """Draws cards side by side, overlapping them if there is too little room."""
    pitch = min(_PITCH, (room - _CARD.width) / max(1, len(cards) - 1))
    for index, card_color in enumerate(cards):
        yield from _card(theme, card_color, x + pitch * index, y)


def card_rows(theme: Theme, hands: Sequence[tuple[str, Sequence[str]]]) -> list[Drawing]:
    """Draws each hand under its caption, with as many hands in a row as fit."""
    rows: list[list[Node]] = []
    x = COLUMN
    for caption, cards in hands:
        width = min(COLUMN - 0.4, max(20, _PITCH * len(cards)))
        if x + width > COLUMN:
            rows.append([])
            x = 0.2
        rows[-1] += [_caption(theme, caption, Box(x, 0, width, _CAPTION - 0.6))]
        rows[-1] += _hand(theme, cards, x, _CAPTION, width)
        x += width + 5
    size = Size(COLUMN, _CAPTION + _CARD.height + 0.2)
    return [Drawing(Group(tuple(row)), size) for row in rows]


def ticket_line(theme: Theme, held: HeldTicket) -> Drawing:
    """Draws one line with a ticket's holder, its places and its current score."""
    ticket, box = held.ticket, Box(0.2, 0.2, COLUMN - 0.4, 6.4)
    places = (theme.geometry.network.places[end].name for end in ticket.ends)
    names = " – ".join(map(theme.context.translator.phrase, places))
    color, icon, sign = (_WON, "check", "+") if held.completed else (_LOST, "cross", "−")
    y = box.center[1]
    nodes = (
        Shape(paths.rectangle(box, 1.2), theme.paper, Stroke(theme.ink.mixed(WHITE, 0.5), 0.2)),
        badge(theme, held.seat, (3.8, y), 2.2),
        theme.icon("ticket", theme.accent, (9.2, y), 4.4),
        _caption(theme, names, Box(12.6, 0.6, COLUMN - 28, 5.6)),
        theme.icon(icon, color, (COLUMN - 12.5, y), 3.4),
        theme.number(f"{sign}{ticket.points}", (COLUMN - 5.8, y), 10, color),
    )
    return Drawing(Group(nodes), Size(COLUMN, 6.8))


def _pile(theme: Theme, box: Box, icon: str, color: Color, depth: int) -> Iterator[Node]:
    """Draws a pile of face-down cards."""
    fill, mark = (WHITE, color) if theme.low_ink else (color, contrast_color(color))
    for lift in range(depth - 1, -1, -1):
        card = Box(box.x + lift * 0.45, box.y + lift * 0.45, *box.size)
        yield Shape(paths.rectangle(card, 1), WHITE if lift else fill, Stroke(theme.ink, 0.2))
    yield theme.icon(icon, mark, box.center, 4.8)


def setup(theme: Theme, board: Drawing) -> Drawing:
    """Draws the board, the decks below it, and what each player starts with."""
    height = min(62, (COLUMN - 0.4) * board.size.height / board.size.width)
    frame = Box(0.2, 0.2, COLUMN - 0.4, height).fitted(board.size)
    board = board._replace(node=_without_text(board.node))
    picture = (board.placed(frame), Shape(paths.rectangle(frame), None, Stroke(theme.ink, 0.2)))
    size = Size(COLUMN, _CAPTION + _CARD.height + 1.4)
    rows = [Drawing(Group(tuple(row(theme))), size) for row in (_decks, _player_supply)]
    return stacked([Drawing(Group(picture), Size(COLUMN, height + 0.4)), *rows])


def _without_text(node: Node) -> Node:
    """Returns a drawing without its text, which would be too small to read in a miniature."""
    if isinstance(node, GlyphRun):
        return NOTHING
    inner = node.node if isinstance(node, Shared) else node
    if not isinstance(inner, Group):
        return node
    children = tuple(map(_without_text, inner.children))
    # A node with no text is kept as it is, so that a file still holds it only once.
    unchanged = all(map(operator.is_, children, inner.children))
    return node if unchanged else inner._replace(children=children)


def _some_cards(theme: Theme, count: int, first: int) -> list[str]:
    card_colors = list(theme.card_colors)
    return list(islice(cycle(card_colors[::2] + card_colors[1::2]), first, first + count))


def _decks(theme: Theme) -> Iterator[Node]:
    own, network = theme.context.translator.own, theme.geometry.network
    yield _caption(theme, own("Wagon cards"), Box(3, 0, 52, _CAPTION - 0.6))
    yield from _pile(theme, Box(3, _CAPTION, *_CARD), "train", theme.accent, 3)
    row = _some_cards(theme, FACE_UP, 0)
    row[3] = LOCOMOTIVE if network.params.locomotives else row[3]
    yield from _hand(theme, row, 14, _CAPTION, 40)
    if network.tickets:
        yield _caption(theme, own("Tickets"), Box(60, 0, 24, _CAPTION - 0.6))
        yield from _pile(theme, Box(60, _CAPTION, 14.8, _CARD.height), "ticket", theme.accent, 3)


def _player_supply(theme: Theme) -> Iterator[Node]:
    params, y = theme.geometry.network.params, _CAPTION + _CARD.height / 2
    rule = Stroke(theme.ink.mixed(WHITE, 0.5), 0.2, dash=(1, 1))
    yield Shape(paths.polyline([(0, -0.6), (COLUMN, -0.6)]), None, rule)
    yield _caption(
        theme, theme.context.translator.own("Each player"), Box(3, 0.2, 79, _CAPTION - 0.6)
    )
    yield from _hand(theme, _some_cards(theme, STARTING_HAND, 3), 3, _CAPTION, 25)
    for dy in (-2.1, 2.1):
        onto = Matrix.scale(0.5).then(Matrix.move(38.5, y + dy))
        yield Group((draw_train(theme.player(0)),), onto)
    yield theme.number(f"×{params.trains}", (50, y), 10, theme.ink)
    if theme.geometry.network.tickets:
        yield from _pile(theme, Box(60, _CAPTION, 14.8, _CARD.height), "ticket", theme.accent, 1)
        yield theme.number(f"×{params.tickets_at_start}", (79, y), 10, theme.ink)
