"""Lays a rulebook on paper."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from kitpress.rulebook.blocks import Section
from kitpress.rulebook.masthead import COVER, TitleBlock, draw_masthead
from kitpress.rulebook.paging import PageLayout, paginate
from kitpress.rulebook.slices import BEFORE_FIGURE, draw_column
from kitpress.rulebook.text_column import SMALLEST, TextColumn
from kitpress.rulebook.theme import theme_of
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
"""The share of the last page that keeps it from looking empty."""
_HARMLESS_GAP = 20.0
_PARTING = 30.0


class _Fitting(NamedTuple):
    size: float
    """Of the body text, in points."""
    figures: float
    """The most that a figure takes, as a share of a column's height."""
    cost: float
    """What straying from the first fitting weighs against the flaws of the pages."""


_FITTINGS = (
    _Fitting(10.5, 0.3, 0),
    _Fitting(10, 0.3, 2),
    _Fitting(11, 0.32, 4),
    _Fitting(10, 0.26, 8),
    _Fitting(11.5, 0.34, 12),
    _Fitting(10, 0.21, 40),
)


class Printer:
    def __init__(self, context: RenderContext, heads: TitleBlock, paper: Size) -> None:
        self._context, self._heads, self._paper = context, heads, paper
        self._theme = theme_of(context)
        area = paper.box.grown(-min(_MARGIN, min(paper) / 13))
        self._area = area._replace(height=area.height - _FOOTER)
        self._columns = 2 if area.width >= _TWO_COLUMNS_FROM else 1
        self._column = (area.width - _GUTTER * (self._columns - 1)) / self._columns
        # On paper that is wider than tall, art across the whole of it would leave no room.
        width = min(area.width, max(COVER.width, area.height * 0.75)) if heads.art else area.width
        self._masthead = draw_masthead(context, heads, width)

    def pages(self, sections: Sequence[Section]) -> list[Page]:
        best: tuple[float, list[PageLayout]] | None = None
        for fitting in _FITTINGS:
            if best and best[0] <= fitting.cost:
                break
            leaves = self._paginate(sections, fitting)
            cost = fitting.cost + _flaws(leaves)
            if best is None or cost < best[0]:
                best = cost, leaves
        assert best
        return [self._page(leaf, number, len(best[1])) for number, leaf in enumerate(best[1], 1)]

    def _paginate(self, sections: Sequence[Section], fitting: _Fitting) -> list[PageLayout]:
        width, height = self._area.size
        figures = height * fitting.figures
        text_column = TextColumn(
            self._context, self._theme, fitting.size, self._column, width, figures
        )
        top = self._masthead.size.height + _GUTTER * 0.8
        return paginate(set_sections(text_column, sections), height, top, self._columns)

    def _page(self, leaf: PageLayout, number: int, count: int) -> Page:
        area = self._area
        nodes: list[Node] = []
        if number == 1:
            nodes.append(self._masthead.placed(area._replace(height=self._masthead.size.height)))
        bookmarks = []
        for band in leaf.bands:
            for index, column in enumerate(band.columns):
                width = area.width if column and column[0].wide else self._column
                offset = index * (width + _GUTTER)
                x = area.right - offset - width if self._context.rtl else area.x + offset
                nodes += draw_column(column, Box(x, area.y + band.top, width, band.height))
                bookmarks += [piece.bookmark for piece in column if piece.bookmark]
        nodes += self._footer(f"{number} / {count}")
        return Page(Group(tuple(nodes)), self._paper, tuple(bookmarks))

    def _footer(self, number: str) -> Iterator[Node]:
        area, setter = self._area, self._context.typesetter
        y = area.bottom + _FOOTER / 2
        rule = paths.polyline([(area.x, y), (area.right, y)])
        yield Shape(rule, None, Stroke(self._theme.rule, 0.25))
        style = Style("display", SMALLEST, self._theme.accent, bold=True)
        for line in setter.set(self._heads.title, style, area.width - 20).lines[:1]:
            yield from line.nodes(area.x + 20 * self._context.rtl, y + 3.2 - line.height / 2)
        folio = setter.set(number, style._replace(align="end"), area.width)
        yield from folio.nodes(area.x, y + 3.2 - folio.height / 2)


def _flaws(leaves: list[PageLayout]) -> float:
    """Holes in pages, figures parted from their text, and what the last page lacks, in mm."""
    *full, last = leaves
    holes = sum(max(0, leaf.gap - _HARMLESS_GAP) for leaf in full)
    partings = sum(_PARTING for leaf in full if leaf.penalty >= BEFORE_FIGURE)
    return holes + partings + 3 * max(0, last.height * _FULL_ENOUGH - last.top) * bool(full)
