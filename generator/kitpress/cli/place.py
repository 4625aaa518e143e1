"""`kitpress place`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitpress.cli.output import counted, echo, print_findings, printable, tally

if TYPE_CHECKING:
    from kitpress.engines.routes.placement.geometry import BoardGeometry


@click.command()
@click.argument("game", default=".")
@click.option("-o", "--out", type=Path, metavar="FILE", help="Default: places.csv, in the game.")
def place(game: str, out: Path | None) -> None:
    """Save the positions of a map's places, to tune by hand and to build at once."""
    from kitpress import bundled
    from kitpress.engines.routes.engine import RoutesEngine
    from kitpress.files import write_files
    from kitpress.findings import Findings, UsageError
    from kitpress.kit.project import Project, find_game
    from kitpress.scaffold.writing import to_csv

    folder, findings = find_game(game), Findings()
    if out is None and folder.root in (root.resolve() for root in bundled.games().values()):
        raise UsageError(f"{game} is installed with kitpress. Name a file of your own with -o.")
    file = out or folder.root / "places.csv"
    if file.suffix.lower() != ".csv":
        raise UsageError(f"the table is CSV, so {file} must end in .csv")
    if file.exists():
        raise UsageError(f"{file} already exists. Name another file with -o.")
    project = Project.open(folder, findings)
    if project and not isinstance(project.engine, RoutesEngine):
        raise UsageError(f"{folder.name} has no map: only a game of `engine: routes` has places.")
    geometry = (
        project.engine.geometry if project and isinstance(project.engine, RoutesEngine) else None
    )
    print_findings(findings, folder)
    if geometry is None or findings.failed:
        echo(f"{printable(folder.name)}: nothing saved; {tally(findings)}")
        raise SystemExit(1)
    write_files({file: to_csv(_table(geometry))}, "Name another file with -o.", overwrite=False)
    inside = file.resolve().is_relative_to(folder.root)
    name = file.resolve().relative_to(folder.root).as_posix() if inside else file.name
    echo(f"Wrote {counted(len(geometry.places), 'place')} to {file}")
    echo(f"To use them, {'' if inside else 'move it into the game, and '}set these in game.yaml:\n")
    echo(f"places: {name}\nboard:\n  size: {geometry.size.width:g} x {geometry.size.height:g}")


def _table(geometry: BoardGeometry) -> Iterator[tuple[object, ...]]:
    yield "id", "name", "x", "y", "label", "accept"
    for id_, each in geometry.places.items():
        x, y = (f"{round(length, 2):g}" for length in geometry.survey.places[id_])
        label = each.row.label if each.row else None
        accept = ", ".join(sorted(each.row.at().accept)) if each.row else ""
        yield id_, each.name, x, y, label, accept
