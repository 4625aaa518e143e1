"""Defines the command `kitpress tag`, which remembers a game as it is printed now."""

from __future__ import annotations

from pathlib import Path

import click

from kitpress import bundled
from kitpress.cli.output import ProgressLine, echo, fail, printable, styled


@click.command()
@click.argument("game")
@click.argument("name")
@click.option("--force", is_flag=True, help="Replace a tag of this name.")
def tag(game: str, name: str, force: bool) -> None:
    """Remember what is printed now, for build --since."""
    from kitpress.findings import Findings, UsageError
    from kitpress.kit.project import Project, find_game
    from kitpress.kit.tags import TAGS, save_tag

    folder, findings = find_game(game), Findings()
    if game in bundled.games() and folder.root != Path(game).resolve():
        raise UsageError(f"{game} comes with kitpress; tag a copy of it, in a folder of your own")
    if project := Project.open(folder, findings):
        with ProgressLine() as progress:
            save_tag(project, name, progress, replace=force)
    if project is None or findings.failed:
        fail(list(findings), folder, "not tagged")
    title = styled(printable(folder.name), bold=True)
    echo(f'{title}: tagged as "{name}", in {folder.root / TAGS}')
    command = f'kitpress build "{game}" --since "{name}"'
    echo(f"  After you change it, `{command}` prints only what changed.")
