"""The first page of a kit: what is in it, and how to print it and put it together."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from kitpress.press import figures, instructions
from kitpress.press.columns import abreast, balance, space, stacked
from kitpress.press.instructions import Pagination, ranges
from kitpress.press.lettering import Lettering, at, centered
from kitpress.press.marks import GREY, lines
from kitpress.scene import WHITE, Box, Drawing, Group, Page, Shape, Size, Stack, Stroke, paths
from kitpress.text import Span, Style

if TYPE_CHECKING:
    from kitpress.layout import RenderContext
    from kitpress.press.book import Contents

_MARGIN = 13.0
_WIDEST = 240.0
_COLUMN_GAP = 9.0
_BLOCK_GAP = 1.6
_SECTION_GAP = 3.5
_NARROWEST_NAME = 26.0


class _Fit(NamedTuple):
    """How large the pictures are."""

    masthead: float
    sample: Size
    plan: float


_FITS = (
    _Fit(1, Size(40, 32), 48),
    _Fit(1, Size(28, 23), 36),
    *(_Fit(scale, Size(22, 18), 30) for scale in (1, 0.9, 0.8)),
    *(_Fit(scale, Size(13, 12), 26) for scale in (0.8, 0.65, 0.5)),
)
"""The first that keeps the cover to one page is used."""


def cover_pages(context: RenderContext, contents: Contents, pagination: Pagination) -> list[Page]:
    """The page numbers on a cover depend on its length, so a long one is set again."""
    cover = _Cover(context, contents, pagination)
    pages = cover.pages(pagination)
    while len(pages) > pagination.cover:
        pagination = replace(pagination, cover=len(pages))
        pages = cover.pages(pagination)
    return pages + [Page(Group(()), pages[0].size)] * (pagination.cover - len(pages))


class _Cover:
    def __init__(self, context: RenderContext, contents: Contents, pagination: Pagination) -> None:
        self.context, self.contents, self.options = context, contents, pagination.options
        self.words, self.rtl, self.divisions = context.translator, context.rtl, pagination.divisions
        self.lettering = Lettering(context.typesetter, context.translator)
        page = self.options.paper
        margin = min(max(self.options.margin, _MARGIN), min(page) / 8)
        width = min(page.width - 2 * margin, _WIDEST)
        self.area = Box((page.width - width) / 2, margin, width, page.height - 2 * margin)
        self.columns = 2 if width > 150 else 1
        self.column = (width - _COLUMN_GAP * (self.columns - 1)) / self.columns
        # A game's ink may be made for dark cards, and its accent too pale to read on paper.
        ink, accent = context.color("ink"), context.color("accent")
        self.body = Style(size=9.5, color=ink if ink.luma < 0.4 else GREY, line_height=1.28)
        self.accent = accent if accent.luma < 0.6 else self.body.color
        self.masthead = cache(contents.masthead)

    def pages(self, pagination: Pagination) -> list[Page]:
        footer, advice = self._footer(), list(self._advice(pagination))
        inventory = cache(lambda sample: list(self._inventory(pagination, sample)))
        attempts = []
        for fit in _FITS:
            bands = [self._head(fit.masthead), *inventory(fit.sample)]
            attempts.append(self._paginate(bands, [*advice, *self._plans(fit.plan)], footer))
            if len(attempts[-1]) == 1:
                break
        pages = min(attempts, key=len)
        return [pages[0]._replace(bookmarks=((0, self.words.own("In this kit")),)), *pages[1:]]

    def _paginate(self, bands: list[Drawing], blocks: list[Drawing], footer: Drawing) -> list[Page]:
        """Bands take the whole width; the blocks after them flow in columns."""
        area, pages = self.area, []
        foot = [at(footer, area.x, area.bottom - footer.size.height)]
        room = area.height - footer.size.height - _SECTION_GAP
        while bands or blocks:
            (taken,) = balance(bands, 1, room)
            taken = taken or bands[:1]
            bands, room = bands[len(taken) :], room - stacked(taken).size.height
            if not bands:
                columns = balance(blocks, self.columns, room)
                if not taken and not columns[0]:
                    columns[0] = blocks[:1]
                blocks = blocks[sum(map(len, columns)) :]
                parts = [stacked([space(self.column), *column]) for column in columns]
                taken.append(abreast(parts, _COLUMN_GAP, rtl=self.rtl))
            pages.append(
                Page(Group((at(stacked(taken), area.x, area.y), *foot)), self.options.paper)
            )
            foot, room = [], area.height
        return pages

    def _head(self, scale: float) -> Drawing:
        art = self.masthead(self.area.width)
        height = min(art.size.height * scale, 0.55 * self.area.height)
        box = Box(0, 0, self.area.width, height)
        return Drawing(art.placed(box) if height else Group(()), box.size)

    def _inventory(self, pagination: Pagination, picture: Size) -> Iterator[Drawing]:
        stacks, width = self.contents.stacks, self.area.width
        most = max(1, int(width // (picture.width + _NARROWEST_NAME + 6)))
        across = max(min(2, most), math.ceil(len(stacks) / max(1, math.ceil(len(stacks) / most))))
        cell = (width - 3 * (across - 1)) / across
        pages = pagination.pages_by_component()
        cells = [self._entry(stack, pages[stack.id], picture, cell) for stack in stacks]
        cells += [space(cell)] * (-len(cells) % across)
        rows = [
            abreast(cells[start : start + across], 3, rtl=self.rtl)
            for start in range(0, len(cells), across)
        ]
        if self.contents.left_out:
            note = self.words.own(
                "Optional, and not in this kit: {names}", names=", ".join(self.contents.left_out)
            )
            rows.append(self._text(note, width, size=8.5, color=GREY))
        yield from self._section(self.words.own("In this kit"), rows, width)

    def _entry(self, stack: Stack, pages: list[int], picture: Size, width: float) -> Drawing:
        measure = width - picture.width - 2.5
        count = sum(piece.count for piece in stack.pieces)
        size = 9.5 if measure > 30 else 8.5
        name = [Span(stack.title, bold=True), Span(f" ×\u00a0{count}")]
        if len(pages) == 1:
            where = self.words.own("page {number}", number=pages[0])
        else:
            where = self.words.own("pages {pages}", pages=ranges(pages))
        text = [
            self._text(name, measure, size=size, line_height=1.15),
            self._text(where, measure, size=size - 1, color=GREY),
        ]
        parts = [figures.sample(stack, picture), stacked(text, 0.3)]
        return stacked(
            [space(width, picture.height / 20), abreast(parts, 2.5, rtl=self.rtl, lower=0.5)]
        )

    def _advice(self, pagination: Pagination) -> Iterator[Drawing]:
        words, contents, width = self.words, self.contents, self.column
        bullet = Drawing(Shape(paths.circle((1.5, 2.3), 0.7), self.accent), Size(3, 4))
        needs = [self._item(bullet, self.context.spans(need)) for need in contents.needs]
        yield from self._section(words.own("You also need"), needs, width)

        runs = [(self._pill(run), how) for run, how in instructions.printing(pagination, words)]
        widest = max((pill.size.width for pill, _ in runs), default=0)
        rows = [self._text(instructions.scale_advice(self.options, words), width)]
        for pill, how in runs:
            padded = abreast([pill, space(widest - pill.size.width)], 0, rtl=self.rtl)
            rows.append(self._item(padded, how))
        yield stacked(list(self._section(words.own("Printing"), rows, width)))

        steps = instructions.assembly(
            pagination.sides, contents.stacks, bool(self.divisions), words
        )
        rows = [self._item(self._pill(str(n)), step) for n, step in enumerate(steps, 1)]
        yield stacked(list(self._section(words.own("Assembly"), rows, width)))

    def _plans(self, height: float) -> Iterator[Drawing]:
        room = Size(self.column, height)
        for stack in self.contents.stacks:
            if division := self.divisions.get(stack.id):
                plan = figures.plan(stack, division, room, self.context.typesetter)
                title = self._text(stack.title, room.width, size=8.5, color=GREY, align="center")
                yield stacked([space(room.width, 1.5), plan, title], 0.8)

    def _section(self, title: str, blocks: Sequence[Drawing], width: float) -> Iterator[Drawing]:
        """The blocks with their spacing; the heading is one with the first, so never alone."""
        heading = self._text(title, width, font="display", size=14, bold=True, color=self.accent)
        pale = Stroke(self.accent.mixed(WHITE, 0.55), 0.3)
        rule = Drawing(Shape(lines([((0, 0), (width, 0))]), stroke=pale), Size(width, 0.4))
        above = [space(width, _SECTION_GAP), heading, rule]
        for block in blocks:
            yield stacked([*above, space(width, _BLOCK_GAP), block])
            above = []

    def _item(self, sign: Drawing, text: str | Sequence[Span]) -> Drawing:
        return abreast([sign, self._text(text, self.column - sign.size.width - 2)], 2, rtl=self.rtl)

    def _pill(self, text: str) -> Drawing:
        label = self.lettering.line(text, self.body._replace(size=8.5, bold=True))
        box = Box(0, 0, max(4.4, label.size.width + 2.8 * (len(text) > 1)), 4.4)
        edge = Shape(paths.rectangle(box, 2.2), stroke=Stroke(self.accent, 0.3))
        return Drawing(Group((edge, centered(label, box.center))), box.size)

    def _footer(self) -> Drawing:
        width = self.area.width
        ruler = figures.ruler(self.context.typesetter, 10 if width > 110 else 4)
        check = self.words.own("Check the scale: this ruler must match a real one.")
        if width - ruler.size.width < 40:
            return stacked([self._text(check, width, size=8.5), ruler], 1)
        note = self._text(check, width - ruler.size.width - 4, size=8.5, color=GREY)
        return abreast([ruler, note], 4, rtl=self.rtl, lower=0.5)

    def _text(self, text: str | Sequence[Span], width: float, **changes: object) -> Drawing:
        style = self.body._replace(**changes)  # type: ignore[arg-type]
        return self.lettering.paragraph(text, style, width)
