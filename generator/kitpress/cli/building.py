"""Defines the commands `kitpress build` and `kitpress check`."""

from __future__ import annotations

from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitpress import bundled
from kitpress.cli.cache_option import cache_option
from kitpress.cli.engine_option import engine_option
from kitpress.cli.output import (
    ProgressLine,
    as_records,
    counted,
    echo,
    print_findings,
    styled,
    tally,
)
from kitpress.cli.print_options import given, print_options

if TYPE_CHECKING:
    from kitpress.kit.results import Report


def _complete_game(ctx: click.Context, param: click.Parameter, prefix: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    names = [name for name in bundled.games() if prefix and name.startswith(prefix)]
    return names or [CompletionItem(prefix, type="dir")]


_games = click.argument("games", metavar="[GAME]...", nargs=-1, shell_complete=_complete_game)


def _named_or_default(games: tuple[str, ...]) -> list[Path]:
    """Returns the folders of the named or default games. A wrong name fails before any work."""
    from kitpress.kit.project import find_game

    if not games:
        return [Path.cwd()] if Path("game.yaml").is_file() else list(bundled.games().values())
    return list(dict.fromkeys(find_game(game).root for game in games))


@click.command()
@_games
@click.option(
    "-o",
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    metavar="FOLDER",
    help="Where to write.  [default: output]",
)
@engine_option
@print_options
@cache_option
def build(games: tuple[str, ...], out: Path, engine: Path | None, **options: Any) -> None:
    """Check games, and write their kits.

    Each goes in FOLDER/<game>/<language>/. With no GAME: this folder's game, or else the bundled
    ones.
    """
    from kitpress.findings import UsageError
    from kitpress.kit import pipeline
    from kitpress.press import read_flags

    folders, failed = _named_or_default(games), False
    for name, number in Counter(folder.name for folder in folders).items():
        if number > 1:
            raise UsageError(f'two game folders are named "{name}"; build each with its own -o')
    waiting = partial(echo, f"Waiting for another build into {out} to finish...", err=True)
    for folder in folders:
        with ProgressLine() as progress:
            report = pipeline.build(
                folder, out, read_flags(given(**options)), progress, waiting, engine
            )
        print_findings(report.findings, report._folder)
        _print_build(folder.name, report, out)
        failed |= not report.ok
    raise SystemExit(int(failed))


def _print_build(name: str, report: Report, out: Path) -> None:
    outcome = f"wrote {counted(len(report.files), 'file')}" if report.ok else "nothing written"
    echo(f"{styled(name, bold=True)}: {outcome}; {tally(report.findings)}")
    kits = [file for file in report.files if file.name == "kit.pdf"]
    # Without a kit.pdf, list each file and folder directly in <out>/<game>/<language>.
    for path in kits or dict.fromkeys(Path(*f.parts[: len(out.parts) + 3]) for f in report.files):
        echo(f"  {path}")
    for note in report.notes:
        echo(f"  {note}")


@click.command()
@_games
@click.option("--lang", metavar="TAGS", help="Languages, such as de or de,ja; or all; or pseudo.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--json", "as_json", is_flag=True, help="Print findings and facts as JSON.")
@engine_option
@cache_option
def check(
    games: tuple[str, ...], lang: str | None, strict: bool, as_json: bool, engine: Path | None
) -> None:
    """Check a game for problems in print or in play.

    With no GAME: this folder's game, or else the bundled ones.
    """
    import json

    from kitpress.kit import pipeline
    from kitpress.press import read_flags

    reports = {}
    for folder in _named_or_default(games):
        with ProgressLine() as progress:
            report = reports[folder] = pipeline.check(
                folder, read_flags({"lang": lang}), progress, engine
            )
        if not as_json:
            print_findings(report.findings, report._folder)
            echo(f"{styled(folder.name, bold=True)}: {tally(report.findings)}")
            if report._summary:
                echo(f"  {report._summary}")
    if as_json:
        each = [{"game": folder.name, **_as_json(report)} for folder, report in reports.items()]
        echo(json.dumps(each if len(each) > 1 else _as_json(*reports.values()), indent=2))
    raise SystemExit(int(any(r.findings if strict else not r.ok for r in reports.values())))


def _as_json(report: Report) -> dict[str, object]:
    return {"findings": as_records(report.findings), "facts": report.facts}
