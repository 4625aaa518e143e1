"""Writes the files of a new game. It never overwrites a file."""

from __future__ import annotations

import re
from pathlib import Path

from kitpress.content import GAME_FILE
from kitpress.content.serialize import Files
from kitpress.files import report_system_errors, write_files
from kitpress.findings import UsageError


def title_from(folder: Path) -> str:
    """Returns a game's title, made from its folder's name."""
    words = re.sub(r"[-_\s]+", " ", folder.resolve().name).strip() or "My game"
    return words.title() if words.islower() and "'" not in words else words


def check_no_game(folder: Path) -> None:
    """Raises `UsageError` if the folder already holds a game."""
    if (folder / GAME_FILE).exists():
        raise UsageError(
            f"{folder} already holds a game, which is left as it is. "
            "Name a new folder, or delete that one to start again."
        )


def write_new_files(folder: Path, files: Files) -> None:
    """Writes all of the files or none, and overwrites nothing. Skips a copy onto itself."""
    advice = "Name a new folder."
    with report_system_errors(f"cannot write {folder}", advice):
        pending = {folder / n: s for n, s in files.items() if not _is_same(folder / n, s)}
    write_files(pending, advice, overwrite=False)


def _is_same(path: Path, source: bytes | Path) -> bool:
    return isinstance(source, Path) and path.exists() and path.samefile(source)
