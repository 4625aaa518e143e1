"""Finds what an author made by eye: headings in bold, typed bullets, and columns made with tabs."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from kitpress.importer.rules.document import (
    Block,
    Inline,
    Note,
    Paragraph,
    Picture,
    Run,
    Table,
    paragraphs,
)
from kitpress.importer.rules.outline import can_be_title, is_short_line

_TYPED_LABEL = re.compile(r"\s*(?:([-*–]\s|-(?=[^\W\d])|[•·●○◦▪■])|(\d{1,2}[.)])\s)\s*")
_WIDE_GAP = re.compile(r"[ \xa0]{4,}")
_LETTERS_IN_A_LINE, _LINE_HEIGHT = 85, 5.0
_LARGER = 1.12
_MAX_HEADING_LENGTH = 150
_MAX_INLINE_HEIGHT = 12.0
LARGE = 25.0
"""The height from which a picture is a figure."""


class _Look(NamedTuple):
    """What all of a paragraph's text has in common. A greater look is a higher heading."""

    size: float
    capitals: bool
    bold: bool
    underlined: bool


def restructure(blocks: list[Block]) -> list[Block]:
    """Returns the blocks with their headings, lists, tables and figures made explicit."""
    blocks = [each for block in blocks for each in _split(block)]
    _mark_headings(blocks)
    blocks = _tab_tables([each for block in blocks for each in _place_pictures(block)])
    blocks = _with_captions(blocks)
    for block in blocks:
        for paragraph in [] if isinstance(block, Table) else paragraphs([block]):
            _take_typed_label(paragraph)
            paragraph.level *= not isinstance(block, Note)
    return blocks


def _look(paragraph: Paragraph) -> _Look:
    runs = [run for run in paragraph.runs if any(map(str.isalnum, run.text))] or [Run("")]
    bold, underlined = all(run.bold for run in runs), all(run.underlined for run in runs)
    is_capitals = paragraph.text.isupper() and len(paragraph.text) > 3
    return _Look(min(run.size for run in runs), is_capitals, bold, underlined)


def _cut(parts: Sequence[Inline], mark: str) -> list[list[Inline]]:
    """Returns the parts between one character and the next, without the blank ones."""
    pieces: list[list[Inline]] = [[]]
    for part in parts:
        if isinstance(part, Run):
            first, *rest = (part._replace(text=text) for text in part.text.split(mark))
            pieces[-1].append(first)
            pieces += [[run] for run in rest]
        else:
            pieces[-1].append(part)
    return [piece for piece in pieces if not Paragraph(piece).is_blank]


def _split(block: Block) -> list[Block]:
    """Parts a paragraph at its line breaks, if it holds a bold line or typed bullets."""
    if not isinstance(block, Paragraph) or block.label or block.is_title:
        return [block]
    first, *rest = [replace(block, parts=line) for line in _cut(block.parts, "\n")]
    has_heading = len({_look(line) for line in (first, *rest) if line.text}) > 1
    if has_heading or any(_TYPED_LABEL.match(line.text) for line in rest):
        return [first, *(replace(line, level=0, bookmarks=[]) for line in rest)]
    return [block]


def _mark_headings(blocks: Sequence[Block]) -> None:
    lines = [block for block in blocks if isinstance(block, Paragraph)]
    weights: Counter[_Look] = Counter()
    for line in lines:
        line.level *= 0 < len(line.text) <= _MAX_HEADING_LENGTH
        weights[_look(line)] += 0 if line.level else len(line.text)
    body = max(weights, key=weights.__getitem__, default=_Look(0, False, False, False))
    _mark_title([line for line in lines if line.text], body)
    sizes = {line.level: _look(line).size for line in lines if line.level and not line.is_title}
    found: list[Paragraph] = []
    for look, group in groupby(blocks, lambda block: _heading_look(block, body)):
        # Several such lines in a row are a list of names, and the last line heads nothing.
        alike = [line for line in group if isinstance(line, Paragraph)]
        found += alike if look and len(alike) <= 2 and alike[-1] is not blocks[-1] else []
    ranks = _ranks(found)
    for line in found:
        peers = [level for level, size in sizes.items() if body.size < size <= _look(line).size]
        line.level = min(peers, default=10 + ranks[_look(line), line.is_centred])


def _ranks(headings: Sequence[Paragraph]) -> dict[tuple[_Look, bool], int]:
    """Ranks headings by look and centring. Sizes within a point of each other count as one."""
    sizes = sorted({_look(line).size for line in headings}, reverse=True)
    usual: dict[float, float] = {}
    for larger, size in pairwise([math.inf, *sizes]):
        usual[size] = usual[larger] if usual.get(larger, larger) - size <= 1 else size
    keys = {
        (look, line.is_centred): (usual[look.size], line.is_centred, *look[1:])
        for line in headings
        for look in [_look(line)]
    }
    order = sorted(set(keys.values()), reverse=True)
    return {look: order.index(key) for look, key in keys.items()}


def _heading_look(block: Block, body: _Look) -> _Look | None:
    """Returns the look of a short line that stands out, but has no heading's style."""
    if not isinstance(block, Paragraph) or block.level or block.is_title or block.label == "-":
        return None
    words = _WIDE_GAP.sub("\t", _TYPED_LABEL.sub("", block.text, count=1))
    if not is_short_line(block.text) or "\t" in words:
        return None
    # In a numbered list, capitals alone may be an abbreviation.
    look = _look(block)
    if block.label and look._replace(capitals=body.capitals) == body:
        return None
    is_marked = any(own and not usual for own, usual in zip(look[1:], body[1:], strict=True))
    return (
        look if look.size >= body.size * _LARGER or (is_marked and look.size >= body.size) else None
    )


def _mark_title(lines: Sequence[Paragraph], body: _Look) -> None:
    """Marks the largest of the first lines, unless a line has the title's style."""
    styled = [line for line in lines if line.is_title]
    for line in styled[1:]:
        line.is_title, line.level = False, int(len(line.text) <= _MAX_HEADING_LENGTH)
    if styled or not lines:
        return
    first = max(lines[:3], key=lambda line: _look(line).size)
    is_alone = [_look(line) for line in lines].count(_look(first)) == 1
    heads_a_heading = any(_heading_look(line, body) or line.level for line in lines[1:2])
    if can_be_title(first.text) and not first.label and (first.level or _look(first) > body):
        first.is_title = is_alone or (first is lines[0] and heads_a_heading)


def _take_typed_label(paragraph: Paragraph) -> None:
    typed = _TYPED_LABEL.match(paragraph.text)
    if not typed or paragraph.level or paragraph.label or paragraph.is_title:
        return
    paragraph.label, left = typed[2] or "-", len(typed[0].strip())
    for index, part in enumerate(paragraph.parts):
        if isinstance(part, Run) and left > 0:
            paragraph.parts[index] = part._replace(text=part.text.lstrip()[left:])
            left -= len(part.text.lstrip())


def _place_pictures(block: Block) -> Iterator[Block]:
    """Takes floating pictures out of a paragraph, and large ones out of a heading."""
    if not isinstance(block, Paragraph):
        yield block
        return
    pictures = [part for part in block.parts if isinstance(part, Picture)]
    moved = [p for p in pictures if p.at or (block.level and p.height > _MAX_INLINE_HEIGHT)]
    block.parts = [part for part in block.parts if not any(part is p for p in moved)]
    columns: list[list[Picture]] = []
    for picture in sorted(moved, key=lambda picture: -picture.width):
        column = next((c for c in columns if _is_over(picture, c[0])), None)
        columns += [] if column else [[picture]]
        (column or []).append(picture)
    columns.sort(key=lambda column: column[0].at or (0, 0))
    stacks = [sorted(column, key=lambda p: (p.at or (0, 0))[1]) for column in columns]
    if len(stacks) > 1 or any(len(stack) > 1 for stack in stacks):
        cells: list[list[Block]] = [[Paragraph([p._replace(side="")]) for p in s] for s in stacks]
        yield from (block, Table([cells], has_header=False))
    else:
        figures = [Paragraph([picture]) for picture in moved]
        height = (1 + len(block.text) // _LETTERS_IN_A_LINE) * _LINE_HEIGHT
        is_before = not block.level and all(p.side and p.at and p.at[1] < height for p in moved)
        yield from [*figures, block] if is_before else [block, *figures]


def _with_captions(blocks: Sequence[Block]) -> list[Block]:
    """Keeps a short centred line with the picture under it, as a table of two rows."""
    result: list[Block] = []
    for block in blocks:
        above = result[-1] if result else None
        if isinstance(block, Paragraph) and isinstance(above, Paragraph):
            pictures = [part for part in block.parts if isinstance(part, Picture)]
            is_figure = len(pictures) == 1 and not block.text and pictures[0].height >= LARGE
            is_plain = not (above.level or above.label or above.is_title)
            is_set_off = above.is_centred or all(run.italic for run in above.runs)
            if is_figure and is_plain and is_set_off and is_short_line(above.text):
                result[-1] = Table([[[above]], [[block]]], has_header=False)
                continue
        result.append(block)
    return result


def _is_over(picture: Picture, other: Picture) -> bool:
    if not (picture.at and other.at) or picture.at == other.at:
        return False
    return 0 < picture.at[0] + picture.width / 2 - other.at[0] < other.width


def _columns(block: Block) -> list[list[Inline]]:
    if not isinstance(block, Paragraph):
        return []
    if block.level or block.label or block.is_title or _TYPED_LABEL.match(block.text):
        return []
    parts = [
        part._replace(text=_WIDE_GAP.sub("\t", part.text)) if isinstance(part, Run) else part
        for part in block.parts
    ]
    columns = _cut(parts, "\t") if len(block.text) < 200 else []
    if len(columns) == 1 and not block.text:
        return [[part] for part in parts if isinstance(part, Picture)]
    return columns


def _tab_tables(blocks: Sequence[Block]) -> list[Block]:
    """Makes a table of neighbouring lines that tabs part into the same number of columns."""
    result: list[Block] = []
    filled = (block for block in blocks if not (isinstance(block, Paragraph) and block.is_blank))
    for count, group in groupby(filled, lambda block: len(_columns(block))):
        lines = list(group)
        if count > 1 and len(lines) > 1:
            rows = [[[Paragraph(cell)] for cell in _columns(line)] for line in lines]
            lines = [Table([[list(cell) for cell in row] for row in rows], has_header=False)]
        result += lines
    return result
