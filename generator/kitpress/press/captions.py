"""Places the small print in a page's margin: what a sheet is, its number, and how to feed it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitpress.press import marks
from kitpress.press.imposition import Imposition, flipped
from kitpress.press.options import PrintOptions
from kitpress.press.text_drawing import TextDrawer, along
from kitpress.scene import WHITE, Box, Drawing, Group, Node, Shape, paths

if TYPE_CHECKING:
    from kitpress.translate import Translator

SEPARATOR = " · "

_HEIGHT = 2.6
_OVERHANG = 2.0
"""How far a caption may enter the margin."""
_MIN_EDGE_DISTANCE = 3.4
"""The least distance from the paper's edge, for a note that has no other room."""


def page_number(number: int, translator: Translator) -> str:
    return translator.own("Kit page {number}", number=number)


def flip_advice(options: PrintOptions, translator: Translator) -> str:
    """Returns how to turn a sheet over for its back."""
    if options.layout == "duplex":
        if options.flip == "long":
            return translator.own("Flip on the long edge.")
        return translator.own("Flip on the short edge.")
    if options.flip == "long":
        return translator.own("Flip on the long edge, and feed the same end first.")
    return translator.own("Flip on the short edge, and feed the other end first.")


def on_front(
    caption: str, number: str, imposition: Imposition, options: PrintOptions, drawer: TextDrawer
) -> Node:
    """Places a caption and a page number clear of the marks. With little room, just the number."""
    if options.marks == "none":
        return Group(())
    used = imposition.used.grown(options.bleed + marks.CLEARANCE + marks.TICK + 0.5)
    if strip := _free_strip(used, options, 0.5 if imposition.folded else 1):
        return along(drawer.line(SEPARATOR.join(filter(None, (number, caption)))), strip)
    return _in_margin(drawer.line(number), imposition.used, options) if number else Group(())


def on_back(text: str, imposition: Imposition, options: PrintOptions, drawer: TextDrawer) -> Node:
    """Places a note on the back of a sheet, clear of the pieces."""
    if options.marks == "none":
        return Group(())
    used = Box.around(map(flipped(options).apply, imposition.used.corners))
    if strip := _free_strip(used.grown(options.bleed + 0.5), options, 1):
        return along(drawer.line(text), strip)
    return _in_margin(drawer.line(text), used, options)


def on_rules(text: str, options: PrintOptions, drawer: TextDrawer) -> Node:
    """Places a note at the very foot of a page of rules, below its own footer."""
    width, height = options.paper
    return along(drawer.line(text), Box(0, height - 4.35 - _HEIGHT, width, _HEIGHT))


def _free_strip(used: Box, options: PrintOptions, share: float) -> Box | None:
    """Returns a strip below or beside `used` that a printer can reach, if there is one."""
    page = options.paper.box.grown(-max(options.margin - _OVERHANG, _OVERHANG))
    below = Box(page.x, page.bottom - _HEIGHT, page.width * share, _HEIGHT)
    beside = Box(page.x, page.y, _HEIGHT, page.height * share)
    return below if used.bottom <= below.y else beside if beside.right <= used.x else None


def _in_margin(text: Drawing, used: Box, options: PrintOptions) -> Node:
    """Draws text on white near a corner of the pieces, past their first cut mark.

    It may cover bleed, but never a piece: where the margin is too narrow, it is left out.
    """
    pieces = options.paper.box.grown(-options.margin)
    if used.width >= options.paper.width - 0.01:
        # A sheet of a tiled board claims all the paper, but keeps its part within the margins.
        used = pieces
    left, below = used.x, options.paper.height - used.bottom
    room = max(left, below) - _HEIGHT
    if room < _MIN_EDGE_DISTANCE:
        return Group(())
    edge = max(_MIN_EDGE_DISTANCE, room - options.bleed - 0.3)
    if below > left - 0.01:
        length = min(text.size.width, used.width - 4)
        strip = Box(used.x + 2, options.paper.height - edge - _HEIGHT, length, _HEIGHT)
    else:
        length = min(text.size.width, used.height - 4)
        strip = Box(edge, used.bottom - 2 - length, _HEIGHT, length)
    return Group((Shape(paths.rectangle(strip), WHITE), along(text, strip)))
