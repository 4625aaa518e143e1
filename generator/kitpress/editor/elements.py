"""Connects the elements drawn on a face with the places where they are written."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitpress.content import MappingNode, Scalar, SequenceNode, Value
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.splices.yaml_file import NodePath
from kitpress.editor.splices.yaml_text import Plain, plain
from kitpress.findings import Problem, UsageError
from kitpress.layout.frame import MappedElement


class Written(NamedTuple):
    """Where an element is written."""

    file: str
    path: NodePath

    @property
    def id(self) -> str:
        return json.dumps([self.file, *self.path], ensure_ascii=False)


class Drawn(NamedTuple):
    """An element on a face, with the containers that hold it, outermost first."""

    mapped: MappedElement
    written: Written
    parents: Sequence[MappedElement]


class Selection(NamedTuple):
    """One element of one face."""

    face: Face
    element: str


def drawn_elements(game: Snapshot, face: Face) -> Iterator[Drawn]:
    """Yields the elements of a face from back to front, except those that no file holds."""
    parents: list[MappedElement] = []
    for mapped in game.piece(face).source_map[face.side]:
        parents = [parent for parent in parents if parent.depth < mapped.depth]
        if written := where_written(game, mapped):
            yield Drawn(mapped, written, parents)
        parents = [*parents, mapped]


def where_written(game: Snapshot, mapped: MappedElement) -> Written | None:
    try:
        path = game.yaml(mapped.at.file).path_at(mapped.at, "mapping")
    except Problem:
        return None
    return None if path is None else Written(mapped.at.file, path)


def find_element(game: Snapshot, selection: Selection) -> Drawn:
    for drawn in drawn_elements(game, selection.face):
        if drawn.written.id == selection.element:
            return drawn
    raise UsageError("This element is no longer on the piece.")


def own_keys(game: Snapshot, written: Written) -> dict[str, Plain]:
    """Returns the keys that are written on the element itself."""
    keys = plain(game.yaml(written.file).find(written.path))
    return keys if isinstance(keys, dict) else {}


def value_at(game: Snapshot, written: Written) -> Value:
    """Returns what is written at a place, with aliases expanded."""
    value = game.value(written.file)
    for step in written.path:
        assert not isinstance(value, Scalar)
        value = value[int(step)] if isinstance(value, SequenceNode) else value[str(step)]
    return value


def all_keys(game: Snapshot, written: Written) -> dict[str, Plain]:
    """Returns an element's keys over those of its styles, with aliases expanded."""
    element = value_at(game, written)
    assert isinstance(element, MappingNode)
    named, keys = element.get("style", ""), dict[str, Value]()
    for name in named.split(",") if isinstance(named, str) else named:
        style = game.document.project.game.styles.get(str(name).strip())
        keys |= style if isinstance(style, MappingNode) else {}
    return {str(key): as_plain(value) for key, value in {**keys, **element}.items()}


def as_plain(value: Value) -> Plain:
    if isinstance(value, SequenceNode):
        return [as_plain(item) for item in value]
    if isinstance(value, Scalar):
        return str(value)
    return {str(key): as_plain(item) for key, item in value.items()}
