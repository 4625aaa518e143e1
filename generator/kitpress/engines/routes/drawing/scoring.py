"""Draws the score track round the board, and the table of points for each length."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

from kitpress.engines.routes.drawing.theme import Theme
from kitpress.engines.routes.placement.board_geometry import SCORE_COLUMN
from kitpress.engines.routes.placement.oriented_rect import SCORE_TRACK
from kitpress.scene import (
    BLACK,
    PT,
    WHITE,
    Box,
    Color,
    Node,
    Point,
    Shape,
    Stroke,
    contrast_color,
    paths,
)

MIN_STOP_PITCH = 7.0
_GOLD = Color(1, 0.84, 0.42)


def stops(board: Box, count: int) -> list[Point]:
    """Returns the score track's positions, clockwise from the top left, with one on each corner."""
    ring = board.grown(-SCORE_TRACK / 2)
    half = count // 2
    across = min(max(1, round(half * ring.width / ((ring.width + ring.height) or 1))), half - 1)
    counts = (across + count % 2, half - across, across, half - across) if half > 1 else (count,)
    corners = (*ring.corners, ring.corners[0])
    return [
        (ax + (bx - ax) * step / steps, ay + (by - ay) * step / steps)
        for ((ax, ay), (bx, by)), steps in zip(pairwise(corners), counts, strict=False)
        for step in range(steps)
    ]


def pitch(points: list[Point]) -> float:
    return min((math.dist(a, b) for a, b in pairwise(points)), default=SCORE_TRACK)


def draw_track(theme: Theme, points: list[Point], fill: Color) -> Iterator[Node]:
    board = theme.geometry.size.box
    inside = paths.rectangle(board.grown(-SCORE_TRACK), 3)
    band, line = (WHITE, fill) if theme.low_ink else (fill, fill.mixed(WHITE, 0.45))
    yield Shape(
        paths.rectangle(board.grown(theme.context.options.bleed)) + inside, band, even_odd=True
    )
    yield Shape(inside, None, Stroke(fill.mixed(BLACK, 0.45), 0.3 if theme.low_ink else 0.7))
    ring = paths.rectangle(board.grown(-SCORE_TRACK / 2))
    yield Shape(ring, None, Stroke(line, 0.3 if theme.low_ink else 1))
    radius = max(1.5, min(SCORE_TRACK - 3, pitch(points) - 0.8) / 2)
    size = min(14, radius * (1.6 / max(2, len(str(len(points))))) / 0.6 / PT)
    for number, point in enumerate(points, 1):
        fifth = number % 5 == 0
        if theme.low_ink:
            background, edge = WHITE, Stroke(fill, 0.8 if fifth else 0.25)
        else:
            background = _GOLD if fifth else theme.paper
            edge = Stroke(fill.mixed(BLACK, 0.5), 0.8 if fifth else 0.3)
        yield Shape(paths.circle(point, radius), background, edge)
        yield theme.number(number, point, size, contrast_color(background) if fifth else theme.ink)


def draw_scores(theme: Theme, box: Box) -> Iterator[Node]:
    """Draws lengths above their points, at `BoardGeometry.scores_size` or wider."""
    scores = theme.geometry.scores
    column = (box.width - 4) / (len(scores) + 1)
    left, upper, lower = box.x + 2 + column / 2, box.y + 5.8, box.bottom - 5.8
    badge = WHITE if theme.low_ink else theme.accent
    mark = theme.ink if theme.low_ink else contrast_color(badge)
    yield theme.icon("train", theme.ink, (left, upper), 6)
    yield theme.icon("star", theme.accent, (left, lower), 5.6)
    for index, (length, points) in enumerate(scores, 1):
        x = left + column * index
        if length is None:
            yield theme.icon("house", theme.ink, (x, upper), 4.6)
        else:
            yield theme.number(length, (x, upper), 11, theme.ink)
        yield Shape(
            paths.circle((x, lower), SCORE_COLUMN / 2 - 0.4), badge, Stroke(theme.accent, 0.3)
        )
        yield theme.number(points, (x, lower), 10 if points < 100 else 7, mark)
