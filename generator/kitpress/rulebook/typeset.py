"""Sets each kind of block as slices."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from kitpress.content import Measure
from kitpress.rulebook import blocks
from kitpress.rulebook.blocks import Text, plain
from kitpress.rulebook.grids import set_inventory, set_table
from kitpress.rulebook.slices import BEFORE_FIGURE, FREE, NEVER, UNWELCOME, Draw, Slice, height_of
from kitpress.rulebook.text_column import SMALLEST, TextColumn, together
from kitpress.scene import WHITE, Box, Drawing, Group, Node, Shape, Stroke, paths
from kitpress.text import Span, Style, has_italics

_SPACE = 2.0
"""Between paragraphs."""
_SECTION_SPACE = 6.0
_SHORT_LIST = 5
"""In lines."""
_OPENING_SLICES = 4
"""A section that cannot start with this many lines had better start in the next column."""
_PANEL_PADDING = 2.6
_DISC = 4.6
_FIGURE_GIVE = 0.5
_EXAMPLE_GIVE = 0.3
"""The shares by which pictures may shrink. An example's has small details that matter."""
_ICONS = {"example": "eye", "ruling": "flag"}


def set_sections(text_column: TextColumn, sections: Iterable[blocks.Section]) -> list[Slice]:
    slices: list[Slice] = []
    for section in sections:
        body: list[Slice] = []
        for block in section.blocks:
            if body and isinstance(block, blocks.Aside | blocks.Figure | blocks.Grid):
                body[-1].penalty = max(body[-1].penalty, BEFORE_FIGURE)
            body += _set_block(text_column, block)
        if section.title:
            for piece in body[: _OPENING_SLICES - 1]:
                piece.penalty = max(piece.penalty, UNWELCOME)
            body = _set_title(text_column, section.title) + body
        if body:
            body[0].space, body[-1].penalty = _SECTION_SPACE, FREE if section.blocks else NEVER
        slices += body
    for above, piece in pairwise(slices):
        piece.space = max(piece.space, above.below)
    return _with_wide_headings(slices)


def _with_wide_headings(slices: list[Slice]) -> list[Slice]:
    """What must stay with a wide figure, such as its heading, spans the page with it."""
    for index in range(len(slices) - 2, -1, -1):
        if slices[index + 1].wide and slices[index].penalty >= NEVER:
            slices[index].wide = True
    return slices


def _set_block(text_column: TextColumn, block: blocks.Block) -> Iterable[Slice]:
    match block:
        case blocks.Paragraph(text):
            return text_column.lines(text, text_column.body, _SPACE, _after(text))
        case blocks.Heading(text):
            lines = text_column.lines(
                text, text_column.display(1.25)._replace(color=text_column.theme.ink), 3.6, NEVER
            )
            return _bookmarked(lines, 1, text)
        case blocks.Listing():
            items = _set_list(text_column, block, 0)
            # Numbered steps are followed with one's hands full, so best without turning the page.
            whole = block.start is not None or len(items) <= _SHORT_LIST
            return together(items, UNWELCOME) if items and whole else items
        case blocks.Figure():
            return _set_figure(text_column, block)
        case blocks.Grid():
            return set_table(text_column, block)
        case blocks.Aside():
            return _set_aside(text_column, block)
        case blocks.Inventory():
            return set_inventory(text_column, block)
        case blocks.Credits(credits):
            style = text_column.small._replace(
                color=text_column.theme.quiet, hyphenate=False, align="start"
            )
            lines = [piece for line in credits for piece in text_column.lines(line, style, 1.2)]
            return together(lines, UNWELCOME) if lines else ()


def _after(text: Text) -> float:
    """A sentence that ends in a colon stays with what it announces."""
    return 4 * UNWELCOME if plain(text).endswith((":", "：")) else FREE


def _bookmarked(lines: list[Slice], depth: int, text: Text) -> list[Slice]:
    if lines:
        lines[0].bookmark = depth, " ".join(plain(text).split())
    return lines


def _set_title(text_column: TextColumn, title: Text) -> list[Slice]:
    def underline(strip: Box) -> list[Node]:
        line = paths.polyline([(strip.x, strip.center[1]), (strip.right, strip.center[1])])
        return [Shape(line, None, Stroke(text_column.theme.rule, 0.5, "round"))]

    lines = _bookmarked(text_column.lines(title, text_column.display(1.65), 0, NEVER), 0, title)
    return [*lines, Slice(0.8, underline, penalty=NEVER)]


def _set_list(text_column: TextColumn, listing: blocks.Listing, depth: int) -> list[Slice]:
    first = listing.start
    digits = len(str(first + len(listing.items) - 1)) if first is not None else 0
    marker_width = max(_DISC, digits * 2.1 + 1) if digits else 2.6
    inner = text_column.indented(marker_width + 1.8)
    slices: list[Slice] = []
    for index, item in enumerate(listing.items):
        strands_one = index + 1 < len(listing.items) and index in (0, len(listing.items) - 2)
        after = UNWELCOME if item.inner else UNWELCOME / 4 if strands_one else FREE
        lines = inner.lines(item.text or (Span(" "),), text_column.body, 1.2, after)
        number = "" if first is None else str(first + index)
        marker = partial(_draw_marker, text_column, number, marker_width, depth)
        if lines:
            lines[0].draw = partial(_both, marker, lines[0].draw)
        slices += lines + (_set_list(inner, item.inner, depth + 1) if item.inner else [])
    return slices


def _both(first: Draw, second: Draw, strip: Box) -> list[Node]:
    return [*first(strip), *second(strip)]


def _draw_marker(
    text_column: TextColumn, number: str, width: float, depth: int, strip: Box
) -> list[Node]:
    box, accent = text_column.part(strip, 0, width), text_column.theme.accent
    hollow = depth > 0 or (bool(number) and text_column.context.options.low_ink)
    fill, stroke = (None, Stroke(accent, 0.25)) if hollow else (accent, None)
    if not number:
        return [Shape(paths.circle(box.center, 0.75), fill, stroke)]
    disc = Box(box.x, box.center[1] - _DISC / 2, width, _DISC)
    style = Style("display", SMALLEST, accent if hollow else WHITE, bold=True, align="center")
    digits = text_column.context.typesetter.fit(number, style, disc, SMALLEST, "middle")
    return [Shape(paths.rectangle(disc, _DISC / 2), fill, stroke), *digits.nodes]


def _set_figure(text_column: TextColumn, figure: blocks.Figure) -> Iterator[Slice]:
    text_column = text_column.widened() if figure.wide else text_column
    italic = has_italics(plain(figure.caption))
    style = text_column.small._replace(italic=italic, align="center", hyphenate=False)
    caption = text_column.lines(figure.caption, style._replace(color=text_column.theme.quiet), 1.2)
    slices = [_picture(text_column, figure.drawing, figure.width, _FIGURE_GIVE), *caption]
    slices[-1].below = 3
    return (replace(piece, wide=figure.wide) for piece in together(slices))


def _picture(
    text_column: TextColumn, drawing: Drawing, width: Measure | None, give: float
) -> Slice:
    """No larger than life, unless a width is asked for."""
    natural = drawing.size
    wanted = width.of(text_column.measure) if width else natural.width
    tallest = text_column.figure_height * (1.35 if width else 1)
    height = min(tallest, min(wanted, text_column.measure) * natural.height / natural.width)

    def draw(strip: Box) -> list[Node]:
        return [drawing.placed(text_column.part(strip))]

    return Slice(height, draw, 3, give=height * give)


def _nothing(strip: Box) -> Sequence[Node]:
    return ()


def _set_aside(text_column: TextColumn, aside: blocks.Aside) -> list[Slice]:
    inner = text_column.indented(_PANEL_PADDING + 1, _PANEL_PADDING)
    slices = [Slice(_PANEL_PADDING - 0.5, _nothing, 2.8, NEVER), *_set_label(inner, aside)]
    slices += inner.lines(aside.text, text_column.small, 0, NEVER if aside.drawing else FREE)
    if aside.drawing:
        smaller = replace(inner, figure_height=text_column.figure_height * 0.85)
        slices.append(_picture(smaller, aside.drawing, None, _EXAMPLE_GIVE))
    slices[-1].penalty = NEVER
    slices.append(Slice(_PANEL_PADDING - 0.5 * (not aside.drawing), _nothing, below=2.8))
    panel = partial(_draw_panel, text_column, aside.kind)
    short = height_of(slices) < 2 * text_column.figure_height
    kept = together(slices, NEVER if short else UNWELCOME)
    return [replace(piece, panel=panel) for piece in kept]


def _set_label(text_column: TextColumn, aside: blocks.Aside) -> list[Slice]:
    icon = (
        text_column.context.icon(_ICONS[aside.kind], text_column.theme.accent)
        if aside.label
        else None
    )
    lines = text_column.indented(5).lines((Span(aside.label),), text_column.display(1.1), 0, NEVER)
    if icon and lines:
        mark = lambda strip: [icon.placed(text_column.part(strip, 0, 3.8))]  # noqa: E731
        lines[0].draw = partial(_both, mark, lines[0].draw)
    return lines


def _draw_panel(text_column: TextColumn, kind: str, box: Box) -> list[Node]:
    """An example has a plain ground, a note a bar as well, and a ruling a dashed frame."""
    theme, outline = text_column.theme, paths.rectangle(box, 1.6)
    if kind == "ruling":
        return [Shape(outline, None, Stroke(theme.accent, 0.25, dash=(1.2, 0.8)))]
    ground = Shape(outline, theme.panel, Stroke(theme.rule, 0.25) if theme.panel == WHITE else None)
    bar = Shape(paths.rectangle(text_column.part(box, 0, 1.1)), theme.accent)
    return [ground, Group((bar,), clip=outline)] if kind == "note" else [ground]
