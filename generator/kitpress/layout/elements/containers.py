"""The elements that hold others: `group`, `row` and `column`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Literal

from kitpress.content import Length, keyed
from kitpress.layout.clip import Clip, clip_outline
from kitpress.layout.element import Element, ElementSource
from kitpress.layout.frame import Frame
from kitpress.layout.keys import Keys
from kitpress.layout.stack import StackDrawer
from kitpress.layout.steps import Drawer, Layout, Step, extend_into_bleed
from kitpress.layout.view import draw_scaled
from kitpress.scene import Group, Node, Size


@keyed
class _Container(Element):
    layout_keys: ClassVar[tuple[str, ...]] = ("children",)
    inherits_bleed: ClassVar[bool] = True


@keyed
class GroupElement(_Container):
    """Draws its children inside its own box, and can clip them to it."""

    clip: Clip = False
    radius: Length = 0
    mirror: bool = False
    view: tuple[Length, Length] | None = None
    fit: Literal["contain", "cover", "stretch"] = "contain"
    bleed: bool = False

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        steps, keys = source.steps("children", source.names), source.keys(GroupElement)
        return _GroupDrawer(keys, steps) if keys.usable else None


@keyed
class RowElement(_Container):
    """Puts its children side by side. Those with a box shrink together if they must."""

    vertical: ClassVar[bool] = False

    gap: Length = 0
    align: Literal["start", "center", "end"] = "start"

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        steps, keys = source.steps("children", source.names), source.keys(RowElement)
        return StackDrawer(keys.bind, keys.names, steps, cls.vertical) if keys.usable else None


@keyed
class ColumnElement(RowElement):
    """Puts its children one under another. Those with a box shrink together if they must."""

    vertical: ClassVar[bool] = True


class _GroupDrawer:
    def __init__(self, keys: Keys[GroupElement], steps: Sequence[Step]) -> None:
        self._keys, self._layout = keys, Layout(steps)
        self.names = keys.names | self._layout.names
        self._has_view = keys.has("view")

    def measure(self, frame: Frame) -> float | None:
        return None if self._has_view else self._layout.measure(frame)

    def draw(self, frame: Frame) -> Sequence[Node]:
        keys, box = self._keys.bind(frame.scope), frame.box
        frame.mirrored = keys.mirror and frame.context.rtl
        if keys.view and min(keys.view) > 0:
            view = Size(*keys.view)
            area = box if keys.fit == "stretch" else box.fitted(view, cover=keys.fit == "cover")
            nodes = draw_scaled(self._layout.draw, frame, view, area, frame.mirrored)
        else:
            nodes = self._layout.draw(frame)
        if not (keys.clip and nodes):
            return nodes
        if keys.bleed:
            box = extend_into_bleed(box, frame.face.size, frame.context.options.bleed)
        return (Group(tuple(nodes), clip=clip_outline(keys.clip, frame.box, box, keys.radius)),)
