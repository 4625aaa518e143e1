"""Draws the lines on a board: roads, rivers, walls and arrows."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, NamedTuple

from kitpress.content import Between, Length, Model, keyed
from kitpress.findings import Problem
from kitpress.layout.context import RenderContext
from kitpress.scene import BLACK, WHITE, Color, Matrix, Node, Outline, Point, Shape, Stroke, paths

LineKind = Literal["road", "river", "wall", "line", "arrow"]

_WIDTHS = {"road": 0.13, "river": 0.15, "wall": 0.1, "line": 0.04, "arrow": 0.085}
"""As a share of a cell's size."""
_COLORS = {"road": "#f3e3bd", "river": "#7cbfe6", "wall": "ink", "line": "ink", "arrow": "accent"}


@keyed
class LineKeys(Model):
    """The keys that say how a line looks. A palette entry named as its kind is its colour."""

    kind: LineKind | None = None
    color: str = ""
    width: Annotated[Length, Between(0.05, 200)] | None = None
    dashed: bool = False


class BoardLine(NamedTuple):
    outline: Outline
    kind: LineKind
    color: Color
    width: float
    dashed: bool
    head: Outline = ()


def board_line(
    keys: LineKeys, kind: LineKind, size: float, outline: Outline, context: RenderContext
) -> BoardLine:
    """Returns a line with the look that its keys give. `kind` and a cell's `size` give the rest."""
    kind = keys.kind or kind
    try:
        color = context.color(keys.color) if keys.color else context.color(kind, _COLORS[kind])
    except Problem as problem:
        problem.at = keys.at("color")
        raise
    return BoardLine(outline, kind, color, keys.width or size * _WIDTHS[kind], keys.dashed)


def as_arrow(line: BoardLine, start: Point, end: Point, margin: float, bend: float) -> BoardLine:
    """Returns the line as an arrow between two points, which stops `margin` short of each.

    It bulges to its left by up to half of `bend`, or to its right if that is negative.
    """
    (x0, y0), (x1, y1), length = start, end, math.dist(start, end)
    bulge = math.copysign(min(abs(bend), length * 0.55), bend) / (length or 1)
    control = (x0 + x1) / 2 + (y1 - y0) * bulge, (y0 + y1) / 2 - (x1 - x0) * bulge
    margin, head = min(margin, length / 4), min(line.width * 3.4, length / 3)
    start, tip = _towards(start, control, margin), _towards(end, control, margin)
    neck = _towards(tip, control, head * 0.7)
    first, second = (_towards(p, control, math.dist(p, control) * 2 / 3) for p in (start, neck))
    angle = math.degrees(math.atan2(tip[1] - control[1], tip[0] - control[0]))
    unit = paths.polygon([(0, 0), (-1, 0.52), (-0.76, 0), (-1, -0.52)])
    place = Matrix.scale(head).then(Matrix.turn(angle)).then(Matrix.move(*tip))
    curve: Outline = (("M", start), ("C", (*first, *second, *neck)))
    return line._replace(outline=curve, head=paths.transformed(unit, place))


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / (math.dist(start, goal) or 1)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def draw_lines(lines: Iterable[BoardLine], cap: Literal["butt", "round"]) -> Iterator[Node]:
    """Draws lines. All of a kind get their borders first, so that they merge where they meet."""
    listed = list(lines)
    for kind in ("river", "road", "wall", "line", "arrow"):
        own = [line for line in listed if line.kind == kind]
        for line in own:
            if kind in ("road", "river"):
                edge = line.color.mixed(BLACK, 0.55 if kind == "road" else 0.3)
                yield _stroked(line, edge, line.width, cap)
            elif kind == "arrow":
                yield _stroked(line, WHITE, line.width * 1.6, cap)
                yield Shape(line.head, WHITE, Stroke(WHITE, line.width * 0.6, join="round"))
        for line in own:
            yield _stroked(line, line.color, line.width * _core(line), cap)
            if line.head:
                yield Shape(line.head, line.color)


def _core(line: BoardLine) -> float:
    """Returns the share of a line's width that lies inside its border."""
    return 1 - min(0.3, 0.9 / line.width) if line.kind in ("road", "river") else 1


def _stroked(line: BoardLine, color: Color, width: float, cap: Literal["butt", "round"]) -> Node:
    dash = (line.width * 1.2, line.width * 2) if line.dashed else ()
    return Shape(line.outline, None, Stroke(color, width, cap, "round", dash))
