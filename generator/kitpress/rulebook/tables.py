"""Typesets tables."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from kitpress.rulebook.blocks import Table, Text, plain
from kitpress.rulebook.strips import AVOID, FREE, NEVER, Strip, height_of, nothing
from kitpress.rulebook.text_column import (
    TextColumn,
    draw_line,
    footnotes_in,
    keep_together,
    with_scaled_pictures,
)
from kitpress.scene import WHITE, Box, Color, Group, Node, Shape, Stroke, Tag, paths
from kitpress.text import Style, TextLine

CELL_PADDING = 1.6
_MAX_CENTRED_WIDTH = 14.0
"""A column whose cells are all narrower than this, such as one of numbers, is centred."""
_MAX_UNSPLIT_LINES = 10
"""A row with more lines than this may be split between columns."""
_WORDS_MEASURED = 24
_PICTURE_SCALES = (1, 0.9, 0.8, 0.7, 0.6)
_MIN_FIGURE_HEIGHT, _MAX_GALLERY_ROWS = 20.0, 4
_MAX_CRAMPED_COLUMNS = 3
"""A table of more columns than this spans the page if most of its text would otherwise wrap."""


class TableCell(NamedTuple):
    x: float
    """Its offset from the start of the text."""
    width: float
    lines: Sequence[TextLine]
    tag: Tag | None


def set_table(text_column: TextColumn, table: Table) -> list[Strip]:
    if not table.rows:
        return []
    style = text_column.small._replace(align="start", hyphenate=False)
    room = text_column.text_width
    table = _with_pictures_that_fit(text_column, table, style)
    printed = ([text_column.printed(cell, room, None) for cell in row] for row in table.rows)
    columns = list(zip(*printed, strict=True))
    min_widths = [cell_width(text_column, longest_words(column), style) for column in columns]
    max_widths = [cell_width(text_column, column, style) for column in columns]
    cramped = len(columns) > _MAX_CRAMPED_COLUMNS and sum(max_widths) > 2 * room
    # So does one of three columns, if two of them hold sentences.
    cramped |= sum(width > room for width in max_widths) > 1 and len(columns) > 2
    wide = (cramped or sum(min_widths) > room) if table.wide is None else table.wide
    wide = wide and not text_column.is_nested
    text_column = (text_column.widened() if wide else text_column).within("Table")
    widths = _column_widths(text_column.text_width, min_widths, max_widths)
    styles, is_gallery = [], _is_gallery(table)
    for column, align in zip(columns, chain(table.align, repeat("auto")), strict=False):
        if align == "auto":
            body = column[table.header :]
            narrow = cell_width(text_column, body, style) < _MAX_CENTRED_WIDTH
            align = "center" if narrow or is_gallery or not any(map(plain, body)) else "start"
        styles.append(style._replace(align=align))
    strips = _set_rows(text_column, table, widths, styles)
    strips[0].space, strips[-1].below = 2.4, 3.2
    for strip in (*strips, *strips[-1].header):
        strip.wide, strip.may_float = wide, not is_gallery
    short = height_of(strips) < 1.5 * text_column.figure_height
    return keep_together(strips, NEVER if short else FREE)


def _is_gallery(table: Table) -> bool:
    """Returns whether a table only sets large pictures side by side, with any captions."""

    def has_figure(cell: Text) -> bool:
        return any(span.picture and span.picture.size.height > _MIN_FIGURE_HEIGHT for span in cell)

    is_short = len(table.rows) <= _MAX_GALLERY_ROWS and not table.header
    return is_short and any(all(map(has_figure, row)) for row in table.rows)


def _with_pictures_that_fit(text_column: TextColumn, table: Table, style: Style) -> Table:
    """Returns the table with all its pictures a little smaller, if it then fits its column."""
    if table.wide or not any(span.picture for row in table.rows for cell in row for span in cell):
        return table
    for scale in _PICTURE_SCALES:
        rows = tuple(tuple(with_scaled_pictures(cell, scale) for cell in row) for row in table.rows)
        widths = (
            cell_width(text_column, longest_words(column), style)
            for column in zip(*rows, strict=True)
        )
        if sum(widths) <= text_column.text_width:
            return table._replace(rows=rows)
    return table


def _set_rows(
    text_column: TextColumn, table: Table, widths: list[float], styles: list[Style]
) -> list[Strip]:
    """Returns the rows. The headings are repeated wherever the table goes on in a new column."""
    strips: list[Strip] = []
    header: list[Strip] = []
    is_gallery = _is_gallery(table)
    for index, row in enumerate(table.rows, not table.header):
        lines = _set_row(text_column.within("TR"), row, widths, styles, index)
        for strip in lines:
            strip.header, strip.panels = header, () if is_gallery else strip.panels
        strips += lines
        if not index and height_of(lines) < text_column.figure_height / 2:
            # The copies have no tags, so a screen reader meets the headings once.
            header = _set_row(replace(text_column, tag=None), row, widths, styles, index)
    return strips


def longest_words(column: Sequence[Text]) -> list[Text]:
    """Returns each word of a column, cut to the length that is worth widening it for."""
    spans = (span for cell in column for span in cell)
    words = (
        (span._replace(text=word[:14]),) for span in spans for word in span.text.split() or [""]
    )
    longest = sorted(dict.fromkeys(words), key=lambda word: -len(word[0].text or "_" * 14))
    # Two pictures alone in a cell are a before and an after, and stay side by side.
    pairs = [c for c in column if not plain(c).strip() and sum(bool(s.picture) for s in c) == 2]
    return pairs + [
        word for index, word in enumerate(longest) if index < _WORDS_MEASURED or word[0].picture
    ]


def cell_width(
    text_column: TextColumn, cells: Sequence[Text], style: Style, bold: bool = True
) -> float:
    style = style._replace(bold=bold)
    widest = max((text_column.set(cell, style, math.inf).width for cell in cells), default=0)
    return widest + 2 * CELL_PADDING


def _column_widths(room: float, min_widths: list[float], max_widths: list[float]) -> list[float]:
    """Returns column widths: enough for the longest word, plus a share of what is left."""
    if sum(max_widths) <= room:
        return [width + (room - sum(max_widths)) / len(max_widths) for width in max_widths]
    if sum(min_widths) >= room:
        return [width * room / sum(min_widths) for width in min_widths]
    wants = [
        math.sqrt(max(0, high - low)) for low, high in zip(min_widths, max_widths, strict=True)
    ]
    share = (room - sum(min_widths)) / sum(wants)
    return [low + want * share for low, want in zip(min_widths, wants, strict=True)]


def _set_row(
    text_column: TextColumn,
    row: Sequence[Text],
    widths: list[float],
    styles: list[Style],
    index: int,
) -> list[Strip]:
    colors, plain_head = text_column.colors, text_column.context.options.low_ink
    cells, x = [], 0.0
    for text, width, style in zip(row, widths, styles, strict=True):
        if not index:
            style = style._replace(bold=True, color=colors.accent if plain_head else WHITE)
        room = max(1, width - 2 * CELL_PADDING)
        text = text_column.printed(text, room + 0.7, colors.accent if index else None)
        tag = text_column.tag and Tag("TD" if index else "TH", text_column.tag)
        cells.append(
            TableCell(x + CELL_PADDING, room, text_column.set(text, style, room).lines, tag)
        )
        x += width
    fill = colors.panel if index % 2 == 0 else None
    panel = partial(_draw_stripe, text_column, fill if index or plain_head else colors.accent)
    # Each cell is named first, so that blank ones keep their places in the row.
    edge = Strip(0.8, lambda bounds: [Group((), tag=cell.tag) for cell in cells], penalty=NEVER)
    last = Strip(0.8, nothing, penalty=NEVER if index < 2 else AVOID / 9)
    strips = [edge, *side_by_side(text_column, cells), last]
    for strip in strips:
        strip.panels = (panel,)
    return strips


def _draw_stripe(text_column: TextColumn, fill: Color | None, bounds: Box) -> list[Node]:
    box = text_column.part(bounds)
    foot = Shape(paths.polyline(box.corners[2:]), None, Stroke(text_column.colors.rule, 0.2))
    return [Shape(paths.rectangle(box), fill), foot] if fill else [foot]


def side_by_side(text_column: TextColumn, cells: Sequence[TableCell]) -> Iterator[Strip]:
    """Yields a strip for each line of a row, so that a very tall row can be split."""
    count = max(len(cell.lines) for cell in cells)
    tallest = max(sum(line.height for line in cell.lines) for cell in cells)
    has_picture = any(line.height > 1.3 * line.layout.leading for c in cells for line in c.lines)
    if has_picture and tallest < 1.5 * text_column.figure_height:
        yield _cell_lines(text_column, cells, NEVER)
        return
    for index in range(count):
        within = count > _MAX_UNSPLIT_LINES and 0 < index < count - 2
        row_line = [cell._replace(lines=cell.lines[index : index + 1]) for cell in cells]
        yield _cell_lines(text_column, row_line, AVOID if within else NEVER)


def _cell_lines(text_column: TextColumn, cells: Sequence[TableCell], penalty: float) -> Strip:
    """Returns one strip in which each cell's lines are centred."""
    heights = [sum(line.height for line in cell.lines) for cell in cells]

    def draw(bounds: Box) -> Iterator[Node]:
        for cell, height in zip(cells, heights, strict=True):
            x, y = text_column.part(bounds, cell.x, cell.width).x, bounds.center[1] - height / 2
            for line in cell.lines:
                yield draw_line(line, x, y, cell.tag)
                y += line.height

    labels = [label for cell in cells for line in cell.lines for label in footnotes_in(line)]
    return Strip(max(heights), draw, penalty=penalty, footnote_labels=labels)
