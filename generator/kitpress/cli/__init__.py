"""Defines the `kitpress` command. Each subcommand imports what it needs only when it runs."""

from __future__ import annotations

import atexit
import gc
import io
import os
import signal
import sys
import threading
from importlib import import_module
from typing import NamedTuple

import click

from kitpress import __version__


class _Entry(NamedTuple):
    """A command: where it is defined, its line in the list of commands, and an example."""

    source: str
    summary: str
    example: str


_JOBS = {
    "Make a game": {
        "edit": _Entry("editing:edit", "Open the editor in a browser.", "my-game"),
        "new": _Entry("authoring:new", "Start from an example.", "my-game --from hexes"),
        "import": _Entry("authoring:import_", "Start from your own files.", "cards.csv -o my-game"),
        "preview": _Entry("editing:preview", "Watch a game as you save its files.", "my-game"),
        "icons": _Entry("icons:icons", "Find an icon by a word.", "dragon"),
        "pull": _Entry("pull:pull", "Fetch a game's online tables and icons.", "my-game"),
        "place": _Entry("place:place", "Save the positions of a map's places.", "my-map"),
        "schema": _Entry(
            "authoring:schema", "Describe game.yaml to a text editor.", "> schema.json"
        ),
    },
    "Print it": {
        "build": _Entry(
            "building:build", "Write the kit.", "my-game --paper letter --layout duplex"
        ),
        "calibrate": _Entry(
            "calibrate:calibrate", "Line up your printer's two sides.", "--paper letter"
        ),
    },
    "Check and playtest it": {
        "check": _Entry(
            "building:check", "Find problems in print or in play.", "my-game --lang all"
        ),
        "stats": _Entry(
            "stats:stats", "Count the decks, and the odds of a hand.", "my-game --report stats.html"
        ),
        "simulate": _Entry(
            "simulate:simulate",
            "Let bots play, and report on balance.",
            "stay-at-home --report balance.html",
        ),
        "tag": _Entry(
            "tag:tag", "Name this version, to reprint only what changes.", "my-game playtest-1"
        ),
    },
    "Translate it": {
        "translate": _Entry(
            "translate:translate", "Make or update a translation.", "my-game es --export es.xlsx"
        ),
    },
}
_COMMANDS = {name: entry for entries in _JOBS.values() for name, entry in entries.items()}


class _LazyGroup(click.Group):
    """Loads subcommands on demand, and turns errors into messages and exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name].source.split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        # click does not wrap a paragraph that begins with \b.
        command.epilog = f"\b\nExample:\n  kitpress {cmd_name} {_COMMANDS[cmd_name].example}"
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMANDS))
        for job, entries in _JOBS.items():
            with formatter.section(job):
                formatter.write_dl([(name.ljust(width), e.summary) for name, e in entries.items()])

    def invoke(self, ctx: click.Context) -> object:
        from kitpress.cli.output import echo, printable
        from kitpress.findings import UsageError

        try:
            return super().invoke(ctx)
        except UsageError as error:
            echo(f"kitpress: {error}", err=True)
            ctx.exit(2)
        except click.ClickException as error:
            if not isinstance(error, click.exceptions.NoArgsIsHelpError):
                vars(error)["message"] = printable(error.message)
            raise
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f": {error.filename}" if error.filename else ""
            advice = "Check the disk's free space, and the folder's permissions."
            echo(f"kitpress: {error.strerror or error}{where}. {advice}", err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            # click would end with 1, which tells a script that the content has errors.
            click.echo("\nkitpress: interrupted", err=True)
            ctx.exit(130)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="kitpress", message="%(prog)s %(version)s")
def kitpress() -> None:
    """Turn a game's YAML and spreadsheets into a print-ready kit, in any language.

    New here? Run `kitpress edit`. For a command's options and an example, add --help after it.

    GAME is a folder, a game.yaml, or the name of a bundled game. Exit status: 0 fine, 1 the content
    has errors, 2 the command was wrong.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a game's script must not stop its build.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Being told to stop, or losing the terminal, cleans up as Ctrl+C does.
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    # A build makes millions of objects and few cycles. Frequent collection costs 20% of its time.
    gc.set_threshold(500_000, 20, 20)
    try:
        kitpress(prog_name="kitpress")
    finally:
        if not _has_run_an_engine():
            gc.freeze()


def _has_run_an_engine() -> bool:
    """Returns whether others' code may have run. Only a full exit saves the files it left open."""
    return "kitpress_user_engine" in sys.modules or "importlib.metadata" in sys.modules


def run() -> None:
    """Runs `main`, and ends the process without the time that it takes to free every module."""
    try:
        main()
    except SystemExit as end:
        if not isinstance(end.code, int) or threading.active_count() > 1 or _has_run_an_engine():
            raise
        atexit._run_exitfuncs()
        try:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
        except (OSError, ValueError):
            raise end from None
        os._exit(end.code)
