"""The measure that rule text is set in, line by line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from kitpress.rulebook.blocks import Text
from kitpress.rulebook.slices import FREE, NEVER, UNWELCOME, WITHIN_PARAGRAPH, Slice
from kitpress.rulebook.theme import Theme
from kitpress.scene import Box, Node
from kitpress.text import Block, Line, Style

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

SMALLEST = 10.0
"""Points."""

_ANYWHERE = re.compile(r"(?<=[!-~])(?=[!-~])|(?<=\w)(?=\w)")
_UNSPACED = ("ja", "zh")
_FEWEST_LINES = 2
"""Of a paragraph, at the foot or the head of a column."""


@dataclass(frozen=True)
class TextColumn:
    """A measure to set text in. `start` and `end` are the sides that reading starts and ends on."""

    context: RenderContext
    theme: Theme
    size: float
    """Of the body text, in points."""
    width: float
    page_width: float
    figure_height: float
    """The most that a figure in one column takes."""
    start: float = 0
    end: float = 0

    @property
    def measure(self) -> float:
        return max(1.0, self.width - self.start - self.end)

    @property
    def body(self) -> Style:
        justified = self.context.translator.language.partition("-")[0] in _UNSPACED
        align = "justify" if justified else "start"
        return Style(
            "body", self.size, self.theme.ink, align=align, line_height=1.36, hyphenate=True
        )

    @property
    def small(self) -> Style:
        return self.body._replace(size=SMALLEST, line_height=1.3)

    def display(self, scale: float) -> Style:
        return Style("display", self.size * scale, self.theme.accent, bold=True, line_height=1.15)

    def indented(self, start: float, end: float = 0) -> TextColumn:
        return replace(self, start=self.start + start, end=self.end + end)

    def widened(self) -> TextColumn:
        return replace(self, width=self.page_width, figure_height=self.figure_height * 1.6)

    def part(self, strip: Box, offset: float = 0, width: float | None = None) -> Box:
        """A part of a slice's box, `offset` from where the measure starts."""
        width = self.measure if width is None else width
        x = self.start + offset
        left = strip.right - x - width if self.context.rtl else strip.x + x
        return Box(left, strip.y, width, strip.height)

    def set(self, text: Text, style: Style, width: float) -> Block:
        """Rules never overflow: an address or a code that is too long breaks anywhere."""
        block = self.context.typesetter.set(text, style, width)
        if not block.too_wide:
            return block
        loosened = [span._replace(text=_loosened(span.text, block, width)) for span in text]
        return self.context.typesetter.set(loosened, style, width)

    def lines(self, text: Text, style: Style, space: float, after: float = FREE) -> list[Slice]:
        """A paragraph that leaves no line alone. `after` is the penalty for a break after it."""
        lines = self.set(text, style, self.measure).lines
        slices = [Slice(line.height, partial(self._draw_line, line)) for line in lines]
        for done, piece in enumerate(slices, 1):
            alone = min(done, len(slices) - done) < _FEWEST_LINES
            within = UNWELCOME if lines[done - 1].ends_in_hyphen else WITHIN_PARAGRAPH
            piece.penalty = NEVER if alone or after >= NEVER else within
        if slices:
            slices[0].space, slices[-1].penalty = space, after
        return slices

    def _draw_line(self, line: Line, strip: Box) -> tuple[Node, ...]:
        return line.nodes(self.part(strip).x, strip.y)


def _loosened(text: str, block: Block, width: float) -> str:
    """With a chance to break between the letters of each word that may be wider than a line."""
    fewest = max(2, int(width / block.lines[0].height))
    return re.sub(rf"\S{{{fewest},}}", lambda word: _ANYWHERE.sub("\u200b", word[0]), text)


def together(slices: Iterable[Slice], penalty: float = NEVER) -> Iterator[Slice]:
    """Raises the penalty of every break between these slices."""
    *others, last = slices
    for piece in others:
        yield replace(piece, penalty=max(piece.penalty, penalty))
    yield last
