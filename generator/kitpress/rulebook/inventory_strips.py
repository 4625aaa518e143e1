"""Typesets the list of components, as rows of pictures over their names."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from kitpress.rulebook.blocks import ComponentSummary, Inventory, Text
from kitpress.rulebook.strips import AVOID, FREE, NEVER, Strip, height_of
from kitpress.rulebook.tables import (
    CELL_PADDING,
    TableCell,
    cell_width,
    longest_words,
    side_by_side,
)
from kitpress.rulebook.text_column import (
    TextColumn,
    keep_together,
)
from kitpress.scene import Box, Drawing, Group, Node, Tag
from kitpress.text import Span

_ENTRY_WIDTH = 28.0
"""The minimum width of a component's cell. A long word makes it wider."""
_THUMBNAIL = 17.0
_MAX_UNSPLIT_HEIGHT = 110.0


def set_inventory(text_column: TextColumn, inventory: Inventory) -> list[Strip]:
    """Sets each component as a picture over its count and name. A short list is never split."""
    strips = list(_inventory_rows(text_column.within("L"), inventory))
    return keep_together(strips) if 0 < height_of(strips) < _MAX_UNSPLIT_HEIGHT else strips


def _inventory_rows(text_column: TextColumn, inventory: Inventory) -> Iterator[Strip]:
    style = text_column.small._replace(align="center", hyphenate=False, line_height=1.2)
    names = [(Span(entry.title),) for entry in inventory.entries]
    min_width = max(_ENTRY_WIDTH, cell_width(text_column, longest_words(names), style, bold=False))
    across = max(1, int(text_column.text_width // min_width))
    if rows := math.ceil(len(names) / across):
        across = math.ceil(len(names) / rows)
    width = text_column.text_width / across
    for first in range(0, len(inventory.entries), across):
        entries = inventory.entries[first : first + across]
        margin = (across - len(entries)) * width / 2 + CELL_PADDING
        cells, pictures, room = [], [], width - 2 * CELL_PADDING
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
            item = Tag("LBody", Tag("LI", text_column.tag))
            cells.append(TableCell(x, room, caption.lines, item))
            if entry.picture:
                tagged = Group((entry.picture.node,), tag=Tag("Figure", item, entry.title))
                pictures.append((x, room, entry.picture._replace(node=tagged)))
        yield Strip(_THUMBNAIL, partial(_draw_thumbnails, text_column, pictures), 2.6, NEVER)
        *lines, last = side_by_side(text_column, cells)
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
