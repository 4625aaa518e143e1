"""Draws the cover of a kit, which lists its contents and says how to print and assemble it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from kitpress.press import cover_figures, instructions
from kitpress.press.captions import SEPARATOR
from kitpress.press.contents import KitContents
from kitpress.press.instructions import Pagination, ranges
from kitpress.press.marks import GREY, lines
from kitpress.press.standee_figure import draw_folding
from kitpress.press.supplies import supplies
from kitpress.press.text_drawing import TextDrawer, centered
from kitpress.scene import (
    WHITE,
    Box,
    Drawing,
    Group,
    Page,
    Shape,
    Size,
    Stack,
    Stroke,
    arrange,
    paths,
)
from kitpress.text import Span, Style

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

_MARGIN = 13.0
_MAX_WIDTH = 240.0
_COLUMN_GAP = 9.0
_BLOCK_GAP = 1.6
_SECTION_GAP = 3.5
_MIN_NAME_WIDTH = 26.0


class _PictureSizes(NamedTuple):
    """The title's scale, the size of a component's picture, and the height of a board's plan."""

    title: float
    sample: Size
    plan: float


_PICTURE_SIZES = (
    _PictureSizes(1, Size(40, 32), 48),
    _PictureSizes(1, Size(28, 23), 36),
    *(_PictureSizes(scale, Size(22, 18), 30) for scale in (1, 0.9, 0.8)),
    *(_PictureSizes(scale, Size(13, 12), 26) for scale in (0.8, 0.65, 0.5)),
)
"""From large to small. The first that keeps the cover to one page is used."""


def cover_pages(
    context: RenderContext, contents: KitContents, pagination: Pagination
) -> list[Page]:
    """Returns the cover's pages.

    The cover gives page numbers, which depend on its own length, so a long one is laid out again.
    """
    cover = _Cover(context, contents, pagination)
    pages = cover.pages(pagination)
    while len(pages) > pagination.cover:
        pagination = replace(pagination, cover=len(pages))
        pages = cover.pages(pagination)
    return pages + [Page(Group(()), pages[0].size)] * (pagination.cover - len(pages))


class _Cover:
    """Draws the parts of a cover and divides them into pages."""

    def __init__(
        self, context: RenderContext, contents: KitContents, pagination: Pagination
    ) -> None:
        self.context, self.contents, self.options = context, contents, pagination.options
        self.translator, self.rtl = context.translator, context.rtl
        self.tile_layouts = pagination.tile_layouts
        self.text_drawer = TextDrawer(context.typesetter, context.translator)
        page = self.options.paper
        margin = min(max(self.options.margin, _MARGIN), min(page) / 8)
        width = min(page.width - 2 * margin, _MAX_WIDTH)
        self.area = Box((page.width - width) / 2, margin, width, page.height - 2 * margin)
        self.columns = 2 if width > 150 else 1
        self.column = (width - _COLUMN_GAP * (self.columns - 1)) / self.columns
        # A game's ink may be made for dark cards, and its accent too pale to read on paper.
        ink, accent = context.color("ink"), context.color("accent")
        self.body = Style(size=9.5, color=ink if ink.luma < 0.4 else GREY, line_height=1.28)
        self.accent = accent if accent.luma < 0.6 else self.body.color
        self.draw_title = cache(contents.draw_title)

    def pages(self, pagination: Pagination) -> list[Page]:
        footer, steps = self._footer(), list(self._instructions(pagination))
        inventory = cache(lambda sample: list(self._inventory(pagination, sample)))
        attempts = []
        for sizes in _PICTURE_SIZES:
            wide = [self._title(sizes.title), *inventory(sizes.sample)]
            attempts.append(self._paginate(wide, [*steps, *self._plans(sizes.plan)], footer))
            if len(attempts[-1]) == 1:
                break
        pages = min(attempts, key=len)
        return [pages[0]._replace(bookmarks=((0, self.translator.own("In this kit")),)), *pages[1:]]

    def _paginate(self, wide: list[Drawing], blocks: list[Drawing], footer: Drawing) -> list[Page]:
        """Fills pages with `wide` drawings, at full width, and then the `blocks`, in columns."""
        area, pages = self.area, []
        foot = [arrange.at(footer, area.x, area.bottom - footer.size.height)]
        room = area.height - footer.size.height - _SECTION_GAP
        while wide or blocks:
            (taken,) = arrange.balance(wide, 1, room)
            taken = taken or wide[:1]
            wide, room = wide[len(taken) :], room - arrange.column(taken).size.height
            if not wide:
                columns = arrange.balance(blocks, self.columns, room)
                if not taken and not columns[0]:
                    columns[0] = blocks[:1]
                blocks = blocks[sum(map(len, columns)) :]
                parts = [
                    arrange.column([arrange.space(self.column), *column]) for column in columns
                ]
                taken.append(arrange.row(parts, _COLUMN_GAP, rtl=self.rtl))
            pages.append(
                Page(
                    Group((arrange.at(arrange.column(taken), area.x, area.y), *foot)),
                    self.options.paper,
                )
            )
            foot, room = [], area.height
        return pages

    def _title(self, scale: float) -> Drawing:
        art = self.draw_title(self.area.width)
        height = min(art.size.height * scale, 0.55 * self.area.height)
        box = Box(0, 0, self.area.width, height)
        return Drawing(art.placed(box) if height else Group(()), box.size)

    def _inventory(self, pagination: Pagination, picture: Size) -> Iterator[Drawing]:
        stacks, width = self.contents.stacks, self.area.width
        max_across = max(1, int(width // (picture.width + _MIN_NAME_WIDTH + 6)))
        across = max(
            min(2, max_across), math.ceil(len(stacks) / max(1, math.ceil(len(stacks) / max_across)))
        )
        cell = (width - 3 * (across - 1)) / across
        pages = pagination.pages_by_component()
        cells = [self._entry(stack, pages[stack.id], picture, cell) for stack in stacks]
        cells += [arrange.space(cell)] * (-len(cells) % across)
        rows = [
            arrange.row(cells[start : start + across], 3, rtl=self.rtl)
            for start in range(0, len(cells), across)
        ]
        if left_out := self.contents.left_out:
            note = self.translator.own(
                "Optional, and not in this kit: {names}", names=list(left_out.values())
            )
            option = "--with " + ",".join(left_out)
            how = self.translator.own("To get them, build the kit with {option}", option=option)
            rows.append(
                arrange.column(
                    [self._text(line, width, size=8.5, color=GREY) for line in (note, how)]
                )
            )
        yield from self._section(self.translator.own("In this kit"), rows, width)

    def _entry(self, stack: Stack, pages: list[int], picture: Size, width: float) -> Drawing:
        text_width = width - picture.width - 2.5
        count = sum(piece.count for piece in stack.pieces)
        size = 9.5 if text_width > 30 else 8.5
        name = [Span(stack.title, bold=True), Span(f" ×\u00a0{count}")]
        if len(pages) == 1:
            where = self.translator.own("page {number}", number=pages[0])
        else:
            where = self.translator.own("pages {pages}", pages=ranges(pages))
        if stack.id in self.contents.optional:
            where += SEPARATOR + self.translator.own("optional")
        text = [
            self._text(name, text_width, size=size, line_height=1.15),
            self._text(where, text_width, size=size - 1, color=GREY),
        ]
        parts = [cover_figures.sample(stack, picture), arrange.column(text, 0.3)]
        return arrange.column(
            [
                arrange.space(width, picture.height / 20),
                arrange.row(parts, 2.5, rtl=self.rtl, align=0.5),
            ]
        )

    def _instructions(self, pagination: Pagination) -> Iterator[Drawing]:
        translator, contents, width = self.translator, self.contents, self.column
        bullet = Drawing(Shape(paths.circle((1.5, 2.3), 0.7), self.accent), Size(3, 4))
        needs = [self._item(bullet, self.context.spans(need)) for need in contents.needs]
        yield from self._section(translator.own("You also need"), needs, width)

        rows = [
            self._item(bullet, line) for line in supplies(pagination, contents.stacks, translator)
        ]
        yield arrange.column(list(self._section(translator.own("To make the kit"), rows, width)))

        rows = [self._text(instructions.scale_advice(self.options, translator), width)]
        rows += self._page_ranges(instructions.print_steps(pagination, translator))
        yield arrange.column(list(self._section(translator.own("Printing"), rows, width)))

        rows = self._page_ranges(instructions.pages_to_skip(pagination, contents, translator))
        yield arrange.column(list(self._section(translator.own("Pages you can skip"), rows, width)))

        steps = instructions.assembly_steps(
            pagination.sides, contents.stacks, bool(self.tile_layouts), translator
        )
        rows = [self._item(self._badge(str(n)), step) for n, step in enumerate(steps, 1)]
        if standee := instructions.first_standee(contents.stacks):
            rows.append(draw_folding(standee, width, self.rtl))
        yield arrange.column(list(self._section(translator.own("Assembly"), rows, width)))

    def _page_ranges(self, lines: Iterable[tuple[str, str]]) -> list[Drawing]:
        """Draws each range of pages as a badge, beside what is said of it."""
        runs = [(self._badge(pages), text) for pages, text in lines]
        widest = max((badge.size.width for badge, _ in runs), default=0)
        return [
            self._item(
                arrange.row([b, arrange.space(widest - b.size.width)], 0, rtl=self.rtl), text
            )
            for b, text in runs
        ]

    def _plans(self, height: float) -> Iterator[Drawing]:
        room = Size(self.column, height)
        for stack in self.contents.stacks:
            if tile_layout := self.tile_layouts.get(stack.id):
                plan = cover_figures.plan(stack, tile_layout, room, self.context.typesetter)
                title = self._text(stack.title, room.width, size=8.5, color=GREY, align="center")
                yield arrange.column([arrange.space(room.width, 1.5), plan, title], 0.8)

    def _section(self, title: str, blocks: Sequence[Drawing], width: float) -> Iterator[Drawing]:
        """Yields the blocks with space above each. The heading is joined to the first."""
        heading = self._text(title, width, font="display", size=14, bold=True, color=self.accent)
        pale = Stroke(self.accent.mixed(WHITE, 0.55), 0.3)
        rule = Drawing(Shape(lines([((0, 0), (width, 0))]), stroke=pale), Size(width, 0.4))
        above = [arrange.space(width, _SECTION_GAP), heading, rule]
        for block in blocks:
            yield arrange.column([*above, arrange.space(width, _BLOCK_GAP), block])
            above = []

    def _item(self, sign: Drawing, text: str | Sequence[Span]) -> Drawing:
        return arrange.row(
            [sign, self._text(text, self.column - sign.size.width - 2)], 2, rtl=self.rtl
        )

    def _badge(self, text: str) -> Drawing:
        label = self.text_drawer.line(text, self.body._replace(size=8.5, bold=True))
        box = Box(0, 0, max(4.4, label.size.width + 2.8 * (len(text) > 1)), 4.4)
        edge = Shape(paths.rectangle(box, 2.2), stroke=Stroke(self.accent, 0.3))
        return Drawing(Group((edge, centered(label, box.center))), box.size)

    def _footer(self) -> Drawing:
        credits = self.context.setup.assets.icon_credits
        lines = [self._text(line, self.area.width, size=7.5, color=GREY) for line in credits]
        return arrange.column([*lines, self._scale_check()], 2) if lines else self._scale_check()

    def _scale_check(self) -> Drawing:
        width = self.area.width
        ruler = cover_figures.ruler(self.context.typesetter, 10 if width > 110 else 4)
        check = self.translator.own("Check the scale: this ruler must match a real one.")
        if width - ruler.size.width < 40:
            return arrange.column([self._text(check, width, size=8.5), ruler], 1)
        note = self._text(check, width - ruler.size.width - 4, size=8.5, color=GREY)
        return arrange.row([ruler, note], 4, rtl=self.rtl, align=0.5)

    def _text(self, text: str | Sequence[Span], width: float, **changes: object) -> Drawing:
        style = self.body._replace(**changes)  # type: ignore[arg-type]
        return self.text_drawer.paragraph(text, style, width)
