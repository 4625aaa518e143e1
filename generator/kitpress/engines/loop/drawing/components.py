"""Builds the loop engine's components: layouts from templates, with computed rows and sizes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache

from kitpress.content import Component, MappingNode, Phrase, Scalar, Table, bind, templates
from kitpress.engines.loop.drawing.content import LoopContent
from kitpress.engines.loop.model import SideRow
from kitpress.engines.loop.resolve import template
from kitpress.engines.loop.state import PAWNS
from kitpress.findings import Findings, Origin
from kitpress.scene import Size

_Rows = Iterator[tuple[Origin, Mapping[str, str]]]

_PAWN = Size(14, 19)
_PITCH = 12.5
"""The distance between sleepers at which a pawn of this size fits on each."""


def components(content: LoopContent) -> dict[str, Component]:
    found, dimensions = dict(built_in()), content.dimensions
    square = Size(dimensions.tile, dimensions.tile)
    own_tiles = content.game.components.get("tiles")
    # A joker must have the same back as a tile.
    back = own_tiles.back if own_tiles and own_tiles.given("back") else found["tiles"].back
    shape = own_tiles.shape if own_tiles and own_tiles.given("shape") else found["tiles"].shape
    found.update(
        boards=replace(found["boards"], size=dimensions.board, rows=Table.of(_boards(content))),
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
    """Returns the size of a pawn. It scales with the sleepers, but stays large enough to fold."""
    crowded = max([4, *(row.sleepers or 0 for row in content.designs)])
    scale = max(0.75, content.dimensions.tile / crowded / _PITCH)
    return Size(*(round(length * scale, 1) for length in _PAWN))


@cache
def built_in() -> Mapping[str, Component]:
    written = template("components")
    assert isinstance(written, MappingNode)
    bound = {name: bind(Component, keys, templates(), Findings()) for name, keys in written.items()}
    return {str(name): component for name, component in bound.items() if component}


def _boards(content: LoopContent) -> _Rows:
    for number, side in enumerate(content.sides, 1):
        yield side.at(), side_cells(side, number)


def _tiles(content: LoopContent) -> _Rows:
    for row in content.designs:
        numbers = {"sleepers": str(row.sleepers), "count": str(row.count)}
        yield row.at(), {"id": row.id, "shape": row.shape, **numbers}


def _pawns(content: LoopContent) -> _Rows:
    for number, side in enumerate(content.sides, 1):
        for letter in PAWNS:
            own = {"id": f"{side.id}-{letter.lower()}", "letter": letter}
            yield side.at(), side_cells(side, number) | own
    yield content.game.at("engine"), {"id": "spare", "color": "#8d93a5", "icon": "star"}
