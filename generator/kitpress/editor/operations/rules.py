"""Reads and changes the rules, and any other text file of the game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from kitpress.content import GAME_FILE, Scalar
from kitpress.content.folder import YAML_OR_JSON
from kitpress.content.source_nodes import SourceNode
from kitpress.editor.built_in_copies import in_source_language
from kitpress.editor.edit import Edit
from kitpress.editor.elements import Written, as_plain
from kitpress.editor.errors import ConflictError
from kitpress.editor.snapshot import Snapshot
from kitpress.editor.splices.text_file import with_text
from kitpress.editor.splices.yaml_file import NodePath
from kitpress.editor.splices.yaml_text import Plain, block_lines
from kitpress.editor.workspace import Workspace
from kitpress.findings import Origin, UsageError

Role = Literal["title", "heading", "paragraph", "item", "note", "caption", "other"]

TEXT_FILES = (*YAML_OR_JSON, ".md", ".markdown", ".txt", ".csv", ".tsv", ".po")
_ROLES: dict[str, Role] = {
    "title": "title",
    "heading": "heading",
    "body": "paragraph",
    "list": "item",
    "note": "note",
    "ruling": "note",
    "caption": "caption",
    "example": "caption",
}
"""The keys that hold words."""
_NEW_RULES = """\
## Setting up

Shuffle the cards.

## Playing

On your turn, ...

## Winning

The first player to ... wins.
"""


class Passage(NamedTuple):
    """One text of rules that are written in YAML."""

    path: list[str | int]
    role: Role
    text: str
    line: int


class Mark(NamedTuple):
    """A button that formats the chosen words, or the start of their line."""

    label: str
    before: str
    after: str


class Rules(NamedTuple):
    kind: Literal["none", "standard", "text", "passages"]
    file: str
    passages: list[Passage]
    marks: list[Mark]


_INLINE = [Mark("Bold", "**", "**"), Mark("Italic", "*", "*")]
_BLOCK = [
    Mark("Heading", "## ", ""),
    Mark("List", "- ", ""),
    Mark("Steps", "1. ", ""),
    Mark("Note", "> ", ""),
]


def rules(workspace: Workspace) -> Rules:
    """Returns where the rules are written and, unless that is Markdown, their texts."""
    game = workspace.shown()
    if (here := rules_at(game)) is None:
        engine = game.document.project.engine
        return Rules("standard" if engine and engine.standard_rules() else "none", "", [], [])
    if not here.file.lower().endswith(YAML_OR_JSON):
        return Rules("text", here.file, [], [*_INLINE, *_BLOCK])
    node = game.yaml(here.file).find(here.path)
    passages = list(_passages(node, here.path, "paragraph")) if node else []
    return Rules("passages", here.file, passages, _INLINE)


def rules_at(game: Snapshot) -> Written | None:
    written = game.document.project.game.rules
    if isinstance(written, Scalar) and game.folder.exists(written):
        path = game.folder.path(written, written.at).relative_to(game.folder.root)
        return Written(path.as_posix(), ())
    return (
        None if written is None or isinstance(written, Scalar) else Written(GAME_FILE, ("rules",))
    )


def start_rules(edit: Edit) -> None:
    """Gives the game rules of its own: a copy of its engine's, or else an outline."""
    engine = edit.game.document.project.engine
    if standard := engine.standard_rules() if engine else None:
        text = "".join(f"{line}\n" for line in block_lines(as_plain(standard)))
        name = edit.create("rules.yaml", in_source_language(edit, text))
    else:
        name = edit.create("rules.md", _NEW_RULES.encode())
    edit.set(GAME_FILE, ("rules",), name)


def set_passage(edit: Edit, path: list[str | int], text: str) -> None:
    edit.set(_file(edit, path), tuple(path), text)


def add_passage(edit: Edit, after: list[str | int], section: bool) -> list[str | int]:
    """Adds a paragraph, an item or a section after a passage. Returns the new passage's path."""
    file, here = _file(edit, after), rules_at(edit.game)
    assert here is not None
    path = tuple(after)
    if section:
        *parent, index = path[: len(here.path) + 1]
        new: Plain = {"title": "New section", "body": ["Write here."]}
        edit.insert(file, (*parent, int(index) + 1), new)
        return [*parent, int(index) + 1, "title"]
    if path[-1] in ("title", "body") and len(path) == len(here.path) + 2:
        body = edit.yaml(file).find(path := (*path[:-1], "body"))
        if body is None or body.kind != "sequence":
            edit.set(file, path, [body.text] if body and body.text else [])
        path = (*path, 0 if after[-1] == "body" else -1)
    *parent, index = _item(path)
    edit.insert(file, (*parent, int(index) + 1), "Write here.")
    return [*parent, int(index) + 1]


def delete_passage(edit: Edit, path: list[str | int]) -> None:
    """Removes a passage. A title takes its section along, and a caption only itself."""
    if path[-1] == "title":
        edit.ask("Delete this whole section?", "Delete it")
    edit.remove(
        _file(edit, path), tuple(path) if path[-1] in ("caption", "body") else _item(tuple(path))
    )


def file_text(workspace: Workspace, file: str) -> str:
    """Returns the text of one of the game's text files, even while the game is broken."""
    _require_text_file(file)
    return workspace.source(file).text


def save_text(edit: Edit, file: str, old: str, text: str) -> str:
    """Replaces a file's text, provided that it is still `old`. Returns it as it now reads."""
    _require_text_file(file)
    source = edit.workspace.source(file)
    if source.text != old:
        raise ConflictError(file)
    data = with_text(source, text)
    edit.save(source, data)
    return source.after(data).text


def _require_text_file(file: str) -> None:
    if not file.lower().endswith(TEXT_FILES) or Origin(file).built_in:
        raise UsageError(f"{file} is not one of the game's text files.")


def _file(edit: Edit, path: list[str | int]) -> str:
    here = rules_at(edit.game)
    if here is None or tuple(path[: len(here.path)]) != here.path or len(path) <= len(here.path):
        raise UsageError("This is not a part of the rules.")
    edit.require_seen(here.file)
    return here.file


def _item(path: NodePath) -> NodePath:
    """Returns the path of the nearest list item: the value itself, or one that holds it."""
    while path and not isinstance(path[-1], int):
        path = path[:-1]
    return path


def _passages(node: SourceNode, path: NodePath, role: Role) -> Iterator[Passage]:
    if node.kind == "scalar":
        yield Passage(list(path), role, node.text, node.position[0])
    for index, item in enumerate(node.children if node.kind == "sequence" else ()):
        yield from _passages(item, (*path, index), role)
    worded = [(key.text, value) for key, value in node.entries() if key.text in _ROLES]
    if node.children and node.kind == "mapping" and not worded:
        key, value = node.children[:2]
        about = f"{key.text.replace('_', ' ').capitalize()} {value.text}".removesuffix(" true")
        yield Passage(list(path), "other", about, node.position[0])
    for name, value in worded:
        yield from _passages(value, (*path, name), _ROLES[name])
