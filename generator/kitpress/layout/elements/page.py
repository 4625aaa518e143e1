"""The `page` element: a page of a PDF, in which texts replace some of the words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from kitpress.artwork import split_page
from kitpress.layout.element import Element, ElementSource
from kitpress.layout.elements.text import ReplacedArea
from kitpress.layout.frame import Frame
from kitpress.layout.keys import Keys
from kitpress.layout.steps import Drawer, Layout, Step
from kitpress.scene import Group, Matrix, Node, Point, Shared

_SAME_SIZE = 0.01


@dataclass(frozen=True, kw_only=True)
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
        self._keys, self._layout = keys, Layout(steps)
        self.names = keys.names | self._layout.names

    def measure(self, frame: Frame) -> float | None:
        return None

    def draw(self, frame: Frame) -> Sequence[Node]:
        keys, nodes = self._keys.bind(frame.scope), self._layout.draw(frame)
        if not (name := keys.src.strip()) or min(frame.box.size) <= 0:
            return nodes
        images = frame.context.setup.assets.images(at := keys.at("src"))
        frame.context.files.add(split_page(name)[0])
        own = images.pdf_picture(name, at).box
        place = frame.box.fitted(own.size)
        if abs(place.width - own.width) < _SAME_SIZE:
            place = own._replace(x=frame.box.x, y=frame.box.y)
        removed = tuple(_replaced(nodes, Matrix.between(place, own)))
        return (Group((images.pdf_picture(name, at, removed),), Matrix.between(own, place)), *nodes)


def _replaced(nodes: Iterable[Node], to_page: Matrix) -> Iterator[tuple[Point, ...]]:
    """Yields the corners of each area that these nodes replace."""
    for node in nodes:
        if isinstance(node, ReplacedArea):
            yield tuple(map(to_page.apply, node.corners))
        elif isinstance(node, Shared):
            yield from _replaced((node.node,), to_page)
        elif isinstance(node, Group):
            yield from _replaced(node.children, (node.transform or Matrix()).then(to_page))
