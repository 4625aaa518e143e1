"""Works out an element's new `box` after it is dragged, in the units that it is written in."""

from __future__ import annotations

from collections.abc import Mapping

from kitpress.content import read_measure, read_number
from kitpress.editor.elements import Drawn
from kitpress.editor.offsets import offset_of, short_number, with_offset
from kitpress.editor.splices.yaml_text import Plain
from kitpress.findings import Problem
from kitpress.scene import Box, Matrix

_STACKS = ("row", "column")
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
        return [short_number(a + b) for a, b in zip(measured, changes, strict=True)], bool(written)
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
    if offset_of(side) is not None:
        return with_offset(side, percent if side.endswith("%") else change), False
    try:
        measure = read_measure(side)
    except Problem:
        return short_number(measured + change), "{" in side
    if measure.percent:
        return f"{short_number(measure.value + percent)}%", False
    return short_number(measure.value + change), False
