"""Draws routes: their lines, and a space for each train."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from kitpress.engines.routes.drawing.theme import Theme, readable
from kitpress.engines.routes.network import ANY, Path
from kitpress.engines.routes.placement.curves import samples
from kitpress.engines.routes.placement.oriented_rect import SPACE_LENGTH, SPACE_WIDTH, OrientedRect
from kitpress.engines.routes.placement.tracks import Track
from kitpress.scene import (
    BLACK,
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

Kind = Literal["plain", "family", "tunnel", "ferry", "locomotive"]
"""`locomotive` is a ferry's space that only a locomotive pays for."""

SPACE = Box(-SPACE_LENGTH / 2, -SPACE_WIDTH / 2, SPACE_LENGTH, SPACE_WIDTH)
_SYMBOL = 5.8


def line_of(track: Track, step: float = 5) -> Outline:
    return paths.polyline(pose[:2] for pose in samples(track.curve, step))


def draw_paths(theme: Theme, shown: Iterable[Path]) -> Iterator[Node]:
    """Draws paths. All lines come first, so that none runs over another route's spaces."""
    geometry = theme.geometry
    shown = [path for path in shown if path.index in geometry.tracks]
    tracks = {id(track): track for path in shown for track in [geometry.tracks[path.index]]}
    lines = tuple(step for track in tracks.values() for step in line_of(track))
    if lines and not theme.low_ink:
        yield Shape(lines, None, Stroke(WHITE, 2.6, "round", "round"))
    if lines:
        rail = theme.ink.mixed(WHITE, 0.25)
        yield Shape(lines, None, Stroke(rail, 0.6 if theme.low_ink else 1.3, "round", "round"))
    for path in shown:
        if path.family:
            yield from _ribbon(theme, geometry.spaces[path.index])
    for path in shown:
        for index, rect in enumerate(geometry.spaces[path.index]):
            yield from draw_space(theme, rect, path.colors[index], _kind(path, index), path.tunnel)


def _kind(path: Path, index: int) -> Kind:
    if path.locomotives:
        first = (path.length - path.locomotives) // 2
        return "locomotive" if first <= index < first + path.locomotives else "ferry"
    return "family" if path.family else "plain"


def _ribbon(theme: Theme, spaces: Iterable[OrientedRect]) -> Iterator[Node]:
    """Draws the band that joins the spaces of a family path, whose colours may differ."""
    ends = [rect.matrix.apply((x, 0)) for rect in spaces for x in (-8.5, 8.5)]
    yield Shape(paths.polyline(ends), None, Stroke(theme.ink, 6.4, "round", "round"))
    yield Shape(paths.polyline(ends), None, Stroke(WHITE, 5.2, "round", "round"))


def mark_on(theme: Theme, card_color: str) -> Color:
    """Returns the colour for symbols on a space or a card of this colour."""
    return (
        readable(theme.paints[card_color])
        if theme.low_ink
        else contrast_color(theme.paints[card_color])
    )


def draw_space(
    theme: Theme, rect: OrientedRect, card_color: str, kind: Kind, tunnel: bool = False
) -> Iterator[Node]:
    """Draws one space. Its symbol stays upright, so that a square does not look like a diamond."""
    tunnel = tunnel or kind == "tunnel"
    paint = theme.paints[card_color]
    mark = mark_on(theme, card_color)
    body = theme.shared(
        (card_color, kind, tunnel), lambda: _body(theme, card_color, kind, mark, tunnel)
    )
    yield Group((body,), rect.matrix)
    if kind == "locomotive":
        yield theme.icon("locomotive", BLACK, rect[:2], 6.2)
    elif card_color != ANY:
        yield theme.symbol(card_color, mark, rect[:2], _SYMBOL)
    if kind == "family":
        for x in (-7.2, 7.2):
            yield theme.icon("house", mark.mixed(paint, 0.25), rect.matrix.apply((x, 0)), 3.4)


def _body(theme: Theme, card_color: str, kind: Kind, mark: Color, tunnel: bool) -> Node:
    paint, radius = theme.paints[card_color], 4.5 if kind == "family" else 1.2
    outline = paths.rectangle(SPACE.grown(-0.25), radius)
    nodes: list[Node] = [Shape(paths.rectangle(SPACE.grown(0.4), radius + 0.5), WHITE)]
    if theme.low_ink:
        edge = readable(paint) if paint.luma < 0.9 else theme.ink
        width = 0.7 if paint.luma < 0.9 else 0.3
        fill = paint.mixed(WHITE, 0.6 if paint.luma > 0.7 else 0.9)
        nodes.append(Shape(outline, fill, Stroke(edge, width)))
    else:
        nodes.append(Shape(outline, paint, Stroke(paint.mixed(BLACK, 0.68), 0.5)))
    if kind == "family" and not theme.low_ink:
        inner = paths.rectangle(SPACE.grown(-1.05), radius)
        nodes.append(Shape(inner, None, Stroke(mark.mixed(paint, 0.25), 0.3)))
    if kind in ("ferry", "locomotive"):
        waves = tuple(step for x in (-11, 5.5) for y in (-1.1, 1.1) for step in wave(x, y, 5.5))
        nodes.append(Shape(waves, None, Stroke(mark, 0.5, "round")))
    if kind == "locomotive":
        nodes.append(Shape(paths.circle((0, 0), 4.3), WHITE, Stroke(BLACK, 0.4)))
    if tunnel:
        teeth = contrast_color(paint) if paint.luma < 0.3 and not theme.low_ink else BLACK
        nodes.append(Shape(_teeth(), teeth, None))
        nodes.append(Shape(outline, None, Stroke(BLACK, 0.7)))
    return Group(tuple(nodes))


def _teeth() -> Outline:
    return tuple(
        step
        for side in (-1, 1)
        for x in (-10.5 + 3 * tooth for tooth in range(8))
        for depth in [3.2 if abs(x) < 3 else 1.9]
        for step in paths.polygon([(x - 1.5, side * 4.2), (x, side * depth), (x + 1.5, side * 4.2)])
    )


def wave(x: float, y: float, length: float) -> Outline:
    half, swell = length / 2, length / 4
    return (
        ("M", (x, y)),
        *(
            ("C", (at + half * 0.4, y - swell, at + half * 0.6, y + swell, at + half, y))
            for at in (x, x + half)
        ),
    )
