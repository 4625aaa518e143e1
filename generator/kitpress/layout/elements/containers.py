"""The elements that hold others: `group`, `row`, `column` and `use`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from kitpress.content import Length, MappingNode
from kitpress.findings import Problem
from kitpress.layout.clip import Clip, clip_outline
from kitpress.layout.element import Element, ElementSource
from kitpress.layout.frame import Frame
from kitpress.layout.keys import Keys, ValueTemplate
from kitpress.layout.stack import StackDrawer
from kitpress.layout.steps import Drawer, Layout, Step, extend_into_bleed
from kitpress.scene import Group, Node


@dataclass(frozen=True, kw_only=True)
class _Container(Element):
    layout_keys: ClassVar[tuple[str, ...]] = ("children",)
    inherits_bleed: ClassVar[bool] = True


@dataclass(frozen=True, kw_only=True)
class GroupElement(_Container):
    """Draws its children inside its own box, and can clip them to it."""

    clip: Clip = False
    radius: Length = 0
    mirror: bool = False
    bleed: bool = False

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        steps, keys = source.steps("children", source.names), source.keys(GroupElement)
        return _GroupDrawer(keys, steps) if keys.usable else None


@dataclass(frozen=True, kw_only=True)
class RowElement(_Container):
    """Puts its children side by side. Those with a box shrink together if they must."""

    vertical: ClassVar[bool] = False

    gap: Length = 0
    align: Literal["start", "center", "end"] = "start"

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        steps, keys = source.steps("children", source.names), source.keys(RowElement)
        return StackDrawer(keys.bind, keys.names, steps, cls.vertical) if keys.usable else None


@dataclass(frozen=True, kw_only=True)
class ColumnElement(RowElement):
    """Puts its children one under another. Those with a box shrink together if they must."""

    vertical: ClassVar[bool] = True


@dataclass(frozen=True, kw_only=True)
class UseElement(_Container):
    """Draws another layout, and passes it the values under `with`."""

    layout_keys: ClassVar[tuple[str, ...]] = ("layout", "with")

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        given = source.entries.get("with") or MappingNode([], source.entries.at)
        if not isinstance(given, MappingNode):
            hint = "write with: {name: value}"
            raise Problem("bad-value", "`with` gives values by name", hint, given.at)
        values = {str(name): ValueTemplate(value, source.names) for name, value in given.items()}
        return _UseDrawer(values, source.steps("layout", source.names.plus(*values)))


class _GroupDrawer:
    def __init__(self, keys: Keys[GroupElement], steps: Sequence[Step]) -> None:
        self._keys, self._layout = keys, Layout(steps)
        self.names = keys.names | self._layout.names

    def measure(self, frame: Frame) -> float | None:
        return self._layout.measure(frame)

    def draw(self, frame: Frame) -> Sequence[Node]:
        keys, box = self._keys.bind(frame.scope), frame.box
        frame.mirrored = keys.mirror and frame.context.rtl
        nodes = self._layout.draw(frame)
        if not (keys.clip and nodes):
            return nodes
        if keys.bleed:
            box = extend_into_bleed(box, frame.face.size, frame.context.options.bleed)
        return (Group(tuple(nodes), clip=clip_outline(keys.clip, frame.box, box, keys.radius)),)


class _UseDrawer:
    def __init__(self, values: Mapping[str, ValueTemplate], steps: Sequence[Step]) -> None:
        self._values, self._layout = values, Layout(steps)
        self.names = self._layout.names.difference(values).union(
            *(value.names for value in values.values())
        )

    def measure(self, frame: Frame) -> float | None:
        return self._layout.measure(self._with_values(frame))

    def draw(self, frame: Frame) -> Sequence[Node]:
        return self._layout.draw(self._with_values(frame))

    def _with_values(self, frame: Frame) -> Frame:
        values = {name: template.value(frame.scope) for name, template in self._values.items()}
        frame.scope = frame.scope.plus(values)
        return frame
