"""The elements that hold others: `group`, `row`, `column` and `use`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kitpress.content import Length, Model
from kitpress.expressions import Scope
from kitpress.findings import Problem
from kitpress.layout.element import Frame
from kitpress.layout.keys import Keys, Tree
from kitpress.layout.steps import Body, Layout, Placement, Step, extend_into_bleed
from kitpress.scene import Box, Group, Node, paths


@dataclass(frozen=True, kw_only=True)
class GroupKeys(Model):
    clip: bool = False
    radius: Length = 0
    mirror: bool = False
    bleed: bool = False


@dataclass(frozen=True, kw_only=True)
class FlowKeys(Model):
    gap: Length = 0
    align: Literal["start", "center", "end"] = "start"


class GroupDrawer:
    def __init__(self, keys: Keys[GroupKeys], steps: Sequence[Step]) -> None:
        self._keys, self._layout = keys, Layout(steps)
        self.names = keys.names | self._layout.names

    def draw(self, frame: Frame) -> Sequence[Node]:
        keys = self._keys.bind(frame.scope)
        frame.mirrored = keys.mirror and frame.studio.rtl
        nodes = self._layout.draw(frame)
        if keys.clip and nodes:
            box = (
                extend_into_bleed(frame.box, frame.face.size, frame.studio.bleed)
                if keys.bleed
                else frame.box
            )
            return (Group(tuple(nodes), clip=paths.rectangle(box, keys.radius)),)
        return nodes


class UseDrawer:
    def __init__(self, values: Mapping[str, Tree], steps: Sequence[Step]) -> None:
        self._values, self._layout = values, Layout(steps)
        self.names = self._layout.names.difference(values).union(
            *(v.names for v in values.values())
        )

    def draw(self, frame: Frame) -> Sequence[Node]:
        values = {name: tree.value(frame.scope) for name, tree in self._values.items()}
        frame.scope = frame.scope.plus(values)
        return self._layout.draw(frame)


class _Child(NamedTuple):
    step: Step
    body: Body
    scope: Scope
    placement: Placement
    box: Box | None
    """As if the container were a row at the origin. None for a child that takes what is left."""


class FlowDrawer:
    """Sets its children one after another. Those with a box shrink together if they must."""

    def __init__(self, keys: Keys[FlowKeys], steps: Sequence[Step], vertical: bool) -> None:
        self._keys, self._steps, self._vertical = keys, steps, vertical
        self.names = keys.names.union(*(step.names for step in steps))

    def draw(self, frame: Frame) -> Sequence[Node]:
        keys, area = self._keys.bind(frame.scope), self._as_row(frame.box)
        children = self._children(frame)
        needed = sum(c.box.right for c in children if c.box) + keys.gap * (len(children) - 1)
        scale = min(1, area.width / needed) if needed > 0 else 1
        spare = max(0, area.width - needed)
        sharing = sum(child.box is None for child in children)
        x = area.x + (0 if sharing else spare * {"start": 0, "center": 0.5, "end": 1}[keys.align])
        nodes: list[Node] = []
        for step, body, scope, placement, box in children:
            if box is None:
                slot = Box(x, area.y, spare / sharing, area.height)
            else:
                slot = Box(x + box.x * scale, area.y + box.y, box.width * scale, box.height)
            x = slot.right + keys.gap * scale
            try:
                nodes += body.draw(frame, scope, placement, self._as_row(slot))
            except Problem as problem:
                step.report(problem, frame)
        return nodes

    def _children(self, frame: Frame) -> list[_Child]:
        children = []
        for step in self._steps:
            try:
                for scope in step.scopes(frame):
                    if body := step.body(scope):
                        placement = body.placement.bind(scope)
                        box = self._as_row(placement.within(frame.box.size.box))
                        sized = box if placement.box else None
                        children.append(_Child(step, body, scope, placement, sized))
            except Problem as problem:
                step.report(problem, frame)
        return children

    def _as_row(self, box: Box) -> Box:
        """Swaps the axes of a column, and swaps them back."""
        return Box(box.y, box.x, box.height, box.width) if self._vertical else box
