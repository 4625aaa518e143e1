"""Defines the command `kitpress simulate`, which lets bots play a game and reports the results."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitpress.cli.engine_option import engine_option
from kitpress.cli.output import (
    ProgressLine,
    echo,
    fail,
    printable,
    styled,
)

if TYPE_CHECKING:
    from kitpress.content import Folder
    from kitpress.engines.simulation.report import Report
    from kitpress.kit.simulating import Request

_BAR = 24
_WIDTH = 88
_POSITIVE = click.IntRange(min=1)

_REPORT_MARK = b": balance report</title>"
"""Every release writes this in its reports, so one of them may be replaced."""


@click.command()
@click.argument("game", default=".")
@click.option("--games", type=_POSITIVE, default=1000, metavar="N", help="Default: 1000.")
@click.option("--players", type=_POSITIVE, metavar="N", help="Default: the fewest allowed.")
@click.option("--seed", default=0, metavar="N", help="The same seed plays the same games.")
@click.option("--jobs", default=0, metavar="N", help="How many cores to use. Default: all.")
@click.option("--bots", multiple=True, metavar="NAME,...", help="They change seats every game.")
@click.option("--variant", multiple=True, metavar="NAME,...", help="Optional rules to play with.")
@click.option("--param", multiple=True, metavar="NAME=VALUE", help="Change a param for this run.")
@click.option("--show", type=_POSITIVE, metavar="N", help="Print game number N, move by move.")
@click.option("--json", "as_json", is_flag=True, help="Print every figure as JSON.")
@click.option("--report", type=Path, metavar="FILE", help="Write an HTML page of charts.")
@engine_option
def simulate(game: str, show: int | None, as_json: bool, report: Path | None, **flags: Any) -> None:
    """Let bots play a game many times, and report on its balance."""
    import json

    from kitpress.files import write_output
    from kitpress.kit import simulating
    from kitpress.kit.project import find_game

    if show and (as_json or report):
        raise click.UsageError("--show prints one game, so it takes neither --json nor --report")
    if report and report.is_dir():
        raise click.UsageError(f"--report: {report} is a folder; name a file, such as report.html")
    folder, request, games = find_game(game), _request(flags), flags["games"]
    if show:
        _show(folder, request, show)
        return
    jobs = flags["jobs"]
    with ProgressLine() as line:
        playtest = simulating.play(folder, request, games, jobs, lambda n: line("games", n, games))
    if playtest._report is None:
        fail(playtest.findings, folder, "nothing played", as_json=as_json)
    if as_json:
        echo(json.dumps(playtest.data, indent=2))
    else:
        _summarise(playtest._report)
    if report:
        advice = "Name another file with --report."
        write_output(report, playtest.html().encode(), advice, _REPORT_MARK)
        echo(f"Wrote {report}", err=as_json)


def _request(flags: dict[str, Any]) -> Request:
    from kitpress.kit.simulating import Request, listed

    params = {}
    for setting in flags["param"]:
        name, _, value = (part.strip() for part in setting.partition("="))
        if not name or not value:
            raise click.UsageError(f'--param takes NAME=VALUE, such as trains=30, not "{setting}"')
        params[name] = value
    return Request(
        players=flags["players"],
        seed=flags["seed"],
        bots=listed(flags["bots"]),
        variants=listed(flags["variant"]),
        params=params,
        engine=flags["engine"],
    )


def _show(folder: Folder, request: Request, number: int) -> None:
    from kitpress.findings import Findings, Origin
    from kitpress.kit.simulating import prepare

    findings = Findings()
    prepared = prepare(folder, request, findings)
    if prepared is None:
        fail(tuple(findings), folder, "nothing played")
    with findings.catching(Origin("game.yaml")):
        outcome = prepared[1].play(number - 1, lambda line: echo(printable(line)))
    if findings.failed:
        fail(tuple(findings), folder, "nothing played")
    seats = " and ".join(f"player {seat + 1}" for seat in outcome.winners)
    echo(f"Won by {seats}." if seats else "A draw.")


def _summarise(report: Report) -> None:
    from kitpress.engines.simulation.report import CAVEAT
    from kitpress.engines.simulation.statistics import interval, percent

    echo(f"{styled(printable(report.title), bold=True)}: {printable(report.conditions)}")
    charts = report.wins()
    width = max((len(label) for chart in charts for label, _ in chart.rows), default=0)
    for chart in charts:
        echo(f"\n{styled(chart.title, bold=True)}, with 95% intervals. {chart.note}")
        for label, (rate,) in chart.rows:
            low, high = map(percent, interval(rate))
            bar = "#" * round(_BAR * rate.share)
            share = f"{percent(rate.share):>6}  ({low} to {high})"
            echo(f"  {printable(label):{width}}  {bar:.<{_BAR}} {share}")
    echo()
    for label, value in report.figures():
        _paragraph(f"{label}: {value}", "")
    echo(f"\n{styled('What is out of balance', bold=True)}")
    for remark in report.verdict():
        _paragraph(remark, "- ")
    echo("\n" + textwrap.fill(CAVEAT, _WIDTH))


def _paragraph(text: str, bullet: str) -> None:
    echo(textwrap.fill(printable(text), _WIDTH, initial_indent=bullet, subsequent_indent="  "))
