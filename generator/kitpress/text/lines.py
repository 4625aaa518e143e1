"""Positions wrapped lines of text and draws them as scene nodes. Lengths are millimetres."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from kitpress.scene import Box, GlyphRun, Node, Shape, Stroke, Word, paths
from kitpress.text.bidi import visual_order
from kitpress.text.outlines import with_color_layers
from kitpress.text.paragraphs import Paragraph
from kitpress.text.shaping import ICON_BEARING, Effects, Icon, Part, RunStyle, trailing_space
from kitpress.text.style import Style
from kitpress.text.wrapping import WrappedLine

_SLANT = 0.2
_THICKENING = 0.04
_MAX_GAP = 1.0
"""The most that justifying may add to a gap, in ems. A line that needs more stays ragged."""
_SHARES = {"center": (0.5, 0.5), "left": (0, 0), "right": (1, 1), "end": (1, 0)}
"""How much of a line's spare room goes on its left, in left-to-right text and in right-to-left."""
_BAND_HEIGHT, _BAND_OVERHANG, _BAND_RADIUS = 1.16, 0.07, 0.18
"""The shape of a background, in ems."""
_PICTURE_MARGIN = 0.08
_new = tuple.__new__
"""Makes a named tuple in half the time of its own constructor."""

_Stretch = tuple[list[Part], float]
"""Parts that follow each other with no gap, and the x of the first."""


@dataclass(slots=True, eq=False, repr=False)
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

    def extra_room(self, row: WrappedLine) -> tuple[float, float]:
        """Returns how much more than `leading` a line needs, above and below, for large parts."""
        above = below = 0.0
        if row[2].has_effects:
            for run_style, item in (part for unit in row[0] for part in unit.parts):
                growth = _scale(run_style) - 1
                half = self.leading / 2 * growth
                if isinstance(item, Icon) and run_style.effects:
                    tall = (item.height + _PICTURE_MARGIN) * (growth + 1) * self.em
                    half = max(half, (tall - self.leading) / 2)
                above = max(above, half + self.middle * growth)
                below = max(below, half - self.middle * growth)
        return above, below

    def height(self, rows: Sequence[WrappedLine]) -> float:
        return len(rows) * self.leading + sum([sum(self.extra_room(row)) for row in rows])

    def draw(self, rows: Iterable[WrappedLine], x: float, y: float) -> tuple[Node, ...]:
        """Returns the nodes for lines, one under another. `x` and `y` are the top left corner."""
        nodes: list[Node] = []
        align, em = self.style.align, self.em
        shares = _SHARES.get(align, (0, 1))
        y += self.leading / 2 + self.middle
        for row in rows:
            units, width, paragraph, last = row
            stretched = align == "justify" and not last
            words = [unit.word for unit in units if unit.word]
            if paragraph.run_style and not stretched and len(words) == len(units):
                left = x + (self.line_width - width * em) * shares[paragraph.rtl]
                nodes.append(self._run(paragraph.run_style, words, left, y))
            else:
                above, below = self.extra_room(row)
                y += above
                if paragraph.has_effects:
                    nodes[:0] = self._backgrounds(row, x, y)
                for parts, left in self._stretches(row, x):
                    self._draw(parts, left, y, nodes)
                y += below
            y += self.leading
        return tuple(nodes)

    def bands(self, row: WrappedLine, x: float, y: float) -> Iterator[tuple[Effects, Box]]:
        """Yields the box of each run that has effects, in a line whose baseline is at `y`."""
        extents = []
        for parts, left in self._stretches(row, x):
            for run_style, item in parts:
                em = self.em * _scale(run_style)
                spaces = 0 if isinstance(item, Icon) else trailing_space(item)
                if spaces < item.advance or not run_style.effects:
                    extents.append((run_style.effects, left, left + (item.advance - spaces) * em))
                left += item.advance * em
        for effects, group in groupby(extents, lambda extent: extent[0]):
            if effects:
                run = list(group)
                height = min(self.leading, (_BAND_HEIGHT + self._tallness) * self.em)
                top = y - (self.middle + height / 2) * effects.scale
                yield effects, Box(run[0][1], top, run[-1][2] - run[0][1], height * effects.scale)

    @property
    def _tallness(self) -> float:
        """The ems that a tall script adds to each line."""
        return self.leading / self.em - self.style.line_height

    def _backgrounds(self, row: WrappedLine, x: float, y: float) -> Iterator[Node]:
        for effects, box in self.bands(row, x, y):
            if effects.background:
                em = self.em * effects.scale
                overhang = _BAND_OVERHANG * em
                band = box._replace(x=box.x - overhang, width=box.width + 2 * overhang)
                yield Shape(paths.rectangle(band, _BAND_RADIUS * em), effects.background)

    def _stretches(self, row: WrappedLine, x: float) -> Iterator[_Stretch]:
        """Yields a line's parts from left to right, split at the gaps that justifying widens."""
        units, width, paragraph, last = row
        align, em = self.style.align, self.em
        spare = self.line_width - width * em
        left = x + spare * _SHARES.get(align, (0, 1))[paragraph.rtl]
        parts = [part for unit in units for part in unit.parts]
        if paragraph.mixed:
            parts = _reordered(parts)
        gaps = _gaps(parts) if align == "justify" and not last else []
        if not 0 < spare < _MAX_GAP * em * len(gaps):
            yield parts, left
            return
        left = x if paragraph.rtl else left
        for start, end in pairwise([0, *gaps, len(parts)]):
            yield parts[start:end], left
            for run_style, item in parts[start:end]:
                left += item.advance * em * _scale(run_style)
            left += spare / len(gaps)

    def _draw(self, parts: list[Part], x: float, y: float, nodes: list[Node]) -> None:
        """Adds a glyph run for each change of style."""
        em, start = self.em, x
        words: list[Word] = []
        current = None
        for run_style, item in parts:
            if run_style is not current:
                if words and current:
                    nodes.append(self._run(current, words, start, y))
                current, words, start = run_style, [], x
                em = self.em * run_style.effects.scale if run_style.effects else self.em
            if isinstance(item, Icon):
                nodes.append(self._icon(item, x, y, em))
            else:
                words.append(item)
            x += item.advance * em
        if words and current:
            nodes.append(self._run(current, words, start, y))

    def _run(self, run_style: RunStyle, words: Sequence[Word], x: float, y: float) -> Node:
        color, _, _, thicken, slant, effects, layered = run_style
        color, halo = color or self.style.color, self.style.halo
        em = self.em * effects.scale if effects else self.em
        if thicken and not halo:
            halo = Stroke(color, _THICKENING * em, join="round")
        run = _new(GlyphRun, (tuple(words), x, y, em, color, _SLANT if slant else 0, halo))
        return with_color_layers(run) if layered else run

    def _icon(self, icon: Icon, x: float, y: float, em: float) -> Node:
        width, height = (icon.advance - 2 * ICON_BEARING) * em, icon.height * em
        top = y - self.middle * (em / self.em) - height / 2
        return icon.drawing.placed(Box(x + ICON_BEARING * em, top, width, height))


def _scale(run_style: RunStyle) -> float:
    return run_style.effects.scale if run_style.effects else 1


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
        return self.layout.height([self.row])

    @property
    def width(self) -> float:
        return self.row[1] * self.layout.em

    @property
    def ends_in_hyphen(self) -> bool:
        return any(unit.source[-1][1].endswith("-") for unit in self.row[0][-1:])

    @property
    def baseline(self) -> float:
        """The distance from the top of the line to its baseline."""
        return self.layout.leading / 2 + self.layout.middle + self.layout.extra_room(self.row)[0]

    def links(self, x: float, y: float) -> list[tuple[str, Box]]:
        """Returns each link in the line with its box. `x` and `y` are as for `nodes`."""
        bands = self.layout.bands(self.row, x, y + self.baseline) if self.row[2].has_effects else ()
        return [(effects.link, box) for effects, box in bands if effects.link]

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
