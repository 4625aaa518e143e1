"""Puts a picture on one piece, in one element, or on every piece."""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from kitpress.artwork.suffixes import PICTURE_SUFFIXES
from kitpress.content import Table
from kitpress.editor.edit import Edit
from kitpress.editor.elements import Drawn, Selection, all_keys, drawn_elements, find_element
from kitpress.editor.operations.design import add_element
from kitpress.editor.operations.properties import column_expression, set_property
from kitpress.editor.slots import (
    Reading,
    Slots,
    free_header,
    reading,
    rows_of,
    set_reading,
    slots_of,
)
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.findings import UsageError
from kitpress.press.filenames import file_names

THIS_PIECE = "piece"
"""In place of an element's id: the picture is for this piece alone, wherever it has room."""
_SLOT = "picture"
_OWN = "own picture"
"""The column that is added where a picture's name is worked out, as from the card's name."""
_OWN_FIRST = f"{{% if row['{_OWN}'] %}}{column_expression(_OWN)}{{% else %}}"
_IN_FOLDER = re.compile(r"(?:\{% if [^%]* %\})?([^{}]*/|)(\{\{[^{}]*\}\})(?:\{% endif %\})?")


class _Source(NamedTuple):
    """What names a piece's picture, and the folder that the layout puts before it."""

    read: Reading
    folder: str = ""


def add_picture(edit: Edit, face: Face, element: str, name: str, data: bytes) -> str:
    """Saves a picture in the game, and uses it as `use_picture` does."""
    path = PurePosixPath(name.replace("\\", "/"))
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        raise UsageError(f"{path.name} is not a picture. Use a PNG, JPEG, SVG or WebP file.")
    source = _source(edit.game, face, element)
    folder = (source and source.folder) or "art/"
    name = f"{folder}{file_names([path.stem])[0]}{path.suffix.lower()}"
    return use_picture(edit, face, element, edit.create(name, data, reuse=True))


def use_picture(edit: Edit, face: Face, element: str, name: str) -> str:
    """Shows a picture in an `image` element, or with none in a new one. Returns the id to select.

    Where each piece has its own picture, only this piece's cell is changed. The id is then blank,
    if the element may be drawn only now.
    """
    source, rows = _source(edit.game, face, element), rows_of(edit.game, face)
    edit.refuse_new_errors(face)
    if source and name.startswith(source.folder):
        set_reading(edit, face, source.read, name.removeprefix(source.folder))
    elif slots := _slots_for(edit.game, face, element):
        slots.give(edit, _SLOT, f"{_OWN_FIRST}{slots.given[_SLOT]}{{% endif %}}")
        set_reading(edit, face, Reading(_OWN), name)
    elif element == THIS_PIECE and rows and len(rows.rows) > 1:
        set_reading(edit, face, Reading(header := free_header(rows, _SLOT)), name)
        return add_element(edit, face, "image", column_expression(header))
    elif element in ("", THIS_PIECE):
        return add_element(edit, face, "image", name)
    else:
        return set_property(edit, Selection(face, element), "src", name)
    return element.removeprefix(THIS_PIECE)


def remove_picture(edit: Edit, selection: Selection) -> None:
    """Takes its own picture off one piece. The file stays."""
    if (source := _source(edit.game, *selection)) is None:
        raise UsageError("This picture is found by its file's name. Replace it with another.")
    edit.refuse_new_errors(selection.face)
    set_reading(edit, selection.face, source.read, "")


def _source(game: Snapshot, face: Face, element: str) -> _Source | None:
    """Returns the cell or the entry that names this piece's picture, and does nothing else."""
    if (rows := rows_of(game, face)) is None or not element:
        return None
    if slots := _slots_for(game, face, element):
        return _source_of_slot(slots.given.get(_SLOT), rows, face.row)
    if element != THIS_PIECE:
        return _source_of_image(game, face, find_element(game, Selection(face, element)), rows)
    images = [drawn for drawn in drawn_elements(game, face) if drawn.mapped.type == "image"]
    images.sort(key=lambda drawn: -drawn.mapped.box.width * drawn.mapped.box.height)
    return next(filter(None, (_source_of_image(game, face, each, rows) for each in images)), None)


def _source_of_slot(text: str | None, rows: Table, row: int) -> _Source | None:
    if text is None or text.startswith(_OWN_FIRST):
        return _Source(Reading(_SLOT if text is None else _OWN))
    found = _IN_FOLDER.fullmatch(text)
    if not (found and (read := reading(found[2], rows))):
        return None
    key = rows.rows[row].get(read.header)
    is_shared = not key or sum(each.get(read.header) == key for each in rows.rows) > 1
    is_own = not read.before or (read.before[0] == "params" and not is_shared)
    return _Source(read, found[1]) if is_own else None


def _source_of_image(game: Snapshot, face: Face, image: Drawn, rows: Table) -> _Source | None:
    for header in image.mapped.columns:
        if (old := rows.rows[face.row].get(header)).lower().endswith(PICTURE_SUFFIXES):
            files = sorted(game.piece(face).log.files)
            shown = next((file for file in files if file.endswith(old)), old)
            return _Source(Reading(header), shown.removesuffix(old))
    read = reading(str(all_keys(game, image.written).get("src")), rows)
    is_column = read and not read.before and read.header in image.mapped.columns
    return _Source(read) if read and is_column else None


def _slots_for(game: Snapshot, face: Face, element: str) -> Slots | None:
    """Returns the slots of the face's built-in layout, if the picture is the one that it shows."""
    slots = slots_of(game, face) if element else None
    if slots is None or _SLOT not in slots.names:
        return None
    if element == THIS_PIECE:
        return slots
    keys = all_keys(game, find_element(game, Selection(face, element)).written)
    return slots if keys.get("src") == f"{{{{ {_SLOT} }}}}" else None
