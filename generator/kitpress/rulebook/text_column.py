"""Breaks rule text into lines at the width of a column."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from kitpress.rulebook.blocks import Text
from kitpress.rulebook.colors import RulebookColors
from kitpress.rulebook.strips import AVOID, FREE, NEVER, WITHIN_PARAGRAPH, Strip
from kitpress.scene import Box, Node
from kitpress.text import Block, Style, TextLine

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

MIN_FONT_SIZE = 10.0
"""The smallest size of text, in points."""

_ANYWHERE = re.compile(r"(?<=[!-~])(?=[!-~])|(?<=\w)(?=\w)")
_UNSPACED = ("ja", "zh")
_MIN_LINES = 2
"""The fewest lines of a paragraph that may stand at the top or foot of a column."""


@dataclass(frozen=True)
class TextColumn:
    """A column's width and text styles. `start` and `end` are indents, in reading order."""

    context: RenderContext
    colors: RulebookColors
    size: float
    """The size of the body text, in points."""
    width: float
    page_width: float
    figure_height: float
    """The maximum height of a figure in one column."""
    start: float = 0
    end: float = 0

    @property
    def text_width(self) -> float:
        return max(1.0, self.width - self.start - self.end)

    @property
    def body(self) -> Style:
        justified = self.context.translator.language.partition("-")[0] in _UNSPACED
        align = "justify" if justified else "start"
        return Style(
            "body", self.size, self.colors.ink, align=align, line_height=1.36, hyphenate=True
        )

    @property
    def small(self) -> Style:
        return self.body._replace(size=MIN_FONT_SIZE, line_height=1.3)

    def display(self, scale: float) -> Style:
        return Style("display", self.size * scale, self.colors.accent, bold=True, line_height=1.15)

    def indented(self, start: float, end: float = 0) -> TextColumn:
        return replace(self, start=self.start + start, end=self.end + end)

    def widened(self) -> TextColumn:
        return replace(self, width=self.page_width, figure_height=self.figure_height * 1.6)

    def part(self, bounds: Box, offset: float = 0, width: float | None = None) -> Box:
        """Returns a part of a strip's box, `offset` from where the text starts."""
        width = self.text_width if width is None else width
        x = self.start + offset
        left = bounds.right - x - width if self.context.rtl else bounds.x + x
        return Box(left, bounds.y, width, bounds.height)

    def set(self, text: Text, style: Style, width: float) -> Block:
        """Typesets text. A word that is too long for a line may break anywhere."""
        block = self.context.typesetter.set(text, style, width)
        if not block.too_wide:
            return block
        breakable = [
            span._replace(text=_with_break_points(span.text, block, width)) for span in text
        ]
        return self.context.typesetter.set(breakable, style, width)

    def lines(self, text: Text, style: Style, space: float, after: float = FREE) -> list[Strip]:
        """Returns a paragraph's strips. `after` is the penalty for a break after it."""
        lines = self.set(text, style, self.text_width).lines
        strips = [Strip(line.height, partial(self._draw_line, line)) for line in lines]
        for done, strip in enumerate(strips, 1):
            alone = min(done, len(strips) - done) < _MIN_LINES
            within = AVOID if lines[done - 1].ends_in_hyphen else WITHIN_PARAGRAPH
            strip.penalty = NEVER if alone or after >= NEVER else within
        if strips:
            strips[0].space, strips[-1].penalty = space, after
        return strips

    def _draw_line(self, line: TextLine, bounds: Box) -> tuple[Node, ...]:
        return line.nodes(self.part(bounds).x, bounds.y)


def _with_break_points(text: str, block: Block, width: float) -> str:
    """Returns the text with break points added in each word that may be wider than a line."""
    fewest = max(2, int(width / block.lines[0].height))
    return re.sub(rf"\S{{{fewest},}}", lambda word: _ANYWHERE.sub("\u200b", word[0]), text)


def keep_together(strips: Iterable[Strip], penalty: float = NEVER) -> Iterator[Strip]:
    """Raises the penalty of every break between these strips."""
    *others, last = strips
    for strip in others:
        yield replace(strip, penalty=max(strip.penalty, penalty))
    yield last
