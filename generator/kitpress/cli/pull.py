"""Defines the command `kitpress pull`, which fetches the tables and icons that a game names."""

from __future__ import annotations

from itertools import chain

import click

from kitpress.cli.output import counted, echo, print_findings, printable, tally


@click.command()
@click.argument("game", default=".")
def pull(game: str) -> None:
    """Fetch the tables that have a `url`, and Iconify's icons. Nothing else uses the network."""
    from kitpress.findings import Findings
    from kitpress.kit.project import find_game
    from kitpress.pull.icons import pull_icons, remote_icons
    from kitpress.pull.tables import pull_tables, remote_tables

    folder, findings = find_game(game), Findings()
    icons, fetched = remote_icons(folder), 0
    sources = remote_tables(folder, findings, expected=not icons)
    for pulled in chain(
        pull_tables(folder, sources, findings), pull_icons(folder, icons, findings)
    ):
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
    if icons and not fetched:
        echo(f"{name}: every icon is already saved")
    elif not sources and not icons:
        echo(f'{name}: nothing to fetch. Give a table an address: {{file: cards.csv, url: "..."}}')
