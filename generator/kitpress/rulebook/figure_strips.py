"""Typesets figures: across a column, or floated beside the text."""

from __future__ import annotations

from collections.abc import Sequence

from kitpress.content import Measure
from kitpress.rulebook.blocks import Figure, Text, plain
from kitpress.rulebook.label_size import smallest_scale
from kitpress.rulebook.strips import BEFORE_FIGURE, NEVER, Strip, draw_column, height_of
from kitpress.rulebook.text_column import TextColumn, keep_together, with_scaled_pictures
from kitpress.scene import Box, Drawing, Node, Tag
from kitpress.text import TextLine, has_italics

_SHRINK = 0.5
"""The share by which a figure may shrink."""
_SIZED_SHRINK = 0.15
_ROW_SCALES = (1, 0.9, 0.8, 0.7, 0.6, 0.5)
_FLOAT_SHARE = 0.4
_FLOAT_GAP = 3.0
_MIN_TEXT_WIDTH = 40.0
_UNCOUNTED = "-\u00ad\u200b\u2060"
"""The characters, besides spaces, that breaking lines may add or remove."""


def set_figure(text_column: TextColumn, figure: Figure) -> list[Strip]:
    wide = figure.wide and not text_column.is_nested
    text_column = text_column.widened() if wide else text_column
    # An author who gives a width gets that width.
    least = smallest_scale(figure.drawing) if figure.from_engine and not figure.width else 0
    alt = figure.description or plain(figure.caption)
    shrink = _SIZED_SHRINK if figure.keeps_size else _SHRINK
    picture = picture_strip(text_column, figure.drawing, alt, shrink, least, figure.width)
    italic = has_italics(plain(figure.caption))
    style = text_column.small._replace(
        italic=italic, align="center", hyphenate=False, color=text_column.colors.muted
    )
    strips = [picture, *text_column.lines(figure.caption, style, 1.2, role="Caption")]
    strips[-1].below = 3
    for strip in strips:
        strip.wide = wide
    return keep_together(strips)


def set_picture_row(text_column: TextColumn, text: Text) -> list[Strip]:
    """Sets a paragraph of pictures alone, centred and shrunk a little to take fewer lines."""
    style, room = text_column.body._replace(align="center"), text_column.text_width
    rows = (with_scaled_pictures(text, scale) for scale in _ROW_SCALES)
    best = min(rows, key=lambda row: len(text_column.set(row, style, room).lines))
    strips = text_column.lines(best, style, 3)
    for strip in strips:
        strip.below, strip.penalty = 1.5, min(strip.penalty, BEFORE_FIGURE)
    return strips


def picture_strip(
    text_column: TextColumn,
    drawing: Drawing,
    alt: str,
    shrinkable: float,
    least: float,
    width: Measure | None = None,
) -> Strip:
    """Returns a picture's strip, no larger than actual size unless a width is given.

    It is not scaled below `least`, unless the column is too small for that.
    """
    natural = drawing.size
    wanted = width.of(text_column.text_width) if width else natural.width
    lowest = min(natural.height * least, 2.5 * text_column.figure_height)
    tallest = max(lowest, text_column.figure_height * (1.35 if width else 1))
    height = min(tallest, min(wanted, text_column.text_width) * natural.height / natural.width)
    tag = Tag("Figure", text_column.tag, alt)

    def draw(bounds: Box) -> list[Node]:
        return [drawing.placed(text_column.part(bounds))._replace(tag=tag)]

    return Strip(height, draw, 3, shrinkable=max(0, min(height * shrinkable, height - lowest)))


def set_float(text_column: TextColumn, figure: Figure) -> tuple[Strip, float, TextColumn] | None:
    """Returns a strip of no height that draws the figure, its real height, and the column beside.

    Returns None if that column would be too narrow.
    """
    room = text_column.text_width
    natural = min(figure.drawing.size.width, room * _FLOAT_SHARE)
    width = figure.width.of(room) if figure.width else natural
    if room - width - _FLOAT_GAP < _MIN_TEXT_WIDTH:
        return None
    at_end = figure.side in ("end", "left" if text_column.context.rtl else "right")
    own = text_column.indented(*(room - width, 0) if at_end else (0, room - width))
    beside = text_column.indented(*(0, width + _FLOAT_GAP) if at_end else (width + _FLOAT_GAP, 0))
    strips = set_figure(own, figure._replace(width=Measure(width), wide=False))
    height = height_of(strips)

    def draw(bounds: Box) -> list[Node]:
        return draw_column(strips, bounds._replace(y=bounds.y + 1, height=height))

    return Strip(0, draw, 2, NEVER), height + 2, beside


def text_after(text: Text, lines: Sequence[TextLine]) -> Text:
    """Returns what is left of a tidied text after these, its first lines."""
    units = (unit for line in lines for unit in line.row[0])
    count = sum(_counts(char) for unit in units for _, part in unit.source for char in part)
    for index, span in enumerate(text):
        for position, char in enumerate(span.text):
            if count <= 0 and _counts(char):
                # A minus sign that begins the next line is kept.
                position -= span.text[max(0, position - 2) : position] in (" -", "-")
                return (span._replace(text=span.text[position:]), *text[index + 1 :])
            count -= _counts(char)
    return ()


def _counts(char: str) -> bool:
    return not char.isspace() and char not in _UNCOUNTED
