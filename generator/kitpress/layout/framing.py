"""A picture's `focus`, `zoom` and `flip`: which part of it shows, and which way round."""

from __future__ import annotations

from typing import Annotated

from kitpress.content import Between, MappingNode, Parser, Scalar, Value, read_float
from kitpress.findings import Problem
from kitpress.layout.gradients import read_position
from kitpress.scene import Box, Drawing, Group, Matrix, Node, Point, Size, paths

CENTER = (0.5, 0.5)
_FLIPS = {
    **dict.fromkeys(("horizontal", "x", "true", "yes"), (True, False)),
    **dict.fromkeys(("vertical", "y"), (False, True)),
    **dict.fromkeys(("none", "false", "no"), (False, False)),
    "both": (True, True),
}


def _read_flip(text: str) -> tuple[bool, bool]:
    if (flip := _FLIPS.get(text.strip().lower())) is None:
        hint = "write horizontal, vertical or both"
        raise Problem("bad-value", f'"{text[:40]}" is not a way to flip', hint)
    return flip


def _read_zoom(text: str) -> float:
    number = text.strip().removesuffix("%")
    return read_float(number) / (1 if number == text.strip() else 100)


Flip = Annotated[tuple[bool, bool], Parser(_read_flip, "horizontal, vertical or both")]
Zoom = Annotated[float, Parser(_read_zoom, "a number, such as 1.5"), Between(0.05, 20)]


def read_focus(value: Value | None) -> Point:
    """Reads `[30%, 60%]`, `30 60` or `top left`, as shares of a picture's width and height."""
    if value is None:
        return CENTER
    parts = [value] if isinstance(value, Scalar | MappingNode) else value
    text = " ".join(part if isinstance(part, Scalar) else "?" for part in parts)
    hint = "write two percentages, across and down, such as [50%, 25%]"
    try:
        x, y = read_position(text.lower().replace(",", " ").replace(" %", "%").split())
    except (ValueError, Problem):
        raise Problem("bad-value", "`focus` is a point of the picture", hint, value.at) from None
    if any(not 0 <= at.value <= 100 or (0 < at.value <= 1 and not at.percent) for at in (x, y)):
        raise Problem("bad-value", "`focus` goes from 0% to 100%", hint, value.at)
    return x.value / 100, y.value / 100


def focused(size: Size, box: Box, focus: Point) -> Box:
    """Returns where a picture of this size goes, for its `focus` to be near the box's centre."""
    x = _offset(size.width, box.width, focus[0])
    y = _offset(size.height, box.height, focus[1])
    return Box(box.x + x, box.y + y, *size)


def _offset(length: float, room: float, focus: float) -> float:
    if length <= room:
        return (room - length) * focus
    return min(0, max(room - length, room / 2 - length * focus))


def framed(drawing: Drawing, target: Box, box: Box) -> Group:
    """Returns a drawing stretched over `target`, and cut to `box`."""
    node = Group((drawing.node,), Matrix.between(drawing.size.box, target))
    return node if box.contains(target) else Group((node,), clip=paths.rectangle(box))


def flipped(node: Node, box: Box, flip: Flip) -> Node:
    """Returns a node mirrored about the centre of a box."""
    if not any(flip):
        return node
    (x, y), (a, d) = box.center, (-1 if mirrored else 1 for mirrored in flip)
    return Group((node,), Matrix(a, 0, 0, d, x - a * x, y - d * y))
