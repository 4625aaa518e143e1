"""Arranges drawings in rows and columns."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from kitpress.scene.geometry import Matrix, Size
from kitpress.scene.nodes import Drawing, Group, Node


def at(drawing: Drawing, x: float, y: float) -> Node:
    """Returns the drawing with its top left at this point."""
    return Group((drawing.node,), Matrix.move(x, y))


def space(width: float, height: float = 0) -> Drawing:
    """Returns an empty drawing, which only takes up room."""
    return Drawing(Group(()), Size(width, height))


def column(parts: Sequence[Drawing], gap: float = 0, *, align: float = 0) -> Drawing:
    """Puts drawings one under another. `align` is 0 for left, 0.5 for centre and 1 for right."""
    tops = list(accumulate((part.size.height + gap for part in parts), initial=0.0))
    width = max((part.size.width for part in parts), default=0)
    nodes = tuple(
        at(part, (width - part.size.width) * align, top)
        for part, top in zip(parts, tops, strict=False)
    )
    return Drawing(Group(nodes), Size(width, max(0, tops[-1] - gap)))


def row(
    parts: Sequence[Drawing], gap: float = 0, *, align: float = 0, rtl: bool = False
) -> Drawing:
    """Puts drawings side by side. `align` is 0 for top, 0.5 for middle and 1 for bottom."""
    parts = parts[::-1] if rtl else parts
    lefts = list(accumulate((part.size.width + gap for part in parts), initial=0.0))
    height = max((part.size.height for part in parts), default=0)
    nodes = tuple(
        at(part, left, (height - part.size.height) * align)
        for part, left in zip(parts, lefts, strict=False)
    )
    return Drawing(Group(nodes), Size(max(0, lefts[-1] - gap), height))


def grid(parts: Sequence[Drawing], across: int, gap: float = 0, *, rtl: bool = False) -> Drawing:
    """Puts drawings in rows of `across`, in reading order. A shorter row is centred."""
    starts = range(0, len(parts), across)
    return column([row(parts[n : n + across], gap, rtl=rtl) for n in starts], gap, align=0.5)


def balance(parts: Sequence[Drawing], columns: int, height: float) -> list[list[Drawing]]:
    """Divides drawings, in order, among columns that are as short as possible.

    If they do not all fit within `height`, returns as many as do.
    """
    for limit in range(int(sum(part.size.height for part in parts) / columns), int(height)):
        if sum(map(len, filled := _fill(parts, columns, limit))) == len(parts):
            return filled
    return _fill(parts, columns, height)


def _fill(parts: Sequence[Drawing], columns: int, height: float) -> list[list[Drawing]]:
    """Fills one column after another, and stops at the first drawing that does not fit."""
    filled: list[list[Drawing]] = [[] for _ in range(columns)]
    index, used = 0, 0.0
    for part in parts:
        if used + part.size.height > height:
            index, used = index + 1, 0
        if index == columns or part.size.height > height:
            break
        filled[index].append(part)
        used += part.size.height
    return filled
