"""Lines that are set: where their words go, as scene nodes. Lengths are millimetres."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from kitpress.scene import Box, GlyphRun, Node, Stroke, Word
from kitpress.text.bidi import visual_order
from kitpress.text.paragraphs import WORD, Paragraph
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

    def span(self, paragraphs: list[Paragraph], widest: float) -> tuple[float, float]:
        """Where the leftmost line starts, and how far from there the rightmost ends."""
        rtl = bool(paragraphs) and paragraphs[0].rtl
        if len(paragraphs) > 1 and any(paragraph.rtl != rtl for paragraph in paragraphs):
            return 0, max(widest, self.measure)
        return (self.measure - widest) * _SHARES.get(self.style.align, (0, 1))[rtl], widest

    def draw(self, rows: Iterable[Row], x: float, y: float) -> tuple[Node, ...]:
        """Lines, one under another, from the top left of the first."""
        nodes: list[Node] = []
        align, em = self.style.align, self.em
        shares = _SHARES.get(align, (0, 1))
        y += self.leading / 2 + self.middle
        for units, width, paragraph, last in rows:
            spare = self.measure - width * em
            left = x + spare * shares[paragraph.rtl]
            stretched = align == "justify" and not last
            if paragraph.pen and not stretched and all(words := tuple(map(WORD, units))):
                nodes.append(self._run(paragraph.pen, words, left, y))
            else:
                parts = [part for unit in units for part in unit.parts]
                if paragraph.mixed:
                    parts = _reordered(parts)
                gaps = _gaps(parts) if stretched else []
                if not 0 < spare < _WIDEST_GAP * em * len(gaps):
                    gaps = []
                elif paragraph.rtl:
                    left = x
                for start, end in pairwise([0, *gaps, len(parts)]):
                    left = self._draw(parts[start:end], left, y, nodes) + spare / (len(gaps) or 1)
            y += self.leading
        return tuple(nodes)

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

    def _run(self, pen: Pen, words: Sequence[Word], x: float, y: float) -> GlyphRun:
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
    def ends_in_hyphen(self) -> bool:
        return any(unit.source[-1][1].endswith("-") for unit in self.row[0][-1:])

    @property
    def baseline(self) -> float:
        """Down from the top of the line."""
        return self.setting.leading / 2 + self.setting.middle

    def nodes(self, x: float, y: float) -> tuple[Node, ...]:
        """The line, given the top left of the width that it was set in."""
        return self.setting.draw([self.row], x, y)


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
        rows = [line.row for line in self.lines]
        return self.lines[0].setting.draw(rows, x, y) if rows else ()
