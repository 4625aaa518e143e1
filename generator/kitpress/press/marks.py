"""Draws the marks that show where to cut, fold and glue."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from kitpress.press.options import Marks
from kitpress.press.packing import Arrangement, PieceGrid
from kitpress.scene import (
    BLACK,
    WHITE,
    Box,
    Color,
    Group,
    Matrix,
    Node,
    Outline,
    Point,
    Shape,
    Stroke,
    paths,
    trim_outline,
)

Segment = tuple[Point, Point]

GREY = Color(0.42, 0.42, 0.42)
CUT = Stroke(BLACK, 0.15, join="round")
FOLD = Stroke(BLACK.mixed(GREY, 0.5), 0.2, dash=(1.6, 1.2))

CLEARANCE = 0.5
"""The distance between the bleed and an edge mark."""
TICK = 3.0

_WHITE_BORDER = 0.2
_HATCH = Stroke(Color(0.72, 0.72, 0.72), 0.15)
_ARM = 1.5


def lines(segments: Iterable[Segment]) -> Outline:
    return tuple(step for segment in segments for step in paths.polyline(segment))


def cut_line(outline: Outline, stroke: Stroke = CUT) -> tuple[Node, ...]:
    """Draws a cut line with a white border, so that it shows on light and dark artwork."""
    border = Stroke(WHITE, stroke.width + _WHITE_BORDER)
    return (Shape(outline, stroke=border), Shape(outline, stroke=stroke)) if outline else ()


def glue(area: Outline) -> Node:
    """Draws hatching over an area that is to be glued."""
    box = paths.bounds(area)
    step = 2
    starts = (box.x + step * n for n in range(int((box.width + box.height) / step) + 1))
    strokes = lines(((x, box.y), (x - box.height, box.bottom)) for x in starts)
    return Group((Shape(strokes, stroke=_HATCH),), clip=area)


def cut_marks(grids: Arrangement, style: Marks, bleed: float, paper: Box) -> tuple[Node, ...]:
    """Draws the cut marks of one sheet. No grid's marks fall on another grid."""
    if style == "none":
        return ()
    nodes: list[Node] = []
    for grid in grids:
        if grid.pattern.shape in ("circle", "hex"):
            nodes += cut_line(_outlines(grid))
        elif not grid.pattern.net:
            others = [other.box.grown(bleed) for other in grids if other is not grid]
            nodes += _rectangle_marks(grid, style, bleed, paper, others)
    return tuple(nodes)


def edge_marks(boxes: Sequence[Box], bleed: float, length: float = TICK) -> Iterator[Segment]:
    """Yields a mark at each end of every cut, outside the bleed of all the boxes."""
    block = Box.around(corner for box in boxes for corner in box.corners).grown(bleed + CLEARANCE)
    for x in _distinct(x for box in boxes for x in (box.x, box.right)):
        yield (x, block.y), (x, block.y - length)
        yield (x, block.bottom), (x, block.bottom + length)
    for y in _distinct(y for box in boxes for y in (box.y, box.bottom)):
        yield (block.x, y), (block.x - length, y)
        yield (block.right, y), (block.right + length, y)


def _rectangle_marks(
    grid: PieceGrid, style: Marks, bleed: float, paper: Box, others: list[Box]
) -> list[Node]:
    """Draws the marks of a grid of rectangles, avoiding the boxes in `others`."""
    boxes = [Box(*position, *grid.pattern.size) for position in grid.positions]
    length = max(paper.size) if style == "lines" and not others else TICK
    ticks = (_shortened(tick, paper) for tick in edge_marks(boxes, bleed, length))
    clear = [tick for tick in ticks if tick and not any(map(Box.around(tick).overlaps, others))]
    nodes: list[Node] = [Shape(lines(clear), stroke=CUT)] if clear else []
    if style == "lines":
        reach = grid.box.grown(bleed + CLEARANCE)
        through = (_shortened(line, grid.room) for line in _through(boxes, reach))
        nodes += cut_line(lines(filter(None, through)))
    elif style == "crosses":
        nodes.append(Group(cut_line(lines(_crosses(boxes))), clip=paths.rectangle(grid.box)))
    return nodes


def _through(boxes: Sequence[Box], reach: Box) -> Iterator[Segment]:
    """Yields a line across `reach` for every cut."""
    for x in _distinct(x for box in boxes for x in (box.x, box.right)):
        yield (x, reach.y), (x, reach.bottom)
    for y in _distinct(y for box in boxes for y in (box.y, box.bottom)):
        yield (reach.x, y), (reach.right, y)


def _crosses(boxes: Sequence[Box]) -> Iterator[Segment]:
    """Yields a cross at each corner. Unlike edge marks, crosses remain after the first cut."""
    arm = min(_ARM, min(boxes[0].size) / 12)
    for x, y in dict.fromkeys((round(x, 4), round(y, 4)) for box in boxes for x, y in box.corners):
        yield (x, y - arm), (x, y + arm)
        yield (x - arm, y), (x + arm, y)


def _outlines(grid: PieceGrid) -> Outline:
    pattern = grid.pattern
    outline = paths.transformed(trim_outline(pattern.shape, pattern.piece), pattern.upright)
    return tuple(
        step
        for position in grid.positions
        for step in paths.transformed(outline, Matrix.move(*position))
    )


def _shortened(line: Segment, box: Box) -> Segment | None:
    """Returns the part of a vertical or horizontal line that is in the box."""
    start, end = ((min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)) for x, y in line)
    return None if start == end else (start, end)


def _distinct(lengths: Iterable[float]) -> list[float]:
    return sorted({round(length, 4) for length in lengths})
