"""The public functions: `load`, `check` and `build`."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

from kitpress.disk_cache import cache_turned_off
from kitpress.kit import pipeline
from kitpress.kit.project import GamePath
from kitpress.kit.results import Game, Report
from kitpress.press import read_flags


def load(game: GamePath) -> Game:
    """Reads a folder, a `game.yaml` or a bundled game's name. Raises `UsageError` if it is none."""
    return pipeline.load(game)


def check(
    game: GamePath,
    *,
    lang: str | Iterable[str] | None = None,
    jobs: int = 1,
    engine: GamePath | None = None,
    cache: bool = True,
) -> Report:
    """Finds all that is wrong with a game. Bad content gives findings, and never raises."""
    with nullcontext() if cache else cache_turned_off():
        return pipeline.check(game, read_flags({"lang": lang, "jobs": jobs}), engine=engine)


def build(
    game: GamePath,
    out: GamePath = "output",
    *,
    jobs: int = 1,
    engine: GamePath | None = None,
    cache: bool = True,
    **options: object,
) -> Report:
    """Checks a game and, unless there is an error, writes `out/<folder name>/<language>/`.

    The options are those of `kitpress build`, such as `paper="letter"`, `format=["pdf"]` and
    `with_="dice"`; a wrong one raises `UsageError`. `jobs` other than 1 may start processes, so the
    calling script then needs the usual `if __name__ == "__main__":`.
    """
    with nullcontext() if cache else cache_turned_off():
        return pipeline.build(game, Path(out), read_flags({**options, "jobs": jobs}), engine=engine)
