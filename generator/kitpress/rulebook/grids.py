"""Sets what comes in rows and columns: tables, and the list of components."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from kitpress.rulebook.blocks import Entry, Grid, Inventory, Text
from kitpress.rulebook.slices import FREE, NEVER, UNWELCOME, Slice, height_of
from kitpress.rulebook.text_column import TextColumn, together
from kitpress.scene import WHITE, Box, Color, Drawing, Node, Shape, Stroke, paths
from kitpress.text import Line, Span, Style

_PADDING = 1.6
_LONGEST_CENTRED = 14.0
"""A column whose cells are all narrower than this, such as one of numbers, is centred."""
_TALLEST_WHOLE_ROW = 10
"""In lines."""
_ENTRY_WIDTH = 28.0
"""The least; a long word in a name takes more."""
_THUMBNAIL = 17.0
_TALLEST_WHOLE_LIST = 110.0

Cell = tuple[float, float, Sequence[Line]]
"""How far from the start of the measure it is, its width, and its lines."""


def set_table(text_column: TextColumn, table: Grid) -> list[Slice]:
    if not table.rows:
        return []
    style = text_column.small._replace(align="start", hyphenate=False)
    columns = list(zip(*table.rows, strict=True))
    least = [_width(text_column, _words(column), style) for column in columns]
    most = [_width(text_column, column, style) for column in columns]
    wide = sum(least) > text_column.width
    text_column = text_column.widened() if wide else text_column
    widths = _shared(text_column.width, least, most)
    styles = [
        style._replace(align="center")
        if _width(text_column, c[1:], style) < _LONGEST_CENTRED
        else style
        for c in columns
    ]
    slices: list[Slice] = []
    for index, row in enumerate(table.rows):
        slices += _set_row(text_column, row, widths, styles, index)
    slices[0].space, slices[-1].below = 2.4, 3.2
    short = height_of(slices) < 1.5 * text_column.figure_height
    kept = together(slices, NEVER if short else FREE)
    return [replace(piece, wide=wide) for piece in kept]


def _words(column: Sequence[Text]) -> list[Text]:
    """Each word, or as much of one as is worth widening a column for."""
    spans = (span for cell in column for span in cell)
    return [
        (span._replace(text=word[:14]),) for span in spans for word in span.text.split() or [""]
    ]


def _width(
    text_column: TextColumn, cells: Sequence[Text], style: Style, bold: bool = True
) -> float:
    setter, style = text_column.context.typesetter, style._replace(bold=bold)
    return max((setter.set(cell, style).width for cell in cells), default=0) + 2 * _PADDING


def _shared(room: float, least: list[float], most: list[float]) -> list[float]:
    """Each column gets what its longest word needs, and then a share of what is left."""
    if sum(most) <= room:
        return [width + (room - sum(most)) / len(most) for width in most]
    if sum(least) >= room:
        return [width * room / sum(least) for width in least]
    wants = [math.sqrt(max(0, high - low)) for low, high in zip(least, most, strict=True)]
    share = (room - sum(least)) / sum(wants)
    return [low + want * share for low, want in zip(least, wants, strict=True)]


def _set_row(
    text_column: TextColumn,
    row: Sequence[Text],
    widths: list[float],
    styles: list[Style],
    index: int,
) -> list[Slice]:
    theme, plain_head = text_column.theme, text_column.context.options.low_ink
    cells, x = [], 0.0
    for text, width, style in zip(row, widths, styles, strict=True):
        if not index:
            style = style._replace(bold=True, color=theme.accent if plain_head else WHITE)
        room = max(1, width - 2 * _PADDING)
        cells.append((x + _PADDING, room, text_column.set(text, style, room).lines))
        x += width
    fill = theme.panel if index % 2 == 0 else None
    panel = partial(_draw_stripe, fill if index or plain_head else theme.accent, theme.rule)
    edge = Slice(0.8, lambda strip: (), penalty=NEVER)
    last = replace(edge, penalty=NEVER if index < 2 else UNWELCOME / 9)
    return [
        replace(piece, panel=panel) for piece in (edge, *_side_by_side(text_column, cells), last)
    ]


def _draw_stripe(fill: Color | None, rule: Color, box: Box) -> list[Node]:
    foot = Shape(paths.polyline(box.corners[2:]), None, Stroke(rule, 0.2))
    return [Shape(paths.rectangle(box), fill), foot] if fill else [foot]


def _side_by_side(text_column: TextColumn, cells: Sequence[Cell]) -> Iterator[Slice]:
    """A slice for each line, so that even a row taller than a page can be printed."""
    count = max(len(lines) for _, _, lines in cells)
    for index in range(count):
        within = count > _TALLEST_WHOLE_ROW and 0 < index < count - 2
        level = [(x, width, lines[index]) for x, width, lines in cells if index < len(lines)]
        height = max(line.height for _, _, line in level)
        yield Slice(
            height, partial(_draw_level, text_column, level), penalty=UNWELCOME if within else NEVER
        )


def _draw_level(
    text_column: TextColumn, level: list[tuple[float, float, Line]], strip: Box
) -> list[Node]:
    return [
        node
        for x, width, line in level
        for node in line.nodes(
            text_column.part(strip, x, width).x, strip.center[1] - line.height / 2
        )
    ]


def set_inventory(text_column: TextColumn, inventory: Inventory) -> Iterable[Slice]:
    """Each kind of piece is a picture over its count and name. A short list is never split."""
    slices = list(_inventory_rows(text_column, inventory))
    return together(slices) if 0 < height_of(slices) < _TALLEST_WHOLE_LIST else slices


def _inventory_rows(text_column: TextColumn, inventory: Inventory) -> Iterator[Slice]:
    style = text_column.small._replace(align="center", hyphenate=False, line_height=1.2)
    names = [(Span(entry.title),) for entry in inventory.entries]
    least = max(_ENTRY_WIDTH, _width(text_column, _words(names), style, bold=False))
    across = max(1, int(text_column.width // least))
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
                text_column.set(_entry_text(text_column, e, inventory, joint), style, room)
                for e in entries
            ]
            for joint in "\n "
        )
        captions = min(settings, key=lambda row: max(len(block.lines) for block in row))
        for column, (entry, caption) in enumerate(zip(entries, captions, strict=True)):
            x = margin + column * width
            cells.append((x, room, caption.lines))
            pictures += [(x, room, entry.picture)] if entry.picture else []
        yield Slice(_THUMBNAIL, partial(_draw_thumbnails, text_column, pictures), 2.6, NEVER)
        *lines, last = _side_by_side(text_column, cells)
        more = first + across < len(inventory.entries)
        yield from (*lines, replace(last, penalty=3 * UNWELCOME if more else FREE))


def _entry_text(text_column: TextColumn, entry: Entry, inventory: Inventory, joint: str) -> Text:
    count = Span(f"{entry.count}\u00a0×{joint}", bold=True, color=text_column.theme.accent)
    remark = Span(f" ({inventory.optional_label})", color=text_column.theme.quiet)
    return (count, Span(entry.title), *[remark] * entry.optional)


def _draw_thumbnails(
    text_column: TextColumn, pictures: list[tuple[float, float, Drawing]], strip: Box
) -> list[Node]:
    strip = strip._replace(height=strip.height - 1)
    return [picture.placed(text_column.part(strip, x, width)) for x, width, picture in pictures]
