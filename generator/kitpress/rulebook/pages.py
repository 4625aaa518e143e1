"""Lays a rulebook out on pages, choosing the sizes of text and figures that fit best."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from kitpress.rulebook.blocks import Section, places
from kitpress.rulebook.colors import rulebook_colors
from kitpress.rulebook.ornament import draw_ornament
from kitpress.rulebook.page_breaks import PageLayout, paginate
from kitpress.rulebook.strips import BEFORE_FIGURE, Strip, draw_column
from kitpress.rulebook.text_column import MIN_FONT_SIZE, TextColumn
from kitpress.rulebook.title_block import COVER, TitleBlock, draw_title_block
from kitpress.rulebook.typeset import set_sections
from kitpress.scene import Box, Drawing, Group, Node, Page, Shape, Size, Stroke, Tag, paths
from kitpress.text import Block, Style

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

_MARGIN = 15.0
_EDGE = 6.5
"""The part of the margin that printers cannot reach."""
_FOOTER = 6.0
_GUTTER = 8.0
_TWO_COLUMNS_FROM = 150.0
_FULL_ENOUGH = 0.35
"""The share of the last page that must be filled for it not to look empty."""
_HARMLESS_GAP = 20.0
_SEPARATION_COST = 30.0
_MAX_FITTED_PAGES = 16
"""A longer book keeps the first sizes: others only move its gaps."""
_MAX_LAYOUTS = 8


class _Sizes(NamedTuple):
    """One choice of sizes for text and figures."""

    size: float
    """The size of the body text, in points."""
    figures: float
    """The maximum height of a figure, as a share of a column's height."""
    cost: float
    """The penalty for using these sizes instead of the first choice."""


_SIZES = (
    _Sizes(10.5, 0.3, 0),
    _Sizes(10, 0.3, 2),
    _Sizes(11, 0.32, 4),
    _Sizes(10, 0.26, 8),
    _Sizes(11.5, 0.34, 12),
    _Sizes(10, 0.21, 40),
)


class PageBuilder:
    """Makes a rulebook's pages for one size of paper. Its text is set once for any title block."""

    def __init__(self, context: RenderContext, sections: Sequence[Section], paper: Size) -> None:
        self._context, self._sections, self._paper = context, sections, paper
        self._colors = rulebook_colors(context)
        margin = min(_MARGIN, min(paper) / 13)
        area = paper.box.grown(-margin)
        # A border is drawn for the widest margin, and shrinks with the room that it has.
        scale = (margin - _EDGE) / (_MARGIN - _EDGE)
        border = paper.box.grown(-_EDGE)
        self._border = draw_ornament(context, "rules-border", border, scale) if scale > 0.4 else []
        self._area = area._replace(height=area.height - _FOOTER)
        self._columns = int(context.game.rule_columns) if area.width >= _TWO_COLUMNS_FROM else 1
        self._column = (area.width - _GUTTER * (self._columns - 1)) / self._columns
        # On paper that is wider than tall, art across the whole of it would leave no room.
        self._art_width = min(area.width, max(COVER.width, area.height * 0.75))
        self._cited: set[str] = set()
        self._wrapped: dict[Hashable, Block] = {}
        # Page numbers are not known yet, so the first layout gives every place page 1.
        self._first_numbers = dict.fromkeys(places(sections), "1")
        self._first_strips = cache(lambda sizes: self._strips(sizes, self._first_numbers))

    def pages(self, title_block: TitleBlock) -> list[Page]:
        width = self._art_width if title_block.art else self._area.width
        title = draw_title_block(self._context, title_block, width)
        numbers = dict(self._first_numbers)
        sizes, pages = self._best_layout(title)
        for _ in range(_MAX_LAYOUTS):
            found = _page_numbers(pages, numbers)
            moved = any(found[place] != numbers[place] for place in self._cited)
            numbers.update(found)
            if not moved:
                break
            pages = self._paginate(self._strips(sizes, numbers), title)
        else:
            message = "a page number moves the text that it refers to, so it may be one page out"
            hint = "add a page break before the section that is referred to"
            at = self._context.game.at("rules")
            self._context.findings.warning("unknown-reference", message, at, hint)
        return [
            self._page(page, None if index else title, self._footer(title_block, index, len(pages)))
            for index, page in enumerate(pages)
        ]

    def _best_layout(self, title: Drawing) -> tuple[_Sizes, list[PageLayout]]:
        best: tuple[float, _Sizes, list[PageLayout]] | None = None
        for sizes in _SIZES:
            if best and (best[0] <= sizes.cost or len(best[2]) > _MAX_FITTED_PAGES):
                break
            pages = self._paginate(self._first_strips(sizes), title)
            cost = sizes.cost + _layout_cost(pages)
            if best is None or cost < best[0]:
                best = cost, sizes, pages
        assert best
        return best[1:]

    def _strips(self, sizes: _Sizes, numbers: Mapping[str, str]) -> list[Strip]:
        width, height = self._area.size
        figures = height * sizes.figures
        text_column = TextColumn(
            self._context, self._colors, sizes.size, self._column, width, figures
        )
        text_column = replace(text_column, pages=numbers, cited=self._cited, wrapped=self._wrapped)
        return list(set_sections(text_column, self._sections))

    def _paginate(self, strips: list[Strip], title: Drawing) -> list[PageLayout]:
        return paginate(strips, self._area.height, title.size.height + _GUTTER * 0.8, self._columns)

    def _page(self, page: PageLayout, title: Drawing | None, footer: Iterable[Node]) -> Page:
        area = self._area
        nodes = list(self._border)
        if title:
            placed = title.placed(area._replace(height=title.size.height))
            nodes.append(placed._replace(tag=Tag("Div")))
        bookmarks = []
        for column_set in page.column_sets:
            for index, column in enumerate(column_set.columns):
                width = area.width if column and column[0].wide else self._column
                offset = index * (width + _GUTTER)
                x = area.right - offset - width if self._context.rtl else area.x + offset
                nodes += draw_column(
                    column, Box(x, area.y + column_set.top, width, column_set.height)
                )
                bookmarks += [strip.bookmark for strip in column if strip.bookmark]
        nodes += footer
        return Page(Group(tuple(nodes)), self._paper, tuple(bookmarks), tagged=True)

    def _footer(self, title_block: TitleBlock, index: int, count: int) -> Iterator[Node]:
        area, typesetter = self._area, self._context.typesetter
        y = area.bottom + _FOOTER / 2
        rule = paths.polyline([(area.x, y), (area.right, y)])
        yield Shape(rule, None, Stroke(self._colors.rule, 0.25))
        style = Style("display", MIN_FONT_SIZE, self._colors.accent, bold=True)
        for line in typesetter.set(title_block.title, style, area.width - 20).lines[:1]:
            yield from line.nodes(area.x + 20 * self._context.rtl, y + 3.2 - line.height / 2)
        number = f"{index + 1} / {count}"
        page_number = typesetter.set(number, style._replace(align="end"), area.width)
        yield from page_number.nodes(area.x, y + 3.2 - page_number.height / 2)


def _page_numbers(pages: list[PageLayout], before: Mapping[str, str]) -> dict[str, str]:
    """Returns the page of each place. A number never gets narrower, so that layouts settle."""
    found = dict(before)
    for number, page in enumerate(pages, 1):
        columns = (column for column_set in page.column_sets for column in column_set.columns)
        for strip in (strip for column in columns for strip in column):
            for place in strip.anchors:
                found[place] = str(number).rjust(len(before.get(place, "")), "\u2007")
    return found


def _layout_cost(pages: list[PageLayout]) -> float:
    """Returns a cost, in mm, for gaps, figures apart from their text, and a short last page."""
    *full, last = pages
    gaps = sum(max(0, page.gap - _HARMLESS_GAP) for page in full if not page.forced)
    ends = filter(None, (page.last_strip for page in full))
    separations = _SEPARATION_COST * sum((s.penalty >= BEFORE_FIGURE) + s.holds_page for s in ends)
    spilt = bool(full) and not full[-1].forced
    return gaps + separations + 3 * max(0, last.height * _FULL_ENOUGH - last.top) * spilt
