"""Parses SVG path data into an outline of lines and cubic curves."""

from __future__ import annotations

import math
from collections.abc import Iterator

from kitpress.findings import Problem
from kitpress.lazy_regex import lazy_regex
from kitpress.scene import Matrix, Outline, Point, paths
from kitpress.scene.paths import Segment

NUMBER = r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?"
MAX_COORDINATE = 1e7
"""The largest coordinate that is accepted."""
_MAX_DATA = 10_000_000
"""The most characters of path data, which is much slower to parse than the rest of the XML."""

_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_COMMAND = lazy_regex(r"([MLHVCSQTAZmlhvcsqtaz])")
_NUMBERS = lazy_regex(rf"{NUMBER}|[^\s,]")
# An arc's two flags need no space after them.
_ARC = lazy_regex(
    r"[\s,]*+".join([*[f"((?>{NUMBER}))"] * 3, "([01])", "([01])", *[f"((?>{NUMBER}))"] * 2, ""])
)
_HINT = 'path data is commands and their numbers, such as "M 0 0 L 10 0 L 5 8 Z"'


def parse_path(d: str, most: int = _MAX_DATA) -> Outline:
    """Reads up to `most` characters of SVG path data. Raises `Problem`."""
    check_length(len(d), most)
    builder = _PathBuilder()
    before, *parts = _COMMAND.split(d)
    if before.strip() or (parts and parts[0] not in "Mm"):
        raise Problem("syntax", f'the path "{d.strip()[:30]}" does not start with M', _HINT)
    for letter, text in zip(parts[::2], parts[1::2], strict=True):
        verb = letter.upper()
        for values in _arguments(verb, text):
            builder.draw(verb, builder.absolute(verb, values) if letter.islower() else values)
            verb = "L" if verb == "M" else verb
    return tuple(builder.steps)


def check_length(characters: int, most: int = _MAX_DATA) -> None:
    """Raises `Problem` if there is too much path data."""
    if characters > most:
        message = f"this drawing has over {most:,} characters of path data"
        raise Problem("limit", message, "simplify it, or export it as a PNG")


def read_numbers(text: str) -> list[float]:
    """Parses a list of numbers, separated as in SVG. Raises `ValueError`."""
    values = list(map(float, _NUMBERS.findall(text)))
    if values and (max(values) > MAX_COORDINATE or min(values) < -MAX_COORDINATE):
        raise ValueError(text)
    return values


def _arguments(verb: str, text: str) -> list[list[float]]:
    arity = _ARITY[verb]
    try:
        values = read_numbers(" ".join(_arc_tokens(text)) if verb == "A" else text)
    except ValueError:
        raise Problem("syntax", f'cannot read "{verb}{text[:40]}" in a path', _HINT) from None
    if len(values) == arity:
        return [values]
    if not arity or not values or len(values) % arity:
        message = f"in a path, {verb} takes {arity} numbers at a time, and has {len(values)}"
        raise Problem("syntax", message, _HINT)
    return [values[at : at + arity] for at in range(0, len(values), arity)]


def _arc_tokens(text: str) -> Iterator[str]:
    at = len(text) - len(text.lstrip())
    while at < len(text):
        if not (match := _ARC.match(text, at)):
            raise ValueError(text)
        yield from match.groups()
        at = match.end()


class _PathBuilder:
    """Builds an outline from path commands, keeping track of the current point."""

    def __init__(self) -> None:
        self.steps: list[tuple[str, Segment]] = []
        self.at = self.start = self.control = (0.0, 0.0)
        self.last = ""

    def absolute(self, verb: str, values: list[float]) -> list[float]:
        x, y = self.at
        if verb == "V":
            return [values[0] + y]
        if verb == "A":
            return [*values[:5], values[5] + x, values[6] + y]
        return [value + (y if index & 1 else x) for index, value in enumerate(values)]

    def draw(self, verb: str, values: list[float]) -> None:
        if self.last == "Z" and verb not in "MZ":
            self.steps.append(("M", self.start))
        if verb == "Z":
            self.steps.append(("Z", ()))
            self.at = self.start
        elif verb in "MLHV":
            if verb in "HV":
                values = [values[0], self.at[1]] if verb == "H" else [self.at[0], values[0]]
            self.at = values[0], values[1]
            self.steps.append(("M" if verb == "M" else "L", self.at))
            if verb == "M":
                self.start = self.at
        else:
            if verb == "A":
                self.steps += _arc(self.at, values)
            else:
                self._curve(verb, values)
            self.at = values[-2], values[-1]
        self.last = verb

    def _curve(self, verb: str, values: list[float]) -> None:
        x, y = self.at
        if verb in "ST":
            smooth = self.last in (("C", "S") if verb == "S" else ("Q", "T"))
            u, v = self.control if smooth else self.at
            values = [2 * x - u, 2 * y - v, *values]
        u, v, end_x, end_y = values[-4:]
        self.control = u, v
        if verb in "QT":
            first = (x + 2 * u) / 3, (y + 2 * v) / 3
            values = [*first, (end_x + 2 * u) / 3, (end_y + 2 * v) / 3, end_x, end_y]
        self.steps.append(("C", tuple(values)))


def _arc(start: Point, values: list[float]) -> Outline:
    """Converts an elliptical arc to curves, in the space where it is a circle of radius 1."""
    rx, ry, tilt, large, clockwise = abs(values[0]), abs(values[1]), *values[2:5]
    end = values[5], values[6]
    if math.dist(start, end) < 1e-9:
        return ()
    if min(rx, ry) < 1e-6:
        return (("L", end),)
    x, y = Matrix.turn(-tilt).apply(((start[0] - end[0]) / 2, (start[1] - end[1]) / 2))
    half_chord = math.hypot(x / rx, y / ry)
    if half_chord > 1:
        rx, ry, half_chord = rx * half_chord, ry * half_chord, 1
    x, y = x / rx, y / ry
    side = math.sqrt(1 - half_chord**2) / half_chord * (1 if large != clockwise else -1)
    center = side * y, -side * x
    angle = math.degrees(math.atan2(y - center[1], x - center[0]))
    sweep = 2 * math.degrees(math.asin(half_chord))
    sweep = (360 - sweep if large else sweep) * (1 if clockwise else -1)
    middle = Matrix.move((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    place = Matrix(rx, 0, 0, ry).then(Matrix.turn(tilt)).then(middle)
    return paths.transformed(paths.arc(center, 1, angle, sweep)[1:], place)
