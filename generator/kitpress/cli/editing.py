"""Defines the commands `kitpress edit` and `kitpress preview`, which open a game in a browser."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitpress.cli.cache_option import cache_option
from kitpress.cli.engine_option import engine_option
from kitpress.cli.output import echo

if TYPE_CHECKING:
    from kitpress.editor.session import Session

_port = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on 127.0.0.1.  [default: 8642, or any that is free]",
)
_no_open = click.option("--no-open", is_flag=True, help="Do not open a browser.")


@click.command()
@click.argument("game", default="")
@_port
@_no_open
@engine_option
@cache_option
def edit(game: str, port: int | None, no_open: bool, engine: Path | None) -> None:
    """Make, translate and print a game in a browser.

    With no GAME, it opens a start page. A bundled game is edited as a copy.
    """
    from kitpress import bundled
    from kitpress.editor.session import Session
    from kitpress.editor.workspace import Workspace
    from kitpress.findings import UsageError
    from kitpress.kit.project import find_game
    from kitpress.kit.translating import is_installed

    if engine and not game:
        raise UsageError("--engine: name the game that it plays, as in `kitpress edit GAME`")
    root = find_game(game).root if game else None
    if root and (is_installed(root) or (game in bundled.games() and root != Path(game).resolve())):
        session = Session(None, offer=root.name)
    else:
        session = Session(Workspace(root, engine) if root else None)
    _serve(session, "Editing", port, no_open)


@click.command()
@click.argument("game", default=".")
@_port
@_no_open
@engine_option
@cache_option
def preview(game: str, port: int | None, no_open: bool, engine: Path | None) -> None:
    """Show a game in a browser, live as you save it."""
    from kitpress.editor.session import Session
    from kitpress.editor.workspace import Workspace
    from kitpress.kit.project import find_game

    workspace = Workspace(find_game(game).root, engine)
    _serve(Session(workspace, read_only=True), "Previewing", port, no_open)


def _serve(session: Session, doing: str, port: int | None, no_open: bool) -> None:
    import threading
    import webbrowser

    from kitpress.editor.web.server import serve

    def ready(address: str) -> None:
        echo(f"{doing} at {address} (Ctrl+C stops it)")
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    if session.game and session.game.engine:
        session.game.shown()  # A faulty --engine is then reported here, and not in the page.
    serve(session, port, ready)
