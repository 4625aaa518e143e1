"""Moves, adds, orders and deletes the elements of a layout."""

from __future__ import annotations

from typing import Literal, NamedTuple

from kitpress.editor.boxes import dragged_sides
from kitpress.editor.built_in_copies import owned, owned_side
from kitpress.editor.edit import Edit
from kitpress.editor.elements import (
    Drawn,
    Selection,
    Written,
    all_keys,
    drawn_elements,
    find_element,
    own_keys,
    where_written,
)
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.splices.yaml_text import Plain
from kitpress.findings import UsageError
from kitpress.scene import Box

Direction = Literal["forward", "backward"]


class NewElement(NamedTuple):
    """Something that can be added to a face."""

    type: str
    label: str
    asks_for: Literal["icon", "picture", ""]


_TEXT: dict[str, Plain] = {"size": "12", "min_size": "6", "align": "center", "valign": "middle"}
_NEW: dict[NewElement, tuple[float, float, dict[str, Plain]]] = {
    NewElement("text", "Text", ""): (0.7, 0.2, {"text": "Your words", **_TEXT, "markup": "true"}),
    NewElement("image", "Picture", "picture"): (0.7, 0.5, {"fit": "cover"}),
    NewElement("icon", "Icon", "icon"): (0.25, 0.25, {"color": "accent"}),
    NewElement("rect", "Box", ""): (0.5, 0.3, {"fill": "accent", "radius": "2"}),
    NewElement("ellipse", "Circle", ""): (0.3, 0.3, {"fill": "accent"}),
    NewElement("polygon", "Polygon", ""): (0.3, 0.3, {"sides": "6", "fill": "accent"}),
    NewElement("line", "Line", ""): (0.7, 0, {"stroke": "ink", "stroke_width": "0.5"}),
    NewElement("qr", "QR code", ""): (0.3, 0.3, {"data": "https://example.org"}),
}
"""The width and height of each, as shares of the face's shorter side, and its first keys."""
_VALUE_KEYS = {"text": "text", "image": "src", "icon": "name"}


def new_elements() -> list[NewElement]:
    return list(_NEW)


def add_element(edit: Edit, face: Face, type: str, value: str = "") -> str:
    """Adds an element at the middle of a face, in front of the others. Returns its id.

    `value` gives its text, its picture or its icon.
    """
    new = next((each for each in _NEW if each.type == type), None)
    if new is None:
        raise UsageError(f'"{type}" cannot be added here.')
    edit.refuse_new_errors(face)
    size = edit.game.document.renderer.component(face.component).size
    *shares, keys = _NEW[new]
    width, height = (round(share * min(size)) for share in shares)
    box = [round((size.width - width) / 2), round((size.height - height) / 2), width, height]
    element: dict[str, Plain] = {"type": type, "box": [str(side) for side in box], **keys}
    if type in _VALUE_KEYS and value:
        element[_VALUE_KEYS[type]] = value
    file, path = owned_side(edit, face)
    edit.require_seen(file)
    layout = edit.yaml(file).find(path)
    path = (*path, len(layout.children) if layout else 0)
    edit.insert(file, path, element)
    return Written(file, path).id


def move_element(edit: Edit, selection: Selection, start: Box, to: Box) -> str:
    """Moves or resizes an element as a drag from `start` to `to` does. Returns its id."""
    game = edit.game
    drawn = find_element(game, selection)
    size = game.document.renderer.component(selection.face.component).size
    to = Box(*(now + new - old for now, new, old in zip(drawn.mapped.box, to, start, strict=True)))
    keys, parent = (
        all_keys(game, drawn.written),
        drawn.parents[-1].box if drawn.parents else size.box,
    )
    sides, loses = dragged_sides(drawn, keys, to, parent, mirrored=_is_mirrored(game, drawn))
    if loses:
        edit.ask("Each piece works out its own box for this. Use one for all?", "Use it for all")
    edit.refuse_new_errors(selection.face)
    file, path = written = owned(edit, selection.face, drawn.written)
    box = edit.yaml(file).find((*path, "box"))
    if box and len(box.children) == len(sides):
        for index, side in enumerate(sides):
            if keys["box"][index] != side:  # type: ignore[index]
                edit.set(file, (*path, "box", index), side)
    else:
        edit.set(file, (*path, "box"), sides)
    return written.id


def delete_element(edit: Edit, selection: Selection) -> None:
    file, path = _owned(edit, selection)
    if path and isinstance(path[-1], int):
        edit.remove(file, path)
    else:
        edit.set(file, path, [])


def duplicate_element(edit: Edit, selection: Selection) -> str:
    """Adds a copy just in front of an element. Returns the copy's id."""
    keys = own_keys(edit.game, find_element(edit.game, selection).written)
    file, parent, index = _in_list(_owned(edit, selection))
    edit.insert(file, (*parent, index + 1), keys)
    return Written(file, (*parent, index + 1)).id


def order_element(edit: Edit, selection: Selection, direction: Direction) -> str:
    """Moves an element past the next one that it overlaps. Returns its id from now on."""
    step = 1 if direction == "forward" else -1
    steps = _steps_to_overlap(edit.game, selection, step)
    file, parent, index = _in_list(_owned(edit, selection))
    if edit.yaml(file).find((*parent, index + step)) is None:
        end = "front" if direction == "forward" else "back"
        raise UsageError(f"This is at the {end} of its group already.")
    edit.ask_if_shared(file, parent)
    for _ in range(steps):
        edit.save_yaml(edit.yaml(file).swap((*parent, min(index, index + step))))
        index += step
    return Written(file, (*parent, index)).id


def _steps_to_overlap(game: Snapshot, selection: Selection, step: int) -> int:
    """Returns how far along its list the nearest element is that it overlaps, or else 1."""
    drawn = find_element(game, selection)
    file, parent, index = _in_list(drawn.written)
    distances = (
        (int(other.written.path[-1]) - index) * step
        for other in drawn_elements(game, selection.face)
        if (other.written.file, other.written.path[:-1]) == (file, parent)
        and other.mapped.box.overlaps(drawn.mapped.box)
    )
    return min((distance for distance in distances if distance > 0), default=1)


def _owned(edit: Edit, selection: Selection) -> Written:
    edit.refuse_new_errors(selection.face)
    return owned(edit, selection.face, find_element(edit.game, selection).written)


def _in_list(written: Written) -> tuple[str, tuple[str | int, ...], int]:
    index = written.path[-1] if written.path else ""
    if not isinstance(index, int):
        raise UsageError("This element is alone in its layout.")
    return written.file, written.path[:-1], index


def _is_mirrored(game: Snapshot, drawn: Drawn) -> bool:
    """Returns whether the element's box is measured from the right."""
    parent = where_written(game, drawn.parents[-1]) if drawn.parents else None
    return bool(
        parent and game.document.context.rtl and all_keys(game, parent).get("mirror") == "true"
    )
