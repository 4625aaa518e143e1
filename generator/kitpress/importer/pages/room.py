"""Finds each paragraph's alignment, and the free room that its translation may take."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageStat

from kitpress.importer.pages.alignment import alignment, column_edges
from kitpress.importer.pages.lines import Line
from kitpress.importer.pages.paragraphs import Paragraph
from kitpress.importer.pages.read import SourcePage, brightest, turned
from kitpress.scene import Box, Matrix

_PLAIN = 22
"""How far a pixel may differ from a plain background and still be free, of 255."""
_PAGE_MARGIN = 5.0
_CLEARANCE = 0.35
"""In ems: what the typesetter leaves beside a box that it avoids."""
_MAX_AVOIDED = 40
_TEXT, _PICTURE = 128, 255


class Room(NamedTuple):
    """Where a paragraph may be set again. `box` reaches from the top of its first letters."""

    box: Box
    align: str
    is_middle: bool
    avoid: tuple[Box, ...]


def find_rooms(
    page: SourcePage, lines: Sequence[Line], paragraphs: Sequence[Paragraph]
) -> list[Room]:
    """Returns the room of each paragraph. No room covers a picture, other words or another room."""
    taken = Image.new("L", page.artwork.size)
    for line in lines:
        _mark(taken, line.box, line.style.angle, page.scale)
    rooms: dict[Paragraph, Room] = {}
    # Long paragraphs go first, as they need the room more.
    for paragraph in sorted(paragraphs, key=lambda each: len(each.lines) == 1):
        room = rooms[paragraph] = _room(
            _Surroundings(page, paragraph, taken), paragraph, paragraphs
        )
        _mark(taken, room.box, paragraph.style.angle, page.scale)
    return [rooms[paragraph] for paragraph in paragraphs]


def _mark(image: Image.Image, box: Box, angle: float, scale: float) -> None:
    corners = map(Matrix.turn(angle).then(Matrix.scale(scale)).apply, box.corners)
    ImageDraw.Draw(image).polygon(list(corners), _TEXT)


class _Surroundings:
    """An upright map of what is in the way around one paragraph."""

    def __init__(self, page: SourcePage, paragraph: Paragraph, taken: Image.Image) -> None:
        own, em, angle = paragraph.box, paragraph.style.em, paragraph.style.angle
        self.page = turned(page.size.box, -angle)
        wide, tall = max(own.width, 25 * em), own.height + 3 * em
        left, right = max(own.x - wide, self.page.x - 1), min(own.right + wide, self.page.right + 1)
        top, bottom = (
            max(own.y - tall, self.page.y - 1),
            min(own.bottom + tall, self.page.bottom + 1),
        )
        self.area, self._scale = Box.around([(left, top), (right, bottom)]), page.scale
        self._map = ImageChops.lighter(
            self._drawn(page, paragraph), page.cut(taken, self.area, angle, _PICTURE)
        )
        draw = ImageDraw.Draw(self._map)
        for picture in (turned(box, -angle) for box in page.pictures):
            if not any(picture.overlaps(line.box) for line in paragraph.lines):
                draw.rectangle(self._pixels(picture), _PICTURE)
        for line in paragraph.lines:
            for box in (
                line.box,
                *(e.picture for e in line.letters if e.picture),
                *(c.box for c in line.copies),
            ):
                draw.rectangle(self._pixels(box.grown(1.2 / page.scale)), 0)

    def _drawn(self, page: SourcePage, paragraph: Paragraph) -> Image.Image:
        """Marks the artwork that differs from the background of the paragraph."""
        art = page.cut(page.artwork, self.area, paragraph.style.angle)
        behind = self._pixels(max((line.box for line in paragraph.lines), key=lambda b: b.width))
        usual = tuple(map(int, ImageStat.Stat(art.crop(behind)).median))
        difference = brightest(ImageChops.difference(art, Image.new("RGB", art.size, usual)))
        levels = sorted(difference.crop(behind).tobytes()[::3])
        most = min(255, _PLAIN + 2 * levels[len(levels) * 4 // 5])
        return difference.point([0] * (most + 1) + [_PICTURE] * (255 - most))

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top = (
            round((a - b) * self._scale) for a, b in zip(box[:2], self.area[:2], strict=True)
        )
        width, height = (max(1, round(side * self._scale)) for side in box.size)
        return left, top, left + width, top + height

    def free(self, box: Box, side: str) -> float:
        """Returns how far a box can grow to the left, right, top or bottom."""
        area = self.area
        strip = {
            "left": box._replace(x=area.x, width=box.x - area.x),
            "right": box._replace(x=box.right, width=area.right - box.right),
            "top": box._replace(y=area.y, height=box.y - area.y),
            "bottom": box._replace(y=box.bottom, height=area.bottom - box.bottom),
        }[side]
        length = max(0, strip.width if side in ("left", "right") else strip.height)
        part = self._map.crop(self._pixels(strip))
        if (found := part.getbbox()) is None:
            return length
        free = {
            "left": part.width - found[2],
            "right": found[0],
            "top": part.height - found[3],
            "bottom": found[1],
        }
        return min(length, free[side] / self._scale)


def _core(box: Box, em: float) -> Box:
    """Returns a box without its edges, which neighbouring lines may touch."""
    return Box(box.x, box.y + 0.15 * em, box.width, max(0.1, box.height - 0.35 * em))


def _room(around: _Surroundings, paragraph: Paragraph, others: Sequence[Paragraph]) -> Room:
    own, em = paragraph.box, paragraph.style.em
    gaps = [
        (around.free(_core(line.box, em), "left"), around.free(_core(line.box, em), "right"))
        for line in paragraph.lines
    ]
    align = alignment(paragraph, others, gaps[0], around.page)
    least, most = column_edges(paragraph, others, around.page.grown(-_PAGE_MARGIN))
    pad = min(max(min(min(gap) for gap in gaps), 0.3 * em), 0.8 * em)
    spans = [
        (line.box.x - max(0, before - pad), line.box.right + max(0, after - pad))
        for line, (before, after) in zip(paragraph.lines, gaps, strict=True)
    ]
    left = min(own.x, max(least, max(start for start, _ in spans)))
    right = max(own.right, min(most, min(end for _, end in spans)))
    if align == "center":
        grown = min(own.x - left, right - own.right)
        left, right = own.x - grown, own.right + grown
    else:
        left, right = (left, own.right) if align == "right" else (own.x, right)
    box = own._replace(x=left, width=right - left)
    if align in ("left", "justify") and (indent := paragraph.lines[0].box.x) > own.x + 0.5 * em:
        spans[0] = indent, spans[0][1]
    last = box._replace(
        x=(start := max(left, spans[-1][0])), width=min(right, spans[-1][1]) - start
    )
    above, below = around.free(box, "top"), around.free(last, "bottom")
    is_middle = (
        align == "center" and abs(above - below) < 0.6 * em and below < 3 * em and len(spans) < 3
    )
    down = max(
        0,
        min(
            below - (0.35 if is_middle else 0.45) * em,
            around.page.bottom - _PAGE_MARGIN - own.bottom,
        ),
    )
    if len(spans) == 1 and not is_middle and down < 0.7 * em:
        is_middle, down = True, 0  # With no room for a second line, a smaller one stays level.
    up = down = max(0, min(down, above - 0.35 * em)) if is_middle else down
    box = box._replace(y=box.y - up * is_middle, height=box.height + down + up * is_middle)
    return Room(box, align, is_middle, tuple(_avoided(paragraph, spans, box))[:_MAX_AVOIDED])


def _avoided(paragraph: Paragraph, spans: Sequence[tuple[float, float]], box: Box) -> Iterator[Box]:
    """Yields the parts of a box that its lines do not have: indents, and pictures beside them."""
    em, lines = paragraph.style.em, paragraph.lines
    widths = (
        [max(0.0, start - box.x) for start, _ in spans],
        [max(0.0, box.right - end) for _, end in spans],
    )
    for is_right, side in enumerate(widths):
        for steps, group in groupby(range(len(lines)), lambda n: round(side[n] / em)):  # noqa: B023
            rows = list(group)
            width = max(side[row] for row in rows) - _CLEARANCE * em
            if steps and width > 0:
                top = lines[rows[0]].box.y
                bottom = box.bottom if rows[-1] == len(lines) - 1 else lines[rows[-1]].baseline
                yield Box(box.right - width if is_right else box.x, top, width, bottom - top)
