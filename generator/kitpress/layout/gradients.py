"""Reads CSS's `linear-gradient()` and `radial-gradient()`, and fits them to a box."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from kitpress.content import Measure, read_measure, read_number
from kitpress.findings import Problem
from kitpress.scene import Box, Color, Gradient, Matrix, Paint, Point

MAX_STOPS = 100
_MAX_LENGTH = 10_000
_FADE_STEPS = 8
_SIDES = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_EXTENTS = ("closest-side", "closest-corner", "farthest-side", "farthest-corner")
_MIDDLE = Measure(50, True)
_EXAMPLES = {
    "linear-gradient": "write linear-gradient(to right, red, blue), or an angle such as 45deg",
    "radial-gradient": "write radial-gradient(white, blue), or begin with: circle at 50% 30%",
}

_Stops = Sequence[tuple[float, Color]]


class _Linear(NamedTuple):
    """A direction: towards a side or a corner, or else degrees clockwise from the top."""

    towards: Point | None = (0, 1)
    angle: float = 0

    def geometry(self, box: Box) -> tuple[Gradient, float]:
        """Returns a gradient with no stops, and the length of its line."""
        angle = math.radians(self.angle)
        if self.towards:  # The other two corners get the middle colour.
            angle = math.atan2(self.towards[0] * box.height, -self.towards[1] * box.width)
        dx, dy = round(math.sin(angle), 9), round(-math.cos(angle), 9)
        half, (x, y) = (abs(box.width * dx) + abs(box.height * dy)) / 2, box.center
        start, end = (x - dx * half, y - dy * half), (x + dx * half, y + dy * half)
        return Gradient((), start, end), 2 * half


class _Radial(NamedTuple):
    circle: bool = False
    extent: str = "farthest-corner"
    radii: tuple[Measure, ...] = ()
    center: tuple[Measure, Measure] = (_MIDDLE, _MIDDLE)

    def geometry(self, box: Box) -> tuple[Gradient, float]:
        """Returns a gradient with no stops, and its horizontal radius."""
        x, y = self.center[0].of(box.width), self.center[1].of(box.height)
        pick = min if self.extent.startswith("closest") else max
        rx, ry = pick(abs(x), abs(box.width - x)), pick(abs(y), abs(box.height - y))
        corner = self.extent.endswith("corner")
        if self.radii:
            rx, ry = self.radii[0].of(box.width), self.radii[-1].of(box.height)
            ry = rx if len(self.radii) == 1 else ry
        elif self.circle:
            rx = ry = math.hypot(rx, ry) if corner else pick(rx, ry)
        elif corner:
            rx, ry = rx * math.sqrt(2), ry * math.sqrt(2)
        if min(rx, ry) <= 0:
            return Gradient((), (0, 0), (0, 0)), 0
        place = Matrix(1, 0, 0, ry / rx, box.x + x, box.y + y)
        return Gradient((), (0, 0), (0, 0), (0, rx), place), rx


class BoxGradient(NamedTuple):
    """A gradient as CSS describes it. It takes its size and place from a box."""

    form: _Linear | _Radial
    stops: tuple[tuple[Measure | None, Color], ...]

    def within(self, box: Box) -> Paint:
        gradient, length = self.form.geometry(box)
        if length <= 0:
            return self.stops[-1][1]
        offsets = _spread([at.of(length) / length if at else None for at, _ in self.stops])
        stops = _faded(list(zip(offsets, (color for _, color in self.stops), strict=True)))
        # Exporters take offsets from 0 to 1, so the line grows to hold all the stops.
        low, high = 0 if gradient.radii else min(0, offsets[0]), max(1, offsets[-1])
        (x, y), (end_x, end_y) = gradient.start, gradient.end
        start, end = ((x + (end_x - x) * at, y + (end_y - y) * at) for at in (low, high))
        scaled = tuple((max(0, (at - low) / (high - low)), color) for at, color in stops)
        radii = gradient.radii and (0, length * high)
        return Gradient(scaled, start, end, radii, gradient.transform)


def is_gradient(text: str) -> bool:
    return "(" in text and text.partition("(")[0].strip().lower().endswith("gradient")


def read_gradient(text: str, read_color: Callable[[str], Color]) -> BoxGradient:
    """Reads a gradient. `read_color` reads the colour of each stop. Raises `Problem`."""
    kind = text.partition("(")[0].strip().lower()
    if kind not in _EXAMPLES:
        hint = "write linear-gradient(...) or radial-gradient(...)"
        raise Problem("bad-value", f'there is no "{kind[:40]}"', hint)
    first, *rest = _arguments(text, kind)
    try:
        words = [word.lower() for word in first]
        form = _linear(words) if kind == "linear-gradient" else _radial(words)
    except ValueError:
        message = f'a gradient cannot begin with "{" ".join(first)[:40]}"'
        raise Problem("bad-value", message, _EXAMPLES[kind]) from None
    parts = rest if form else [first, *rest]
    stops = tuple(stop for words in parts for stop in _read_stop(words, read_color))
    if len(stops) < 2:
        raise Problem("bad-value", "a gradient needs two colours or more", _EXAMPLES[kind])
    if len(stops) > MAX_STOPS:
        raise Problem("limit", f"a gradient has more than {MAX_STOPS} colours", "use fewer")
    return BoxGradient(form or (_Linear() if kind == "linear-gradient" else _Radial()), stops)


def _arguments(text: str, kind: str) -> list[list[str]]:
    """Returns the words of each argument. A colour such as `rgb(0, 0, 0)` is one word."""
    import tinycss2  # type: ignore[import-untyped]

    if len(text) > _MAX_LENGTH or text.count("(") > MAX_STOPS + 1:
        raise Problem("limit", f"a gradient has more than {MAX_STOPS} colours", "use fewer")
    call = tinycss2.parse_one_component_value(text.strip().removesuffix(";"), skip_comments=True)
    if call.type != "function" or text.count("(") != text.count(")"):
        hint = f"{_EXAMPLES[kind]}; within {{ }} or [ ], put it in quotes"
        raise Problem("bad-value", f'"{text[:40]}" is not a whole gradient', hint)
    arguments = [[""]]
    for token in call.arguments:
        if token == ",":
            arguments.append([""])
        elif token.type == "whitespace":
            arguments[-1].append("")
        else:
            arguments[-1][-1] += f"#{token.value}" if token.type == "hash" else token.serialize()
    return [[word for word in words if word] for words in arguments]


def _linear(words: list[str]) -> _Linear | None:
    """Returns the direction that these words give, or None if they are a stop."""
    if not words or not (words[0] in ("to", "from", *_SIDES) or _is_figure(words[0])):
        return None
    if words[0] == "to" and words[1:] and all(word in _SIDES for word in words[1:]):
        x, y = (sum(_SIDES[word][axis] for word in words[1:]) for axis in (0, 1))
        if bool(x) + bool(y) == len(words) - 1:
            return _Linear((x, y))
    unit = next((unit for unit in _DEGREES if words[0].endswith(unit)), "")
    if len(words) > 1 or (number := read_number(words[0].removesuffix(unit))) is None:
        raise ValueError
    return _Linear(None, number * _DEGREES.get(unit, 1))


def _radial(words: list[str]) -> _Radial | None:
    """Returns the shape that these words give, or None if they are a stop."""
    known = ("circle", "ellipse", *_EXTENTS)
    if not words or not (words[0] in ("at", "to", "center", *known) or _is_figure(words[0])):
        return None
    split = words.index("at") if "at" in words else len(words)
    shape, place = words[:split], words[split + 1 :]
    radii = tuple(read_measure(word) for word in shape if _is_figure(word))
    if len(radii) > 2 or len(radii) + sum(word in known for word in shape) < len(shape):
        raise ValueError
    extent = next((word for word in shape if word in _EXTENTS), "farthest-corner")
    return _Radial("circle" in shape, extent, radii, read_position(place))


def read_position(words: Sequence[str]) -> tuple[Measure, Measure]:
    """Reads a point as CSS does: `30% 60%`, `top` or `bottom left`. Raises `ValueError`."""
    x, y, *extra = [*words, "center", "center"][: max(2, len(words))]
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    if extra:
        raise ValueError
    return _coordinate(x, "left", "right"), _coordinate(y, "top", "bottom")


def _coordinate(word: str, first: str, last: str) -> Measure:
    shares = {first: 0, "center": 50, "centre": 50, "middle": 50, last: 100}
    if word in shares:
        return Measure(shares[word], True)
    if not _is_figure(word):
        raise ValueError
    return read_measure(word)


def _is_figure(word: str) -> bool:
    return word.lstrip("+-.")[:1].isdecimal()


def _read_stop(
    words: list[str], read_color: Callable[[str], Color]
) -> list[tuple[Measure | None, Color]]:
    """Reads a colour with up to two positions. A name of the palette may have spaces."""
    name, positions = list(words), list[Measure | None]()
    while len(name) > 1 and len(positions) < 2 and _is_figure(name[-1]):
        positions.insert(0, read_measure(name.pop()))
    color = read_color(" ".join(name))
    return [(position, color) for position in positions or [None]]


def _spread(given: list[float | None]) -> list[float]:
    """Returns offsets that never fall. Stops with no position are spaced evenly."""
    known = {0: 0.0, len(given) - 1: 1.0}
    known |= {index: at for index, at in enumerate(given) if at is not None}
    offsets = [known[0]]
    for first, last in pairwise(sorted(known)):
        start, step = offsets[-1], max(0, known[last] - offsets[-1]) / (last - first)
        offsets += [start + step * count for count in range(1, last - first + 1)]
    return offsets


def _faded(stops: _Stops) -> _Stops:
    """Adds stops so that a colour counts as much as it is opaque, as in CSS.

    Without them, PDF and SVG would fade from red to `transparent` through grey.
    """
    faded = []
    for (start, first), (end, last) in pairwise(stops):
        first = first if first.alpha else last._replace(alpha=0)
        last = last if last.alpha else first._replace(alpha=0)
        steps = 1 if first.alpha == last.alpha or first[:3] == last[:3] else _FADE_STEPS
        shares = [step / steps for step in range(1, steps)]
        between = [(start + (end - start) * at, first.blended(last, at)) for at in shares]
        faded += [(start, first), *between, (end, last)]
    return [stop for index, stop in enumerate(faded) if not index or stop != faded[index - 1]]
