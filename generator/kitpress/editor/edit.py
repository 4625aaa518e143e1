"""`Edit`: collects the changes of one operation, and then writes all of them or none."""

from __future__ import annotations

from collections.abc import Collection
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple

from kitpress.content import SourceText
from kitpress.editor.errors import QuestionError
from kitpress.editor.history import Change
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.splices.yaml_file import NodePath, YamlFile
from kitpress.editor.splices.yaml_text import Plain
from kitpress.editor.workspace import Workspace
from kitpress.findings import Finding, UsageError


class Intent(NamedTuple):
    """Who asks for an edit, and what they had seen and agreed to."""

    seen: int
    """The version of the game that was shown."""
    author: str = ""
    gesture: str = ""
    confirmed: bool = False


class Edit:
    """The files that one operation changes. Nothing is written before `commit`."""

    def __init__(self, workspace: Workspace, intent: Intent) -> None:
        self.workspace, self._intent = workspace, intent
        self._before: dict[str, bytes | None] = {}
        self._after: dict[str, bytes | None] = {}
        self._yaml: dict[str, YamlFile] = {}
        self._created: list[str] = []
        self.own_words: dict[str, str] = {}
        """kitpress's own words that were copied into the game: the English of each."""
        self._was_readable = False
        self._guard: tuple[Face | None, Collection[tuple[str, str]]] | None = None

    @property
    def game(self) -> Snapshot:
        """The game as it is saved now. Raises `UsageError` while that cannot be drawn."""
        game = self.workspace.view({}, mapped=True).latest.snapshot
        if fault := game.fault:
            raise UsageError(f"Mend this first. {fault.file}, line {fault.line}: {fault.message}")
        self._was_readable = True
        return game

    def ask(self, question: str, yes: str) -> None:
        """Stops the edit with a question, unless the user has already agreed."""
        if not self._intent.confirmed:
            raise QuestionError(question, yes)

    def require_seen(self, *names: str) -> None:
        """Raises `ConflictError` if someone else has saved a file since the user was shown it."""
        self.workspace.require_unchanged(names, self._intent.seen, self._intent.author)

    def refuse_new_errors(self, face: Face | None = None) -> None:
        """Makes `commit` refuse the edit if it adds an error to the game, or to this piece."""
        self._guard = face, {(each.code, each.message) for each in _errors(self.game, face)}

    def yaml(self, name: str) -> YamlFile:
        """Returns a YAML file, with this edit's changes so far."""
        return self._yaml.get(name) or self.game.yaml(name)

    def set(self, name: str, path: NodePath, value: Plain) -> None:
        """Sets a value in a YAML file. It asks first if that touches an anchor or an alias."""
        node = self.yaml(name).find(path)
        if node and node.kind == "alias":
            self.ask(f"This repeats *{node.text}. Give it a value of its own?", "Replace it")
        self.ask_if_shared(name, path if node else path[:-1])
        self.save_yaml(self.yaml(name).set(path, value))

    def remove(self, name: str, path: NodePath) -> None:
        self.ask_if_shared(name, path[:-1])
        self.save_yaml(self.yaml(name).remove(path))

    def insert(self, name: str, path: NodePath, value: Plain) -> None:
        self.ask_if_shared(name, path[:-1])
        self.save_yaml(self.yaml(name).insert(path, value))

    def ask_if_shared(self, name: str, path: NodePath) -> None:
        if places := self.yaml(name).aliases_of(path):
            others = "1 other place" if places == 1 else f"{places} other places"
            self.ask(f"{name} repeats this in {others}, which will change too.", "Change them all")

    def save_yaml(self, file: YamlFile) -> None:
        self.save(self.yaml(file.source.file).source, file.source.data)
        self._yaml[file.source.file] = file

    def save(self, source: SourceText, data: bytes) -> None:
        """Replaces a file, provided that it still holds the bytes of `source`."""
        self._before.setdefault(source.file, source.data)
        self._after[source.file] = data

    def create(self, name: str, data: bytes, *, reuse: bool = False) -> str:
        """Adds a file and returns its name, which gains a number if it is taken.

        With `reuse`, a file of that name that has these very bytes serves instead.
        """
        path = PurePosixPath(name)
        for number in count(2):
            saved = self._after.get(name) or self.workspace.history.read(name)
            if saved is None or (reuse and saved == data):
                break
            name = str(path.with_stem(f"{path.stem}-{number}"))
        self._created.append(name)
        if saved is None:
            self._before[name], self._after[name] = None, data
            if path.suffix == ".yaml":
                self._yaml[name] = YamlFile(SourceText(data, name))
        return name

    def has_new(self, name: str) -> bool:
        """Returns whether this edit has added the file, or found it there as it would have."""
        return name in self._created

    def commit(self, label: str) -> None:
        """Writes the changes, as one step that can be undone."""
        after = {name: data for name, data in self._after.items() if data != self._before[name]}
        before, history = {name: self._before[name] for name in after}, self.workspace.history
        if not after:
            return
        self.require_seen(*(name for name in after if before[name] is not None))
        history.write(before, after)
        self.workspace.refresh(self._intent.author, after)
        if error := self._new_error():
            history.write(after, before)
            self.workspace.refresh(self._intent.author, after)
            raise UsageError("; ".join(filter(None, (error.message, error.hint))))
        history.record(Change(label, before, after, self._intent.gesture))

    def _new_error(self) -> Finding | None:
        """Returns an error that the edit must not add. None may leave the game unreadable."""
        if not self._was_readable:
            return None
        game = self.workspace.view({}, mapped=True).latest.snapshot
        if game.fault or self._guard is None:
            return game.fault
        face, known = self._guard
        errors = _errors(game, face)
        return next((each for each in errors if (each.code, each.message) not in known), None)


def _errors(game: Snapshot, face: Face | None) -> list[Finding]:
    drawn = game.piece(face).log.findings if face and not game.fault else ()
    return [*game.errors, *(found for found in drawn if found.severity == "error")]
