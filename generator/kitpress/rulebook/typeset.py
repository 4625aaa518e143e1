"""Typesets each kind of block as strips, with penalties that say where a column may end."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from kitpress.rulebook import blocks
from kitpress.rulebook.blocks import Text, plain
from kitpress.rulebook.figure_strips import set_figure, set_float, set_picture_row, text_after
from kitpress.rulebook.inventory_strips import set_inventory
from kitpress.rulebook.navigation import set_contents, with_footnotes
from kitpress.rulebook.ornament import draw_ornament
from kitpress.rulebook.panels import inside_panel, set_panel
from kitpress.rulebook.strips import (
    AVOID,
    BEFORE_FIGURE,
    FREE,
    NEVER,
    Draw,
    Strip,
    draw_both,
    height_of,
    nothing,
)
from kitpress.rulebook.tables import set_table
from kitpress.rulebook.text_column import MIN_FONT_SIZE, TextColumn, keep_together
from kitpress.scene import WHITE, Box, Group, Node, Shape, Stroke, Tag, paths
from kitpress.text import Span, Style

_SPACE = 2.0
"""The space between paragraphs."""
_SECTION_SPACE = 6.0
_SHORT_LIST = 5
"""A list of up to this many lines is kept in one column if possible."""
_MIN_OPENING_STRIPS = 4
"""A section with room for fewer lines than this should start in the next column."""
_DISC = 4.6
_HEADINGS = {1: (1.25, 3.6), 2: (1.12, 3.0), 3: (1.02, 2.6)}
"""The size of each level of heading, as a multiple of the text's, and the space above it."""


def set_sections(text_column: TextColumn, sections: Sequence[blocks.Section]) -> list[Strip]:
    strips: list[Strip] = []
    flow = _Flow(sections)
    for index, section in enumerate(sections):
        flow.anchors.append(blocks.section_id(section, index))
        flow.top_level = 2 if section.title else 1
        title = flow.placed(_set_title(text_column, section.title))
        body = flow.set(text_column, section.blocks, 0)
        for strip in body[: _MIN_OPENING_STRIPS - 1] if title else ():
            strip.penalty = max(strip.penalty, AVOID)
        if whole := title + body:
            whole[0].space, whole[-1].penalty = _SECTION_SPACE, FREE if body else NEVER
        strips += whole
    if strips:
        strips[-1].anchors += tuple(flow.anchors)
    strips = list(with_footnotes(text_column, _with_wide_headings(strips), flow.footnotes))
    for above, strip in pairwise(strips):
        strip.space = max(strip.space, above.below)
    return strips


class _Flow:
    """Sets blocks one after another, and carries what takes no room on to the strips beside it."""

    def __init__(self, sections: Sequence[blocks.Section]) -> None:
        self._sections = sections
        self._last: Strip | None = None
        self.anchors: list[str] = []
        """The ids that wait for the next strip."""
        self.footnotes: list[blocks.Footnote] = []
        self.top_level = 2
        """The level, among tags, of the heading that this section's headings are under."""

    def placed(self, strips: list[Strip]) -> list[Strip]:
        if strips:
            strips[0].anchors += tuple(self.anchors)
            self.anchors, self._last = [], strips[-1]
        return strips

    def set(self, text_column: TextColumn, body: Iterable[blocks.Block], depth: int) -> list[Strip]:
        """Returns the strips of some blocks. `depth` is how many lists hold them."""
        strips: list[Strip] = []
        waiting, start = deque(body), 0
        before: blocks.Block | None = None
        while waiting:
            block = waiting.popleft()
            if isinstance(block, blocks.Figure) and block.side:
                new = self._float(text_column, block, waiting, depth)
            elif _shows_steps(block, before):
                new = self._block(text_column, block, depth)
                for strip in keep_together([*strips[start:], *new], AVOID)[:-1]:
                    strip.holds_page = True
            else:
                start = len(strips)
                if strips and isinstance(block, blocks.Callout | blocks.Figure | blocks.Table):
                    strips[-1].penalty = max(strips[-1].penalty, BEFORE_FIGURE)
                new = self._block(text_column, block, depth)
            strips += new
            before = block
        return strips

    def _block(self, text_column: TextColumn, block: blocks.Block, depth: int) -> list[Strip]:
        match block:
            case blocks.Anchor(name):
                self.anchors.append(name)
            case blocks.PageBreak() if self._last:
                self._last.ends_page = True
            case blocks.Footnotes(notes):
                self.footnotes += notes
            case blocks.Heading():
                self.anchors += [block.id] * bool(block.id)
                return self.placed(_set_heading(text_column, block, self.top_level))
            case blocks.ItemList():
                items = self._list(text_column, block, depth)
                # Numbered steps are kept together, so that players need not turn the page.
                whole = block.start is not None or len(items) <= _SHORT_LIST
                return keep_together(items, AVOID) if whole and not depth else items
            case blocks.Callout():
                inner, anchors, self.anchors = inside_panel(text_column), self.anchors, []
                body = self.set(inner, block.blocks, depth)
                self.anchors += anchors
                return self.placed(set_panel(text_column, inner, block, body))
            case blocks.Figure(legend=legend) if legend:
                figure = self.placed(set_figure(text_column, block))
                return keep_together(figure + self._list(text_column, legend, 0), 4 * AVOID)
            case blocks.Contents(title):
                heading = _set_title(text_column, (Span(title),)) if title else []
                for strip in heading[:1]:
                    strip.space = _SECTION_SPACE
                return self.placed(heading + set_contents(text_column, self._sections))
        return self.placed(_set_plain_block(text_column, block))

    def _list(self, text_column: TextColumn, item_list: blocks.ItemList, depth: int) -> list[Strip]:
        first, count = item_list.start, len(item_list.items)
        digits = len(str(first + count - 1)) if first is not None else 0
        marker_width = max(_DISC, digits * 2.1 + 1) if digits else 2.6
        indented = text_column.indented(marker_width + 1.8).within("L")
        strips: list[Strip] = []
        for index, item in enumerate(item_list.items):
            strands_one = index + 1 < count and index in (0, count - 2)
            after = AVOID if item.blocks else AVOID / 4 if strands_one else FREE
            element = Tag("LI", indented.tag)
            inner, label = replace(indented, tag=Tag("LBody", element)), Tag("Lbl", element)
            text = item.text or (() if item.blocks else (Span(" "),))
            lines = self.placed(inner.lines(text, inner.body, 1.2, after))
            lines += self.set(inner, item.blocks, depth + 1)
            number = "" if first is None else str(first + index)
            marker: Draw = partial(_draw_marker, text_column, number, marker_width, depth, label)
            if lines:
                marker = marker if text else partial(_at_top, marker)
                lines[0].draw = partial(draw_both, marker, lines[0].draw)
            strips += lines
        return strips

    def _float(
        self, text_column: TextColumn, figure: blocks.Figure, after: deque[blocks.Block], depth: int
    ) -> list[Strip]:
        """Sets a figure, and beside it as many of the blocks after it as reach its foot."""
        if figure.legend or not (floated := set_float(text_column, figure)):
            return self._block(text_column, figure, depth)
        picture, height, beside = floated
        strips = self.placed([picture])
        rest: list[Strip] = []
        while after and (room := height - height_of(strips)) > 0:
            if isinstance(block := after[0], blocks.Paragraph):
                new, rest = _set_around(text_column, beside, block, room - _SPACE)
                self.placed(new + rest)
            elif isinstance(block, blocks.Heading) and len(strips) > 1:
                break  # The next subject starts under the figure.
            elif isinstance(block, blocks.Heading | blocks.ItemList | blocks.Anchor):
                new = self._block(beside, block, depth)
            else:
                break
            if len(strips) == 1 and new:
                new[0].space = 0
            strips += new
            after.popleft()
        if (room := height - height_of(strips)) > 0:
            strips += [Strip(room, nothing)]
            self.placed(strips[-1:] + rest)
        covered = 0.0
        for strip in strips[1:-1]:
            covered += strip.space + strip.height
            strip.penalty = NEVER if covered < height else strip.penalty
        return strips + rest


def _set_around(
    text_column: TextColumn, beside: TextColumn, paragraph: blocks.Paragraph, room: float
) -> tuple[list[Strip], list[Strip]]:
    """Returns a paragraph's lines beside a figure, to fill `room`, and those under it."""
    style, tag = text_column.body, Tag("P", text_column.tag)
    printed = beside.printed(paragraph.text, beside.text_width, beside.colors.accent)
    text = tuple(text_column.context.typesetter.tidy(printed))
    lines, count = beside.set(text, style, beside.text_width).lines, 0
    while count < len(lines) and (room > -_SPACE or lines[count - 1].ends_in_hyphen):
        room -= lines[count].height
        count += 1
    rest = text_column.set(text_after(text, lines[:count]), style, text_column.text_width).lines
    after = _penalty_after(text)
    return beside.strips(lines[:count], tag, _SPACE, after), text_column.strips(rest, tag, 0, after)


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


def _set_plain_block(text_column: TextColumn, block: blocks.Block) -> list[Strip]:
    """Sets a block that holds no others."""
    match block:
        case blocks.Paragraph(text) if all(s.picture or s.text.isspace() for s in text):
            return set_picture_row(text_column, text)
        case blocks.Paragraph(text, align):
            style = text_column.body._replace(align=align) if align else text_column.body
            return text_column.lines(text, style, _SPACE, _penalty_after(text))
        case blocks.Figure():
            return set_figure(text_column, block)
        case blocks.Table():
            return set_table(text_column, block)
        case blocks.Inventory():
            return set_inventory(text_column, block)
        case blocks.Credits(credits):
            style = text_column.small._replace(
                color=text_column.colors.muted, hyphenate=False, align="start"
            )
            lines = [strip for line in credits for strip in text_column.lines(line, style, 1.2)]
            return keep_together(lines, AVOID)
    return []


def _penalty_after(text: Text) -> float:
    """Returns the penalty for a break after a paragraph, which is high after a colon."""
    return 4 * AVOID if plain(text).endswith((":", "：")) else FREE


def _bookmarked(lines: list[Strip], depth: int, text: Text) -> list[Strip]:
    if lines:
        lines[0].bookmark = depth, " ".join(plain(text).split())
    return lines


def _set_heading(text_column: TextColumn, heading: blocks.Heading, top_level: int) -> list[Strip]:
    scale, space = _HEADINGS[heading.level]
    color = text_column.colors.accent if heading.level == 2 else text_column.colors.ink
    style = text_column.display(scale)._replace(color=color)
    lines = text_column.lines(heading.text, style, space, NEVER, f"H{top_level + heading.level}")
    return _bookmarked(lines, heading.level, heading.text)


def _set_title(text_column: TextColumn, title: Text) -> list[Strip]:
    context = text_column.context

    def underline(bounds: Box) -> list[Node]:
        if ornament := draw_ornament(context, "rules-underline", bounds):
            return ornament
        line = paths.polyline([(bounds.x, bounds.center[1]), (bounds.right, bounds.center[1])])
        return [Shape(line, None, Stroke(text_column.colors.rule, 0.5, "round"))]

    lines = text_column.lines(title, text_column.display(1.65), 0, NEVER, "H2")
    height = 3.0 if context.game.theme else 0.8
    return [*_bookmarked(lines, 0, title), Strip(height, underline, penalty=NEVER)] if lines else []


def _at_top(draw: Draw, bounds: Box) -> Iterable[Node]:
    """Draws an item's marker beside the top of a block, such as a figure."""
    return draw(bounds._replace(height=_DISC))


def _draw_marker(
    text_column: TextColumn, number: str, width: float, depth: int, tag: Tag, bounds: Box
) -> list[Node]:
    box, accent = text_column.part(bounds, 0, width), text_column.colors.accent
    hollow = depth > 0 or (bool(number) and text_column.context.options.low_ink)
    fill, stroke = (None, Stroke(accent, 0.25)) if hollow else (accent, None)
    if not number:
        return [Shape(paths.circle(box.center, 0.75), fill, stroke)]
    disc = Box(box.x, box.center[1] - _DISC / 2, width, _DISC)
    style = Style("display", MIN_FONT_SIZE, accent if hollow else WHITE, bold=True, align="center")
    digits = text_column.context.typesetter.fit(number, style, disc, MIN_FONT_SIZE, "middle")
    return [Shape(paths.rectangle(disc, _DISC / 2), fill, stroke), Group(digits.nodes, tag=tag)]
