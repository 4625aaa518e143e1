"""Typesets tables and the list of components."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from kitpress.rulebook.blocks import ComponentSummary, Inventory, Table, Text
from kitpress.rulebook.strips import AVOID, FREE, NEVER, Strip, height_of
from kitpress.rulebook.text_column import TextColumn, keep_together
from kitpress.scene import WHITE, Box, Color, Drawing, Node, Shape, Stroke, paths
from kitpress.text import Span, Style, TextLine

_PADDING = 1.6
_MAX_CENTRED_WIDTH = 14.0
"""A column whose cells are all narrower than this, such as one of numbers, is centred."""
_MAX_UNSPLIT_LINES = 10
"""A row with more lines than this may be split between columns."""
_ENTRY_WIDTH = 28.0
"""The minimum width of a component's cell. A long word makes it wider."""
_THUMBNAIL = 17.0
_MAX_UNSPLIT_HEIGHT = 110.0

Cell = tuple[float, float, Sequence[TextLine]]
"""A cell's offset from the start of the text, its width, and its lines."""


def set_table(text_column: TextColumn, table: Table) -> list[Strip]:
    if not table.rows:
        return []
    style = text_column.small._replace(align="start", hyphenate=False)
    columns = list(zip(*table.rows, strict=True))
    min_widths = [_width(text_column, _words(column), style) for column in columns]
    max_widths = [_width(text_column, column, style) for column in columns]
    wide = sum(min_widths) > text_column.width
    text_column = text_column.widened() if wide else text_column
    widths = _column_widths(text_column.width, min_widths, max_widths)
    styles = [
        style._replace(align="center")
        if _width(text_column, c[1:], style) < _MAX_CENTRED_WIDTH
        else style
        for c in columns
    ]
    strips: list[Strip] = []
    for index, row in enumerate(table.rows):
        strips += _set_row(text_column, row, widths, styles, index)
    strips[0].space, strips[-1].below = 2.4, 3.2
    short = height_of(strips) < 1.5 * text_column.figure_height
    kept = keep_together(strips, NEVER if short else FREE)
    return [replace(strip, wide=wide) for strip in kept]


def _words(column: Sequence[Text]) -> list[Text]:
    """Returns each word of a column, cut to the length that is worth widening it for."""
    spans = (span for cell in column for span in cell)
    return [
        (span._replace(text=word[:14]),) for span in spans for word in span.text.split() or [""]
    ]


def _width(
    text_column: TextColumn, cells: Sequence[Text], style: Style, bold: bool = True
) -> float:
    typesetter, style = text_column.context.typesetter, style._replace(bold=bold)
    return max((typesetter.set(cell, style).width for cell in cells), default=0) + 2 * _PADDING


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
        room = max(1, width - 2 * _PADDING)
        cells.append((x + _PADDING, room, text_column.set(text, style, room).lines))
        x += width
    fill = colors.panel if index % 2 == 0 else None
    panel = partial(_draw_stripe, fill if index or plain_head else colors.accent, colors.rule)
    edge = Strip(0.8, lambda bounds: (), penalty=NEVER)
    last = replace(edge, penalty=NEVER if index < 2 else AVOID / 9)
    return [
        replace(strip, panel=panel) for strip in (edge, *_side_by_side(text_column, cells), last)
    ]


def _draw_stripe(fill: Color | None, rule: Color, box: Box) -> list[Node]:
    foot = Shape(paths.polyline(box.corners[2:]), None, Stroke(rule, 0.2))
    return [Shape(paths.rectangle(box), fill), foot] if fill else [foot]


def _side_by_side(text_column: TextColumn, cells: Sequence[Cell]) -> Iterator[Strip]:
    """Yields a strip for each line of a row, so that a very tall row can be split."""
    count = max(len(lines) for _, _, lines in cells)
    for index in range(count):
        within = count > _MAX_UNSPLIT_LINES and 0 < index < count - 2
        row_line = [(x, width, lines[index]) for x, width, lines in cells if index < len(lines)]
        height = max(line.height for _, _, line in row_line)
        yield Strip(
            height,
            partial(_draw_row_line, text_column, row_line),
            penalty=AVOID if within else NEVER,
        )


def _draw_row_line(
    text_column: TextColumn, row_line: list[tuple[float, float, TextLine]], bounds: Box
) -> list[Node]:
    return [
        node
        for x, width, line in row_line
        for node in line.nodes(
            text_column.part(bounds, x, width).x, bounds.center[1] - line.height / 2
        )
    ]


def set_inventory(text_column: TextColumn, inventory: Inventory) -> Iterable[Strip]:
    """Sets each component as a picture over its count and name. A short list is never split."""
    strips = list(_inventory_rows(text_column, inventory))
    return keep_together(strips) if 0 < height_of(strips) < _MAX_UNSPLIT_HEIGHT else strips


def _inventory_rows(text_column: TextColumn, inventory: Inventory) -> Iterator[Strip]:
    style = text_column.small._replace(align="center", hyphenate=False, line_height=1.2)
    names = [(Span(entry.title),) for entry in inventory.entries]
    min_width = max(_ENTRY_WIDTH, _width(text_column, _words(names), style, bold=False))
    across = max(1, int(text_column.width // min_width))
    if rows := math.ceil(len(names) / across):
        across = math.ceil(len(names) / rows)
    width = text_column.width / across
    for first in range(0, len(inventory.entries), across):
        entries = inventory.entries[first : first + across]
        margin = (across - len(entries)) * width / 2 + _PADDING
        cells, pictures, room = [], [], width - 2 * _PADDING
        # The counts have a line to themselves, unless that makes the row taller.
        settings = (
            [
                text_column.set(_entry_text(text_column, e, inventory, separator), style, room)
                for e in entries
            ]
            for separator in "\n "
        )
        captions = min(settings, key=lambda row: max(len(block.lines) for block in row))
        for column, (entry, caption) in enumerate(zip(entries, captions, strict=True)):
            x = margin + column * width
            cells.append((x, room, caption.lines))
            pictures += [(x, room, entry.picture)] if entry.picture else []
        yield Strip(_THUMBNAIL, partial(_draw_thumbnails, text_column, pictures), 2.6, NEVER)
        *lines, last = _side_by_side(text_column, cells)
        more = first + across < len(inventory.entries)
        yield from (*lines, replace(last, penalty=3 * AVOID if more else FREE))


def _entry_text(
    text_column: TextColumn, entry: ComponentSummary, inventory: Inventory, separator: str
) -> Text:
    count = Span(f"{entry.count}\u00a0×{separator}", bold=True, color=text_column.colors.accent)
    remark = Span(f" ({inventory.optional_label})", color=text_column.colors.muted)
    return (count, Span(entry.title), *[remark] * entry.optional)


def _draw_thumbnails(
    text_column: TextColumn, pictures: list[tuple[float, float, Drawing]], bounds: Box
) -> list[Node]:
    bounds = bounds._replace(height=bounds.height - 1)
    return [picture.placed(text_column.part(bounds, x, width)) for x, width, picture in pictures]
