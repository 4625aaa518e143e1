"""The `table` element: a score sheet or a player mat, with boxes to write in and to tick."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Annotated, NamedTuple

from kitpress.content import Between, Length, Measure, Phrase, Table, keyed, origin, read_number
from kitpress.expressions import Names, Scope
from kitpress.findings import Origin, Problem, did_you_mean
from kitpress.layout.boards.cells import check_count
from kitpress.layout.element import Element
from kitpress.layout.frame import MIN_POINTS, Frame
from kitpress.layout.run_styles import Points
from kitpress.scene import (
    PT,
    WHITE,
    Box,
    Color,
    Group,
    Node,
    Outline,
    Shape,
    Stroke,
    contrast_color,
    paths,
)
from kitpress.text import Style
from kitpress.translate import show

_TICKS = re.compile(r"((?:\[ ?\]\s*|☐\s*)+)(?:[x×*]\s*(\d{1,3}))?")
_PADDING = 1.8
_RADIUS = 2.0
_HEADING = 0.8
"""The height of the headings, as a share of a row's."""
_TALLEST_HEADING = 14.0
_MIN_TICK = 2.5

_Count = Annotated[int, Between(0, 1000)]


class _Entry(NamedTuple):
    """What one cell of the table prints."""

    text: str = ""
    at: Origin = Origin("")
    ticks: int = 0


@keyed
class TableElement(Element):
    """Draws rows under their headings. The rows share the height of its box."""

    rows: Table
    blank_columns: _Count = 0
    blank_rows: _Count = 0
    headings: bool = True
    total: str = ""
    widths: tuple[Measure, ...] = ()
    font: str = "body"
    size: Points | None = None
    color: str = "ink"
    fill: str = "accent"
    stroke: str = ""
    stroke_width: Length = 0.25

    def measure(self, frame: Frame) -> float:
        return ((self.size or 10) * PT + 5) * (self._body_rows + _HEADING * self.headings)

    @property
    def _body_rows(self) -> int:
        return len(self.rows.rows) + self.blank_rows + bool(self.total)

    @property
    def _columns(self) -> list[int]:
        return [i for i in range(len(self.rows.columns)) if i != self.rows.find("accept")]

    def draw(self, frame: Frame) -> Iterator[Node]:
        box, context, count = frame.box, frame.context, len(self._columns) + self.blank_columns
        check_count(count * (self._body_rows + 1), "cells", self.at("rows"))
        if not (count and self._body_rows):
            hint = "give it `rows`, or `blank_rows` and `blank_columns`"
            raise Problem("bad-value", "this table has no cells", hint, self.at("rows"))
        if self.font not in context.typesetter.font_names:
            hint = did_you_mean(self.font, context.typesetter.font_names)
            raise Problem(
                "bad-value", f'there is no font named "{self.font}"', hint, self.at("font")
            )
        head = box.height * _HEADING / (self._body_rows + _HEADING)
        head = min(head, _TALLEST_HEADING) * self.headings
        height = (box.height - head) / self._body_rows
        bands = [Box(box.x, box.y, box.width, head)] * self.headings
        bands += [
            Box(box.x, box.y + head + row * height, box.width, height)
            for row in range(self._body_rows)
        ]
        size = self.size or max(8, min(13, height * 0.38 / PT))
        style = Style(self.font, size, context.color(self.color), line_height=1.1)
        lines = list(self._lines(frame))
        widths = self._widths(lines, style, frame)
        lefts = [box.x + x for x in accumulate(widths[:-1], initial=0.0)]
        if context.rtl:
            lefts = [box.x + box.right - x - w for x, w in zip(lefts, widths, strict=True)]
        yield from self._draw_ruling(bands, lefts, frame)
        for index, (band, line) in enumerate(zip(bands, lines, strict=True)):
            own = self._row_style(style, index, frame)
            for column, entry in enumerate(line):
                cell = Box(lefts[column], band.y, widths[column], band.height)
                yield from _draw_entry(
                    entry, cell, own._replace(align=_align(lines, column)), frame
                )

    def _lines(self, frame: Frame) -> Iterator[list[_Entry]]:
        """Yields what each row prints, in the kit's language."""
        table, context, columns = self.rows, frame.context, self._columns
        if self.headings:
            headings = (Phrase(table.columns[i], table.heading_at(i), "label") for i in columns)
            yield [_entry(context.translator.phrase(each), each.at) for each in headings]
        for row in table.rows:
            scope = Scope(Names({}, table), row, {}, context)
            cells = map(scope.cell, columns)
            yield [
                _entry(cell if _TICKS.fullmatch(cell) else scope.translate(cell, ""), cell.at)
                for cell in cells
            ]
        yield from [[]] * self.blank_rows
        if self.total:
            at = origin(self.total, self.at("total"))
            label = _entry(context.translator.text(self.total, "label", at), at)
            yield [label, *(_Entry(_sum(table, column), at) for column in columns[1:])]

    def _widths(self, lines: Sequence[Sequence[_Entry]], style: Style, frame: Frame) -> list[float]:
        """Returns the widths that are given, and shares the rest out by what the columns hold."""
        count, width = len(self._columns) + self.blank_columns, frame.box.width
        given = [measure.of(width) for measure in self.widths]
        if len(given) > count or min(given, default=1) <= 0 or sum(given) > width + 0.01:
            message = f"these widths do not suit {count} columns in {width:.3g} mm"
            raise Problem("bad-value", message, "give fewer or smaller ones", self.at("widths"))
        needs = [
            max(_width(line[column], style, frame) for line in lines if column < len(line))
            if any(line[column:] and any(line[column][::2]) for line in lines)
            else 0
            for column in range(len(given), count)
        ]
        rest = width - sum(given)
        if not needs:
            return [each * width / sum(given) for each in given]
        # A column to write in gets an even share of what the others leave, and at least 10 mm.
        blank = max(10, (rest - sum(needs)) / needs.count(0)) if 0 in needs else 0
        wanted = [need or blank for need in needs]
        spare = rest - sum(wanted)
        if spare >= 0:
            return given + [each + spare / len(wanted) for each in wanted]
        return given + [each * rest / sum(wanted) for each in wanted]

    def _heading_fill(self, frame: Frame) -> Color | None:
        return None if frame.context.options.low_ink else frame.context.paint(self.fill)

    def _row_style(self, style: Style, index: int, frame: Frame) -> Style:
        if self.headings and index == 0:
            fill = self._heading_fill(frame)
            return style._replace(bold=True, color=contrast_color(fill) if fill else style.color)
        is_total = bool(self.total) and index == self._body_rows + self.headings - 1
        return style._replace(bold=is_total)

    def _draw_ruling(self, bands: list[Box], lefts: list[float], frame: Frame) -> Iterator[Node]:
        """Draws the backgrounds of the rows, the lines between cells, and the frame."""
        box, context, fill = frame.box, frame.context, self._heading_fill(frame)
        usual = context.color(self.color).mixed(fill or context.color(self.color), 0.6)
        color = context.paint(self.stroke) if self.stroke else usual
        paper, shapes = context.color("paper"), []
        for index, band in enumerate(bands[self.headings :]):
            is_total = self.total and index == self._body_rows - 1
            tint = paper.mixed(fill, 0.2 if is_total else 0.07 * (index % 2)) if fill else paper
            shapes.append(Shape(paths.rectangle(band), tint))
        if self.headings and fill:
            shapes.append(Shape(paths.rectangle(bands[0]), fill))
            # Players write their names in the blank headings.
            blank = sorted(lefts[len(self._columns) :])
            for x in blank:
                right = min((other for other in lefts if other > x), default=box.right)
                field = Box(x, box.y, right - x, bands[0].height).grown(-1)
                if min(field.size) > 0:
                    shapes.append(Shape(paths.rectangle(field, 1), paper.mixed(WHITE, 0.5)))
        outline = paths.rectangle(box, _RADIUS)
        yield Group(tuple(shapes), clip=outline)
        if color and self.stroke_width > 0:
            top = bands[self.headings and bool(fill)].y
            rules = [((box.x, band.y), (box.right, band.y)) for band in bands[1:]]
            rules += [((x, top), (x, box.bottom)) for x in sorted(lefts)[1:]]
            thin = Stroke(color.mixed(paper, 0.35), self.stroke_width)
            yield Shape(tuple(step for rule in rules for step in paths.polyline(rule)), None, thin)
            heavy = rules[:1] if self.headings else []
            heavy += [rules[len(bands) - 2]] if self.total and len(bands) > 1 else []
            outline += tuple(step for rule in heavy for step in paths.polyline(rule))
            yield Shape(outline, None, Stroke(color, self.stroke_width * 2))


def _entry(text: str, at: Origin) -> _Entry:
    if match := _TICKS.fullmatch(text.strip()):
        return _Entry("", at, len(re.findall(r"[\]☐]", match[1])) * int(match[2] or 1))
    return _Entry(text, origin(text, at))


def _sum(table: Table, column: int) -> str:
    """Returns the sum of a column of figures, or a blank to write in."""
    numbers = [read_number(row.cells[column]) for row in table.rows]
    return "" if not numbers or None in numbers else show(sum(filter(None, numbers)))


def _width(entry: _Entry, style: Style, frame: Frame) -> float:
    if entry.ticks:
        return min(entry.ticks, 10) * 6.5 + 2 * _PADDING
    spans = frame.context.spans(entry.text)
    return frame.context.typesetter.set(spans, style._replace(bold=True)).width + 2 * _PADDING + 0.5


def _align(lines: Sequence[Sequence[_Entry]], column: int) -> str:
    """Returns `start` for the first column, long texts and ticks. Others are centred."""
    entries = (line[column] for line in lines[:50] if column < len(line))
    is_long = any(len(entry.text) > 16 or entry.ticks for entry in entries)
    return "start" if column == 0 or is_long else "center"


def _draw_entry(entry: _Entry, cell: Box, style: Style, frame: Frame) -> Sequence[Node]:
    inner = Box(
        cell.x + _PADDING, cell.y + 0.3, max(0, cell.width - 2 * _PADDING), cell.height - 0.6
    )
    if entry.ticks:
        return _draw_ticks(entry, inner, style.color, frame)
    if not entry.text:
        return ()
    frame.face.count_element(1 + len(entry.text) // 8)
    spans = frame.context.spans(entry.text, lambda: entry.at, frame.piece)
    smallest = min(style.size, MIN_POINTS + 1)
    return frame.text(spans, style, inner, entry.at, min_size=smallest, valign="middle").nodes


def _draw_ticks(entry: _Entry, box: Box, color: Color, frame: Frame) -> Sequence[Node]:
    """Draws boxes to tick, on as many lines as makes them largest."""
    count = entry.ticks
    frame.face.count_element(count // 4)

    def pitch_of(lines: int) -> float:
        return min(6.5, box.width / math.ceil(count / lines), box.height / lines)

    lines = max(range(1, min(count, 100) + 1), key=pitch_of)
    pitch, across = pitch_of(lines), math.ceil(count / lines)
    if pitch * 0.8 < _MIN_TICK:
        message = f"{count} boxes to tick do not fit in {box.width:.3g} × {box.height:.3g} mm"
        frame.report_overflow(message, entry.at, "use fewer, or enlarge the table")
    top = box.center[1] - lines * pitch / 2
    steps: Outline = ()
    for index in range(count):
        line, place = divmod(index, across)
        x = box.right - (place + 1) * pitch if frame.context.rtl else box.x + place * pitch
        steps += paths.rectangle(Box(x, top + line * pitch, pitch, pitch).grown(-pitch / 10), 0.7)
    return (Shape(steps, frame.context.color("paper"), Stroke(color, 0.3)),)
