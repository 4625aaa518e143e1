"""Writes a build to a scratch folder, then moves it into place, so no good output is lost."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, Self

from kitpress.files import move_all, remove_empty_folders

MANIFEST = ".kitpress.json"
"""Lists the files that kitpress wrote in a folder. It removes no others."""
SCRATCH = ".kitpress-"
_ABANDONED = 24 * 3600
"""Seconds after which a scratch folder is a killed build's, and not one that is running."""


class Stage:
    """A scratch folder beside the destination: on the same disk, so that a move cannot fail."""

    def __init__(self, destination: Path) -> None:
        self.destination = destination
        self._made = [parent for parent in destination.parents if not parent.exists()]
        destination.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(destination.parent)
        self._root = Path(tempfile.mkdtemp(prefix=SCRATCH, dir=destination.parent))
        self.folder, self.scratch = self._root / "new", self._root / "scratch"
        self.folder.mkdir()
        self.scratch.mkdir()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._root, ignore_errors=True)
        remove_empty_folders(self._made)

    def commit(self, stale: Callable[[str], bool], about: Mapping[str, object]) -> list[Path]:
        """Moves the files in. Of the last build's that are not replaced, the `stale` ones go."""
        before = read_manifest(self.destination)
        files = (path for path in self.folder.rglob("*") if path.is_file())
        new = sorted(path.relative_to(self.folder).as_posix() for path in files)
        old = {name for name in before.get("files", ()) if self._is_inside(name)}.difference(new)
        gone = set(filter(stale, old))
        manifest = {**before, **about, "files": sorted({*new, *(old - gone)})}
        text = json.dumps(manifest, ensure_ascii=False, indent=1, sort_keys=True)
        (self.folder / MANIFEST).write_text(text, encoding="utf-8", newline="\n")
        self._swap([*new, MANIFEST], sorted(gone))
        emptied = {folder for name in gone for folder in PurePosixPath(name).parents[:-1]}
        remove_empty_folders(self.destination / name for name in sorted(emptied, reverse=True))
        return [self.destination / name for name in new]

    def _swap(self, new: list[str], gone: list[str]) -> None:
        moves = [
            (self.destination / name, self._root / "old" / name)
            for name in (*gone, *new)
            if (self.destination / name).is_file()
        ]
        moves += [(self.folder / name, self.destination / name) for name in new]
        for folder in dict.fromkeys(target.parent for _, target in moves):
            folder.mkdir(parents=True, exist_ok=True)
        move_all(moves)

    def _is_inside(self, name: object) -> bool:
        if not isinstance(name, str) or "\0" in name or ".." in name.split("/"):
            return False
        folder = os.path.realpath((self.destination / name).parent)
        return Path(folder).is_relative_to(os.path.realpath(self.destination))


def read_manifest(folder: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    return manifest if isinstance(manifest, dict) and type(manifest.get("files")) is list else {}


def _remove_abandoned(parent: Path) -> None:
    """Removes old scratch folders, except those that hold the last good files under `old`."""
    for folder in parent.glob(f"{SCRATCH}*"):
        with suppress(OSError):
            is_spare = (folder / "scratch").is_dir() and not (folder / "old").exists()
            if is_spare and time.time() - folder.stat().st_mtime > _ABANDONED:
                shutil.rmtree(folder)
