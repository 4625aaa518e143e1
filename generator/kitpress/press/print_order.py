"""Puts the fronts and backs of sheets in printing order, and makes a page of each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from kitpress.press import captions
from kitpress.press.imposition import Sheet
from kitpress.press.options import PrintOptions
from kitpress.press.text_drawing import TextDrawer
from kitpress.scene import Group, Node, Page, Shared

if TYPE_CHECKING:
    from kitpress.translate import Translator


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
    sides: Iterable[SheetSide],
    options: PrintOptions,
    text_drawer: TextDrawer,
    first: int | None = None,
) -> Iterator[Page]:
    """Yields a page for each side, with a bookmark where a component begins.

    `first` is the number of the first page, in a kit whose cover refers to its pages by number.
    """
    bookmarked: set[str] = set()
    cache: dict[tuple[int, ...], Node] = {}
    needs_bookmark = options.layout != "duplex"
    translator = text_drawer.translator
    on_front, on_back = (
        lru_cache(maxsize=1)(partial(place, options=options, drawer=text_drawer))
        for place in (captions.on_front, captions.on_back)
    )
    fronts: dict[int, int] = {}
    for page, (sheet, face) in enumerate(sides, first or 1):
        number = captions.page_number(page, translator) if first else ""
        if face == "front":
            fronts[id(sheet)] = page
            new = [stack for stack in sheet.stacks if stack.id not in bookmarked]
            bookmarked.update(stack.id for stack in new)
            bookmarks = tuple((0, stack.title) for stack in new)
            imposition = sheet.imposition
            faces = (*sheet.fronts(), *(sheet.backs() if imposition.folded else ()))
            nodes = (*faces, imposition.marks, on_front(sheet.caption, number, imposition))
            yield Page(Group(nodes), options.paper, bookmarks)
        else:
            bookmarks = ((0, translator.own("Backs")),) if needs_bookmark else ()
            needs_bookmark = False
            back = _back(sheet, cache)
            if sheet.two_sided:
                name = _back_name(sheet, fronts[id(sheet)] if first else None, translator)
                note = captions.SEPARATOR.join(
                    filter(None, (number, name, captions.flip_advice(options, translator)))
                )
                back = Group((back, on_back(note, sheet.imposition)))
            yield Page(back, options.paper, bookmarks)


def _back_name(sheet: Sheet, front: int | None, translator: Translator) -> str:
    """Says which sheet a back belongs to: by its page, or else by its caption."""
    if front:
        return translator.own("Back of page {number}", number=front)
    return translator.own("Back of: {sheet}", sheet=sheet.caption or sheet.stacks[0].title)


def _back(sheet: Sheet, cache: dict[tuple[int, ...], Node]) -> Node:
    """Draws a sheet's backs. Sheets with one common back share a node, cached in `cache`."""
    backs = {id(piece.back) for piece in sheet.pieces}
    if len(backs) > 1 or len(sheet.pieces) == 1:
        return Group(tuple(sheet.backs()))
    key = (id(sheet.imposition), *backs)
    if key not in cache:
        cache[key] = Shared(Group(tuple(sheet.backs())))
    return cache[key]
