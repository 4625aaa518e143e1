"""Puts drawings one under another, side by side, and in columns, in either direction."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from kitpress.press.lettering import at
from kitpress.scene import Drawing, Group, Size


def stacked(parts: Sequence[Drawing], gap: float = 0) -> Drawing:
    tops = list(accumulate((part.size.height + gap for part in parts), initial=0.0))
    nodes = tuple(at(part, 0, top) for part, top in zip(parts, tops, strict=False))
    width = max((part.size.width for part in parts), default=0)
    return Drawing(Group(nodes), Size(width, max(0, tops[-1] - gap)))


def abreast(parts: Sequence[Drawing], gap: float, *, rtl: bool, lower: float = 0) -> Drawing:
    """In reading order. `lower` is the share of its spare height that goes above each part."""
    parts = parts[::-1] if rtl else parts
    lefts = list(accumulate((part.size.width + gap for part in parts), initial=0.0))
    height = max(part.size.height for part in parts)
    nodes = tuple(
        at(part, left, (height - part.size.height) * lower)
        for part, left in zip(parts, lefts, strict=False)
    )
    return Drawing(Group(nodes), Size(lefts[-1] - gap, height))


def space(width: float, height: float = 0) -> Drawing:
    return Drawing(Group(()), Size(width, height))


def fill(blocks: Sequence[Drawing], columns: int, height: float) -> list[list[Drawing]]:
    """As many blocks as the columns hold, in order; a block taller than a column is left out."""
    filled: list[list[Drawing]] = [[] for _ in range(columns)]
    column, used = 0, 0.0
    for block in blocks:
        if used + block.size.height > height:
            column, used = column + 1, 0
        if column == columns or block.size.height > height:
            break
        filled[column].append(block)
        used += block.size.height
    return filled


def balance(blocks: Sequence[Drawing], columns: int, height: float) -> list[list[Drawing]]:
    """Like `fill`, but in columns as short as they can be if all the blocks fit."""
    for limit in range(int(sum(block.size.height for block in blocks) / columns), int(height)):
        if sum(map(len, filled := fill(blocks, columns, limit))) == len(blocks):
            return filled
    return fill(blocks, columns, height)
