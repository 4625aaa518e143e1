"""Defines the command `kitpress stats`, which says what a game's decks hold."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitpress.cli.output import (
    counted,
    echo,
    fail,
    printable,
    styled,
)

if TYPE_CHECKING:
    from kitpress.checks.stats import Record

_WIDTH = 88
_MAX_LISTED = 8
_MAX_LABEL = 24


@click.command()
@click.argument("game", default=".")
@click.option("--hand", type=click.IntRange(1, 30), metavar="N", help="Cards in an opening hand.")
@click.option("--json", "as_json", is_flag=True, help="Print every figure as JSON.")
@click.option("--report", type=Path, metavar="FILE", help="Write an HTML page of charts.")
def stats(game: str, hand: int | None, as_json: bool, report: Path | None) -> None:
    """Count what the decks hold, and the odds of a hand."""
    import json

    from kitpress.checks import stats_page
    from kitpress.files import write_output
    from kitpress.findings import Findings
    from kitpress.kit.project import Project, find_game
    from kitpress.kit.statistics import game_stats

    if report and report.is_dir():
        raise click.UsageError(f"--report: {report} is a folder; name a file, such as stats.html")
    folder, findings = find_game(game), Findings()
    project = Project.open(folder, findings)
    data = game_stats(project, hand) if project else None
    if data is None or findings.failed:
        fail(tuple(findings), folder, "nothing counted", as_json=as_json)
    if as_json:
        echo(json.dumps(data, indent=2))
    else:
        _summarise(data)
    if report:
        advice = "Name another file with --report."
        write_output(report, stats_page.html(data).encode(), advice, stats_page.MARK)
        echo(f"Wrote {report}", err=as_json)


def _summarise(data: Record) -> None:
    pieces = counted(sum(data["pieces"].values()), "piece")
    echo(f"{styled(printable(data['title']), bold=True)}: {pieces}. Figures count copies.")
    for deck in data["decks"]:
        title = styled(printable(deck["title"]), bold=True)
        echo(
            f"\n{title}: {counted(deck['copies'], 'piece')} of {counted(deck['designs'], 'design')}"
        )
        lines = [(printable(label)[:_MAX_LABEL], text) for label, text in _lines(deck)]
        width = max((len(label) for label, _ in lines), default=0)
        for label, text in lines:
            first, rest = f"  {label:{width}}  ", " " * (width + 4)
            filled = textwrap.fill(
                printable(text), _WIDTH, initial_indent=first, subsequent_indent=rest
            )
            echo(filled.replace("\u00a0", " "))


def _lines(deck: Record) -> Iterator[tuple[str, str]]:
    """Yields the label and the text of each line about a deck."""
    from kitpress.checks.stats_page import figure, percent

    for column in deck["columns"]:
        if column["form"] == "kinds":
            yield column["name"], _copies(column["values"])
            continue
        low, high, mean = (figure(column[key]) for key in ("min", "max", "mean"))
        text = f"{low} to {high}{' words' * (column['form'] == 'text')}, mean {mean}"
        if column["form"] == "numbers" and len(column["values"]) <= _MAX_LISTED:
            text += "; " + _listed([f"{v['copies']} at {v['value']}" for v in column["values"]])
        yield (
            column["name"],
            text + (f"; also {_copies(column['others'])}" if column["others"] else ""),
        )
    for curve in deck["curves"]:
        means = [f"{each['name']} {figure(each['mean'])}" for each in curve["series"]]
        yield f"{curve['column']} by {curve['by']}", "mean: " + _listed(means)
    for label in ("icons", "terms"):
        if deck[label]:
            yield label, _copies(deck[label])
    for trend in deck["trends"]:
        for card in trend["outliers"][:3]:
            values = f"{trend['column']} {card['y']} for {trend['by']} {card['x']}"
            yield (
                "off the curve",
                f"{card['name']}: {values}; about {figure(card['usual'])} is usual",
            )
    for hands in deck["hands"]:
        odds = [
            f"{v['value']} {percent(sum(v['chances'][1:]) if v['chances'][0] else 1)}"
            for v in hands["values"]
        ]
        yield f"in a hand of {deck['hand']}", f"at least one, by {hands['column']}: {_listed(odds)}"


def _copies(values: list[Record]) -> str:
    return _listed([f"{entry['value']} {entry['copies']:,}" for entry in values])


def _listed(items: list[str]) -> str:
    """Joins the first items of a list. No line breaks inside one."""
    more = [f"and {len(items) - _MAX_LISTED} more"] if items[_MAX_LISTED:] else []
    return ", ".join(item.replace(" ", "\u00a0") for item in items[:_MAX_LISTED] + more)
