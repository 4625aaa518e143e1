"""Finds the components that are whole pages, such as a score sheet, and so need no tiling."""

from __future__ import annotations

from dataclasses import replace

from kitpress.export import Encoder
from kitpress.layout import Renderer
from kitpress.press import PrintOptions
from kitpress.scene import Box, Node, Size, Stack

_SAME_SIZE = 1.0
_PIXELS_PER_MM = 3
_NEARLY_WHITE = 250


def mark_whole_page(stack: Stack, renderer: Renderer, options: PrintOptions) -> Stack:
    """Returns the stack, marked if it has the paper's size and leaves the margins white."""
    sides = zip(sorted(stack.size), sorted(options.paper), strict=True)
    if (
        stack.cut
        or options.layout == "pages"
        or any(abs(one - other) > _SAME_SIZE for one, other in sides)
    ):
        return stack
    component, room = renderer.component(stack.id), stack.size.box.grown(-options.margin)
    pieces = (component.render(row).piece for row, n in enumerate(component.copies) if n)
    faces = (face for p in pieces for face in (p.front, p.back if options.backs else None))
    fits = all(face is None or _ink_is_within(face, stack.size, room) for face in faces)
    return replace(stack, whole_page=fits)


def _ink_is_within(face: Node, size: Size, room: Box) -> bool:
    width, height = (round(side * _PIXELS_PER_MM) for side in size)
    picture = Encoder().rasterise(face, size.box, (width, height)).convert("L")
    ink = picture.point([255 * (grey < _NEARLY_WHITE) for grey in range(256)]).getbbox()
    if ink is None:
        return True
    left, top, right, bottom = (edge / _PIXELS_PER_MM for edge in ink)
    return room.contains(Box(left, top, right - left, bottom - top), 1 / _PIXELS_PER_MM)
