"""Describes a game's components and languages, and searches its pieces."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from kitpress.content import Component
from kitpress.editor.printed_words import printed_runs, searchable
from kitpress.editor.scenes import pages_of
from kitpress.editor.snapshot import Snapshot
from kitpress.editor.workspace import Workspace
from kitpress.scene import Size


class Language(NamedTuple):
    tag: str
    name: str


class ComponentInfo(NamedTuple):
    id: str
    title: str
    size: Size
    safe: float
    labels: list[str]
    """A name for each row's piece."""
    copies: list[int]
    has_back: bool
    common_back: bool
    optional: bool


class Fault(NamedTuple):
    file: str
    line: int
    message: str
    hint: str


class Overview(NamedTuple):
    title: str
    language: str
    """The one that is shown."""
    languages: list[Language]
    """The game's own first."""
    components: list[ComponentInfo]
    bleed: float
    has_engine: bool
    fault: Fault | None
    """Why the rest is that of an earlier save, if it is."""


def overview(workspace: Workspace, options: dict[str, str]) -> Overview:
    """Returns what the game holds, without drawing any of it."""
    view = workspace.view(options, mapped=True)
    error, game = view.latest.snapshot.fault, view.shown.snapshot
    fault = Fault(error.file, error.line, error.message, error.hint) if error else None
    if (document := game.compiled) is None:
        return Overview(workspace.root.name, "", [], [], 0, False, fault)
    project = document.project
    return Overview(
        document.title,
        document.language,
        [language_named(tag) for tag in project.languages],
        [_component(game, name) for name in project.components],
        document.options.bleed,
        project.engine is not None,
        fault,
    )


def page_sizes(workspace: Workspace, kind: str, options: dict[str, str]) -> list[Size]:
    """Returns the size of each page of the `sheets`, the `rules` or the `cover`."""
    return [page.size for page in pages_of(workspace, kind, options)[1]]


def search(workspace: Workspace, words: str, options: dict[str, str]) -> dict[str, list[int]]:
    """Returns the rows of each component whose piece has all of the words."""
    check, sought = workspace.view(options).shown, [searchable(word) for word in words.split()]
    check.advance()
    found: dict[str, list[int]] = {}
    for name, pieces in check.pieces.items():
        for row, piece in pieces.items():
            runs = (*printed_runs(piece.front), *printed_runs(piece.back))
            text = searchable(piece.id + "".join(word for run in runs for word in run.words))
            if all(word in text for word in sought):
                found.setdefault(name, []).append(row)
    return found


def language_named(tag: str) -> Language:
    from babel import Locale, UnknownLocaleError

    with suppress(UnknownLocaleError, ValueError):
        return Language(tag, Locale.parse(tag, sep="-").english_name or tag)
    return Language(tag, tag)


def _component(game: Snapshot, name: str) -> ComponentInfo:
    renderer = game.document.renderer.component(name)
    component = renderer.component
    return ComponentInfo(
        name,
        renderer.title,
        renderer.size,
        renderer.safe.x,
        _labels(component, renderer.title),
        renderer.copies,
        component.back is not None,
        renderer.has_common_back,
        component.optional,
    )


def _labels(component: Component, title: str) -> list[str]:
    if (table := component.rows) is None:
        return [title]
    named = (table.find(header) for header in ("name", "title"))
    column = next((column for column in named if column is not None), table.key_column)
    cells = (row.cells[column] if row.cells else "" for row in table.rows)
    return [cell[:60] or f"{title} {number}" for number, cell in enumerate(cells, 1)]
