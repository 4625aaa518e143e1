"""A part of the board, with some paths picked out and trains on them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from kitpress.engines.routes.drawing import maps, places, spaces
from kitpress.engines.routes.drawing.look import NOTHING, Look, against
from kitpress.engines.routes.network import Path
from kitpress.engines.routes.placement.labels import Ground
from kitpress.engines.routes.placement.slabs import Slab
from kitpress.engines.routes.position import Train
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
    paths,
)
from kitpress.text import Style

COLUMN = 85.0
_TALLEST = 62.0
_CLOSEST = 0.62
_NUMBERED = 0.42
"""Below this scale a train is too small to carry its player's number."""
_GLOW = Color(1, 0.82, 0.1)
_BODY = Box(-8.6, -3.6, 17.2, 7.2)


def closeup(
    look: Look, shown: Sequence[Path], trains: Sequence[Train] = (), goals: Sequence[int] = ()
) -> Drawing:
    """`goals` are places, by index, that are named whether or not a path leads there."""
    atlas = look.atlas
    if not atlas.places:
        return Drawing(NOTHING, Size(COLUMN, 1))
    ends = [end for path in shown for end in path.ends]
    points = {
        place.id: atlas.survey.places[place.id]
        for place in (atlas.network.places[index] for index in (*goals, *ends))
    }
    tracks = [atlas.tracks[path.index] for path in shown]
    corners = [c for track in tracks for rung in track.rungs for c in rung.bounds.corners]
    crop = _crop(Box.around([*points.values(), *corners]), atlas.size.box)
    scale = COLUMN / crop.width
    # On a wide view, naming every stop on the way would hide the trains.
    named = [atlas.network.places[index].id for index in goals] if scale < 0.3 else []
    style = Style("display", 8.5 / scale, look.ink, bold=True)
    ground = Ground(points, tracks, crop.grown(-0.5 / scale))
    plates = places.set_names(look, ground, dict.fromkeys(named or points), style, ())
    everything = look.shared(
        "routes", lambda: Group(tuple(spaces.draw_paths(look, atlas.network.paths)))
    )
    nodes = (
        maps.scenery(look),
        everything,
        *places.draw_places(look, atlas.survey.places.values()),
        maps.veil(crop, 0.72),
        *_glows(look, trains, scale),
        *spaces.draw_paths(look, shown),
        *places.draw_leaders(look, plates, 0.6 / scale),
        *places.draw_places(look, points.values()),
        *_trains(look, trains, scale),
        *places.draw_names(look, plates, look.paper),
        *(_goal(look, points[atlas.network.places[index].id], scale) for index in goals),
    )
    size = Size(COLUMN, crop.height * scale)
    frame = paths.rectangle(size.box.grown(-0.15), 2)
    view = Group((Group(nodes, Matrix.between(crop, size.box)),), clip=frame)
    return Drawing(
        Group((view, Shape(frame, None, Stroke(look.ink.mixed(WHITE, 0.5), 0.25)))), size
    )


def _crop(subject: Box, board: Box) -> Box:
    """A view with room for labels round its subject, kept on the board where it can be."""
    scale = min(
        _CLOSEST, (COLUMN - 18) / (subject.width + 1), (_TALLEST - 13) / (subject.height + 1)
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


def _goal(look: Look, point: Point, scale: float) -> Node:
    ring = Stroke(look.ink, 0.35 / scale)
    return Shape(paths.circle(point, max(5, 1.3 / scale)), look.accent, ring)


def _slab(look: Look, train: Train) -> Slab:
    return look.atlas.spaces[train.path.index][train.space]


def _glows(look: Look, trains: Sequence[Train], scale: float) -> Iterator[Node]:
    """Behind the trains that the example has just placed."""
    outline = paths.rectangle(spaces.SPACE.grown(1.2 / scale), 2 / scale)
    for train in trains:
        if train.new:
            yield Group((Shape(outline, _GLOW),), _slab(look, train).matrix)


def _trains(look: Look, trains: Sequence[Train], scale: float) -> Iterator[Node]:
    near = scale >= _NUMBERED
    for train in trains:
        slab, color = _slab(look, train), look.player(train.seat)
        if near:
            yield from _train_on_its_space(look, train)
        else:
            yield Group((Shape(paths.rectangle(spaces.SPACE.grown(0.5), 2), color),), slab.matrix)
    if not near:
        ordered = sorted(trains, key=lambda train: (train.path.index, train.seat, train.space))
        for (_, seat), group in groupby(ordered, lambda train: (train.path.index, train.seat)):
            run = list(group)
            yield badge(look, seat, _slab(look, run[len(run) // 2])[:2], 1.7 / scale)


def _train_on_its_space(look: Look, train: Train) -> Iterator[Node]:
    """It stands at one end, so that the other still shows what the space costs."""
    slab, color, suit = _slab(look, train), look.player(train.seat), train.path.colors[train.space]
    yield from spaces.draw_space(look, slab, suit, "plain", train.path.tunnel)
    yield look.symbol(suit, spaces.mark_on(look, suit), slab.matrix.apply((9, 0)), 4.8)
    onto = Matrix.move(-3.9, 0).then(slab.matrix)
    yield Group((draw_train(color),), onto)
    yield look.number(train.seat + 1, onto.apply((0, 0)), 17, against(color))


def draw_train(color: Color) -> Node:
    """A carriage about the origin, two thirds as long as a space."""
    windows = (paths.rectangle(Box(x, -1.6, 3, 3.2), 0.5) for x in (-6.8, 3.8))
    return Group(
        (
            Shape(paths.rectangle(_BODY.grown(0.7), 2.4), WHITE, Stroke(BLACK, 0.25)),
            Shape(paths.rectangle(_BODY, 1.8), color),
            Shape(tuple(step for window in windows for step in window), color.mixed(WHITE, 0.6)),
        )
    )


def badge(look: Look, seat: int, center: Point, radius: float) -> Node:
    color = look.player(seat)
    disc = Shape(paths.circle(center, radius), color, Stroke(WHITE, radius / 7))
    return Group((disc, look.number(seat + 1, center, radius * 4.3, against(color))))
