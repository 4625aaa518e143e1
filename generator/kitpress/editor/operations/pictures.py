"""Puts a picture on one piece, in one element, or on every piece."""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from kitpress.editor.cells import cell_at, cell_of_piece, table_with_id
from kitpress.editor.edit import Edit
from kitpress.editor.elements import Drawn, Selection, all_keys, drawn_elements, find_element
from kitpress.editor.operations.artwork import PICTURES
from kitpress.editor.operations.design import add_element
from kitpress.editor.operations.properties import column_expression, set_property
from kitpress.editor.snapshot import Face
from kitpress.editor.table_edits import write_cells
from kitpress.findings import UsageError
from kitpress.press.filenames import file_names

THIS_PIECE = "piece"
"""In place of an element's id: the picture is for this piece alone, wherever it has room."""
_SLOT = "picture"
_WITH_A_SLOT = ("card", "hex-tile")
"""The built-in layouts that read `picture`."""
_FOLDER = re.compile(r"[\w-]+(?:/[\w-]+)*/")


class _Column(NamedTuple):
    """The column that names each piece's picture, and the folder that the layout puts before it."""

    header: str
    folder: str = ""


def add_picture(edit: Edit, face: Face, element: str, name: str, data: bytes) -> str:
    """Saves a picture in the game, and uses it as `use_picture` does."""
    path = PurePosixPath(name.replace("\\", "/"))
    if path.suffix.lower() not in PICTURES:
        raise UsageError(f"{path.name} is not a picture. Use a PNG, JPEG, SVG or WebP file.")
    column = _column(edit, face, element)
    name = (
        f"{(column and column.folder) or 'art/'}{file_names([path.stem])[0]}{path.suffix.lower()}"
    )
    return use_picture(edit, face, element, edit.create(name, data, reuse=True))


def use_picture(edit: Edit, face: Face, element: str, name: str) -> str:
    """Shows a picture in an `image` element, or with none in a new one. Returns the id to select.

    Where each piece has its own picture, only this piece's cell is changed.
    """
    column = _column(edit, face, element)
    if column and name.startswith(column.folder):
        edit.refuse_new_errors(face)
        _set_cell(edit, face, column.header, name.removeprefix(column.folder))
        return element.removeprefix(THIS_PIECE)
    if element in ("", THIS_PIECE):
        return add_element(edit, face, "image", name)
    return set_property(edit, Selection(face, element), "src", name)


def _column(edit: Edit, face: Face, element: str) -> _Column | None:
    game = edit.game
    rows = game.document.project.components[face.component].rows
    if rows is None or not element:
        return None
    if element == THIS_PIECE:
        users = (each for each in drawn_elements(game, face) if each.mapped.type == "use")
        user = next((each for each in users if _has_slot(edit, each)), None)
        return _slot_column(edit, user, rows.columns) if user else None
    files = game.piece(face).log.files
    for header in find_element(game, Selection(face, element)).mapped.columns:
        if (old := rows.rows[face.row].get(header)).lower().endswith(PICTURES):
            shown = next((file for file in sorted(files) if file.endswith(old)), old)
            return _Column(header, shown.removesuffix(old))
    return None


def _has_slot(edit: Edit, drawn: Drawn) -> bool:
    return all_keys(edit.game, drawn.written).get("layout") in _WITH_A_SLOT


def _slot_column(edit: Edit, user: Drawn, headers: tuple[str, ...]) -> _Column | None:
    """Returns the column that fills a layout's `picture`."""
    given = all_keys(edit.game, user.written).get("with")
    slot = given.get(_SLOT) if isinstance(given, dict) else None
    if not slot:
        if slot is not None:
            edit.set(
                user.written.file, (*user.written.path, "with", _SLOT), column_expression(_SLOT)
            )
        return _Column(_SLOT)
    folder = _FOLDER.search(str(slot))
    code = _FOLDER.sub("", str(slot)).casefold().replace("_", " ")
    named = (each for each in headers if re.search(rf"\b{re.escape(each.casefold())}\b", code))
    return next((_Column(header, folder[0] if folder else "") for header in named), None)


def _set_cell(edit: Edit, face: Face, header: str, text: str) -> None:
    """Sets a cell of a piece's row. The column is added if the table lacks it."""
    rows = edit.game.document.project.components[face.component].rows
    assert rows is not None
    is_new = rows.find(header) is None
    cell = (
        cell_at(edit.game, rows.rows[face.row].at())
        if is_new
        else cell_of_piece(edit.game, face, header)
    )
    if cell is None:
        raise UsageError("This piece's row is calculated, so it cannot have a picture of its own.")
    table = table_with_id(edit.game, cell.table)
    column = len(table.columns) if is_new else cell.column
    write_cells(edit, table, {cell.row: {column: text}}, [header] * is_new)
