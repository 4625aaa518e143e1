"""Puts a picture on one piece, in one element, or on every piece."""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from kitpress.editor.edit import Edit
from kitpress.editor.elements import Selection, all_keys, find_element
from kitpress.editor.operations.artwork import PICTURES
from kitpress.editor.operations.design import add_element
from kitpress.editor.operations.properties import column_expression, set_property
from kitpress.editor.slots import Reading, reading, set_reading, slots_of
from kitpress.editor.snapshot import Face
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
    if path.suffix.lower() not in PICTURES:
        raise UsageError(f"{path.name} is not a picture. Use a PNG, JPEG, SVG or WebP file.")
    source = _source(edit, face, element)
    folder = (source and source.folder) or "art/"
    name = f"{folder}{file_names([path.stem])[0]}{path.suffix.lower()}"
    return use_picture(edit, face, element, edit.create(name, data, reuse=True))


def use_picture(edit: Edit, face: Face, element: str, name: str) -> str:
    """Shows a picture in an `image` element, or with none in a new one. Returns the id to select.

    Where each piece has its own picture, only this piece's cell is changed.
    """
    source = _source(edit, face, element)
    if not (source and name.startswith(source.folder)):
        source = _own_column(edit, face) if _is_for_the_slot(edit, face, element) else None
    if source:
        edit.refuse_new_errors(face)
        set_reading(edit, face, source.read, name.removeprefix(source.folder))
        return element.removeprefix(THIS_PIECE)
    if element in ("", THIS_PIECE):
        return add_element(edit, face, "image", name)
    return set_property(edit, Selection(face, element), "src", name)


def _source(edit: Edit, face: Face, element: str) -> _Source | None:
    """Returns the cell or the entry that names this piece's picture, and does nothing else."""
    game = edit.game
    rows = game.document.project.components[face.component].rows
    if rows is None or not element:
        return None
    row = rows.rows[face.row]
    if _is_for_the_slot(edit, face, element) and (slots := slots_of(game, face)):
        if (text := slots.given.get(_SLOT)) is None or text.startswith(_OWN_FIRST):
            return _Source(Reading(_SLOT if text is None else _OWN))
        found = _IN_FOLDER.fullmatch(text)
        if not (found and (read := reading(found[2], rows))):
            return None
        key = row.get(read.header)
        is_shared = not key or sum(each.get(read.header) == key for each in rows.rows) > 1
        is_own = not read.before or (read.before[0] == "params" and not is_shared)
        return _Source(read, found[1]) if is_own else None
    if element != THIS_PIECE:
        for header in find_element(game, Selection(face, element)).mapped.columns:
            if (old := row.get(header)).lower().endswith(PICTURES):
                files = sorted(game.piece(face).log.files)
                shown = next((file for file in files if file.endswith(old)), old)
                return _Source(Reading(header), shown.removesuffix(old))
    return None


def _is_for_the_slot(edit: Edit, face: Face, element: str) -> bool:
    game = edit.game
    if not (element and game.document.project.components[face.component].rows):
        return False
    if element != THIS_PIECE:
        keys = all_keys(game, find_element(game, Selection(face, element)).written)
        if keys.get("src") != f"{{{{ {_SLOT} }}}}":
            return False
    return slots_of(game, face) is not None


def _own_column(edit: Edit, face: Face) -> _Source:
    """Makes a layout's `picture` read a new column first."""
    slots = slots_of(edit.game, face)
    assert slots is not None
    text = f"{_OWN_FIRST}{slots.given[_SLOT]}{{% endif %}}"
    edit.set(slots.written.file, (*slots.written.path, "with", _SLOT), text)
    return _Source(Reading(_OWN))
