"""Lines that are set: where their words go, as scene nodes. Lengths are millimetres."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from kitpress.scene import Box, GlyphRun, Node, Stroke, Word
from kitpress.text.bidi import visual_order
from kitpress.text.shaping import ICON_BEARING, ICON_HEIGHT, Icon, Part, Pen
from kitpress.text.style import Style
from kitpress.text.wrapping import Row

_SLANT = 0.2
_THICKENING = 0.04
_WIDEST_GAP = 1.0
"""Ems. A line that justifying would stretch by more at each gap stays ragged."""
_SHARES = {"center": (0.5, 0.5), "left": (0, 0), "right": (1, 1), "end": (1, 0)}
"""How much of a line's spare room goes on its left, in left-to-right text and in right-to-left."""


@dataclass(slots=True)
class Setting:
    """What the lines of one text have in common."""

    style: Style
    em: float
    measure: float
    leading: float
    middle: float
    """How far above the baseline the middle of a line is."""

    def indent(self, row: Row) -> float:
        _, width, paragraph, _ = row
        share = _SHARES.get(self.style.align, (0, 1))[paragraph.rtl]
        return (self.measure - width * self.em) * share

    def span(self, rows: list[Row], widest: float) -> tuple[float, float]:
        """Where the leftmost line starts, and how far from there the rightmost ends."""
        directions = {row[2].rtl for row in rows}
        if len(directions) > 1 or (self.style.align == "justify" and len(rows) > 1):
            return 0, max(widest, self.measure)
        share = _SHARES.get(self.style.align, (0, 1))[True in directions]
        return (self.measure - widest) * share, widest

    def draw(self, row: Row, x: float, y: float, nodes: list[Node]) -> None:
        """Adds the nodes of a line whose box has its top left at this point."""
        units, width, paragraph, last = row
        parts = [part for unit in units for part in unit.parts]
        if paragraph.mixed:
            parts = _reordered(parts)
        y += self.leading / 2 + self.middle
        if self.style.align == "justify" and not last:
            gaps = _gaps(parts)
            stretch = (self.measure - width * self.em) / max(1, len(gaps))
            if gaps and 0 < stretch < _WIDEST_GAP * self.em:
                for start, end in zip([0, *gaps], [*gaps, len(parts)], strict=True):
                    x = self._draw(parts[start:end], x, y, nodes) + stretch
                return
        self._draw(parts, x + self.indent(row), y, nodes)

    def _draw(self, parts: list[Part], x: float, y: float, nodes: list[Node]) -> float:
        """Adds one run for each change of pen, and returns where the last one ends."""
        em, start = self.em, x
        words: list[Word] = []
        current = None
        for pen, item in parts:
            if pen is not current:
                if words and current:
                    nodes.append(self._run(current, words, start, y))
                current, words, start = pen, [], x
            if isinstance(item, Icon):
                nodes.append(self._icon(item, x, y))
            else:
                words.append(item)
            x += item.advance * em
        if words and current:
            nodes.append(self._run(current, words, start, y))
        return x

    def _run(self, pen: Pen, words: list[Word], x: float, y: float) -> GlyphRun:
        color, halo = pen.color or self.style.color, self.style.halo
        if pen.thicken and not halo:
            halo = Stroke(color, _THICKENING * self.em, join="round")
        return GlyphRun(tuple(words), x, y, self.em, color, _SLANT if pen.slant else 0, halo)

    def _icon(self, icon: Icon, x: float, y: float) -> Node:
        width, height = (icon.advance - 2 * ICON_BEARING) * self.em, ICON_HEIGHT * self.em
        top = y - self.middle - height / 2
        return icon.drawing.placed(Box(x + ICON_BEARING * self.em, top, width, height))


def _reordered(parts: list[Part]) -> list[Part]:
    """From left to right, without the spaces that end the line."""
    while parts and isinstance(last := parts[-1][1], Word) and not last.text.strip(" "):
        parts.pop()
    return [parts[index] for index in visual_order([pen.level for pen, _ in parts])]


def _gaps(parts: list[Part]) -> list[int]:
    """The parts before which a justified line may stretch."""
    texts = [item.text if isinstance(item, Word) else "" for _, item in parts[:-1]]
    return [
        index
        for index, text in enumerate(texts, 1)
        if text.endswith(" ") or "\u2e80" <= text[-1:] < "\uac00" or text[-1:] >= "\uff00"
    ]


class Line(NamedTuple):
    row: Row
    setting: Setting

    @property
    def height(self) -> float:
        return self.setting.leading

    @property
    def width(self) -> float:
        return self.row[1] * self.setting.em

    @property
    def baseline(self) -> float:
        """Down from the top of the line."""
        return self.setting.leading / 2 + self.setting.middle

    def nodes(self, x: float, y: float) -> tuple[Node, ...]:
        """The line, given the top left of the width that it was set in."""
        nodes: list[Node] = []
        self.setting.draw(self.row, x, y, nodes)
        return tuple(nodes)


class Block(NamedTuple):
    """Text set in a width. If the width was not limited, it is that of the widest line."""

    lines: tuple[Line, ...]
    width: float
    """Of the widest line."""
    height: float
    missing: str
    """The characters that no font has."""
    too_wide: bool

    def nodes(self, x: float, y: float) -> tuple[Node, ...]:
        nodes: list[Node] = []
        for index, (row, setting) in enumerate(self.lines):
            setting.draw(row, x, y + index * setting.leading, nodes)
        return tuple(nodes)
