"""Opens a game, or makes one from a starter."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kitpress import bundled
from kitpress.content import GAME_FILE, Folder, MappingNode
from kitpress.editor.session import Session
from kitpress.editor.workspace import Workspace
from kitpress.files import report_system_errors
from kitpress.findings import Findings, Origin, Problem, UsageError
from kitpress.kit.translating import is_installed
from kitpress.scaffold.new import new_game, starters

MAX_FOLDERS = 300
_STARTERS = {
    "cards": ("Card game", "A deck, coins and a box"),
    "playing-cards": ("Playing cards", "Four suits to make your own"),
    "track": ("Race track", "A path of numbered spaces"),
    "hexes": ("Hex map", "Terrain, roads and counters"),
    "sheet": ("Score sheet", "A page to fill in with a pencil"),
    "routes": ("Railway map", "Places, routes and tickets"),
    "loop": ("Tile race", "Lay tiles to close a loop"),
}


class Starter(NamedTuple):
    name: str
    title: str
    description: str
    is_finished: bool
    """Whether it is a whole game, and not an outline."""


class Listed(NamedTuple):
    name: str
    path: str
    game: str
    """The title of the game in it, if it holds one."""


class Listing(NamedTuple):
    path: str
    parent: str
    folders: list[Listed]


class Status(NamedTuple):
    folder: str
    """That of the open game, or blank."""
    read_only: bool
    offer: str
    undo: str
    redo: str


def status(session: Session) -> Status:
    """Returns which game is open, and what can be undone and redone in it."""
    if session.game is None:
        return Status("", session.read_only, session.offer, "", "")
    history = session.game.history
    undo, redo = (steps[-1].label if steps else "" for steps in (history.done, history.undone))
    folder = session.game.root.name if session.read_only else str(session.game.root)
    return Status(folder, session.read_only, "", undo, redo)


def list_starters() -> list[Starter]:
    """Returns the starters that need no code, then the bundled games."""
    known = starters()
    outlines = [Starter(name, *about, False) for name, about in _STARTERS.items() if name in known]
    games = bundled.games().items()
    return outlines + [
        Starter(n, _title(root), "A finished game to change", True) for n, root in games
    ]


def list_folders(path: str) -> Listing:
    """Returns the folders in a folder, games first. Blank is the one that the editor started in."""
    folder = Path(path).expanduser().resolve()
    with report_system_errors(f"cannot open {folder}", "Choose another folder."):
        inside = sorted(each for each in folder.iterdir() if not each.name.startswith("."))
    listed: list[Listed] = []
    for each in inside:
        with suppress(OSError):
            if each.is_dir() and len(listed) < MAX_FOLDERS:
                listed.append(Listed(each.name, str(each), _title(each)))
    listed.sort(key=lambda each: not each.game)
    return Listing(str(folder), str(folder.parent) if folder.parent != folder else "", listed)


def open_game(session: Session, path: str) -> None:
    folder = Path(path).expanduser().resolve()
    if not (folder / GAME_FILE).is_file():
        raise UsageError(f"{folder} holds no game.")
    if is_installed(folder):
        raise UsageError("This game comes with kitpress. Start from a copy of it.")
    if session.game is None or session.game.root != folder:
        session.game = Workspace(folder)


def create_game(session: Session, starter: str, parent: str, name: str) -> None:
    """Copies a starter or a bundled game to a new folder, and opens it."""
    folder = new_folder(parent, name)
    new_game(folder, starter)
    session.game = Workspace(folder)


def new_folder(parent: str, name: str) -> Path:
    """Returns the folder for a new game. Raises `UsageError` if something is there."""
    legal = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", name).split()).strip(". ")[:80]
    if not legal:
        raise UsageError("Give the game a name.")
    folder = Path(parent).expanduser().resolve() / legal
    if not folder.parent.is_dir():
        raise UsageError(f"There is no folder {folder.parent}.")
    if folder.is_symlink() or (folder.exists() and (not folder.is_dir() or any(folder.iterdir()))):
        raise UsageError(f"{folder} is there already. Choose another name.")
    return folder


def _title(root: Path) -> str:
    if not (root / GAME_FILE).is_file():
        return ""
    with suppress(Problem):
        keys = Folder(root).yaml(GAME_FILE, Origin(GAME_FILE), Findings())
        if isinstance(keys, MappingNode) and isinstance(title := keys.get("title"), str) and title:
            return str(title)
    return root.name
