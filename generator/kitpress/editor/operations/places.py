"""Moves the places of a map."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from kitpress.content import GAME_FILE
from kitpress.content.serialize import to_csv
from kitpress.editor.built_in_copies import written_at
from kitpress.editor.cells import cell_at, table_with_id
from kitpress.editor.edit import Edit
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.table_edits import write_cells
from kitpress.editor.workspace import Workspace
from kitpress.findings import UsageError

if TYPE_CHECKING:
    from kitpress.engines.routes.placement.board_geometry import BoardGeometry


class MapPlace(NamedTuple):
    id: str
    name: str
    x: float
    y: float


def map_places(workspace: Workspace, face: Face) -> list[MapPlace]:
    """Returns the places of the map that fills this face, if one does."""
    game = workspace.shown()
    drawn = game.piece(face).source_map[face.side]
    if not any(element.type == "places" for element in drawn):
        return []
    geometry = _geometry(game)
    if game.document.renderer.component(face.component).size != geometry.size:
        return []
    return [
        MapPlace(id_, each.name, *geometry.layout.places[id_])
        for id_, each in geometry.places.items()
    ]


def move_place(edit: Edit, place: str, x: float, y: float) -> None:
    """Gives a place a position. Those that had none keep the one that they were given."""
    geometry, size = _geometry(edit.game), _geometry(edit.game).size
    if place not in geometry.places:
        raise UsageError(f'The map has no place "{place}".')
    points = {
        id_: geometry.layout.places[id_]
        for id_, each in geometry.places.items()
        if each.row is None or each.row.x is None
    } | {place: (min(max(x, 0), size.width), min(max(y, 0), size.height))}
    written = {id_: [f"{round(part, 1):g}" for part in point] for id_, point in points.items()}
    if any(each.row for each in geometry.places.values()):
        _write_positions(edit, geometry, written)
    else:
        rows = ([id_, geometry.places[id_].name, *point] for id_, point in written.items())
        edit.set(
            GAME_FILE,
            ("places",),
            edit.create("places.csv", to_csv([("id", "name", "x", "y"), *rows])),
        )
    if geometry.board.size is None:
        edit.set(*written_at(edit, ("board", "size")), f"{size.width:g} x {size.height:g}")


def _write_positions(edit: Edit, geometry: BoardGeometry, points: dict[str, list[str]]) -> None:
    rows = {id_: each.row for id_, each in geometry.places.items() if each.row}
    found = {id_: cell_at(edit.game, row.at("name")) for id_, row in rows.items()}
    if (first := next(iter(found.values()))) is None:
        raise UsageError("The places are calculated, so they cannot be moved here.")
    table = table_with_id(edit.game, first.table)
    new = [header for header in ("x", "y") if table.find(header) is None]
    columns = {header: len(table.columns) + index for index, header in enumerate(new)}
    columns |= {h: column for h in ("name", "x", "y") if (column := table.find(h)) is not None}
    cells: dict[int, dict[int, str]] = {}
    for id_, (x, y) in points.items():
        cell = found.get(id_)
        row = cells[cell.row if cell else len(table.rows) + len(cells)] = {}
        row |= {} if cell else {columns["name"]: geometry.places[id_].name}
        row |= {columns["x"]: x, columns["y"]: y}
    write_cells(edit, table, cells, new)


def _geometry(game: Snapshot) -> BoardGeometry:
    from kitpress.engines.routes.place_command import board_geometry

    return board_geometry(game.document.project.engine, game.folder)
