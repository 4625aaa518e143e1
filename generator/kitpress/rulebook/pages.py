"""Lays a rulebook out on pages, choosing the sizes of text and figures that fit best."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from kitpress.rulebook.blocks import Section
from kitpress.rulebook.colors import rulebook_colors
from kitpress.rulebook.page_breaks import PageLayout, paginate
from kitpress.rulebook.strips import BEFORE_FIGURE, draw_column
from kitpress.rulebook.text_column import MIN_FONT_SIZE, TextColumn
from kitpress.rulebook.title_block import COVER, TitleBlock, draw_title_block
from kitpress.rulebook.typeset import set_sections
from kitpress.scene import Box, Group, Node, Page, Shape, Size, Stroke, paths
from kitpress.text import Style

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

_MARGIN = 15.0
_FOOTER = 6.0
_GUTTER = 8.0
_TWO_COLUMNS_FROM = 150.0
_FULL_ENOUGH = 0.35
"""The share of the last page that must be filled for it not to look empty."""
_HARMLESS_GAP = 20.0
_SEPARATION_COST = 30.0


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
    """Makes a rulebook's pages for one size of paper."""

    def __init__(self, context: RenderContext, title_block: TitleBlock, paper: Size) -> None:
        self._context, self._title_block, self._paper = context, title_block, paper
        self._colors = rulebook_colors(context)
        area = paper.box.grown(-min(_MARGIN, min(paper) / 13))
        self._area = area._replace(height=area.height - _FOOTER)
        self._columns = 2 if area.width >= _TWO_COLUMNS_FROM else 1
        self._column = (area.width - _GUTTER * (self._columns - 1)) / self._columns
        # On paper that is wider than tall, art across the whole of it would leave no room.
        width = (
            min(area.width, max(COVER.width, area.height * 0.75)) if title_block.art else area.width
        )
        self._title = draw_title_block(context, title_block, width)

    def pages(self, sections: Sequence[Section]) -> list[Page]:
        best: tuple[float, list[PageLayout]] | None = None
        for sizes in _SIZES:
            if best and best[0] <= sizes.cost:
                break
            pages = self._paginate(sections, sizes)
            cost = sizes.cost + _layout_cost(pages)
            if best is None or cost < best[0]:
                best = cost, pages
        assert best
        return [self._page(page, number, len(best[1])) for number, page in enumerate(best[1], 1)]

    def _paginate(self, sections: Sequence[Section], sizes: _Sizes) -> list[PageLayout]:
        width, height = self._area.size
        figures = height * sizes.figures
        text_column = TextColumn(
            self._context, self._colors, sizes.size, self._column, width, figures
        )
        top = self._title.size.height + _GUTTER * 0.8
        return paginate(set_sections(text_column, sections), height, top, self._columns)

    def _page(self, page: PageLayout, number: int, count: int) -> Page:
        area = self._area
        nodes: list[Node] = []
        if number == 1:
            nodes.append(self._title.placed(area._replace(height=self._title.size.height)))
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
        nodes += self._footer(f"{number} / {count}")
        return Page(Group(tuple(nodes)), self._paper, tuple(bookmarks))

    def _footer(self, number: str) -> Iterator[Node]:
        area, typesetter = self._area, self._context.typesetter
        y = area.bottom + _FOOTER / 2
        rule = paths.polyline([(area.x, y), (area.right, y)])
        yield Shape(rule, None, Stroke(self._colors.rule, 0.25))
        style = Style("display", MIN_FONT_SIZE, self._colors.accent, bold=True)
        for line in typesetter.set(self._title_block.title, style, area.width - 20).lines[:1]:
            yield from line.nodes(area.x + 20 * self._context.rtl, y + 3.2 - line.height / 2)
        page_number = typesetter.set(number, style._replace(align="end"), area.width)
        yield from page_number.nodes(area.x, y + 3.2 - page_number.height / 2)


def _layout_cost(pages: list[PageLayout]) -> float:
    """Returns a cost, in mm, for gaps, figures apart from their text, and a short last page."""
    *full, last = pages
    gaps = sum(max(0, page.gap - _HARMLESS_GAP) for page in full)
    separations = sum(_SEPARATION_COST for page in full if page.penalty >= BEFORE_FIGURE)
    return gaps + separations + 3 * max(0, last.height * _FULL_ENOUGH - last.top) * bool(full)
