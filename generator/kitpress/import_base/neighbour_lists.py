"""Reads a text file in which each place is followed by the lines that list its neighbours."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace

from kitpress.content import read_number
from kitpress.content.cell_grid import Record
from kitpress.content.delimited import DelimitedGrid

_BULLET = re.compile(r"\s*[-*|>+]+\s*|\s+")
_SEPARATOR = re.compile(r"[;,\t|]")
_MAX_NOTES, _MAX_LINES = 10, 5000
_Cells = tuple[str, ...]


def split_neighbour_lists(grid: DelimitedGrid) -> list[DelimitedGrid] | None:
    """Returns the places and the routes, or None for a file of another shape.

    A place's line holds its name and its position. Notes at the top stay above the
    places. Any other line that names no neighbour means that the file has another shape.
    """
    lines = [(n, line.rstrip()) for n, line in enumerate(grid.text.split("\n"), 1) if line.strip()]
    if len(lines) > _MAX_LINES:
        return None
    places = {n: cells for n, line in lines if _is_place(line, cells := _cells(line))}
    names = {cells[0] for cells in places.values()}
    if len(names) < max(3, len(places)):
        return None
    kept: list[Record] = []
    routes: list[Record] = []
    start = ""
    for number, line in lines:
        if number in places:
            start = places[number][0]
            kept.append((number, places[number]))
        elif start and (neighbours := _neighbours(line, names)):
            routes += [(number, (start, *cells)) for cells in neighbours]
        elif routes or len(kept) > _MAX_NOTES:
            return None
        else:
            kept, start = [(n, (text,)) for n, text in lines if n <= number], ""
    # A list of routes under a list of places would seem to start all of them at the last place.
    if len(routes) < len(names) - 1 or len({cells[0] for _, cells in routes}) * 4 <= len(names):
        return None
    return [replace(grid, records=records) for records in (kept, routes)]


def _cells(text: str) -> _Cells:
    """Splits at separators, or else at spaces. A name at the start may have several words."""
    if _SEPARATOR.search(text):
        return tuple(cell.strip() for cell in _SEPARATOR.split(text))
    words = text.split()
    end = next((i for i, word in enumerate(words) if read_number(word) is not None), len(words))
    return " ".join(words[:end]), *words[end:]


def _is_place(line: str, cells: _Cells) -> bool:
    is_number = [read_number(cell) is not None for cell in cells[:4]]
    return is_number == [False, True, True] and bool(cells[0]) and not _BULLET.match(line)


def _neighbours(line: str, names: Collection[str]) -> list[_Cells]:
    """Returns the cells of each neighbour on a line, or nothing if the line lists none."""
    line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    if (cells := _cells(line))[0] in names:
        return [cells]
    found = [_named(item.split(), names) for item in _SEPARATOR.split(line) if item.strip()]
    return found if all(found) else []


def _named(words: list[str], names: Collection[str]) -> _Cells:
    """Returns the longest name that the words begin with, then each of the other words."""
    for end in range(min(len(words), 6), 0, -1):
        if (name := " ".join(words[:end])) in names:
            return name, *words[end:]
    return ()
