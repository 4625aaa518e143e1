"""Works out an element's new `box` after it is dragged, in the units that it is written in."""

from __future__ import annotations

import re
from collections.abc import Mapping

from kitpress.content import read_measure, read_number
from kitpress.editor.elements import Drawn
from kitpress.editor.splices.yaml_text import Plain
from kitpress.findings import Problem
from kitpress.scene import Box, Matrix

_STACKS = ("row", "column")
_EXPRESSION = re.compile(r"\{\{\s*((?:(?!\{\{|\}\}).)*?)\s*\}\}(%?)", re.DOTALL)
_WITH_OFFSET = re.compile(r"(\(.*\)) ([+-]) (\d+(?:\.\d+)?)", re.DOTALL)
_TOO_SMALL = 0.005


def dragged_sides(
    drawn: Drawn, keys: Mapping[str, Plain], to: Box, parent: Box, *, mirrored: bool
) -> tuple[list[str], bool]:
    """Returns the four sides that put the element at `to`, and whether an expression is lost.

    `to` is in the element's own frame, which its `rotate` turns.
    """
    old, written = drawn.mapped.box, keys.get("box")
    if angle := read_number(str(keys.get("rotate", ""))):
        x, y = Matrix.turn(angle, old.center).apply(to.center)
        to = to._replace(x=x - to.width / 2, y=y - to.height / 2)
    changes = [new - before for new, before in zip(to, old, strict=True)]
    if mirrored:
        changes[0] = old.right - to.right
    sides = _written_sides(written)
    in_stack = bool(drawn.parents) and drawn.parents[-1].type in _STACKS
    x, y = (0, 0) if in_stack or not written else (old.x - parent.x, old.y - parent.y)
    measured = [x, y, old.width, old.height]
    wholes = parent[2:] * 2
    if sides is None:
        return [_number(a + b) for a, b in zip(measured, changes, strict=True)], bool(written)
    moved = [_moved(*side) for side in zip(sides, changes, wholes, measured, strict=True)]
    return [side for side, _ in moved], any(lost for _, lost in moved)


def _written_sides(written: Plain | None) -> list[str] | None:
    if isinstance(written, str) and "{" not in written:
        written = [side.strip() for side in written.split(",")]
    return list(map(str, written)) if isinstance(written, list) and len(written) == 4 else None


def _moved(side: str, change: float, whole: float, measured: float) -> tuple[str, bool]:
    """Returns one side after a change in millimetres, and whether it was an expression."""
    if abs(change) < _TOO_SMALL:
        return side, False
    percent = 100 * change / (whole or 1)
    if expression := _EXPRESSION.fullmatch(side.strip()):
        code, unit = expression.groups()
        return f"{{{{ {_plus(code, percent if unit else change)} }}}}{unit}", False
    try:
        measure = read_measure(side)
    except Problem:
        return _number(measured + change), "{" in side
    if measure.percent:
        return f"{_number(measure.value + percent)}%", False
    return _number(measure.value + change), False


def _plus(code: str, offset: float) -> str:
    """Returns an expression with a number added. One that an earlier drag added is merged."""
    inner = f"({code})"
    if (earlier := _WITH_OFFSET.fullmatch(code)) and not _outside_brackets(earlier[1]):
        inner, offset = earlier[1], offset + float(earlier[2] + earlier[3])
    return f"{inner} {'-' if offset < 0 else '+'} {_number(abs(offset))}"


def _outside_brackets(code: str) -> str:
    while (shorter := re.sub(r"\([^()]*\)", "", code)) != code:
        code = shorter
    return code


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"
