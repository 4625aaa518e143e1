"""Draws places, and their names in the kit's language."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from kitpress.engines.routes.drawing.theme import Theme
from kitpress.engines.routes.placement.labels import (
    Label,
    LabelRequest,
    Obstacles,
    nearest_point,
    place_labels,
)
from kitpress.engines.routes.placement.oriented_rect import PLACE_RADIUS
from kitpress.scene import PT, WHITE, Box, Color, Node, Point, Shape, Size, Stroke, paths
from kitpress.text import Block, Style

_SIZES = (1.0, 0.86, 0.72)
"""The scales that a label tries before it moves far from its place."""
_MAX_LINE = 15
"""The widest line, in ems."""
_LEADER_FROM = 2.0
"""A label further than this from its place is joined to it by a line."""


class PlaceName(NamedTuple):
    place: str
    label: Label
    block: Block
    points: float


def draw_places(theme: Theme, points: Iterable[Point]) -> Iterator[Node]:
    core = WHITE if theme.low_ink else theme.accent
    for point in points:
        yield Shape(paths.circle(point, PLACE_RADIUS + 0.4), WHITE)
        yield Shape(paths.circle(point, PLACE_RADIUS - 0.45), WHITE, Stroke(theme.ink, 0.9))
        yield Shape(paths.circle(point, 2.7), core, Stroke(theme.accent, 0.6))


def set_names(
    theme: Theme,
    obstacles: Obstacles,
    sides: Mapping[str, str | None],
    style: Style,
    taken: Sequence[Box],
    min_size: float = 0,
) -> list[PlaceName]:
    """Finds room for the name of each place in `sides`, in text of `min_size` or more."""
    settings = {}
    for place in sides:
        name = theme.context.translator.phrase(
            theme.geometry.places[place].name, "a label on the map"
        )
        settings[place] = list(_name_blocks(theme, name, style, min_size))
    requests = {
        place: LabelRequest(tuple(_label_size(*setting) for setting in settings[place]), side)
        for place, side in sides.items()
    }
    labels = place_labels(obstacles, requests, taken)
    return [PlaceName(p, label, *settings[p][label.shape]) for p, label in labels.items()]


def _name_blocks(
    theme: Theme, name: str, style: Style, min_size: float
) -> Iterator[tuple[Block, float]]:
    """Yields the name typeset on one line and on two, at each size."""
    typesetter = theme.context.typesetter
    for share in _SIZES:
        size = max(style.size * share, min_size)
        sized = style._replace(size=size, align="center", line_height=1.0)
        block, longest = typesetter.set(name, sized), _MAX_LINE * sized.size * PT
        if block.width <= longest:
            yield block, sized.size
        words = [typesetter.set(word, sized).width for word in name.split()]
        if block.width > longest or (len(words) > 1 and block.width > longest / 4):
            width = min(max(*words, block.width * 0.68) + 0.1, longest)
            # Set again at its own width, so that centred lines start at the block's left.
            narrow = typesetter.set(name, sized, width)
            yield typesetter.set(name, sized, narrow.width + 0.05), sized.size


def _label_size(block: Block, points: float) -> Size:
    em = points * PT
    return Size(block.width + 0.8 * em, block.height + 0.36 * em)


def draw_leaders(
    theme: Theme, place_names: Iterable[PlaceName], scale: float = 1
) -> Iterator[Node]:
    for place_name in place_names:
        if place_name.label.reach > _LEADER_FROM:
            point = theme.geometry.layout.places[place_name.place]
            line = paths.polyline([point, nearest_point(place_name.label.box.grown(-1), point)])
            yield Shape(line, None, Stroke(theme.ink, 0.4 * scale, "round"))


def draw_names(
    theme: Theme, place_names: Iterable[PlaceName], fill: Color | None
) -> Iterator[Node]:
    for _, label, block, points in place_names:
        em, (x, y) = points * PT, label.box.center
        if fill:
            edge = Stroke(theme.ink.mixed(fill, 0.35), em * 0.06)
            yield Shape(paths.rectangle(label.box, em * 0.35), fill, edge)
        yield from block.nodes(x - block.width / 2, y - block.height / 2)
