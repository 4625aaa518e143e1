"""Joins lines into paragraphs, and puts those in reading order."""

from __future__ import annotations

import re
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from kitpress.findings import Problem
from kitpress.importer.pages.fonts import is_bold
from kitpress.importer.pages.lines import Line, is_crossed, usual_style
from kitpress.importer.pages.read import LetterStyle, SourcePage, turned
from kitpress.importer.pages.spelling import UNREADABLE
from kitpress.scene import Box
from kitpress.translate.translator import has_words

_MAX_LEADING, _MAX_ASIAN_LEADING = 1.85, 3.1
"""In ems, from one baseline to the next."""
_ENDS_SENTENCE = re.compile(r"[.!?:…。！？：][\"'”’»“)）」]*$")
_ASIAN = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
_MAX_DEPTH = 100


@dataclass(eq=False)
class Paragraph:
    """Lines that a translator gets as one text. Its boxes are turned so that it is upright."""

    lines: list[Line]

    @cached_property
    def style(self) -> LetterStyle:
        return usual_style(letter for line in self.lines for letter in line.letters)

    @cached_property
    def box(self) -> Box:
        return Box.around(corner for line in self.lines for corner in line.box.corners)

    @cached_property
    def page_box(self) -> Box:
        return turned(self.box, self.style.angle)

    @property
    def leading(self) -> float:
        steps = [below.baseline - above.baseline for above, below in pairwise(self.lines)]
        return statistics.median(steps) if steps else 1.15 * self.style.em

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def is_readable(self) -> bool:
        """Whether the file says which characters most of its letters are."""
        return self.text.count(UNREADABLE) * 4 < len(self.text)


def find_paragraphs(lines: Sequence[Line], page: SourcePage, most: int) -> list[Paragraph]:
    """Returns the paragraphs that have words, in reading order. Raises `Problem` past `most`."""
    stacks = _stacks([line for line in lines if _may_be_text(line)], page)
    if len(stacks) > most:
        message = f"page {page.number} has over {most:,} separate texts"
        raise Problem("limit", message, "import the PDF without that page")
    found = (Paragraph(part) for stack in stacks for part in _split(stack, stacks))
    worded = [each for each in found if has_words(each.text.replace(UNREADABLE, "x"))]
    angles = [each.style.angle for each in worded for _ in each.lines]
    upright = 90 * statistics.mode(round(angle / 90) for angle in angles or [0])
    boxes = {each: turned(each.page_box, -upright) for each in worded}
    return _in_order(worded, boxes, 0)


def _may_be_text(line: Line) -> bool:
    """Returns False for a marker, a leader or a symbol. A number may end a sentence."""
    if line.text.isnumeric():
        return False
    return has_words(line.text.replace(UNREADABLE, "x")) or (
        bool(re.search(r"\w.*[.!?)]$|\w \w", line.text)) and len(line.text) > 3
    )


def _stacks(lines: Sequence[Line], page: SourcePage) -> list[list[Line]]:
    """Groups the lines that lie closely under one another, in the same size."""
    stacks: list[list[Line]] = []
    open_stacks: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: (line.style.angle, line.baseline, line.box.x)):
        open_stacks = [stack for stack in open_stacks if _is_in_reach(stack[-1], line)]
        above = [stack for stack in open_stacks if _is_under(stack[-1], line)]
        nearest = max(above, key=lambda s: (round(s[-1].baseline), -s[-1].box.x), default=None)
        if nearest and _is_alike(nearest[-1], line) and not _is_parted(nearest[-1], line, page):
            nearest.append(line)
        else:
            stacks.append([line])
            open_stacks = [stack for stack in open_stacks if stack is not nearest] + stacks[-1:]
    return stacks


def _is_in_reach(above: Line, line: Line) -> bool:
    most = _MAX_ASIAN_LEADING if _ASIAN.search(above.text) else _MAX_LEADING
    near = line.baseline - above.baseline < most * above.style.em
    return near and above.style.angle == line.style.angle


def _is_under(above: Line, line: Line) -> bool:
    shared = min(above.box.right, line.box.right) - max(above.box.x, line.box.x)
    return shared > 0 and line.baseline - above.baseline > 0.6 * line.style.em


def _is_alike(above: Line, line: Line) -> bool:
    return abs(above.style.em - line.style.em) < 0.09 * line.style.em


def _is_parted(above: Line, line: Line, page: SourcePage) -> bool:
    """Returns whether a rule or an edge runs between two lines. An underline is too short."""
    left, right = min(above.box.x, line.box.x), max(above.box.right, line.box.right)
    top, margin = above.baseline + 0.1 * line.style.em, 0.15 * line.style.em
    between = Box(left - margin, top, right - left + 2 * margin, line.box.y - top + margin)
    return between.height > 0 and is_crossed(page, between, line.style.angle, down=False)


def _split(stack: list[Line], stacks: Sequence[list[Line]]) -> Iterator[list[Line]]:
    """Yields the paragraphs of a stack of lines."""
    column, part = _column(stack, stacks), stack[:1]
    steps = [below.baseline - above.baseline for above, below in pairwise(stack)]
    for index, (above, line) in enumerate(pairwise(stack)):
        em, usual = line.style.em, min(steps[max(0, index - 2) : index + 3])
        is_apart = steps[index] > max(usual + 0.22 * em, 1.05 * em)
        if not _runs_on(part, line, column, is_apart) or above.before_leader:
            hangs = (
                part[0].marker and not line.marker and abs(line.box.x - part[0].box.x) < 0.2 * em
            )
            if hangs and not (is_apart or above.before_leader) and _looks(above) == _looks(line):
                line.after_break = True  # It is still the same item of a list.
            else:
                yield part
                part = []
        part.append(line)
    yield part


def _column(stack: list[Line], stacks: Sequence[list[Line]]) -> Box:
    """Returns the room that a stack's lines had. Short stacks learn it from their neighbours."""
    own, first = Box.around(corner for line in stack for corner in line.box.corners), stack[0]
    em, right = first.style.em, own.right
    for other in stacks if len(stack) < 6 else ():
        line = max(other, key=lambda line: line.box.right)
        near = own.y - 6 * em < other[-1].baseline and other[0].baseline < own.bottom + 6 * em
        if near and line.style == first.style and abs(line.box.x - own.x) < 0.2 * em:
            right = max(right, line.box.right)
    return own._replace(width=right - own.x)


def _runs_on(part: list[Line], line: Line, column: Box, is_apart: bool) -> bool:
    """Returns whether a line goes on with the paragraph above it."""
    above, em = part[-1], line.style.em
    ended = bool(_ENDS_SENTENCE.search(above.text))
    is_mid_sentence = not ended and line.text[0].islower()
    has_picture = any(letter.picture for letter in (*above.letters, *line.letters))
    if line.marker or (is_apart and not (is_mid_sentence and has_picture)):
        return False
    if _looks(above).isdisjoint(_looks(line)) and not (
        is_mid_sentence and _is_full(above, line, column)
    ):
        return False
    if is_mid_sentence:
        return True
    shift = line.box.x - above.box.x
    is_centred = abs(line.box.center[0] - above.box.center[0]) < 0.3 * em and abs(shift) > 0.2 * em
    if (
        ended
        and len(part) > 1
        and shift > 0.8 * em
        and abs(above.box.x - part[-2].box.x) < 0.1 * em
    ):
        return False  # An indent begins a paragraph.
    if is_centred or above.text.endswith((",", "，", "、")):
        return not ended or _is_full(above, line, column)
    if not ended and above.text.isupper() and line.text.isupper():
        return True
    return _is_full(above, line, column)


def _looks(line: Line) -> set[tuple[str, bool, str]]:
    styles = {letter.style for letter in line.letters if letter.text.isalpha()} or {line.style}
    return {(style.font[:4], is_bold(style), style.color) for style in styles}


def _is_full(above: Line, line: Line, column: Box) -> bool:
    """Returns whether the next line's first word had no room at the end of the line above."""
    word = re.match(r"[^\s\u2e80-\u9fff]+|..?", line.text)
    width = abs(line.letters[word.end() - 1].right - line.letters[0].left) if word else 0
    is_flush = abs(above.box.x - line.box.x) < 0.2 * line.style.em
    is_flush &= abs(above.box.right - line.box.right) > 0.2 * line.style.em
    is_ragged = not is_flush and abs(above.box.x - column.x) > 4 * line.style.em
    is_centred = abs(above.box.center[0] - line.box.center[0]) < 0.3 * line.style.em
    room = column.right - above.box.right
    room += above.box.x - column.x if is_centred and (is_ragged or not is_flush) else 0
    slack = 0.3 * line.style.em if _ENDS_SENTENCE.search(above.text) else 0.1 * column.width
    return room < width + slack


def _in_order(items: list[Paragraph], boxes: dict[Paragraph, Box], depth: int) -> list[Paragraph]:
    """Orders by cutting the page into columns, or else into bands, again and again."""
    parts = _cut(items, boxes, across=True)
    if len(parts) == 1:
        parts = []
        for band in _cut(items, boxes, across=False):
            if parts and _share_columns(parts[-1], band, boxes):
                parts[-1] += band
            else:
                parts.append(band)
    if len(parts) <= 1 or depth > _MAX_DEPTH:
        return sorted(items, key=lambda item: (round(boxes[item].y), boxes[item].x))
    return [item for part in parts for item in _in_order(part, boxes, depth + 1)]


def _share_columns(
    above: list[Paragraph], band: list[Paragraph], boxes: dict[Paragraph, Box]
) -> bool:
    """Returns whether two bands hold the same columns. Rows of short cells are a table's."""
    is_row = all(len(item.lines) == 1 for item in band) and len(band) > 2
    before, after = _cut(above, boxes, across=True), _cut(above + band, boxes, across=True)
    gap = min(boxes[item].y for item in band) - max(boxes[item].bottom for item in above)
    if is_row or min(len(before), len(after)) < 2 or gap > 4 * band[0].style.em:
        return False
    edges = [min(boxes[item].x for item in columns[1]) for columns in (before, after)]
    return edges[0] - edges[1] < 3 * band[0].style.em


def _cut(
    items: list[Paragraph], boxes: dict[Paragraph, Box], *, across: bool
) -> list[list[Paragraph]]:
    """Parts paragraphs at each gap that runs the whole way down (`across`), or the whole width."""
    parts: list[list[Paragraph]] = []
    reach = -float("inf")
    for item in sorted(items, key=lambda item: boxes[item].x if across else boxes[item].y):
        box = boxes[item]
        if (box.x if across else box.y) > reach:
            parts.append([])
        parts[-1].append(item)
        reach = max(reach, box.right if across else box.bottom)
    return parts
