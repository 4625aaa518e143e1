"""The work of `kitpress place`: saves the positions of a map's places as a table."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from kitpress import bundled
from kitpress.content import Folder
from kitpress.engines.interface import Engine
from kitpress.engines.routes.engine import RoutesEngine
from kitpress.engines.routes.placement.board_geometry import BoardGeometry
from kitpress.findings import UsageError


def output_file(game: str, folder: Folder, out: Path | None) -> Path:
    """Returns the CSV file to write, or raises `UsageError`. `game` is the name as typed."""
    if out is None and folder.root in (root.resolve() for root in bundled.games().values()):
        raise UsageError(f"{game} is installed with kitpress. Name a file of your own with -o.")
    file = out or folder.root / "places.csv"
    if file.suffix.lower() != ".csv":
        raise UsageError(f"the table is CSV, so {file} must end in .csv")
    if file.exists():
        raise UsageError(f"{file} already exists. Name another file with -o.")
    return file


def board_geometry(engine: Engine | None, folder: Folder) -> BoardGeometry:
    """Lays out the game's map. Raises `UsageError` if the game has no map."""
    if not isinstance(engine, RoutesEngine):
        raise UsageError(f"{folder.name} has no map: only a game of `engine: routes` has places.")
    return engine.geometry


def places_table(geometry: BoardGeometry) -> Iterator[tuple[object, ...]]:
    """Yields the header of the table, then one row for each place."""
    yield "id", "name", "x", "y", "label", "accept"
    for id_, place in geometry.places.items():
        x, y = (f"{round(length, 2):g}" for length in geometry.layout.places[id_])
        label = place.row.label if place.row else None
        accept = ", ".join(sorted(place.row.at().accept)) if place.row else ""
        yield id_, place.name, x, y, label, accept


def instructions(geometry: BoardGeometry, folder: Folder, file: Path) -> str:
    """Returns the text that tells the user how to make the game read the saved table."""
    inside = file.resolve().is_relative_to(folder.root)
    name = file.resolve().relative_to(folder.root).as_posix() if inside else file.name
    return (
        f"To use them, {'' if inside else 'move it into the game, and '}set these in game.yaml:\n\n"
        f"places: {name}\nboard:\n  size: {geometry.size.width:g} x {geometry.size.height:g}"
    )
