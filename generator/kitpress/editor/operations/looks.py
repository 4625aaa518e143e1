"""Chooses one card's icon, and the colour and the symbol of its type."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from kitpress.editor.edit import Edit
from kitpress.editor.operations.properties import Control, Property
from kitpress.editor.slots import Reading, get_reading, reading, rows_of, set_reading, slots_of
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.workspace import Workspace
from kitpress.findings import UsageError

_SLOTS: dict[str, tuple[str, Control]] = {
    "icon": ("Icon", "icon"),
    "color": ("Colour", "color"),
    "symbol": ("Symbol", "icon"),
}


class _Look(NamedTuple):
    key: str
    read: Reading | None
    """None if the same value is written for every piece."""
    owner: str
    given: str = ""


def looks(workspace: Workspace, face: Face) -> list[Property]:
    """Returns what can be chosen for a piece that a built-in layout draws."""
    game, found = workspace.shown(), []
    for key, read, owner, given in _looks(game, face):
        (name, control), column = _SLOTS[key], read.header if read else ""
        value = get_reading(game, face, read) if read else given
        found.append(Property(key, f"{name} of {owner}", control, value, column=column))
    return found


def set_look(edit: Edit, face: Face, key: str, value: str) -> None:
    """Sets one of `looks`, where it is written. No layout is copied."""
    look = next((each for each in _looks(edit.game, face) if each.key == key), None)
    if look is None or (slots := slots_of(edit.game, face)) is None:
        raise UsageError(f'"{key}" cannot be chosen for this piece.')
    edit.refuse_new_errors(face)
    if look.read:
        set_reading(edit, face, look.read, value)
    else:
        slots.give(edit, key, value)


def _looks(game: Snapshot, face: Face) -> Iterator[_Look]:
    rows = rows_of(game, face)
    if rows is None or (slots := slots_of(game, face)) is None:
        return
    for key in (name for name in slots.names if name in _SLOTS):
        text = slots.given.get(key)
        read = Reading(key) if text is None else reading(text, rows)
        if text is not None and "{" not in text:
            yield _Look(key, None, "every piece", text)
        elif read and not read.before:
            yield _Look(key, read, "this piece")
        elif read and (owner := rows.rows[face.row].get(read.header)):
            is_cell = (len(read.before), len(read.after)) == (2, 1)
            if read.before[0] == "params" or is_cell:
                yield _Look(key, read, f"“{owner[:40]}”")
