"""Typesets the contents, and attaches footnotes to the lines that refer to them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from kitpress.rulebook.blocks import FOOTNOTE_LINK, Footnote, Heading, Section, headings
from kitpress.rulebook.strips import AVOID, FREE, NEVER, Strip, draw_both, height_of
from kitpress.rulebook.text_column import TextColumn
from kitpress.scene import Box, Group, Node, Shape, Stroke, Tag, paths
from kitpress.text import Span, Style

_NUMBER_WIDTH = 8.0
_INDENT = 4.0
_MARK_WIDTH = 2.4


def set_contents(text_column: TextColumn, sections: Sequence[Section]) -> list[Strip]:
    """Returns a line for each section and each heading of the first level, with its page."""
    entries = [heading for heading in headings(sections) if heading.level < 2]
    nested = any(entry.level for entry in entries)
    contents = text_column.within("TOC")
    return [strip for entry in entries for strip in _entry(contents, entry, nested)]


def _entry(text_column: TextColumn, heading: Heading, nested: bool) -> list[Strip]:
    column = text_column.indented(_INDENT * heading.level).within("TOCI")
    bold = nested and not heading.level
    style = column.small._replace(bold=bold, align="start", hyphenate=False)
    spans = (span for span in heading.text if not span.picture and span.link[:1] != FOOTNOTE_LINK)
    words = tuple(span._replace(link="") for span in spans)
    narrow = column.indented(0, _NUMBER_WIDTH)
    strips = narrow.lines(words, style, 0.3 if heading.level else 1.4, AVOID / 4 if bold else FREE)
    if strips:
        used = narrow.set(words, style, narrow.text_width).lines[-1].width
        page = partial(_draw_page, column, heading.id, style, used)
        strips[-1].draw = partial(draw_both, strips[-1].draw, page)
    return strips


def _draw_page(
    column: TextColumn, place: str, style: Style, used: float, bounds: Box
) -> list[Node]:
    """Draws a row of dots and the page's number, and makes the whole line a link."""
    number = column.context.typesetter.set(column.pages[place].strip(), style)
    box = column.part(bounds, column.text_width - number.width, number.width)
    dots = column.part(bounds, used + 1.5, max(0, column.text_width - used - number.width - 3))
    y = bounds.bottom - number.height + number.lines[0].baseline
    stroke = Stroke(column.colors.muted, 0.3, "round", dash=(0.01, 1.3))
    link = Tag("Link", column.tag, link=f"#{place}", box=column.part(bounds))
    return [
        Shape(paths.polyline([(dots.right, y), (dots.x, y)]), None, stroke),
        Group(number.nodes(box.x, bounds.bottom - number.height), tag=link),
    ]


def with_footnotes(
    text_column: TextColumn, strips: Sequence[Strip], footnotes: Sequence[Footnote]
) -> Iterator[Strip]:
    """Yields the strips, each with the notes that it is the first to refer to.

    A note too long for the foot of a column follows its paragraph instead.
    """
    waiting = {note.label: note for note in footnotes}
    long: list[Strip] = []
    for strip in strips:
        for label in strip.footnote_labels:
            if note := waiting.pop(label, None):
                lines = _set_note(text_column.widened() if strip.wide else text_column, note)
                if strip.footnote_height + height_of(lines) < text_column.figure_height:
                    strip.add_footnote(lines)
                else:
                    long += _set_note(text_column, note)
        yield strip
        if long and strip.penalty == FREE:
            yield from long
            long = []
    yield from long
    for note in waiting.values():
        yield from _set_note(text_column, note)


def _set_note(text_column: TextColumn, note: Footnote) -> list[Strip]:
    column = text_column.within("Note")
    style = column.small._replace(color=column.colors.muted, line_height=1.22)
    indent = _MARK_WIDTH + 1.3 * (len(note.mark) - 1)
    lines = column.indented(indent).lines(note.text or (Span(" "),), style, 1)
    mark = column.lines((Span(note.mark),), style, 0, NEVER, role="Lbl")[0]
    place = partial(draw_both, mark.draw, lines[0].draw)
    return [replace(lines[0], draw=place, anchors=(note.place,)), *lines[1:]]
