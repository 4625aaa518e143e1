"""`History`: writes changes to a game's files, and undoes and redoes them byte for byte."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from kitpress.content import Folder
from kitpress.editor.errors import ConflictError
from kitpress.files import WRITE_ADVICE, remove_empty_folders, report_system_errors, write_files
from kitpress.findings import Origin, UsageError

MAX_STEPS = 500
MAX_BYTES = 256 * 1024 * 1024

Contents = Mapping[str, bytes | None]
"""The bytes of files, by name. None stands for no file."""


class Change(NamedTuple):
    """One step that can be undone."""

    label: str
    before: Contents
    after: Contents
    gesture: str = ""
    """Changes in a row with the same gesture, such as the typing of a sentence, are one step."""

    @property
    def size(self) -> int:
        return sum(len(data or b"") for data in (*self.before.values(), *self.after.values()))


class History:
    """Replaces a file only while it holds the bytes that the change expects."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.done: list[Change] = []
        self.undone: list[Change] = []

    def record(self, change: Change) -> None:
        """Makes a change that has been written the latest step."""
        self.undone.clear()
        last = self.done[-1] if self.done else None
        if last and change.gesture and last.gesture == change.gesture and _follows(last, change):
            before, after = {**change.before, **last.before}, {**last.after, **change.after}
            change = self.done.pop()._replace(before=before, after=after)
        self.done.append(change)
        del self.done[:-MAX_STEPS]
        while len(self.done) > 1 and sum(step.size for step in self.done) > MAX_BYTES:
            del self.done[0]

    def undo(self) -> Change:
        if not self.done:
            raise UsageError("There is nothing to undo.")
        self.write(self.done[-1].after, self.done[-1].before)
        self.undone.append(self.done.pop()._replace(gesture=""))
        return self.undone[-1]

    def redo(self) -> Change:
        if not self.undone:
            raise UsageError("There is nothing to redo.")
        self.write(self.undone[-1].before, self.undone[-1].after)
        self.done.append(self.undone.pop())
        return self.done[-1]

    def write(self, expected: Contents, wanted: Contents) -> None:
        """Writes all of the files or none. Raises `ConflictError` if one is not as expected."""
        paths = {name: self._path(name) for name in wanted}
        for name in wanted:
            if self.read(name) != expected[name]:
                raise ConflictError(name)
        write_files({paths[name]: data for name, data in wanted.items() if data is not None})
        for name in (name for name, data in wanted.items() if data is None):
            with report_system_errors(f"cannot remove {name}", WRITE_ADVICE):
                paths[name].unlink(missing_ok=True)
            remove_empty_folders(f for f in paths[name].parents if self._root in f.parents)

    def read(self, name: str) -> bytes | None:
        """Returns a file's bytes as they are now, or None if there is no such file."""
        path = self._path(name)
        with report_system_errors(f"cannot read {name}", WRITE_ADVICE):
            return path.read_bytes() if path.is_file() else None

    def _path(self, name: str) -> Path:
        """Returns a path inside the game. A link within the game is followed, and so stays one."""
        return Folder(self._root).writable_path(name, Origin(name)).resolve()


def _follows(earlier: Change, later: Change) -> bool:
    return all(earlier.after.get(name, data) == data for name, data in later.before.items())
