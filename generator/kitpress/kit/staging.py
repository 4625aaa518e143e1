"""Writes a build to a scratch folder, then moves it into place, so no good output is lost."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from operator import call
from pathlib import Path, PurePosixPath
from typing import Any, Self

from kitpress.files import file_hash, move_all, remove_empty_folders
from kitpress.findings import UsageError
from kitpress.processes import cores, in_threads

MANIFEST = ".kitpress.json"
"""Lists the files that kitpress wrote in a folder, with their hashes. It touches no others."""
SCRATCH = ".kitpress-"
_JOURNAL = "moves.json"
"""Is in a scratch folder while its files move, so that the moves can be undone after a kill."""
_ABANDONED = 24 * 3600
"""On a disk with no locks, the seconds after which a scratch folder counts as a killed build's."""


class Stage:
    """A scratch folder beside the destination: on the same disk, so that a move cannot fail."""

    def __init__(self, destination: Path) -> None:
        self.destination = destination
        self._made = [parent for parent in destination.parents if not parent.exists()]
        destination.parent.mkdir(parents=True, exist_ok=True)
        self._root = Path(tempfile.mkdtemp(prefix=SCRATCH, dir=destination.parent))
        self.folder, self.scratch = self._root / "new", self._root / "scratch"
        self.scratch.mkdir()
        self.folder.mkdir()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            _clear_up(self._root)
        remove_empty_folders(self._made)

    def check_destination(self) -> None:
        """Raises `UsageError` if a staged file would replace one that kitpress did not write."""
        for folder in dict.fromkeys(PurePosixPath(name).parent for name in self._names):
            if not _is_inside(self.destination / folder / MANIFEST, self.destination):
                raise UsageError(
                    f"{self.destination / folder} is a link out of the kit, so nothing was "
                    "written. Delete the link, or use -o FOLDER."
                )
        there = [name for name in self._names if os.path.lexists(self.destination / name)]
        # The new files are hashed beside the old ones, as each may be hundreds of megabytes.
        tasks = [lambda: self._new, lambda: [name for name in there if self._is_edited(name)]]
        edited_names = in_threads(call, tasks, cores() if there else 1)[1]
        if foreign := [name for name in edited_names if not self._is_ours(name)]:
            more = f" (and {len(foreign) - 1:,} more)" if foreign[1:] else ""
            edited = foreign[0] in self._old
            why = "has changed since kitpress wrote it" if edited else "was not written by kitpress"
            raise UsageError(
                f"{self.destination / foreign[0]}{more} {why}, and this build would replace it. "
                "Nothing was written. Move or delete it, or use -o FOLDER."
            )

    def commit(self, stale: Callable[[str], bool], about: Mapping[str, object]) -> list[Path]:
        """Moves the files in. Of the last build's that are not replaced, the `stale` ones go."""
        left = {name: digest for name, digest in self._old.items() if name not in self._new}
        gone = [name for name in left if stale(name) and self._is_ours(name)]
        hashes = {name: digest for name, digest in left.items() if not stale(name)} | self._new
        manifest = {**read_manifest(self.destination), **about}
        manifest |= {"files": sorted(hashes), "hashes": hashes}
        text = json.dumps(manifest, ensure_ascii=False, indent=1, sort_keys=True)
        (self.folder / MANIFEST).write_bytes(text.encode(errors="backslashreplace"))
        self._swap([*self._new, MANIFEST], gone)
        emptied = {folder for name in gone for folder in PurePosixPath(name).parents[:-1]}
        remove_empty_folders(self.destination / name for name in sorted(emptied, reverse=True))
        return [self.destination / name for name in self._new]

    @cached_property
    def _names(self) -> list[str]:
        """The names of the staged files, in order."""
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return sorted(path.relative_to(self.folder).as_posix() for path in files)

    @cached_property
    def _new(self) -> dict[str, str]:
        """The hash of each staged file."""
        return {name: file_hash(self.folder / name) for name in self._names}

    @cached_property
    def _old(self) -> dict[str, str]:
        """The hash of each file of the last build. It is blank if that build recorded none."""
        manifest = read_manifest(self.destination)
        hashes = manifest.get("hashes")
        return {
            name: str(hashes.get(name, "")) if isinstance(hashes, dict) else ""
            for name in manifest.get("files", ())
            if isinstance(name, str) and _is_inside(self.destination / name, self.destination)
        }

    @cached_property
    def _old_by_lower_name(self) -> set[tuple[str, str]]:
        return {(name.lower(), digest) for name, digest in self._old.items()}

    def _is_edited(self, name: str) -> bool:
        """Returns whether a file in the destination differs from what the last build recorded."""
        path = self.destination / name
        return path.is_symlink() or not path.is_file() or file_hash(path) != self._old.get(name)

    def _is_ours(self, name: str) -> bool:
        """Returns whether a file in the destination is as kitpress wrote it, or would write it."""
        path = self.destination / name
        if path.is_symlink() or not path.is_file():
            return False
        if self._old.get(name) == "":
            return True
        # On some disks, `Orc.svg` and `orc.svg` are one file.
        digest = file_hash(path)
        return digest == self._new.get(name) or (name.lower(), digest) in self._old_by_lower_name

    def _swap(self, new: list[str], gone: list[str]) -> None:
        there = (name for name in (*gone, *new) if (self.destination / name).is_file())
        once = {(name.lower(), (self.destination / name).stat().st_ino): name for name in there}
        moves = [(self.destination / name, self._root / "old" / name) for name in once.values()]
        moves += [(self.folder / name, self.destination / name) for name in new]
        base, journal = self._root.parent, self._root / _JOURNAL
        entries = [
            [os.path.relpath(source, base), os.path.relpath(target, base), _stamp(source)]
            for source, target in moves
        ]
        journal.write_text(json.dumps(entries), encoding="ascii")
        for folder in dict.fromkeys(target.parent for _, target in moves):
            folder.mkdir(parents=True, exist_ok=True)
        move_all(moves)
        journal.unlink()


def read_manifest(folder: Path) -> dict[str, Any]:
    manifest = _read_json(folder / MANIFEST)
    return manifest if isinstance(manifest, dict) and type(manifest.get("files")) is list else {}


def recover(parent: Path, *, has_lock: bool) -> None:
    """Puts back what killed builds had moved in a game's output folder, and clears up."""
    for root in parent.glob(f"{SCRATCH}*"):
        with suppress(OSError):
            is_dead = has_lock or time.time() - root.stat().st_mtime > _ABANDONED
            if is_dead and root.is_dir() and not root.is_symlink():
                _clear_up(root)


def _clear_up(root: Path) -> None:
    """Undoes the moves in a scratch folder's journal, if it has one, and removes the folder."""
    base, entries = root.parent, _read_json(root / _JOURNAL)
    for entry in reversed(entries) if isinstance(entries, list) else ():
        match entry:
            case [str(source), str(target), str(stamp)]:
                _move_back(base / source, base / target, stamp, base)
    (root / _JOURNAL).unlink(missing_ok=True)
    shutil.rmtree(root)


def _move_back(source: Path, target: Path, stamp: str, base: Path) -> None:
    """Undoes one move, if it was made and nobody has changed the file since."""
    is_safe = _is_inside(source, base) and _is_inside(target, base)
    if is_safe and not os.path.lexists(source) and target.is_file() and _stamp(target) == stamp:
        source.parent.mkdir(parents=True, exist_ok=True)
        target.replace(source)


def _stamp(file: Path) -> str:
    status = file.stat()
    return f"{status.st_size} {status.st_mtime_ns}"


def _is_inside(file: Path, folder: Path) -> bool:
    if "\0" in str(file) or file.name == "..":
        return False
    return Path(os.path.realpath(file.parent)).is_relative_to(os.path.realpath(folder))


def _read_json(file: Path) -> object:
    try:
        return json.loads(file.read_bytes()) if file.is_file() else None
    except (OSError, ValueError, RecursionError):
        return None
