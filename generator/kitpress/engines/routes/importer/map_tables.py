"""Reads a map's routes, tickets and approximate positions from its sheets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.content import quoted, read_float, read_int, read_number
from kitpress.engines.routes.importer.classify import link_roles
from kitpress.engines.routes.importer.colors import color_key
from kitpress.engines.routes.model import MAX_LENGTH
from kitpress.engines.routes.names import plain
from kitpress.engines.routes.placement import gathered, mercator
from kitpress.findings import Origin, Problem, UsageError
from kitpress.import_base.request import Corrections, Guess
from kitpress.import_base.roles import Roles, is_figures, is_numeric, is_wordy
from kitpress.import_base.sheets import Column, Sheet
from kitpress.import_base.vocabulary import NO, PLACES, YES
from kitpress.scene import Point


class Path(NamedTuple):
    start: str
    end: str
    length: int
    colors: tuple[str, ...]
    """Only a family path has more than one."""
    kind: str
    locomotives: int


class Ticket(NamedTuple):
    start: str
    end: str
    points: int | None


class _Line:
    """One row of a sheet, read by role."""

    def __init__(self, roles: Roles, index: int) -> None:
        self._roles, self._row = roles, roles.sheet.table.rows[index]

    def text(self, role: str) -> str:
        column = self._roles.get(role)
        return " ".join(self._row.cells[column.position].split()) if column else ""

    def at(self, role: str = "") -> Origin:
        column = self._roles.get(role)
        return self._row.at(column.position if column else None)

    def required(self, role: str) -> str:
        if not (text := self.text(role)):
            raise Problem("bad-value", f'"{role}" is missing', "fill it in", self.at(role))
        return text

    def number(self, role: str, read: type[int] | type[float] = int) -> float:
        try:
            return (read_int if read is int else read_float)(self.required(role))
        except Problem as problem:
            problem.at = self.at(role)
            raise


@dataclass
class MapTables:
    corrections: Corrections
    paths: list[Path] = field(default_factory=list)
    tickets: list[Ticket] = field(default_factory=list)
    rough: dict[str, Point] = field(default_factory=dict)
    _names: dict[str, str] = field(default_factory=dict)
    """The spelling to print, by the plain form of a place's name or id."""

    def read(self, kind: str, sheet: Sheet) -> list[Guess]:
        """Places come first, as they spell the names. Raises for a sheet with errors."""
        guesses = getattr(self, f"_read_{kind}")(sheet)
        sheet.require_sound()
        return list(guesses)

    def _lines(self, roles: Roles, *required: str) -> Iterator[_Line]:
        for role in required:
            if not roles.get(role):
                raise UsageError(
                    f'{roles.sheet.name} has no column for "{role}". Name one with '
                    f"--column {role}=HEADER, or say what the table holds with --as."
                )
        return (_Line(roles, index) for index in range(len(roles.sheet.table.rows)))

    def _ends(self, line: _Line) -> tuple[str, str]:
        start, end = (self._name(line.required(role)) for role in ("from", "to"))
        if start == end:
            message = f"both ends are {quoted(end)}"
            raise Problem("bad-value", message, "name two different places", line.at("to"))
        return start, end

    def _name(self, text: str) -> str:
        return self._names.setdefault(plain(text), text)

    def _read_routes(self, sheet: Sheet) -> list[Guess]:
        roles = link_roles(sheet, self.corrections)
        if not roles.get("length"):
            roles.take("length", roles.found.pop("points", None))
        roles.by_cells("length", is_figures)
        lines = list(self._lines(roles, "from", "to", "length"))
        written = {color for line in lines for color in _colors_of(line)}
        key = color_key(written, self.corrections.colors)
        for line in lines:
            with sheet.findings.catching(line.at()):
                self.paths += self._paths(line, key)
        read_as = ", ".join(f"{a} {b}" for a, b in key.items() if a and a.casefold() != b)
        if written == {""}:
            read_as = "none given, so any colour pays for any route"
        colors = [Guess("colours", read_as, "--color K=black")] if read_as else []
        others = {line.text("tunnel") for line in lines if _kind_of(line) is None}
        plain_kinds = [Guess("plain routes", ", ".join(sorted(others)))] if others else []
        return [*roles.guesses(), *colors, *plain_kinds, *_left_out(roles)]

    def _paths(self, line: _Line, key: dict[str, str | None]) -> list[Path]:
        length = int(line.number("length"))
        if not 1 <= length <= MAX_LENGTH:
            message = f"a route cannot have {length} spaces"
            hint = f"give its length in trains, from 1 to {MAX_LENGTH}"
            raise Problem("bad-value", message, hint, line.at("length"))
        colors = []
        for written in _colors_of(line):
            if (color := key[written]) is None:
                message = f"{quoted(written)} is not a colour"
                hint = f'say what it stands for, as in --color "{written}=red"'
                raise Problem("bad-value", message, hint, line.at("color"))
            colors.append(color)
        kind, locomotives = _kind_of(line) or "", _locomotives_of(line)
        if kind == "ferry":
            kind, locomotives = "", locomotives or 1
        by_path = [tuple(colors)] if kind == "family" else [(color,) for color in colors]
        return [Path(*self._ends(line), length, each, kind, locomotives) for each in by_path]

    def _read_tickets(self, sheet: Sheet) -> list[Guess]:
        roles = link_roles(sheet, self.corrections)
        if roles.is_open("points"):
            roles.take("points", roles.get("length"))
        roles.by_cells("points", is_figures)
        for role in set(roles.found) - {"from", "to", "points"}:
            if (column := roles.found.pop(role)) is not roles.get("points"):
                roles.spare.append(column)
        for line in self._lines(roles, "from", "to"):
            with sheet.findings.catching(line.at()):
                points = int(line.number("points")) if line.text("points") else None
                self.tickets.append(Ticket(*self._ends(line), points))
        return [*roles.guesses(), *_left_out(roles)]

    def _read_places(self, sheet: Sheet) -> list[Guess]:
        roles = _place_roles(sheet, self.corrections)
        axes = ("lat", "lon") if roles.get("lat") and roles.get("lon") else ("x", "y")
        upwards, how = _direction(roles, self.corrections.y_axis)
        for line in self._lines(roles, "name"):
            with sheet.findings.catching(line.at()):
                name = self._name(line.required("name"))
                self._names.setdefault(plain(line.text("id")), name)
                if all(map(line.text, axes)):
                    a, b = (line.number(axis, float) for axis in axes)
                    self.rough[name] = (
                        mercator(a, b) if "lat" in axes else (a, -b if upwards else b)
                    )
        if "lat" in axes:
            self.rough = gathered(self.rough)
        return [*roles.guesses(), *how, *_left_out(roles)]


def _kind_of(line: _Line) -> str | None:
    """The column may name a kind, or say whether it is a tunnel. None for any other word."""
    text = line.text("tunnel").casefold()
    if text in ("tunnel", "family", "ferry"):
        return text
    if text in YES or read_number(text) == 1:
        return "tunnel"
    return "" if text in NO or read_number(text) == 0 else None


def _locomotives_of(line: _Line) -> int:
    text = line.text("locomotives").casefold()
    if text in (*YES, "ferry"):
        return 1
    return 0 if text in NO else int(line.number("locomotives"))


def _colors_of(line: _Line) -> list[str]:
    """A double route may be one row, with two colours."""
    cells = f"{line.text('color')}/{line.text('color2')}"
    return [color.strip() for color in re.split(r"[/,;+&|]", cells) if color.strip()] or [""]


def _left_out(roles: Roles) -> list[Guess]:
    columns = sorted((column for column in roles.spare if column.values), key=lambda c: c.position)
    return [Guess("left out", ", ".join(column.header for column in columns))] if columns else []


def _place_roles(sheet: Sheet, corrections: Corrections) -> Roles:
    roles = Roles(sheet, PLACES, corrections.columns)
    roles.by_header("name", is_wordy)
    roles.by_word("name", is_wordy)
    roles.by_cells("name", is_wordy)
    roles.by_header("id")
    for role in ("lat", "lon", "x", "y"):
        roles.by_header(role, is_numeric)
        roles.by_word(role, is_numeric)
    figures = [column for column in roles.spare if is_figures(column)][:2]
    if len(figures) == 2 and not roles.found.keys() & {"lat", "lon", "x", "y"}:
        for role, column in zip(_axes(*figures), figures, strict=True):
            roles.take(role, column)
    return roles


def _axes(first: Column, second: Column) -> tuple[str, str]:
    """Degrees have decimals, and stay within the globe; fractions stay within 1."""
    reach = [max(map(abs, column.numbers)) for column in (first, second)]
    has_decimals = any(number % 1 for number in first.numbers + second.numbers)
    if has_decimals and 1.5 < max(reach) <= 180 and min(reach) <= 90:
        return ("lat", "lon") if reach[0] <= 90 else ("lon", "lat")
    return "x", "y"


def _direction(roles: Roles, stated: str) -> tuple[bool, list[Guess]]:
    """Pixels run down a picture; fractions and negative numbers come from plots, which run up."""
    x, y = roles.get("x"), roles.get("y")
    if not x or not y or roles.get("lat"):
        return False, []
    numbers = x.numbers + y.numbers
    are_fractions = max(numbers, default=0) <= 1.5
    upwards = stated == "up" if stated else are_fractions or min(numbers) < 0
    outcome = (
        f"{'fractions' if are_fractions else 'pixels'}, with y {'up' if upwards else 'down'}wards"
    )
    return upwards, [Guess("positions", outcome, f"--y-axis {'down' if upwards else 'up'}")]
