"""Adds a set of pieces to a game, and removes one."""

from __future__ import annotations

from itertools import count
from typing import Literal

from kitpress.content.serialize import to_csv
from kitpress.editor.built_in_copies import written_at
from kitpress.editor.edit import Edit
from kitpress.editor.splices.yaml_text import Plain
from kitpress.findings import UsageError

Kind = Literal["cards", "tokens", "tiles", "board"]

_KINDS: dict[Kind, tuple[dict[str, Plain], dict[str, str]]] = {
    "cards": (
        {"size": "poker", "front": "card", "back": "card-back"},
        {"title": "New card", "type": "", "cost": "1", "text": "What it does.", "icon": "star"},
    ),
    "tokens": (
        {"size": "20 x 20", "shape": "circle", "front": "counter"},
        {"icon": "coin", "value": "1"},
    ),
    "tiles": (
        {"size": "46.2 x 40", "shape": "hex", "front": "hex-tile"},
        {"title": "New tile", "value": "1", "icon": "leaf"},
    ),
    "board": ({"size": "270 x 180", "shape": "rectangle", "front": []}, {}),
}
"""The keys of each kind, and the first row of its table."""


def add_component(edit: Edit, kind: Kind, title: str) -> str:
    """Adds a component, with a table of one row. Returns its id."""
    taken = edit.game.document.project.components
    names = (kind if number == 1 else f"{kind}{number}" for number in count(1))
    name, (keys, row) = next(each for each in names if each not in taken), _KINDS[kind]
    keys = {"title": title.strip(), **keys} if title.strip() else {**keys}
    if row:
        keys["rows"] = edit.create(f"{name}.csv", to_csv([[*row, "count"], [*row.values(), "1"]]))
    edit.refuse_new_errors()
    edit.set(*written_at(edit, ("components", name)), keys)
    return name


def delete_component(edit: Edit, component: str) -> None:
    """Removes a component from the game. Its table and its layout stay in the folder."""
    file, path = written_at(edit, ("components", component))
    if edit.yaml(file).find(path) is None:
        raise UsageError("These pieces come with the game's engine, and cannot be deleted.")
    edit.ask("Delete this whole set of pieces? Its files stay in the game's folder.", "Delete it")
    edit.refuse_new_errors()
    edit.remove(file, path)
