"""Draws the first page of `changes.pdf`: what to take out, what to put in, and why."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kitpress.press.text_drawing import TextDrawer
from kitpress.scene import Box, Color, Drawing, Group, Page, Shape, Size, arrange, paths
from kitpress.text import Span, Style

_MARGIN, _MAX_WIDTH = 14.0, 200.0
_GAP = 3.0
_NUMBER_WIDTH = 20.0
_PICTURE_HEIGHTS = (26.0, 19.0, 13.0, 0.0)
"""The largest with which the list fits on one page is used."""
_MAX_PICTURED = 20
_INK, _QUIET, _RULE = Color(0.12, 0.16, 0.2), Color(0.35, 0.39, 0.43), Color(0.8, 0.8, 0.8)
_OUT, _IN = Color(0.7, 0.16, 0.1), Color(0.1, 0.45, 0.25)
_BODY = Style(size=9.5, color=_INK)


class ChangeEntry(NamedTuple):
    """One line of the list. It may stand for several designs that changed in the same way."""

    component: str
    name: str
    notes: Sequence[Sequence[Span]]
    take_out: int
    put_in: int
    pictures: Callable[[], tuple[Drawing | None, Drawing | None]]
    """Draws the piece as it was, and as it is."""


def changes_pages(
    title: str,
    tag: str,
    remarks: Sequence[str],
    entries: Sequence[ChangeEntry],
    drawer: TextDrawer,
    paper: Size,
) -> list[Page]:
    """Returns the list of changes, on one page if it can be made to fit."""
    margin = min(_MARGIN, paper.width / 12)
    room = Box(margin, margin, min(paper.width - 2 * margin, _MAX_WIDTH), paper.height - 2 * margin)
    table = _ChangeTable(drawer, room.width)
    heading = drawer.translator.own("Changes since {tag}", tag=tag)
    top = table.top(title, heading, remarks)
    pages: list[list[Drawing]] = []
    for height in _PICTURE_HEIGHTS if len(entries) <= _MAX_PICTURED else (0,):
        pages = _paginate(top, table.rows(entries, height), room.height)
        if len(pages) == 1:
            break
    left = (paper.width - room.width) / 2
    return [
        Page(
            arrange.at(arrange.column(rows), left, room.y), paper, () if number else ((0, heading),)
        )
        for number, rows in enumerate(pages)
    ]


def _paginate(top: Drawing, rows: Sequence[Drawing], height: float) -> list[list[Drawing]]:
    pages, used = [[top]], top.size.height
    for row in rows:
        if used + row.size.height > height:
            pages.append([])
            used = 0
        pages[-1].append(row)
        used += row.size.height
    return pages


class _ChangeTable:
    def __init__(self, drawer: TextDrawer, width: float) -> None:
        self._drawer, self._width, self._translator = drawer, width, drawer.translator
        self._number_width = min(_NUMBER_WIDTH, width / 7)

    def top(self, title: str, heading: str, remarks: Sequence[str]) -> Drawing:
        lines = [
            self._text(title, self._width, size=12, color=_QUIET),
            self._text(heading, self._width, font="display", size=24, bold=True),
            *(self._text(remark, self._width, size=11) for remark in remarks),
        ]
        return arrange.column(lines, 1)

    def rows(self, entries: Sequence[ChangeEntry], height: float) -> list[Drawing]:
        """Returns a drawing for each entry. A component's heading is part of its first."""
        rows = []
        for index, entry in enumerate(entries):
            parts = [self._entry(entry, height), self._rule(0.15, _RULE)]
            if index == 0 or entries[index - 1].component != entry.component:
                parts.insert(0, self._heading(entry.component))
            rows.append(arrange.column(parts))
        return rows

    def _heading(self, title: str) -> Drawing:
        labels = (self._translator.own("Take out"), _OUT), (self._translator.own("Put in"), _IN)
        cells = [
            self._text(title, self._width - 2 * self._number_width, size=12, bold=True),
            *(self._centered(label, size=9, color=color) for label, color in labels),
        ]
        line = arrange.row(cells, align=1, rtl=self._drawer.typesetter.rtl)
        return arrange.column([arrange.space(0, 4), line, self._rule(0.4, _INK)], 0.8)

    def _entry(self, entry: ChangeEntry, height: float) -> Drawing:
        cells = self._pictures(entry, height) if height else []
        width = self._width - 2 * self._number_width - sum(cell.size.width for cell in cells)
        name = Span(entry.name, bold=True)
        if height or len(entry.name) > 60:
            notes = (self._text(note, width) for note in entry.notes)
            cells.append(arrange.column([self._text([name], width, size=10.5), *notes], 0.3))
        else:
            spans = [span for note in entry.notes for span in (Span("  ·  "), *note)]
            cells.append(self._text([name, *spans], width, size=9))
        for count, color in ((entry.take_out, _OUT), (entry.put_in, _IN)):
            cells.append(self._centered(str(count or ""), size=14 if height else 9.5, color=color))
        padding = arrange.space(0, 1.3 if height else 0.6)
        line = arrange.row(cells, align=0.5, rtl=self._drawer.typesetter.rtl)
        return arrange.column([padding, line, padding])

    def _pictures(self, entry: ChangeEntry, height: float) -> list[Drawing]:
        old, new = entry.pictures()
        box = Box(0, 0, min(0.75 * height, self._width / 8), height)
        before, after = (
            Drawing(face.placed(box) if face else Group(()), box.size) for face in (old, new)
        )
        sign = "←" if self._drawer.typesetter.rtl else "→"
        arrow = self._text(sign if old and new else "", 6, align="center", color=_QUIET)
        return [before, arrow, after, arrange.space(_GAP + 1)]

    def _rule(self, thickness: float, color: Color) -> Drawing:
        size = Size(self._width, thickness)
        return Drawing(Shape(paths.rectangle(size.box), color), size)

    def _centered(self, text: str, **style: Any) -> Drawing:
        return self._text(text, self._number_width, align="center", bold=True, **style)

    def _text(self, text: str | Sequence[Span], width: float, **style: Any) -> Drawing:
        return self._drawer.paragraph(text, _BODY._replace(**style), width)
