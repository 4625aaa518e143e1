"""Draws the board's background, and the small map on a ticket."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from kitpress.engines.routes.drawing.spaces import line_of
from kitpress.engines.routes.drawing.theme import Theme
from kitpress.layout import MIN_BOARD_DPI, draw_layout
from kitpress.scene import WHITE, Box, Color, Group, Matrix, Node, Point, Shape, Stroke, paths

PINS = ("circle", "diamond")
"""The icons of a ticket's first place and of its second."""


def scenery(theme: Theme) -> Node:
    """Returns the board's background. It is drawn once, and shared by tickets and figures."""

    def draw() -> Node:
        geometry = theme.geometry
        bleed = paths.rectangle(geometry.size.box.grown(theme.context.options.bleed))
        if geometry.board.background is None:
            from kitpress.engines.routes.drawing.terrain import draw_terrain

            return Group(tuple(draw_terrain(theme)), clip=bleed)
        drawn = draw_layout(
            theme.context, geometry.board.background, geometry.size, min_dpi=MIN_BOARD_DPI
        ).node
        return drawn._replace(clip=bleed) if isinstance(drawn, Group) else drawn

    return theme.shared("scenery", draw)


def white_overlay(box: Box, opacity: float) -> Node:
    return Shape(paths.rectangle(box), WHITE._replace(alpha=opacity))


def draw_minimap(theme: Theme, box: Box, pinned: Sequence[Point], color: Color) -> Iterator[Node]:
    area = theme.geometry.layout.area
    if min(*area.size, *box.size) <= 0:
        return
    frame = box.fitted(area.size)
    onto = Matrix.between(area, frame)
    yield theme.shared(("miniature", frame), lambda: _minimap(theme, frame, onto))
    pins = [onto.apply(point) for point in pinned]
    if len(pins) == 2:
        yield Shape(paths.polyline(pins), None, Stroke(WHITE, 1.7, "round"))
        yield Shape(paths.polyline(pins), None, Stroke(color, 0.9, "round"))
    # Pins that are close together shrink, so that one does not hide the other.
    size = min(5, max(3, math.dist(*pins) - 0.6)) if len(pins) == 2 else 5
    for grown, paint in ((1.4, WHITE), (0, color)):
        for pin, icon in zip(pins, PINS, strict=False):
            yield theme.icon(icon, paint, pin, round(size + grown, 1))


def _minimap(theme: Theme, frame: Box, onto: Matrix) -> Node:
    layout, outline = theme.geometry.layout, paths.rectangle(frame, 1.5)
    rail = theme.ink.mixed(WHITE, 0.5)
    lines = tuple(step for track in layout.tracks for step in line_of(track, 15))
    dots = tuple(s for at in layout.places.values() for s in paths.circle(onto.apply(at), 0.5))
    nodes: list[Node] = [Group((scenery(theme),), onto)]
    if theme.geometry.board.background is not None:
        nodes.append(white_overlay(frame, 0.25))
    if lines:
        nodes.append(Shape(paths.transformed(lines, onto), None, Stroke(rail, 0.25)))
        nodes.append(Shape(dots, WHITE, Stroke(theme.ink.mixed(WHITE, 0.25), 0.2)))
    return Group((Group(tuple(nodes), clip=outline), Shape(outline, None, Stroke(rail, 0.25))))
