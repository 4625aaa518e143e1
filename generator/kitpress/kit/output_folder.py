"""Locks an output folder, so that one build at a time writes in it."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from kitpress.files import remove_empty_folders
from kitpress.findings import UsageError

_RETRY_SECONDS = 0.1


def refuse_links(out: Path, game: Path) -> None:
    """Raises `UsageError` if the way to `out` passes through a link that leads out of the game."""
    for path in (out.absolute(), *out.absolute().parents):
        target = Path(os.path.realpath(path))
        in_game = Path(os.path.realpath(path.parent)).is_relative_to(game)
        if in_game and path.name != ".." and not target.is_relative_to(game):
            raise UsageError(
                f"{path} is a link out of the game's folder, to {target}, so nothing was written. "
                "Delete the link, or name a real folder with -o."
            )


@contextmanager
def locked(out: Path, on_wait: Callable[[], None] | None = None) -> Iterator[bool]:
    """Makes the folder and holds its lock, calling `on_wait` once if another process has it.

    Yields False if the disk has no locks. A folder made here is removed again if it stays empty.
    """
    made = [folder for folder in (out, *out.parents) if not folder.exists()]
    while True:
        out.mkdir(parents=True, exist_ok=True)
        try:
            handle = _lock(out)
            break
        except (BlockingIOError, FileExistsError, FileNotFoundError):
            if on_wait:
                on_wait()
            on_wait = None
            time.sleep(_RETRY_SECONDS)
    try:
        yield handle is not None
    finally:
        remove_empty_folders(made)
        if handle is not None:
            os.close(handle)


# The system frees either kind of lock when its process dies, and neither leaves a file behind.
if sys.platform == "win32":

    def _lock(folder: Path) -> int | None:
        try:
            return os.open(folder / ".kitpress.lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except PermissionError:
            return None

else:

    def _lock(folder: Path) -> int | None:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not os.path.samestat(os.fstat(handle), folder.stat()):
                raise FileNotFoundError(folder)  # its last holder removed it
        except OSError as error:
            os.close(handle)
            if isinstance(error, BlockingIOError | FileNotFoundError):
                raise
            return None
        return handle
