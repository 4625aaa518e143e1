"""Defines the command `kitpress place`, which saves the positions of a map's places as CSV."""

from __future__ import annotations

from pathlib import Path

import click

from kitpress.cli.output import counted, echo, fail, print_findings


@click.command()
@click.argument("game", default=".")
@click.option("-o", "--out", type=Path, metavar="FILE", help="Default: places.csv, in the game.")
def place(game: str, out: Path | None) -> None:
    """Save the positions of a map's places, to tune by hand and to build at once."""
    from kitpress.content.serialize import to_csv
    from kitpress.engines.routes import place_command
    from kitpress.files import write_files
    from kitpress.findings import Findings
    from kitpress.kit.project import Project, find_game

    folder, findings = find_game(game), Findings()
    file = place_command.output_file(game, folder, out)
    project = Project.open(folder, findings)
    geometry = place_command.board_geometry(project.engine, folder) if project else None
    if geometry is None or findings.failed:
        fail(tuple(findings), folder, "nothing saved")
    print_findings(findings, folder)
    table = to_csv(place_command.places_table(geometry))
    write_files({file: table}, "Name another file with -o.", overwrite=False)
    echo(f"Wrote {counted(len(geometry.places), 'place')} to {file}")
    echo(place_command.instructions(geometry, folder, file))
