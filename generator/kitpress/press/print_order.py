"""Puts the fronts and backs of sheets in printing order, and makes a page of each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from kitpress.press import marks
from kitpress.press.imposition import Imposition, Sheet
from kitpress.press.options import PrintOptions
from kitpress.press.text_drawing import TextDrawer, along
from kitpress.scene import Box, Group, Node, Page, Shared

_CAPTION = 2.6
_CAPTION_OVERHANG = 2.0
"""How far a caption may enter the margin."""


class SheetSide(NamedTuple):
    """The front or back of a sheet. A back may be blank, to keep later pages in step."""

    sheet: Sheet
    face: Literal["front", "back"]


def is_duplex(sheets: Iterable[Sheet], options: PrintOptions) -> bool:
    """Returns whether the layout is duplex and some sheet has backs."""
    return options.layout == "duplex" and any(sheet.two_sided for sheet in sheets)


def in_order(sheets: Sequence[Sheet], options: PrintOptions) -> list[SheetSide]:
    """Returns the sides of the sheets in the order in which they are printed."""
    if is_duplex(sheets, options):
        return [
            side
            for sheet in sheets
            for side in (SheetSide(sheet, "front"), SheetSide(sheet, "back"))
        ]
    # Sheets that go through the printer again for their backs are printed together.
    backed = {stack.id for sheet in sheets if sheet.two_sided for stack in sheet.stacks[:1]}
    once = [sheet for sheet in sheets if sheet.stacks[0].id not in backed]
    twice = [sheet for sheet in sheets if sheet.stacks[0].id in backed]
    backs = [SheetSide(sheet, "back") for sheet in twice]
    while backs and not backs[-1].sheet.two_sided:
        backs.pop()
    return [*(SheetSide(sheet, "front") for sheet in (*once, *twice)), *backs]


def pages(
    sides: Iterable[SheetSide], options: PrintOptions, text_drawer: TextDrawer
) -> Iterator[Page]:
    """Yields a page for each side, with a bookmark where a component begins."""
    bookmarked: set[str] = set()
    cache: dict[tuple[int, ...], Node] = {}
    needs_bookmark = options.layout != "duplex"
    caption = lru_cache(maxsize=1)(partial(_caption, options=options, text_drawer=text_drawer))
    for sheet, face in sides:
        if face == "front":
            new = [stack for stack in sheet.stacks if stack.id not in bookmarked]
            bookmarked.update(stack.id for stack in new)
            bookmarks = tuple((0, stack.title) for stack in new)
            imposition = sheet.imposition
            faces = (*sheet.fronts(), *(sheet.backs() if imposition.folded else ()))
            nodes = (*faces, imposition.marks, caption(sheet.caption, imposition))
            yield Page(Group(nodes), options.paper, bookmarks)
        else:
            bookmarks = ((0, text_drawer.translator.own("Backs")),) if needs_bookmark else ()
            needs_bookmark = False
            yield Page(_back(sheet, cache), options.paper, bookmarks)


def _back(sheet: Sheet, cache: dict[tuple[int, ...], Node]) -> Node:
    """Draws a sheet's backs. Sheets with one common back share a node, cached in `cache`."""
    backs = {id(piece.back) for piece in sheet.pieces}
    if len(backs) > 1 or len(sheet.pieces) == 1:
        return Group(tuple(sheet.backs()))
    key = (id(sheet.imposition), *backs)
    if key not in cache:
        cache[key] = Shared(Group(tuple(sheet.backs())))
    return cache[key]


def _caption(
    text: str, imposition: Imposition, options: PrintOptions, text_drawer: TextDrawer
) -> Node:
    """Places a caption below or beside the marks. Omits it if a printer cannot reach there."""
    used = imposition.used.grown(options.bleed + marks.CLEARANCE + marks.TICK + 0.5)
    page = options.paper.box.grown(-max(options.margin - _CAPTION_OVERHANG, _CAPTION_OVERHANG))
    half = 0.5 if imposition.folded else 1
    below = Box(page.x, page.bottom - _CAPTION, page.width * half, _CAPTION)
    beside = Box(page.x, page.y, _CAPTION, page.height * half)
    if options.marks == "none" or not (used.bottom <= below.y or beside.right <= used.x):
        return Group(())
    return along(text_drawer.line(text), below if used.bottom <= below.y else beside)
