"""Places lines one by one, for lists, gaps between paragraphs, and flow round boxes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from kitpress.scene import Box, Node
from kitpress.text.fitting import SHARE_ABOVE, ShapedText, Wrapped
from kitpress.text.lines import LineLayout
from kitpress.text.paragraphs import Paragraph
from kitpress.text.shaping import Unit
from kitpress.text.wrapping import TOLERANCE, WrappedLine, wrap

_MARKER_GAP, _NARROWEST, _CLEARANCE = 0.45, 3.0, 0.35
"""In ems: after a list's marker; the least line; beside a box."""
_ALIGNMENT_TRIES = 6


class _Line(NamedTuple):
    row: WrappedLine
    room: Box
    """Where it may be drawn, from the top left of the text's box."""
    in_list: bool


class _Placer:
    """Finds room for each line in turn, from the top down."""

    def __init__(self, text: ShapedText, layout: LineLayout, top: float) -> None:
        self._text, self._layout, self.bottom = text, layout, top
        self.lines: list[_Line] = []
        self._room = Box(0, top, 0, 0)
        for index, (paragraph, outer, hang) in enumerate(_hangs(text.paragraphs)):
            self.bottom += text.style.paragraph_gap * layout.em if index else 0
            self._place(paragraph, (outer + hang) * layout.em, hang * layout.em)

    def _place(self, paragraph: Paragraph, indent: float, hang: float) -> None:
        layout, marker = self._layout, paragraph.marker
        tallest = layout.height([(paragraph.units, 0, paragraph, True)])

        def open_line(first: Unit | None) -> float:
            needed = indent + max(first.width if first else 0, _NARROWEST) * layout.em
            x, y, width, _ = self._free_room(needed, tallest)
            self._room = Box(x if paragraph.rtl else x + indent, y, width - indent, 0)
            return self._room.width / layout.em

        def next_line(done: WrappedLine, first: Unit) -> float:
            self._close_line(done)
            return open_line(first)

        start, width = len(self.lines), open_line(next(iter(paragraph.units), None))
        self._close_line(wrap([paragraph], width, self._text.hyphens, next_line)[-1])
        if marker:
            row, room, _ = self.lines[start]
            [sign] = wrap([marker.sign], float("inf"), self._text.hyphens)
            y = room.y + layout.extra_room(row)[0]
            box = Box(room.right if paragraph.rtl else room.x - hang, y, hang, layout.leading)
            self.lines.insert(start, _Line(sign, box, True))

    def _close_line(self, row: WrappedLine) -> None:
        room = self._room._replace(height=self._layout.height([row]))
        self.lines.append(_Line(row, room, row[2].marker is not None))
        self.bottom = room.bottom

    def _free_room(self, needed: float, height: float) -> Box:
        """Returns the first room for a line, below the last, that no avoided box touches."""
        layout, y = self._layout, self.bottom
        slack = self._text.trim * layout.em / 2 + TOLERANCE
        while True:
            boxes = [
                box
                for box in layout.style.avoid
                if box.y < y + height - slack and box.bottom > y + slack
            ]
            width, x = max(_gaps(boxes, layout), key=lambda gap: gap[0])
            if not boxes or width >= needed:
                return Box(x, y, width, height)
            y = min(box.bottom for box in boxes)


def _gaps(boxes: Sequence[Box], layout: LineLayout) -> Iterator[tuple[float, float]]:
    """Yields the width and the x of each stretch of a line between these boxes."""
    x, clearance = 0.0, _CLEARANCE * layout.em
    for box in sorted(boxes):
        yield box.x - clearance - x, x
        x = max(x, box.right + clearance)
    yield layout.line_width - x, x


def _hangs(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, float, float]]:
    """Yields each paragraph with the ems before its marker, and for it. A list's items line up."""
    for _, group in groupby(paragraphs, lambda paragraph: paragraph.marker is None):
        items, widest = list(group), dict[int, float]()
        for marker in filter(None, (item.marker for item in items)):
            width = sum(unit.advance for unit in marker.sign.units) + _MARKER_GAP
            widest[marker.depth] = max(width, widest.get(marker.depth, 0))
        for item in items:
            depth = item.marker.depth if item.marker else 0
            outer = sum(width for level, width in widest.items() if level < depth)
            yield item, outer, widest.get(depth, 0)


class FlowedText(ShapedText):
    """Text whose lines each have a place and a width of their own."""

    def wrap_at(self, size: float, width: float, height: float) -> Wrapped:
        layout = self.layout(size, width)
        placed = _Placer(self, layout, 0)
        rows = [line.row for line in placed.lines]
        widest = max((row[1] for row in rows), default=0) * layout.em
        too_wide = any(row[1] * layout.em > room.width + 0.001 for row, room, _ in placed.lines)
        too_tall = placed.bottom - self.trim * layout.em > height + TOLERANCE
        return rows, widest, not (too_wide or too_tall)

    def height(self, wrapped: Wrapped, size: float, width: float) -> float:
        return _Placer(self, self.layout(size, width), 0).bottom

    def draw(
        self, wrapped: Wrapped, size: float, box: Box, valign: str
    ) -> tuple[tuple[Node, ...], Box]:
        layout, fits = self.layout(size, box.width), wrapped[2]
        placed = self._aligned(layout, box.height, SHARE_ABOVE.get(valign, 0))
        y = box.y - (max(0, placed.bottom - box.height) / 2 if fits else 0)
        align = "justify" if self.style.align == "justify" else "start"
        nodes: list[Node] = []
        corners: list[tuple[float, float]] = []
        for row, room, in_list in placed.lines:
            style = self.style._replace(align=align) if in_list else self.style
            own = replace(layout, style=style, line_width=room.width)
            nodes += own.draw([row], box.x + room.x, y + room.y)
            left, width = own.horizontal_extent([row[2]], row[1] * layout.em)
            bottom = min(room.bottom, box.height) if fits else room.bottom
            left += box.x + room.x
            corners += (left, box.y + room.y), (left + width, box.y + bottom)
        return tuple(nodes), Box.around(corners) if corners else box

    def _aligned(self, layout: LineLayout, height: float, share: float) -> _Placer:
        """Moves the lines down the box. They wrap anew as they move, so it may take some tries."""
        placed, top = _Placer(self, layout, 0), 0.0
        step = (height - placed.bottom) * share
        for _ in range(_ALIGNMENT_TRIES):
            if step < 0.01:
                break
            moved = _Placer(self, layout, top + step)
            if moved.bottom > height + TOLERANCE:
                step /= 2
                continue
            placed, top = moved, top + step
            step = (height - placed.bottom + top) * share - top
        return placed
