"""Frames one piece's own picture. Its zoom and its focus are kept in columns of its row."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from kitpress.editor.built_in_copies import owned
from kitpress.editor.edit import Edit
from kitpress.editor.elements import Selection, all_keys, find_element
from kitpress.editor.operations.properties import Control, Property
from kitpress.editor.slots import Reading, free_header, get_reading, reading, rows_of, set_reading
from kitpress.editor.snapshot import Snapshot
from kitpress.editor.workspace import Workspace
from kitpress.expressions import is_computed
from kitpress.findings import UsageError

_KEYS: dict[str, tuple[str, Control, str]] = {
    "zoom": ("Zoom", "zoom", "1"),
    "focus": ("Framing", "focus", "50% 50%"),
}
"""The label, the control and the default of each key."""
_COLUMN_FIRST = re.compile(r"\{% if row\['([^']*)'\] is filled %\}.*?\{% else %\}(.*)\{% endif %\}")


class _Framing(NamedTuple):
    key: str
    read: Reading
    fallback: str
    """The value for a piece whose cell is blank."""
    is_read: bool
    """Whether the layout reads the column already."""


def framing(workspace: Workspace, selection: Selection) -> list[Property]:
    """Returns the keys that are set for this piece alone, if the element is its own picture."""
    game = workspace.shown()
    found = [Property("src", "Picture", "picture", "")] * _is_own_picture(game, selection)
    for key, read, fallback, _ in _framings(game, selection):
        (label, control, default), text = _KEYS[key], get_reading(game, selection.face, read)
        value = text or (default if is_computed(fallback) else fallback)
        found.append(Property(key, label, control, value, column=read.header))
    return found


def set_framing(edit: Edit, selection: Selection, key: str, value: str) -> str:
    """Sets one of `framing`. Returns the element's id from now on."""
    found = next((each for each in _framings(edit.game, selection) if each.key == key), None)
    if found is None:
        raise UsageError(f'"{key}" cannot be set for this piece alone.')
    edit.refuse_new_errors(selection.face)
    set_reading(edit, selection.face, found.read, value)
    if found.is_read:
        return selection.element
    written = owned(edit, selection.face, find_element(edit.game, selection).written)
    cell = f"row['{found.read.header}']"
    text = f"{{% if {cell} is filled %}}{{{{ {cell} }}}}{{% else %}}{found.fallback}{{% endif %}}"
    edit.set(written.file, (*written.path, key), text)
    return written.id


def _is_own_picture(game: Snapshot, selection: Selection) -> bool:
    mapped = find_element(game, selection).mapped
    return mapped.type == "image" and bool(mapped.columns)


def _framings(game: Snapshot, selection: Selection) -> Iterator[_Framing]:
    rows = rows_of(game, selection.face)
    keys = all_keys(game, find_element(game, selection).written)
    if rows is None or not _is_own_picture(game, selection) or keys.get("fit") == "face":
        return
    for key, (_, _, default) in _KEYS.items():
        written = keys.get(key) or default
        text = written if isinstance(written, str) else " ".join(map(str, written))
        if found := _COLUMN_FIRST.fullmatch(text):
            yield _Framing(key, Reading(found[1]), found[2], True)
        elif (read := reading(text, rows)) and not read.before:
            yield _Framing(key, read, default, True)
        else:
            yield _Framing(key, Reading(free_header(rows, f"picture {key}")), text, False)
