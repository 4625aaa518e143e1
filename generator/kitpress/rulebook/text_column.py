"""Breaks rule text into lines at the width of a column."""

from __future__ import annotations

import re
from collections.abc import Hashable, Mapping, MutableSet, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from kitpress.rulebook.blocks import FOOTNOTE_LINK, STRUCK_LINK, Text
from kitpress.rulebook.colors import RulebookColors
from kitpress.rulebook.strips import AVOID, FREE, NEVER, WITHIN_PARAGRAPH, Strip
from kitpress.scene import (
    Box,
    Color,
    Drawing,
    GlyphRun,
    Group,
    Node,
    Shape,
    Size,
    Stroke,
    Tag,
    paths,
)
from kitpress.text import Block, Span, Style, TextLine

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

MIN_FONT_SIZE = 10.0
"""The smallest size of text, in points."""

_ANYWHERE = re.compile(r"(?<=[!-~])(?=[!-~])|(?<=\w)(?=\w)")
_FOOTNOTE_MARK = re.compile("[¹²³⁴-⁹]")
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
    compact: bool = False
    """Whether body text is set small, as in a panel."""
    tag: Tag | None = None
    """The element that holds what is set here."""
    pages: Mapping[str, str] = field(default_factory=dict)
    """The page of each place that a reference can name."""
    cited: MutableSet[str] = field(default_factory=set)
    """Receives the places whose page is printed within a text."""
    wrapped: dict[Hashable, Block] = field(default_factory=dict)
    """The texts that are already wrapped, since a book is laid out more than once."""

    @property
    def is_nested(self) -> bool:
        return bool(self.start or self.end)

    @property
    def text_width(self) -> float:
        return max(1.0, self.width - self.start - self.end)

    @property
    def body(self) -> Style:
        justified = self.context.translator.language.partition("-")[0] in _UNSPACED
        align = "justify" if justified else "start"
        size, leading = (MIN_FONT_SIZE, 1.3) if self.compact else (self.size, 1.36)
        return Style(
            "body", size, self.colors.ink, align=align, line_height=leading, hyphenate=True
        )

    @property
    def small(self) -> Style:
        return self.body._replace(size=MIN_FONT_SIZE, line_height=1.3)

    def display(self, scale: float) -> Style:
        return Style("display", self.size * scale, self.colors.accent, bold=True, line_height=1.15)

    def indented(self, start: float, end: float = 0) -> TextColumn:
        return replace(self, start=self.start + start, end=self.end + end)

    def within(self, role: str) -> TextColumn:
        """Returns the column, for the contents of a new element."""
        return replace(self, tag=Tag(role, self.tag))

    def widened(self) -> TextColumn:
        return replace(self, width=self.page_width, figure_height=self.figure_height * 1.6)

    def part(self, bounds: Box, offset: float = 0, width: float | None = None) -> Box:
        """Returns a part of a strip's box, `offset` from where the text starts."""
        width = self.text_width if width is None else width
        x = self.start + offset
        left = bounds.right - x - width if self.context.rtl else bounds.x + x
        return Box(left, bounds.y, width, bounds.height)

    def printed(self, text: Text, width: float, color: Color | None) -> Text:
        """Returns text as on paper: links in a colour, with their pages, and pictures that fit."""
        if not any(span.link or span.picture for span in text):
            return text
        spans: list[Span] = []
        for span, following in zip(text, (*text[1:], Span("")), strict=True):
            place = span.link[1:] if span.link.startswith("#") else None
            if span.picture:
                across, down = span.picture.size
                scale = min(1, max(1, width - 1) / across, self.figure_height / down)
                span = span._replace(picture=_scaled(span.picture, scale))
            if place is not None and not (place and place in self.pages):
                span = span._replace(link="")
            spans.append(span._replace(color=color) if span.link not in ("", STRUCK_LINK) else span)
            if place and span.link and following.link != span.link:
                self.cited.add(place)
                page = self.context.translator.own("(page {number})", number=self.pages[place])
                page = " " * page[0].isascii() + page.replace(" ", "\u00a0")
                spans.append(Span(page, color=color, link=span.link))
        return tuple(spans)

    def set(self, text: Text, style: Style, width: float) -> Block:
        """Typesets text. A word that is too long for a line may break anywhere."""
        if (block := self.wrapped.get((text, style, width))) is None:
            block = self.context.typesetter.set(text, style, width)
            if block.too_wide:
                spans = [s._replace(text=_with_break_points(s.text, block, width)) for s in text]
                block = self.context.typesetter.set(spans, style, width)
            self.wrapped[text, style, width] = block
        return block

    def lines(
        self, text: Text, style: Style, space: float, after: float = FREE, role: str = "P"
    ) -> list[Strip]:
        """Returns a paragraph's strips. `after` is the penalty for a break after it."""
        text = self.printed(text, self.text_width, self.colors.accent)
        lines = self.set(text, style, self.text_width).lines
        return self.strips(lines, Tag(role, self.tag), space, after)

    def strips(
        self, lines: Sequence[TextLine], tag: Tag, space: float, after: float
    ) -> list[Strip]:
        strips = [Strip(line.height, partial(self._draw_line, line, tag)) for line in lines]
        for done, strip in enumerate(strips, 1):
            alone = min(done, len(strips) - done) < _MIN_LINES
            within = AVOID if lines[done - 1].ends_in_hyphen else WITHIN_PARAGRAPH
            strip.penalty = NEVER if alone or after >= NEVER else within
            strip.footnote_labels = footnotes_in(lines[done - 1])
        if strips:
            strips[0].space, strips[-1].penalty = space, after
        return strips

    def _draw_line(self, line: TextLine, tag: Tag, bounds: Box) -> tuple[Node, ...]:
        return (draw_line(line, self.part(bounds).x, bounds.y, tag),)


def footnotes_in(line: TextLine) -> Sequence[str]:
    """Returns the labels of the footnotes that a line refers to."""
    if not _FOOTNOTE_MARK.search(line.row[2].text):
        return ()
    return [link[1:] for link, _ in line.links(0, 0) if link.startswith(FOOTNOTE_LINK)]


def draw_line(line: TextLine, x: float, y: float, tag: Tag | None) -> Group:
    """Draws a line as a part of an element, with an element of its own for each link."""
    nodes = list(line.nodes(x, y))
    for link, box in line.links(x, y):
        if link == STRUCK_LINK:
            stroke = paths.polyline([(box.x, box.center[1]), (box.right, box.center[1])])
            nodes.append(Shape(stroke, None, Stroke(line.layout.style.color, 0.25)))
            continue
        inside = [
            index
            for index, node in enumerate(nodes)
            if isinstance(node, GlyphRun) and box.x - 0.01 <= node.x < box.right - 0.01
        ]
        start, end = (inside[0], inside[-1] + 1) if inside else (len(nodes), len(nodes))
        target = "#" * link.startswith(FOOTNOTE_LINK) + link
        nodes[start:end] = [Group(tuple(nodes[start:end]), tag=Tag("Link", link=target, box=box))]
    return Group(tuple(nodes), tag=tag)


def with_scaled_pictures(text: Text, scale: float) -> Text:
    return tuple(s._replace(picture=s.picture and _scaled(s.picture, scale)) for s in text)


def _scaled(picture: Drawing, scale: float) -> Drawing:
    size = Size(picture.size.width * scale, picture.size.height * scale)
    return picture if scale == 1 else Drawing(picture.placed(size.box), size)


def _with_break_points(text: str, block: Block, width: float) -> str:
    """Returns the text with break points added in each word that may be wider than a line."""
    fewest = max(2, int(width / block.lines[0].height))
    return re.sub(rf"\S{{{fewest},}}", lambda word: _ANYWHERE.sub("\u200b", word[0]), text)


def keep_together(strips: list[Strip], penalty: float = NEVER) -> list[Strip]:
    """Raises the penalty of every break between these strips, and returns them."""
    for strip in strips[:-1]:
        strip.penalty = max(strip.penalty, penalty)
    return strips
