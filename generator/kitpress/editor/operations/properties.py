"""Describes an element's keys as a form, from its model, and sets them."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from kitpress.content import Field, Model, fields, read_yaml
from kitpress.editor.built_in_copies import owned
from kitpress.editor.edit import Edit
from kitpress.editor.elements import Selection, all_keys, as_plain, find_element, own_keys
from kitpress.editor.offsets import offset_of, with_offset
from kitpress.editor.snapshot import Snapshot
from kitpress.editor.splices.yaml_text import Plain, one_line
from kitpress.editor.workspace import Workspace
from kitpress.expressions import is_computed
from kitpress.findings import Findings, Problem, UsageError
from kitpress.layout.steps import Placement

Control = Literal[
    "line",
    "text",
    "number",
    "switch",
    "choice",
    "color",
    "font",
    "icon",
    "picture",
    "zoom",
    "focus",
]

_CONTROLS: dict[str, Control] = {
    **dict.fromkeys(("color", "fill", "stroke", "background", "tint"), "color"),
    "text": "text",
    "font": "font",
    "name": "icon",
    "src": "picture",
    "zoom": "zoom",
    "focus": "focus",
}
_MAIN = (
    *("text", "src", "name", "data", "font", "size", "color", "fill", "bold", "italic", "align"),
    *("valign", "fit", "zoom", "focus", "radius", "sides", "gap", "shape", "across", "down"),
    *("spaces", "along"),
)
"""The keys that are shown first, in this order. The others are under "More"."""
_CONTENT = ("text", "src", "name")
_SHAPE_MAIN = ("stroke", "stroke_width")
_LABELS = {
    "src": "Picture",
    "name": "Icon",
    "color": "Colour",
    "valign": "Position",
    "if": "Show if",
    "min_size": "Smallest size",
    "stroke": "Outline",
    "stroke_width": "Outline width",
    "radius": "Corners",
    "decor": "Skip in low ink",
    "bleed": "Reach past the cut",
    "markup": "Read **bold** and :icons:",
    "data": "Address",
    "focus": "Framing",
}
_STEPS = {"opacity": 0.1, "line_height": 0.05, "stroke_width": 0.1, "letter_spacing": 0.1}
_COLUMN = re.compile(r"""\{\{\s*(?:(\w+)|row\[(?:'([^']*)'|"([^"]*)")\])\s*\}\}""")
_NUMBERS = ("a number", "a whole number", "a length")


class Property(NamedTuple):
    key: str
    label: str
    control: Control
    value: str
    """As written, or else the default."""
    is_own: bool = False
    """Whether it is written on the element, so that it can be reset."""
    column: str = ""
    """The column that it shows, if it is just that."""
    is_computed: bool = False
    offset: float | None = None
    """For a number that is an expression: what `shift_property` has added to it."""
    choices: tuple[str, ...] = ()
    step: float = 1
    help: str = ""
    is_main: bool = True


def properties(workspace: Workspace, selection: Selection) -> list[Property]:
    """Returns every key that the element takes, the most used first."""
    game = workspace.shown()
    drawn = find_element(game, selection)
    keys, own = all_keys(game, drawn.written), own_keys(game, drawn.written)
    rows = game.document.project.components[selection.face.component].rows
    found = []
    for key, (model, field) in _keys_of(game, drawn.mapped.type).items():
        value = keys.get(key) or _default(model, field)
        text = value if isinstance(value, str) else one_line(value)
        named = next(filter(None, bound.groups()), "") if (bound := _COLUMN.fullmatch(text)) else ""
        if named and key in _CONTENT and len(drawn.mapped.columns) == 1:
            named = drawn.mapped.columns[0]  # A layout may know a column by another name.
        column = rows.find(named) if rows and named else None
        found.append(
            Property(
                key,
                _LABELS.get(key, key.replace("_", " ").capitalize()),
                _control(key, field),
                text,
                key in own and not (field and field.required),
                rows.columns[column] if rows and column is not None else "",
                is_computed(text),
                offset_of(text) if _control(key, field) == "number" else None,
                tuple(field.kind.choices) if field else (),
                _STEPS.get(key, 1),
                (field.kind.doc or field.kind.expects) if field else "",
                key in _MAIN or (key in _SHAPE_MAIN and drawn.mapped.type != "text"),
            )
        )
    return sorted(found, key=lambda each: (*_MAIN, each.key).index(each.key))


def set_property(edit: Edit, selection: Selection, key: str, value: str) -> str:
    """Sets a key, or removes it if `value` is blank. Returns the element's id from now on."""
    drawn = find_element(edit.game, selection)
    _, field = _keys_of(edit.game, drawn.mapped.type).get(key, (None, None))
    # What a style gives is not lost: it comes back when the key is reset.
    old = own_keys(edit.game, drawn.written).get(key, "")
    old = old if isinstance(old, str) else one_line(old)
    if is_computed(old) and not is_computed(value):
        what = _LABELS.get(key, key).lower()
        question = f"Each piece works out its own {what}. Use the same on all of them?"
        edit.ask(question, "Use it for all")
    edit.refuse_new_errors(selection.face)
    file, path = written = owned(edit, selection.face, drawn.written)
    if value or (field and field.required):
        is_structured = field and field.kind.form != "scalar" and re.match(r"\[|\{(?![{%])", value)
        edit.set(file, (*path, key), _parsed(value) if is_structured else value)
    else:
        edit.remove(file, (*path, key))
    return written.id


def shift_property(edit: Edit, selection: Selection, key: str, by: float) -> str:
    """Adds a number to a key that is an expression. Returns the element's id from now on."""
    old = all_keys(edit.game, find_element(edit.game, selection).written).get(key, "")
    if not isinstance(old, str) or offset_of(old) is None:
        raise UsageError(f"`{key}` is not an expression.")
    return set_property(edit, selection, key, with_offset(old, by))


def show_column(edit: Edit, selection: Selection, key: str, header: str) -> str:
    """Makes a key take each piece's value from a column. Returns the element's id from now on."""
    old = str(own_keys(edit.game, find_element(edit.game, selection).written).get(key, ""))
    if is_computed(old) and not _COLUMN.fullmatch(old):
        edit.ask(
            "Each piece works this out with a formula. Show the column instead?", "Show the column"
        )
    return set_property(edit, selection, key, column_expression(header))


def column_expression(header: str) -> str:
    """Returns the text that prints a column. `row[...]` is never hidden by a layout's own names."""
    return f"{{{{ row[{str(header)!r}] }}}}"


def _keys_of(game: Snapshot, kind: str) -> dict[str, tuple[type[Model], Field | None]]:
    factory = game.document.context.setup.elements[kind]
    model = factory.func if isinstance(factory, partial) else factory
    assert isinstance(model, type)
    keys: dict[str, tuple[type[Model], Field | None]] = {
        key: (each, field) for each in (model, Placement) for key, field in fields(each).items()
    }
    return keys | dict.fromkeys(("if", "repeat", "style"), (Model, None))


def _default(model: type[Model], field: Field | None) -> str:
    value = getattr(model, field.name, "") if field else ""
    if isinstance(value, bool):
        return str(value).lower()
    return (
        f"{value:g}" if isinstance(value, int | float) else value if isinstance(value, str) else ""
    )


def _control(key: str, field: Field | None) -> Control:
    if field is None or key in _CONTROLS:
        return _CONTROLS.get(key, "line")
    if field.kind.choices:
        return "choice"
    if field.kind.expects == "true or false":
        return "switch"
    return "number" if field.kind.expects in _NUMBERS or key.endswith("size") else "line"


def _parsed(text: str) -> Plain:
    with suppress(Problem):
        return as_plain(read_yaml(text, "", Findings()))
    return text
