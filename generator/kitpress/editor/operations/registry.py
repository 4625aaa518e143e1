"""Lists the operations, and calls one by name with arguments that are checked against its types."""

from __future__ import annotations

import inspect
import math
import types
import typing
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, Literal

from kitpress.editor.edit import Edit, Intent
from kitpress.editor.errors import WorkbookError
from kitpress.editor.operations import (
    artwork,
    checking,
    components,
    data,
    design,
    faces,
    framing,
    importing,
    looks,
    overview,
    pictures,
    places,
    printing,
    properties,
    rules,
    settings,
    start,
    translating,
    undoing,
)
from kitpress.editor.session import Session
from kitpress.editor.workspace import Workspace
from kitpress.findings import Problem, UsageError

Operation = Callable[..., object]

PREVIEW: tuple[Operation, ...] = (
    *(start.status, overview.overview, overview.page_sizes, overview.search),
    *(checking.check, printing.print_options, printing.print_plan),
)
"""All that the preview can do."""
READS: tuple[Operation, ...] = (
    *(start.list_starters, start.list_folders, settings.themes, settings.settings),
    *(faces.face_info, properties.properties, design.new_elements, places.map_places),
    *(artwork.materials, artwork.icons, data.tables, data.table_rows, data.piece_of_row),
    *(looks.looks, framing.framing, data.copy_cells, importing.file_kinds, importing.draft_pages),
    *(rules.rules, rules.file_text, checking.place_of, translating.all_languages),
    *(translating.texts, translating.texts_on, translating.sheet_of_text),
)
SESSION: tuple[Operation, ...] = (
    *(start.open_game, start.create_game, undoing.undo, undoing.redo),
    *(
        importing.clear_uploads,
        importing.add_upload,
        importing.draft_import,
        importing.finish_import,
    ),
)
EDITS: dict[Operation, str] = {
    design.add_element: "adding an element",
    design.move_element: "moving an element",
    design.delete_element: "deleting an element",
    design.duplicate_element: "copying an element",
    design.order_element: "ordering elements",
    properties.set_property: "changing an element",
    properties.shift_property: "changing an element",
    properties.show_column: "changing an element",
    looks.set_look: "changing an icon or a colour",
    framing.set_framing: "framing a picture",
    components.add_component: "adding pieces",
    components.delete_component: "deleting pieces",
    pictures.use_picture: "changing a picture",
    pictures.remove_picture: "removing a picture",
    pictures.add_picture: "adding a picture",
    settings.set_setting: "changing a setting",
    settings.set_palette_color: "changing a colour",
    places.move_place: "moving a place",
    data.set_cells: "typing",
    data.paste_cells: "pasting",
    data.delete_rows: "deleting rows",
    data.add_column: "adding a column",
    data.copy_to_csv: "the CSV copy",
    rules.start_rules: "starting the rules",
    rules.set_passage: "typing",
    rules.add_passage: "adding to the rules",
    rules.delete_passage: "deleting from the rules",
    rules.save_text: "typing",
    translating.add_language: "adding a language",
    translating.add_term: "adding a term",
    translating.set_reference: "changing the reference",
    translating.set_translation: "translating",
}
"""Each operation that changes a game, and what the Undo button calls it."""
OPERATIONS = {each.__name__: each for each in (*PREVIEW, *READS, *SESSION, *EDITS)}

_SUPPLIED = (Session, Workspace, Edit)
_COPY_FIRST = (
    "This is kept in your workbook, which kitpress never rewrites. Go on with a CSV copy of it? "
    "The game then reads the copy, which you edit under Data."
)


def call(session: Session, name: str, arguments: Mapping[str, object], intent: Intent) -> object:
    """Runs an operation, and returns its result as JSON values. Raises `UsageError`."""
    operation = OPERATIONS.get(name)
    if operation is None or (session.read_only and operation not in PREVIEW):
        raise UsageError(f'There is no operation "{name}" here.')
    hints, values = argument_types(operation), {}
    try:
        values = {key: typed(value, hints[key]) for key, value in arguments.items()}
        inspect.signature(operation).bind(*[None] * bool(_supplied(operation)), **values)
    except (KeyError, TypeError, ValueError) as error:
        raise UsageError(f"The arguments of {name} are wrong: {error}") from None
    try:
        return as_json(_run(session, operation, values, intent))
    except Problem as problem:
        raise UsageError("; ".join(filter(None, (problem.message, problem.hint)))) from None


def _run(session: Session, operation: Operation, values: dict[str, Any], intent: Intent) -> object:
    first = _supplied(operation)
    if first is Edit:
        return _edit(session.workspace, operation, values, intent)
    if first is None:
        return operation(**values)
    return operation(session if first is Session else session.workspace, **values)


def _edit(
    workspace: Workspace, operation: Operation, values: dict[str, Any], intent: Intent
) -> object:
    version = workspace.refresh()
    intent = intent._replace(gesture=intent.gesture or f"edit {version}")
    edit = Edit(workspace, intent)
    try:
        result = operation(edit, **values)
    except WorkbookError as error:
        if operation.__module__ == data.__name__:  # These name their table, which would be gone.
            raise
        edit.ask(_COPY_FIRST, "Use a CSV copy")
        data.copy_to_csv(copier := Edit(workspace, intent), error.table)
        copier.commit(EDITS[data.copy_to_csv])
        return _edit(workspace, operation, values, intent._replace(confirmed=False))
    edit.commit(EDITS[operation])
    if edit.own_words and len(edit.game.document.project.languages) > 1:
        # While errors hide the game's words, `untranslated` warnings name them later instead.
        with suppress(UsageError):
            follower = Edit(workspace, intent)
            translating.keep_translations(follower, edit.own_words)
            follower.commit(EDITS[operation])
    return result


@cache
def argument_types(operation: Operation) -> dict[str, Any]:
    """Returns the type of each argument that the page gives."""
    hints = typing.get_type_hints(operation).items()
    return {key: kind for key, kind in hints if key != "return" and kind not in _SUPPLIED}


@cache
def _supplied(operation: Operation) -> type | None:
    hints = typing.get_type_hints(operation).values()
    return next((kind for kind in hints if kind in _SUPPLIED), None)


def typed(value: Any, kind: Any) -> Any:
    """Returns a JSON value as this type. Raises `TypeError` if it is not one."""
    generic, parts = typing.get_origin(kind), typing.get_args(kind)
    if generic in (typing.Union, types.UnionType):
        for part in parts:
            try:
                return typed(value, part)
            except TypeError:
                continue
    elif generic is list and isinstance(value, list):
        return [typed(item, parts[0]) for item in value]
    elif generic is dict and isinstance(value, dict):
        return {typed(key, parts[0]): typed(item, parts[1]) for key, item in value.items()}
    elif hasattr(kind, "_fields") and isinstance(value, dict) and value.keys() <= {*kind._fields}:
        hints = typing.get_type_hints(kind)
        return kind(**{key: typed(item, hints[key]) for key, item in value.items()})
    elif kind is str and isinstance(value, str):
        return value.encode("utf-8", "replace").decode()
    elif kind is float and type(value) in (int, float) and math.isfinite(value):
        return float(value)
    elif value in parts if generic is Literal else type(value) is kind and kind is not float:
        return value
    raise TypeError(f"{type(value).__name__} is not {kind}")


def as_json(value: Any) -> Any:
    """Returns a result with each named tuple as a mapping."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, map(as_json, value), strict=True))
    if isinstance(value, list | tuple):
        return value if value and isinstance(value[0], str | int) else list(map(as_json, value))
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    return value
