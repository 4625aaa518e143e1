"""`Workspace`: an open game folder. It notices saves, and keeps its snapshots up to date."""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from kitpress.content import GAME_FILE, Folder, SourceText, limits
from kitpress.content.encoding import file_name
from kitpress.editor.errors import ConflictError
from kitpress.editor.full_check import FullCheck
from kitpress.editor.history import History
from kitpress.editor.snapshot import OPTIONS, Options, Snapshot
from kitpress.findings import Origin

T = TypeVar("T")

MAX_WATCHED = 20_000
_MAX_VIEWS = 6

_Stamps = dict[str, tuple[int, int, int]]


class View(NamedTuple):
    """The game with one set of options. While it cannot be drawn, `shown` is an earlier one."""

    version: int
    latest: FullCheck
    shown: FullCheck
    shown_version: int


class Workspace:
    """One game folder. It is not made for two threads at once."""

    def __init__(self, root: Path, engine: Path | None = None) -> None:
        self.root, self.engine = root.resolve(), engine
        self.history = History(self.root)
        self.version = int(time.time() * 1000)
        """Goes up at each save. A page left open since an earlier run must see a new one too."""
        self._first_version, self._stamps = self.version, _stamps(self.root)
        self._saves: dict[str, dict[str, int]] = {}
        """For each file, the version at which each author last saved it."""
        self._views: dict[Hashable, View] = {}
        self._kept: dict[str, tuple[Hashable, Any]] = {}

    def refresh(self, author: str = "", written: Iterable[str] = ()) -> int:
        """Looks for saved files, and returns the version. `author` has just `written` some."""
        stamps, own = _stamps(self.root), set(written)
        changed = {name for name, _ in stamps.items() ^ self._stamps.items()} | own
        self._stamps, self.version = stamps, self.version + bool(changed)
        for name in changed:
            self._saves.setdefault(name, {})[author if name in own else ""] = self.version
        return self.version

    def require_unchanged(self, names: Iterable[str], seen: int, author: str) -> None:
        """Raises `ConflictError` if anyone else has saved one of the files since version `seen`."""
        for name in names:
            if 0 < seen < self._first_version:  # The page still shows another game.
                raise ConflictError(name)
            saves = self._saves.get(name, {})
            if any(version > seen for who, version in saves.items() if not who or who != author):
                raise ConflictError(name)

    def view(self, options: Options, *, mapped: bool = False) -> View:
        key = mapped, *(options.get(name, "") for name in OPTIONS)
        view = self._views.get(key)
        if view is None or view.version != self.version:
            latest = FullCheck(Snapshot(Folder(self.root), options, self.engine, mapped=mapped))
            earlier = filter(None, (view, *reversed(self._views.values())))
            good = next((each for each in earlier if not each.shown.snapshot.fault), None)
            if latest.snapshot.fault and good:
                view = View(self.version, latest, good.shown, good.shown_version)
            else:
                view = View(self.version, latest, latest, self.version)
        self._views.pop(key, None)
        self._views[key] = view
        if len(self._views) > _MAX_VIEWS:
            del self._views[next(iter(self._views))]
        return view

    def shown(self, options: Options | None = None) -> Snapshot:
        """Returns the game with source maps, as it last could be drawn."""
        return self.view(options or {}, mapped=True).shown.snapshot

    def themed(self, theme: str) -> Snapshot:
        """Returns the game as it would be with another theme. Nothing is written."""

        def make() -> Snapshot:
            changed = self.shown().yaml(GAME_FILE).set(("theme",), theme).source.data
            return Snapshot(_FolderWith(self.root, changed), {}, self.engine, mapped=True)

        return self.kept(f"theme {theme}", make)

    def source(self, name: str) -> SourceText:
        """Returns a text file as it is saved now. It need not be valid."""
        folder = Folder(self.root)
        folder.language = self.shown().folder.language
        return folder.source(name, Origin(name))

    def kept(self, name: str, make: Callable[[], T], ignoring: tuple[str, ...] = ()) -> T:
        """Returns `make`'s result, which is kept until a file outside `ignoring` is saved."""
        key = frozenset(item for item in self._stamps.items() if not item[0].startswith(ignoring))
        if name not in self._kept or self._kept[name][0] != key:
            self._kept[name] = key, make()
        result: T = self._kept[name][1]
        return result

    @property
    def files(self) -> list[str]:
        return sorted(self._stamps)


class _FolderWith(Folder):
    """A game's folder, with other bytes in place of its game.yaml."""

    def __init__(self, root: Path, game_file: bytes) -> None:
        super().__init__(root)
        self._game_file = game_file

    def read(self, name: str, at: Origin, limit: int = limits.FILE_BYTES) -> bytes:
        return self._game_file if name == GAME_FILE else super().read(name, at, limit)


def _stamps(root: Path) -> _Stamps:
    """Returns the time, size and inode of each file, nearest first. Hidden ones are skipped."""
    stamps: _Stamps = {}
    folders, seen = deque([(str(root), "")]), 0
    while folders and seen < MAX_WATCHED:
        folder, prefix = folders.popleft()
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in (entry for entry in entries if not entry.name.startswith(".")):
                name, seen = prefix + file_name(entry.name), seen + 1
                with suppress(OSError):
                    if entry.is_dir(follow_symlinks=False):
                        folders.append((entry.path, f"{name}/"))
                    else:
                        status = entry.stat()
                        stamps[name] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps
