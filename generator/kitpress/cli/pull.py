"""Defines the command `kitpress pull`, which fetches the tables that a game names."""

from __future__ import annotations

import click

from kitpress.cli.output import counted, echo, print_findings, printable, tally


@click.command()
@click.argument("game", default=".")
def pull(game: str) -> None:
    """Fetch each table that has a `url` into its `file`. No other command uses the network."""
    from kitpress.findings import Findings
    from kitpress.kit.project import find_game
    from kitpress.pull.tables import pull_tables, remote_tables

    folder, findings = find_game(game), Findings()
    sources, fetched = remote_tables(folder, findings), 0
    for pulled in pull_tables(folder, sources, findings):
        via = "" if pulled.host in pulled.url else f", by way of {pulled.host}"
        state = "" if pulled.changed else " (unchanged)"
        echo(printable(f"Fetched {pulled.file} from {pulled.url}{via}{state}"))
        fetched += 1
    print_findings(findings, folder)
    name = printable(folder.name)
    if findings.failed:
        kept = "every other file is as it was" if fetched else "no file was changed"
        echo(f"{name}: {counted(fetched, 'file')} fetched, and {kept}; {tally(findings)}")
        raise SystemExit(1)
    if not sources:
        echo(f'{name}: nothing to fetch. Give a table an address: {{file: cards.csv, url: "..."}}')
