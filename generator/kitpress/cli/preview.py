"""Defines the command `kitpress preview`, which shows a game in a browser."""

from __future__ import annotations

import click

from kitpress.cli.output import echo


@click.command()
@click.argument("game", default=".")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on 127.0.0.1.  [default: 8642, or any that is free]",
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def preview(game: str, port: int | None, no_open: bool) -> None:
    """Show a game in a browser, live as you save it."""
    import threading
    import webbrowser

    from kitpress.editor.server import serve
    from kitpress.kit.project import find_game

    def ready(address: str) -> None:
        echo(f"Previewing at {address} (Ctrl+C stops it)")
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(find_game(game).root, port, ready)
