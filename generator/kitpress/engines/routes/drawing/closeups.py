"""Draws a part of the board, with some paths highlighted and trains on them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from kitpress.engines.routes.drawing import maps, places, spaces
from kitpress.engines.routes.drawing.theme import NOTHING, Theme
from kitpress.engines.routes.example_result import Train
from kitpress.engines.routes.network import Path
from kitpress.engines.routes.placement.labels import Obstacles
from kitpress.engines.routes.placement.oriented_rect import OrientedRect
from kitpress.scene import (
    BLACK,
    WHITE,
    Box,
    Color,
    Drawing,
    Group,
    Matrix,
    Node,
    Point,
    Shape,
    Size,
    Stroke,
    contrast_color,
    paths,
)
from kitpress.text import Style

COLUMN = 85.0
MIN_LABEL = 7.0
"""The smallest text in a figure, in points. It is still 6 in an example's narrower panel."""
_MAX_HEIGHT = 62.0
_MAX_SCALE = 0.62
_MIN_NUMBERED_SCALE = 0.42
"""Below this scale a train is too small to carry its player's number."""
_GLOW = Color(1, 0.82, 0.1)
_BODY = Box(-8.6, -3.6, 17.2, 7.2)


def closeup(
    theme: Theme, shown: Sequence[Path], trains: Sequence[Train] = (), goals: Sequence[int] = ()
) -> Drawing:
    """Draws the board around the `shown` paths. `goals` are more places to name, by index."""
    geometry = theme.geometry
    if not geometry.places:
        return Drawing(NOTHING, Size(COLUMN, 1))
    ends = [end for path in shown for end in path.ends]
    points = {
        place.id: geometry.layout.places[place.id]
        for place in (geometry.network.places[index] for index in (*goals, *ends))
    }
    tracks = [geometry.tracks[path.index] for path in shown]
    corners = [c for track in tracks for section in track.sections for c in section.bounds.corners]
    crop = _crop(Box.around([*points.values(), *corners]), geometry.size.box)
    scale = COLUMN / crop.width
    # On a wide view, naming every stop on the way would hide the trains.
    named = [geometry.network.places[index].id for index in goals] if scale < 0.3 else []
    style = Style("display", 8.5 / scale, theme.ink, bold=True)
    obstacles = Obstacles(points, tracks, crop.grown(-0.5 / scale))
    sides = dict.fromkeys(named or points)
    place_names = places.set_names(theme, obstacles, sides, style, (), MIN_LABEL / scale)
    everything = theme.shared(
        "routes", lambda: Group(tuple(spaces.draw_paths(theme, geometry.network.paths)))
    )
    nodes = (
        maps.scenery(theme),
        everything,
        *places.draw_places(theme, geometry.layout.places.values()),
        maps.white_overlay(crop, 0.72),
        *_glows(theme, trains, scale),
        *spaces.draw_paths(theme, shown),
        *places.draw_leaders(theme, place_names, 0.6 / scale),
        *places.draw_places(theme, points.values()),
        *_trains(theme, trains, scale),
        *places.draw_names(theme, place_names, theme.paper),
        *(_goal(theme, points[geometry.network.places[index].id], scale) for index in goals),
    )
    size = Size(COLUMN, crop.height * scale)
    frame = paths.rectangle(size.box.grown(-0.15), 2)
    view = Group((Group(nodes, Matrix.between(crop, size.box)),), clip=frame)
    return Drawing(
        Group((view, Shape(frame, None, Stroke(theme.ink.mixed(WHITE, 0.5), 0.25)))), size
    )


def _crop(subject: Box, board: Box) -> Box:
    """Returns the area to show: the subject with room for labels, on the board if possible."""
    scale = min(
        _MAX_SCALE, (COLUMN - 18) / (subject.width + 1), (_MAX_HEIGHT - 13) / (subject.height + 1)
    )
    width, height = COLUMN / scale, subject.height + 15 / scale
    x, y = subject.center

    def settled(middle: float, length: float, whole: float, play: float) -> float:
        start = middle - length / 2
        wanted = min(max(start, 0), whole - length) if length < whole else (whole - length) / 2
        return min(max(wanted, start - play), start + play)

    play = max(0, (width - subject.width) / 2 - 8 / scale)
    left, top = settled(x, width, board.width, play), settled(y, height, board.height, 2 / scale)
    return Box(left, top, width, height)


def _goal(theme: Theme, point: Point, scale: float) -> Node:
    ring = Stroke(theme.ink, 0.35 / scale)
    return Shape(paths.circle(point, max(5, 1.3 / scale)), theme.accent, ring)


def _space_rect(theme: Theme, train: Train) -> OrientedRect:
    return theme.geometry.spaces[train.path.index][train.space]


def _glows(theme: Theme, trains: Sequence[Train], scale: float) -> Iterator[Node]:
    """Draws a highlight behind each train that the example has just placed."""
    outline = paths.rectangle(spaces.SPACE.grown(1.2 / scale), 2 / scale)
    for train in trains:
        if train.new:
            yield Group((Shape(outline, _GLOW),), _space_rect(theme, train).matrix)


def _trains(theme: Theme, trains: Sequence[Train], scale: float) -> Iterator[Node]:
    near = scale >= _MIN_NUMBERED_SCALE
    for train in trains:
        rect, color = _space_rect(theme, train), theme.player(train.seat)
        if near:
            yield from _train_on_its_space(theme, train)
        else:
            yield Group((Shape(paths.rectangle(spaces.SPACE.grown(0.5), 2), color),), rect.matrix)
    if not near:
        ordered = sorted(trains, key=lambda train: (train.path.index, train.seat, train.space))
        for (_, seat), group in groupby(ordered, lambda train: (train.path.index, train.seat)):
            run = list(group)
            yield badge(theme, seat, _space_rect(theme, run[len(run) // 2])[:2], 1.7 / scale)


def _train_on_its_space(theme: Theme, train: Train) -> Iterator[Node]:
    """Draws a train at one end of its space, so that the other end still shows the colour."""
    rect, color, card_color = (
        _space_rect(theme, train),
        theme.player(train.seat),
        train.path.colors[train.space],
    )
    yield from spaces.draw_space(theme, rect, card_color, "plain", train.path.tunnel)
    yield theme.symbol(
        card_color, spaces.mark_on(theme, card_color), rect.matrix.apply((9, 0)), 4.8
    )
    onto = Matrix.move(-3.9, 0).then(rect.matrix)
    yield Group((draw_train(color),), onto)
    yield theme.number(train.seat + 1, onto.apply((0, 0)), 17, contrast_color(color))


def draw_train(color: Color) -> Node:
    """Draws a carriage centred on the origin, two thirds as long as a space."""
    windows = (paths.rectangle(Box(x, -1.6, 3, 3.2), 0.5) for x in (-6.8, 3.8))
    return Group(
        (
            Shape(paths.rectangle(_BODY.grown(0.7), 2.4), WHITE, Stroke(BLACK, 0.25)),
            Shape(paths.rectangle(_BODY, 1.8), color),
            Shape(tuple(step for window in windows for step in window), color.mixed(WHITE, 0.6)),
        )
    )


def badge(theme: Theme, seat: int, center: Point, radius: float) -> Node:
    color = theme.player(seat)
    disc = Shape(paths.circle(center, radius), color, Stroke(WHITE, radius / 7))
    return Group((disc, theme.number(seat + 1, center, radius * 4.3, contrast_color(color))))
