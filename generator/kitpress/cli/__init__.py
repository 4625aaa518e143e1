"""Defines the `kitpress` command. Each subcommand imports what it needs only when it runs."""

from __future__ import annotations

import gc
import io
import signal
import sys
from importlib import import_module

import click

from kitpress import __version__

_COMMANDS = {
    "build": "building:build",
    "check": "building:check",
    "stats": "stats:stats",
    "tag": "tag:tag",
    "simulate": "simulate:simulate",
    "translate": "translate:translate",
    "new": "authoring:new",
    "import": "authoring:import_",
    "pull": "pull:pull",
    "icons": "icons:icons",
    "place": "place:place",
    "edit": "editing:edit",
    "preview": "editing:preview",
    "calibrate": "calibrate:calibrate",
    "schema": "authoring:schema",
}


class _LazyGroup(click.Group):
    """Loads subcommands on demand, and turns errors into messages and exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        return command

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
    gc.set_threshold(200_000, 20, 20)
    try:
        kitpress(prog_name="kitpress")
    finally:
        gc.freeze()
