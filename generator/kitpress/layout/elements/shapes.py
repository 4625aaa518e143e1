"""The `rect`, `ellipse`, `line`, `polygon` and `path` elements."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, ClassVar

from kitpress.artwork import parse_path
from kitpress.content import Between, Length, Measure, Parser, Scalar, Value, keyed, read_measure
from kitpress.findings import Problem
from kitpress.layout.clip import MAX_PATH
from kitpress.layout.element import Element
from kitpress.layout.frame import Frame
from kitpress.layout.gradients import BoxGradient
from kitpress.scene import Box, Matrix, Node, Outline, Paint, Point, Shape, Stroke, paths

_FINEST_DASH = 0.05
"""A finer pattern looks solid, and would take a viewer minutes to draw."""
_SEGMENTS_PER_ELEMENT = 12


@keyed
class _Stroked(Element):
    pure: ClassVar[bool] = True

    stroke: str = ""
    stroke_width: Length = 0.3
    dash: tuple[Length, ...] = ()

    def _stroke(self, frame: Frame, otherwise: str = "") -> Stroke | None:
        color = frame.context.paint(self.stroke or otherwise)
        if color is None or self.stroke_width <= 0:
            return None
        dash = self.dash if sum(self.dash) >= _FINEST_DASH and min(self.dash) >= 0 else ()
        return Stroke(color, self.stroke_width, "butt" if dash else "round", "round", dash)


@keyed
class _Filled(_Stroked):
    fill: str = ""

    def outline(self, box: Box) -> Outline:
        raise NotImplementedError

    def draw(self, frame: Frame) -> Iterable[Node]:
        # A shape that asks for no colour at all would be invisible, which nobody means.
        plain = not (self.given("fill") or self.given("stroke"))
        fill = frame.context.setup.assets.palette.fill(self.fill)
        stroke = self._stroke(frame, "ink" if plain else "")
        if fill or stroke:
            outline = _counted(self.outline(frame.box), frame)
            paint = self._fitted(fill, outline, frame) if isinstance(fill, BoxGradient) else fill
            yield Shape(outline, paint, stroke)

    def _fitted(self, gradient: BoxGradient, outline: Outline, frame: Frame) -> Paint | None:
        """Spreads a gradient over the shape without its bleed, so that any bleed cuts the same."""
        spanned = self.outline(frame.before_bleed) if frame.before_bleed else outline
        return gradient.within(paths.bounds(spanned)) if spanned else None


@keyed
class Rect(_Filled):
    inherits_bleed: ClassVar[bool] = True

    radius: Length = 0

    def outline(self, box: Box) -> Outline:
        return paths.rectangle(box, self.radius)

    def _stroke(self, frame: Frame, otherwise: str = "") -> Stroke | None:
        stroke = super()._stroke(frame, otherwise)
        return stroke and stroke._replace(join="miter")


@keyed
class Ellipse(_Filled):
    def outline(self, box: Box) -> Outline:
        return paths.ellipse(box)


@keyed
class Polygon(_Filled):
    points: Value | None = None
    sides: Annotated[int, Between(3, 360)] | None = None

    def outline(self, box: Box) -> Outline:
        if self.points is not None:
            return paths.polygon(_points(self.points, box, at_least=3))
        if self.sides is None:
            raise Problem("bad-value", "this polygon has no corners", "give `points` or `sides`")
        turns = (Matrix.turn(360 * corner / self.sides) for corner in range(self.sides))
        unit = paths.polygon(turn.apply((0, -1)) for turn in turns)
        return paths.transformed(unit, Matrix.between(Box(-1, -1, 2, 2), box))


@keyed
class Line(_Stroked):
    points: Value | None = None

    def draw(self, frame: Frame) -> Iterable[Node]:
        box = frame.box
        points = box.corners[::2] if self.points is None else _points(self.points, box, at_least=2)
        if stroke := self._stroke(frame, "" if self.given("stroke") else "ink"):
            yield Shape(_counted(paths.polyline(points), frame), None, stroke)


@lru_cache(maxsize=256)  # The editor compiles a theme again at each edit.
def _read_path(text: str) -> Outline:
    return parse_path(text, MAX_PATH)


@keyed
class Path(_Filled):
    d: Annotated[Outline, Parser(_read_path, "SVG path data, in millimetres")]

    def outline(self, box: Box) -> Outline:
        return paths.transformed(self.d, Matrix.move(box.x, box.y))


def _counted(outline: Outline, frame: Frame) -> Outline:
    """Returns the outline, once its segments are counted towards the limit on elements."""
    frame.face.count_element(len(outline) // _SEGMENTS_PER_ELEMENT)
    return outline


def _points(value: Value, box: Box, at_least: int) -> list[Point]:
    """Reads `[[0, 0], [10, 50%]]` or `0 0, 10 50%`, from the box's top left."""
    measures = _measures(value)
    if len(measures) % 2 or len(measures) < 2 * at_least:
        message = f"`points` needs {at_least} or more pairs of x and y"
        raise Problem("bad-value", message, "write [[0, 0], [10, 5], [0, 100%]]", value.at)
    pairs = zip(measures[::2], measures[1::2], strict=True)
    return [(box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in pairs]


def _measures(value: Value) -> list[Measure]:
    if isinstance(value, Scalar):
        return [read_measure(word) for word in value.replace(",", " ").split()]
    items = value.values() if isinstance(value, dict) else value
    return [measure for item in items for measure in _measures(item)]
