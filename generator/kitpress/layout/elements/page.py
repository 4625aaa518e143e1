"""The `page` element: a page of a PDF, in which texts replace some of the words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from statistics import median_high
from typing import ClassVar

from kitpress.artwork import split_page
from kitpress.content import keyed
from kitpress.expressions import Scope
from kitpress.layout.element import Element, ElementSource
from kitpress.layout.elements.text import ReplacedArea
from kitpress.layout.frame import MIN_POINTS, Face, Frame
from kitpress.layout.keys import Keys
from kitpress.layout.steps import Drawer, Step
from kitpress.scene import Group, Matrix, Node, Point, Shared

_SAME_SIZE = 0.01
_MIN_ALIKE = 4


@keyed
class PageElement(Element):
    """Draws a whole PDF page as vectors, without the words that its children replace."""

    layout_keys: ClassVar[tuple[str, ...]] = ("children",)

    src: str

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        steps = source.steps("children", source.names) if source.entries.get("children") else []
        keys = source.keys(PageElement)
        return _PageDrawer(keys, steps) if keys.usable else None


class _PageDrawer:
    def __init__(self, keys: Keys[PageElement], steps: Sequence[Step]) -> None:
        self._keys, self._steps = keys, steps
        self.names = keys.names.union(*(step.names for step in steps))

    def measure(self, frame: Frame) -> float | None:
        return None

    def draw(self, frame: Frame) -> Sequence[Node]:
        keys, context = self._keys.bind(frame.scope), frame.context
        frame.face.size_limits = self._usual_sizes(frame)
        drawn = [step.draw(frame) for step in self._steps]
        nodes = tuple(chain.from_iterable(drawn))
        if not (name := keys.src.strip()) or min(frame.box.size) <= 0:
            return nodes
        images = context.setup.assets.images(at := keys.at("src"))
        context.files.add(split_page(name)[0])
        own = images.pdf_picture(name, at).box
        place = frame.box.fitted(own.size)
        if abs(place.width - own.width) < _SAME_SIZE:
            place = own._replace(x=frame.box.x, y=frame.box.y)
        areas = [tuple(_replaced(each, Matrix.between(place, own))) for each in drawn]
        picture = images.pdf_picture(name, at, tuple(chain.from_iterable(areas)))
        found = iter(picture.removed)
        for step, its_areas in zip(self._steps, areas, strict=True):
            if its_areas and not any([next(found) for _ in its_areas]):  # noqa: C419
                message = f"`replaces` finds no words of {name} in its box"
                hint = "move the box over the words, and turn it as they are turned"
                context.findings.warning("ignored", message, step.at, hint, frame.piece)
        moved = None if place == own else Matrix.between(own, place)
        return (Group((picture,), moved), *nodes)

    def _usual_sizes(self, frame: Frame) -> dict[tuple[str, float], float]:
        """Returns the size that most translations of each style fit at, so that all can match."""
        if not frame.context.translator.active:
            return {}
        trial = Face(frame.context.fork(), frame.face.size)
        scope = Scope(frame.scope.names, None, {}, trial.context)
        for step in self._steps:
            if not step.names:
                step.draw(replace(frame, face=trial, scope=scope))
        alike = (each for each in trial.fitted_sizes.items() if len(each[1]) >= _MIN_ALIKE)
        return {style: min(style[1], max(MIN_POINTS, median_high(sizes))) for style, sizes in alike}


def _replaced(nodes: Iterable[Node], to_page: Matrix) -> Iterator[tuple[Point, ...]]:
    """Yields the corners of each area that these nodes replace."""
    for node in nodes:
        if isinstance(node, ReplacedArea):
            yield tuple(map(to_page.apply, node.corners))
        elif isinstance(node, Shared):
            yield from _replaced((node.node,), to_page)
        elif isinstance(node, Group):
            yield from _replaced(node.children, (node.transform or Matrix()).then(to_page))
