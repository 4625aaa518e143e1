"""Positions wrapped lines of text and draws them as scene nodes. Lengths are millimetres."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from kitpress.scene import Box, GlyphRun, Node, Stroke, Word
from kitpress.text.bidi import visual_order
from kitpress.text.paragraphs import WORD, Paragraph
from kitpress.text.shaping import ICON_BEARING, ICON_HEIGHT, Icon, Part, RunStyle
from kitpress.text.style import Style
from kitpress.text.wrapping import WrappedLine

_SLANT = 0.2
_THICKENING = 0.04
_MAX_GAP = 1.0
"""The most that justifying may add to a gap, in ems. A line that needs more stays ragged."""
_SHARES = {"center": (0.5, 0.5), "left": (0, 0), "right": (1, 1), "end": (1, 0)}
"""How much of a line's spare room goes on its left, in left-to-right text and in right-to-left."""


@dataclass(slots=True)
class LineLayout:
    """The style, size, width and spacing that all the lines of one text share. It draws them."""

    style: Style
    em: float
    line_width: float
    leading: float
    middle: float
    """How far above the baseline the middle of a line is."""

    def horizontal_extent(self, paragraphs: list[Paragraph], widest: float) -> tuple[float, float]:
        """Returns the left offset and the width of the area that the lines cover."""
        rtl = bool(paragraphs) and paragraphs[0].rtl
        if len(paragraphs) > 1 and any(paragraph.rtl != rtl for paragraph in paragraphs):
            return 0, max(widest, self.line_width)
        return (self.line_width - widest) * _SHARES.get(self.style.align, (0, 1))[rtl], widest

    def draw(self, rows: Iterable[WrappedLine], x: float, y: float) -> tuple[Node, ...]:
        """Returns the nodes for lines, one under another. `x` and `y` are the top left corner."""
        nodes: list[Node] = []
        align, em = self.style.align, self.em
        shares = _SHARES.get(align, (0, 1))
        y += self.leading / 2 + self.middle
        for units, width, paragraph, last in rows:
            spare = self.line_width - width * em
            left = x + spare * shares[paragraph.rtl]
            stretched = align == "justify" and not last
            if paragraph.run_style and not stretched and all(words := tuple(map(WORD, units))):
                nodes.append(self._run(paragraph.run_style, words, left, y))
            else:
                parts = [part for unit in units for part in unit.parts]
                if paragraph.mixed:
                    parts = _reordered(parts)
                gaps = _gaps(parts) if stretched else []
                if not 0 < spare < _MAX_GAP * em * len(gaps):
                    gaps = []
                elif paragraph.rtl:
                    left = x
                for start, end in pairwise([0, *gaps, len(parts)]):
                    left = self._draw(parts[start:end], left, y, nodes) + spare / (len(gaps) or 1)
            y += self.leading
        return tuple(nodes)

    def _draw(self, parts: list[Part], x: float, y: float, nodes: list[Node]) -> float:
        """Adds a glyph run for each change of style, and returns the x where the last ends."""
        em, start = self.em, x
        words: list[Word] = []
        current = None
        for run_style, item in parts:
            if run_style is not current:
                if words and current:
                    nodes.append(self._run(current, words, start, y))
                current, words, start = run_style, [], x
            if isinstance(item, Icon):
                nodes.append(self._icon(item, x, y))
            else:
                words.append(item)
            x += item.advance * em
        if words and current:
            nodes.append(self._run(current, words, start, y))
        return x

    def _run(self, run_style: RunStyle, words: Sequence[Word], x: float, y: float) -> GlyphRun:
        color, halo = run_style.color or self.style.color, self.style.halo
        if run_style.thicken and not halo:
            halo = Stroke(color, _THICKENING * self.em, join="round")
        return GlyphRun(tuple(words), x, y, self.em, color, _SLANT if run_style.slant else 0, halo)

    def _icon(self, icon: Icon, x: float, y: float) -> Node:
        width, height = (icon.advance - 2 * ICON_BEARING) * self.em, ICON_HEIGHT * self.em
        top = y - self.middle - height / 2
        return icon.drawing.placed(Box(x + ICON_BEARING * self.em, top, width, height))


def _reordered(parts: list[Part]) -> list[Part]:
    """Returns the parts in display order, without the spaces that end the line."""
    while parts and isinstance(last := parts[-1][1], Word) and not last.text.strip(" "):
        parts.pop()
    return [parts[index] for index in visual_order([run_style.level for run_style, _ in parts])]


def _gaps(parts: list[Part]) -> list[int]:
    """Returns the indexes of the parts before which a justified line may stretch."""
    texts = [item.text if isinstance(item, Word) else "" for _, item in parts[:-1]]
    return [
        index
        for index, text in enumerate(texts, 1)
        if text.endswith(" ") or "\u2e80" <= text[-1:] < "\uac00" or text[-1:] >= "\uff00"
    ]


class TextLine(NamedTuple):
    """One typeset line, which can be drawn on its own."""

    row: WrappedLine
    layout: LineLayout

    @property
    def height(self) -> float:
        return self.layout.leading

    @property
    def width(self) -> float:
        return self.row[1] * self.layout.em

    @property
    def ends_in_hyphen(self) -> bool:
        return any(unit.source[-1][1].endswith("-") for unit in self.row[0][-1:])

    @property
    def baseline(self) -> float:
        """The distance from the top of the line to its baseline."""
        return self.layout.leading / 2 + self.layout.middle

    def nodes(self, x: float, y: float) -> tuple[Node, ...]:
        """Returns the line's nodes. `x` and `y` are the top left of the column it was set in."""
        return self.layout.draw([self.row], x, y)


class Block(NamedTuple):
    """Text wrapped into lines. With no limit on width, it is aligned to its widest line."""

    lines: tuple[TextLine, ...]
    width: float
    """The width of the widest line."""
    height: float
    missing: str
    """The characters that no font has."""
    too_wide: bool
    needs_icu: bool = False
    """Whether its lines may break inside words because ICU is not installed."""

    def nodes(self, x: float, y: float) -> tuple[Node, ...]:
        rows = [line.row for line in self.lines]
        return self.lines[0].layout.draw(rows, x, y) if rows else ()
