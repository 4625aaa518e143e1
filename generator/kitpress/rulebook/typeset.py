"""Typesets each kind of block as strips, with penalties that say where a column may end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from kitpress.content import Measure
from kitpress.rulebook import blocks
from kitpress.rulebook.blocks import Text, plain
from kitpress.rulebook.label_size import smallest_scale
from kitpress.rulebook.strips import AVOID, BEFORE_FIGURE, FREE, NEVER, Draw, Strip, height_of
from kitpress.rulebook.tables import set_inventory, set_table
from kitpress.rulebook.text_column import MIN_FONT_SIZE, TextColumn, keep_together
from kitpress.scene import WHITE, Box, Drawing, Group, Node, Shape, Stroke, paths
from kitpress.text import Span, Style, has_italics

_SPACE = 2.0
"""The space between paragraphs."""
_SECTION_SPACE = 6.0
_SHORT_LIST = 5
"""A list of up to this many lines is kept in one column if possible."""
_MIN_OPENING_STRIPS = 4
"""A section with room for fewer lines than this should start in the next column."""
_PANEL_PADDING = 2.6
_DISC = 4.6
_FIGURE_SHRINK = 0.5
_EXAMPLE_SHRINK = 0.3
"""The share by which a picture may shrink. It is less in examples, for their detail."""
_ICONS = {"example": "eye", "ruling": "flag"}


def set_sections(text_column: TextColumn, sections: Iterable[blocks.Section]) -> list[Strip]:
    strips: list[Strip] = []
    for section in sections:
        body: list[Strip] = []
        start = 0
        for before, block in zip((None, *section.blocks), section.blocks, strict=False):
            if _shows_steps(block, before):
                body[start:] = keep_together([*body[start:], *_set_block(text_column, block)])
                continue
            start = len(body)
            if body and isinstance(block, blocks.Callout | blocks.Figure | blocks.Table):
                body[-1].penalty = max(body[-1].penalty, BEFORE_FIGURE)
            body += _set_block(text_column, block)
        if section.title:
            for strip in body[: _MIN_OPENING_STRIPS - 1]:
                strip.penalty = max(strip.penalty, AVOID)
            body = _set_title(text_column, section.title) + body
        if body:
            body[0].space, body[-1].penalty = _SECTION_SPACE, FREE if section.blocks else NEVER
        strips += body
    for above, strip in pairwise(strips):
        strip.space = max(strip.space, above.below)
    return _with_wide_headings(strips)


def _shows_steps(block: blocks.Block, before: blocks.Block | None) -> bool:
    """Returns whether a block is an engine's figure, one column wide, that follows a list."""
    is_figure = isinstance(block, blocks.Figure) and block.from_engine and not block.wide
    return is_figure and isinstance(before, blocks.ItemList)


def _with_wide_headings(strips: list[Strip]) -> list[Strip]:
    """Makes strips that must stay with a wide figure, such as its heading, wide too."""
    for index in range(len(strips) - 2, -1, -1):
        if strips[index + 1].wide and strips[index].penalty >= NEVER:
            strips[index].wide = True
    return strips


def _set_block(text_column: TextColumn, block: blocks.Block) -> Iterable[Strip]:
    match block:
        case blocks.Paragraph(text):
            return text_column.lines(text, text_column.body, _SPACE, _penalty_after(text))
        case blocks.Heading(text):
            lines = text_column.lines(
                text, text_column.display(1.25)._replace(color=text_column.colors.ink), 3.6, NEVER
            )
            return _bookmarked(lines, 1, text)
        case blocks.ItemList():
            items = _set_list(text_column, block, 0)
            # Numbered steps are kept together, so that players need not turn the page.
            whole = block.start is not None or len(items) <= _SHORT_LIST
            return keep_together(items, AVOID) if items and whole else items
        case blocks.Figure():
            return _set_figure(text_column, block)
        case blocks.Table():
            return set_table(text_column, block)
        case blocks.Callout():
            return _set_callout(text_column, block)
        case blocks.Inventory():
            return set_inventory(text_column, block)
        case blocks.Credits(credits):
            style = text_column.small._replace(
                color=text_column.colors.muted, hyphenate=False, align="start"
            )
            lines = [strip for line in credits for strip in text_column.lines(line, style, 1.2)]
            return keep_together(lines, AVOID) if lines else ()


def _penalty_after(text: Text) -> float:
    """Returns the penalty for a break after a paragraph, which is high after a colon."""
    return 4 * AVOID if plain(text).endswith((":", "：")) else FREE


def _bookmarked(lines: list[Strip], depth: int, text: Text) -> list[Strip]:
    if lines:
        lines[0].bookmark = depth, " ".join(plain(text).split())
    return lines


def _set_title(text_column: TextColumn, title: Text) -> list[Strip]:
    def underline(bounds: Box) -> list[Node]:
        line = paths.polyline([(bounds.x, bounds.center[1]), (bounds.right, bounds.center[1])])
        return [Shape(line, None, Stroke(text_column.colors.rule, 0.5, "round"))]

    lines = _bookmarked(text_column.lines(title, text_column.display(1.65), 0, NEVER), 0, title)
    return [*lines, Strip(0.8, underline, penalty=NEVER)]


def _set_list(text_column: TextColumn, item_list: blocks.ItemList, depth: int) -> list[Strip]:
    first = item_list.start
    digits = len(str(first + len(item_list.items) - 1)) if first is not None else 0
    marker_width = max(_DISC, digits * 2.1 + 1) if digits else 2.6
    inner = text_column.indented(marker_width + 1.8)
    strips: list[Strip] = []
    for index, item in enumerate(item_list.items):
        strands_one = index + 1 < len(item_list.items) and index in (0, len(item_list.items) - 2)
        after = AVOID if item.inner else AVOID / 4 if strands_one else FREE
        lines = inner.lines(item.text or (Span(" "),), text_column.body, 1.2, after)
        number = "" if first is None else str(first + index)
        marker = partial(_draw_marker, text_column, number, marker_width, depth)
        if lines:
            lines[0].draw = partial(_draw_both, marker, lines[0].draw)
        strips += lines + (_set_list(inner, item.inner, depth + 1) if item.inner else [])
    return strips


def _draw_both(first: Draw, second: Draw, bounds: Box) -> list[Node]:
    return [*first(bounds), *second(bounds)]


def _draw_marker(
    text_column: TextColumn, number: str, width: float, depth: int, bounds: Box
) -> list[Node]:
    box, accent = text_column.part(bounds, 0, width), text_column.colors.accent
    hollow = depth > 0 or (bool(number) and text_column.context.options.low_ink)
    fill, stroke = (None, Stroke(accent, 0.25)) if hollow else (accent, None)
    if not number:
        return [Shape(paths.circle(box.center, 0.75), fill, stroke)]
    disc = Box(box.x, box.center[1] - _DISC / 2, width, _DISC)
    style = Style("display", MIN_FONT_SIZE, accent if hollow else WHITE, bold=True, align="center")
    digits = text_column.context.typesetter.fit(number, style, disc, MIN_FONT_SIZE, "middle")
    return [Shape(paths.rectangle(disc, _DISC / 2), fill, stroke), *digits.nodes]


def _set_figure(text_column: TextColumn, figure: blocks.Figure) -> Iterator[Strip]:
    text_column = text_column.widened() if figure.wide else text_column
    italic = has_italics(plain(figure.caption))
    style = text_column.small._replace(italic=italic, align="center", hyphenate=False)
    caption = text_column.lines(figure.caption, style._replace(color=text_column.colors.muted), 1.2)
    # An author who gives a width gets that width.
    least = smallest_scale(figure.drawing) if figure.from_engine and not figure.width else 0
    strips = [_picture(text_column, figure.drawing, figure.width, _FIGURE_SHRINK, least), *caption]
    strips[-1].below = 3
    return (replace(strip, wide=figure.wide) for strip in keep_together(strips))


def _picture(
    text_column: TextColumn,
    drawing: Drawing,
    width: Measure | None,
    shrinkable: float,
    least: float,
) -> Strip:
    """Returns a picture's strip, no larger than actual size unless a width is given.

    It is not scaled below `least`, unless the column is too small for that.
    """
    natural = drawing.size
    wanted = width.of(text_column.text_width) if width else natural.width
    lowest = min(natural.height * least, 2.5 * text_column.figure_height)
    tallest = max(lowest, text_column.figure_height * (1.35 if width else 1))
    height = min(tallest, min(wanted, text_column.text_width) * natural.height / natural.width)

    def draw(bounds: Box) -> list[Node]:
        return [drawing.placed(text_column.part(bounds))]

    return Strip(height, draw, 3, shrinkable=max(0, min(height * shrinkable, height - lowest)))


def _nothing(bounds: Box) -> Sequence[Node]:
    return ()


def _set_callout(text_column: TextColumn, callout: blocks.Callout) -> list[Strip]:
    inner = text_column.indented(_PANEL_PADDING + 1, _PANEL_PADDING)
    strips = [Strip(_PANEL_PADDING - 0.5, _nothing, 2.8, NEVER), *_set_label(inner, callout)]
    strips += inner.lines(callout.text, text_column.small, 0, NEVER if callout.drawing else FREE)
    if callout.drawing:
        smaller = replace(inner, figure_height=text_column.figure_height * 0.85)
        least = smallest_scale(callout.drawing)
        strips.append(_picture(smaller, callout.drawing, None, _EXAMPLE_SHRINK, least))
    strips[-1].penalty = NEVER
    strips.append(Strip(_PANEL_PADDING - 0.5 * (not callout.drawing), _nothing, below=2.8))
    panel = partial(_draw_panel, text_column, callout.kind)
    short = height_of(strips) < 2 * text_column.figure_height
    kept = keep_together(strips, NEVER if short else AVOID)
    return [replace(strip, panel=panel) for strip in kept]


def _set_label(text_column: TextColumn, callout: blocks.Callout) -> list[Strip]:
    icon = (
        text_column.context.icon(_ICONS[callout.kind], text_column.colors.accent)
        if callout.label
        else None
    )
    lines = text_column.indented(5).lines(
        (Span(callout.label),), text_column.display(1.1), 0, NEVER
    )
    if icon and lines:
        mark = lambda bounds: [icon.placed(text_column.part(bounds, 0, 3.8))]  # noqa: E731
        lines[0].draw = partial(_draw_both, mark, lines[0].draw)
    return lines


def _draw_panel(text_column: TextColumn, kind: str, box: Box) -> list[Node]:
    """Draws a background for an example, adds a bar for a note, or frames a ruling."""
    colors, outline = text_column.colors, paths.rectangle(box, 1.6)
    if kind == "ruling":
        return [Shape(outline, None, Stroke(colors.accent, 0.25, dash=(1.2, 0.8)))]
    background = Shape(
        outline, colors.panel, Stroke(colors.rule, 0.25) if colors.panel == WHITE else None
    )
    bar = Shape(paths.rectangle(text_column.part(box, 0, 1.1)), colors.accent)
    return [background, Group((bar,), clip=outline)] if kind == "note" else [background]
