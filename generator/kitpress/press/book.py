"""`kit.pdf`: the cover, the rules and every sheet, in an order that prints in one go."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitpress.press import binding
from kitpress.press.sheets import Imposer
from kitpress.scene import Drawing, Group, Page, Stack

if TYPE_CHECKING:
    from kitpress.layout import RenderContext


@dataclass(frozen=True)
class Contents:
    """What a cover tells of."""

    stacks: Sequence[Stack]
    needs: Sequence[str]
    left_out: Sequence[str]
    masthead: Callable[[float], Drawing]


def component_pages(stack: Stack, imposer: Imposer) -> Iterator[Page]:
    sides = binding.in_order(imposer.sheets(stack), imposer.options)
    return binding.pages(sides, imposer.options, imposer.lettering)


def kit_pages(
    context: RenderContext, contents: Contents, rules: Sequence[Page], imposer: Imposer
) -> Iterator[Page]:
    from kitpress.press.cover import cover_pages
    from kitpress.press.instructions import Pagination

    options = imposer.options
    sides = binding.in_order(imposer.together(contents.stacks), options)
    pagination = Pagination(1, len(rules), sides, options, imposer.divisions)
    cover = cover_pages(context, contents, pagination)
    for part in (cover, _under(context.translator.own("Rules"), rules)):
        yield from part
        yield from [Page(Group(()), options.paper)] * (pagination.padded(len(part)) - len(part))
    yield from binding.pages(sides, options, imposer.lettering)


def _under(title: str, pages: Sequence[Page]) -> list[Page]:
    """The pages, with their bookmarks gathered under one."""
    nested: list[Page] = []
    for page in pages:
        top = () if nested else ((0, title),)
        own = ((depth + 1, name) for depth, name in page.bookmarks)
        nested.append(page._replace(bookmarks=(*top, *own)))
    return nested
