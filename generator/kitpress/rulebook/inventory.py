"""Counts a game's components, and draws sample pieces of each."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitpress.content import Component, origin
from kitpress.findings import Findings
from kitpress.rulebook.blocks import ComponentSummary
from kitpress.rulebook.translate_text import check_characters
from kitpress.scene import (
    WHITE,
    Box,
    Color,
    Drawing,
    Group,
    Matrix,
    Point,
    Shape,
    Stroke,
    arrange,
    trim_outline,
)
from kitpress.text import Span

if TYPE_CHECKING:
    from kitpress.layout import Renderer

_EDGE = Color(0.55, 0.55, 0.55)
_SAMPLES = 3
_FACES_OF_A_DIE = 6
_FAN_DEGREES = 9


def component_list(renderer: Renderer) -> tuple[ComponentSummary, ...]:
    """Returns every component that has pieces, the optional ones last."""
    entries = []
    for name, component in renderer.components.items():
        # Faults in the counts are reported where the component is drawn.
        count = sum(component.copies(Findings()))
        if component.fold == "die":
            count = math.ceil(count / _FACES_OF_A_DIE)
        if count:
            title = title_of(renderer, name)
            faces = _samples(renderer, name, component)
            join = _as_die if component.fold == "die" else _fanned
            picture = join(faces) if faces else None
            entries.append(ComponentSummary(name, title, count, component.optional, picture))
    return tuple(sorted(entries, key=lambda entry: entry.optional))


def title_of(renderer: Renderer, name: str) -> str:
    """Returns a component's translated title, and reports characters that no font has."""
    title = renderer.component(name).title
    check_characters(
        renderer.context, (Span(title),), origin(title, renderer.components[name].at("title"))
    )
    return title


def sample_rows(component: Component) -> list[int]:
    """Returns a few rows that have copies, spread through the table."""
    rows = [row for row, count in enumerate(component.copies(Findings())) if count]
    if component.fold == "die":
        # No two of these are opposite on a die numbered in order.
        return [rows[index % len(rows)] for index in (0, 2, 4)] if rows else []
    shown = min(len(rows), _SAMPLES)
    return [rows[index * len(rows) // shown] for index in range(shown)]


def outlined(face: Drawing, component: Component) -> Drawing:
    """Draws a face with an outline, so that it shows on white paper."""
    outline = trim_outline("rectangle" if component.fold else component.shape, face.size)
    edge = Stroke(_EDGE, max(face.size) / (400 if component.board else 130), join="round")
    piece = (Shape(outline, WHITE), face.node, Shape(outline, None, edge))
    return _cropped(Group(piece), face.size.box.grown(edge.width))


def _fanned(faces: Sequence[Drawing]) -> Drawing:
    """Draws faces like a hand of cards, with the first on top."""
    width, height = faces[0].size
    groups = []
    corners: list[Point] = []
    for index, face in enumerate(reversed(faces)):
        offset = index - (len(faces) - 1) / 2
        turn = Matrix.turn(offset * _FAN_DEGREES * min(1, height / width), (width / 2, height))
        place = turn.then(Matrix.move(offset * min(width, height) * 0.5, 0))
        groups.append(Group((face.node,), place))
        corners += map(place.apply, face.size.box.corners)
    return _cropped(Group(tuple(groups)), Box.around(corners))


def _as_die(faces: Sequence[Drawing]) -> Drawing:
    """Draws a die seen from a corner, with these faces on its top, left and right."""
    run, rise = math.sqrt(3) / 2, 0.5
    side = faces[0].size.width
    places = (
        Matrix(run, rise, -run, rise, 0, -side),
        Matrix(run, rise, 0, 1, -run * side, -rise * side),
        Matrix(run, -rise, 0, 1),
    )
    groups = (Group((face.node,), place) for face, place in zip(faces, places, strict=False))
    return _cropped(Group(tuple(groups)), Box(-run * side, -side, 2 * run * side, 2 * side))


def arranged(faces: Sequence[Drawing], rtl: bool) -> Drawing:
    """Draws faces side by side, in enough rows that the picture is not long and thin."""
    width, height = faces[0].size
    gap = min(width, height) / 12
    rows = math.ceil(len(faces) / max(2, math.sqrt(5.1 * len(faces) * height / width) // 1))
    across = math.ceil(len(faces) / rows)
    return arrange.grid(faces, across, gap, rtl=rtl)


def _samples(renderer: Renderer, name: str, component: Component) -> list[Drawing]:
    faces = []
    with renderer.context.findings.catching(component.at()):
        for row in sample_rows(component):
            faces.append(outlined(renderer.face(name, row), component))
    return faces


def _cropped(group: Group, box: Box) -> Drawing:
    return Drawing(Group((group,), Matrix.move(-box.x, -box.y)), box.size)
