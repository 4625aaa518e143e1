"""Finds the games and templates that ship with kitpress, installed or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
INSTALLED = (_PACKAGE / "_data").is_dir()
_ROOT = _PACKAGE / "_data" if INSTALLED else _PACKAGE.parents[1]

GAMES = _ROOT / "content"
TEMPLATES = _ROOT / "templates"


def games() -> dict[str, Path]:
    """Returns the folder of each bundled game, by name."""
    return {file.parent.name: file.parent for file in sorted(GAMES.glob("*/game.yaml"))}
