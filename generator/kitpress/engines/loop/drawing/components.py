"""The engine's components: their layouts are templates, and their rows and sizes are computed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache

from kitpress.content import Component, MappingNode, Phrase, Scalar, Table, bind, templates
from kitpress.engines.loop.drawing.content import LoopContent
from kitpress.engines.loop.model import SideRow
from kitpress.engines.loop.resolving import template
from kitpress.engines.loop.state import PAWNS
from kitpress.findings import Findings, Origin
from kitpress.scene import Size

Rows = Iterator[tuple[Origin, Mapping[str, str]]]

_PAWN = Size(14, 19)
_PITCH = 12.5
"""Sleepers this far apart each hold such a pawn, whose folded base is 11.4 mm deep."""


def components(content: LoopContent) -> dict[str, Component]:
    found, measures = dict(built_in()), content.measures
    square = Size(measures.tile, measures.tile)
    own_tiles = content.game.components.get("tiles")
    # A joker must not be told from a tile by its back.
    back = own_tiles.back if own_tiles and own_tiles.given("back") else found["tiles"].back
    shape = own_tiles.shape if own_tiles and own_tiles.given("shape") else found["tiles"].shape
    found.update(
        boards=replace(found["boards"], size=measures.board, rows=Table.of(_boards(content))),
        tiles=replace(found["tiles"], size=square, rows=Table.of(_tiles(content))),
        jokers=replace(found["jokers"], size=square, count=content.jokers, back=back, shape=shape),
        pawns=replace(found["pawns"], size=_pawn_size(content), rows=Table.of(_pawns(content))),
    )
    if not content.jokers and "jokers" not in content.game.components:
        del found["jokers"]
    return found


def side_cells(side: SideRow, number: int) -> dict[str, str]:
    return {
        "id": side.id,
        "side": str(number),
        "name": Phrase(side.name, side.at("name"), "label"),
        "color": Scalar(side.color, side.at("color")),
        "icon": Scalar(side.icon, side.at("icon")),
    }


def _pawn_size(content: LoopContent) -> Size:
    """Pawns grow and shrink with the sleepers, down to what fingers can fold."""
    crowded = max([4, *(row.sleepers or 0 for row in content.designs)])
    scale = max(0.75, content.measures.tile / crowded / _PITCH)
    return Size(*(round(length * scale, 1) for length in _PAWN))


@cache
def built_in() -> Mapping[str, Component]:
    written = template("components")
    assert isinstance(written, MappingNode)
    bound = {name: bind(Component, keys, templates(), Findings()) for name, keys in written.items()}
    return {str(name): component for name, component in bound.items() if component}


def _boards(content: LoopContent) -> Rows:
    for number, side in enumerate(content.sides, 1):
        yield side.at(), side_cells(side, number)


def _tiles(content: LoopContent) -> Rows:
    for row in content.designs:
        numbers = {"sleepers": str(row.sleepers), "count": str(row.count)}
        yield row.at(), {"id": row.id, "shape": row.shape, **numbers}


def _pawns(content: LoopContent) -> Rows:
    for number, side in enumerate(content.sides, 1):
        for letter in PAWNS:
            own = {"id": f"{side.id}-{letter.lower()}", "letter": letter}
            yield side.at(), side_cells(side, number) | own
    yield content.game.at("engine"), {"id": "spare", "color": "#8d93a5", "icon": "star"}
