"""Makes the pages of `kit.pdf`: the cover, the rules, and then every sheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kitpress.press import captions, print_order
from kitpress.press.contents import KitContents
from kitpress.press.sheets import Imposer
from kitpress.scene import Group, Page, Stack

if TYPE_CHECKING:
    from kitpress.layout import RenderContext


def component_pages(stack: Stack, imposer: Imposer) -> Iterator[Page]:
    """Returns the pages of one component's own PDF."""
    sides = print_order.in_order(imposer.sheets(stack), imposer.options)
    return print_order.pages(sides, imposer.options, imposer.text_drawer)


def kit_pages(
    context: RenderContext, contents: KitContents, rules: Sequence[Page], imposer: Imposer
) -> Iterator[Page]:
    """Yields every page of `kit.pdf`, with the blank pages that duplex printing needs."""
    from kitpress.press.cover import cover_pages
    from kitpress.press.instructions import Pagination

    options = imposer.options
    sides = print_order.in_order(imposer.together(contents.stacks), options)
    pagination = Pagination(1, len(rules), sides, options, imposer.tile_layouts)
    cover = cover_pages(context, contents, pagination)
    pagination = replace(pagination, cover=len(cover))
    numbered = [
        _with_number(page, number, imposer)
        for number, page in zip(pagination.rule_pages, rules, strict=True)
    ]
    for part in (cover, _nest_bookmarks(context.translator.own("Rules"), numbered)):
        yield from part
        yield from [Page(Group(()), options.paper)] * (pagination.padded(len(part)) - len(part))
    yield from print_order.pages(sides, options, imposer.text_drawer, pagination.first_sheet)


def _with_number(page: Page, number: int, imposer: Imposer) -> Page:
    """Returns a page of the rules with the number that the cover gives it."""
    text = captions.page_number(number, imposer.text_drawer.translator)
    note = captions.on_rules(text, imposer.options, imposer.text_drawer)
    return page._replace(node=Group((page.node, note)))


def _nest_bookmarks(title: str, pages: Sequence[Page]) -> list[Page]:
    """Returns the pages, with their bookmarks nested under one called `title`."""
    nested: list[Page] = []
    for page in pages:
        top = () if nested else ((0, title),)
        own = ((depth + 1, name) for depth, name in page.bookmarks)
        nested.append(page._replace(bookmarks=(*top, *own)))
    return nested
