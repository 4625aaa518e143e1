"""The `use` element, which draws another layout."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from kitpress.content import Between, MappingNode, keyed
from kitpress.expressions import Names
from kitpress.findings import Problem
from kitpress.layout.element import Element, ElementSource
from kitpress.layout.frame import Frame
from kitpress.layout.keys import Keys, ValueTemplate
from kitpress.layout.steps import Drawer, FixedSteps, Layout, Step
from kitpress.layout.view import draw_scaled
from kitpress.scene import Node, Size


@keyed
class UseElement(Element):
    """Draws another layout, and passes it the values under `with` and `let`."""

    layout_keys: ClassVar[tuple[str, ...]] = ("layout", "with", "let")
    inherits_bleed: ClassVar[bool] = True

    dimensions: tuple[str, str] | None = None
    scale: Annotated[float, Between(0.01, 100)] = 1

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        keys, derived = source.keys(UseElement), {}
        given = {n: ValueTemplate(v, source.names) for n, v in _values(source, "with").items()}
        names: Names = source.names.plus(*given, *(keys.fixed.get("dimensions") or ()))
        for name, value in _values(source, "let").items():
            derived[name] = ValueTemplate(value, names)
            names = names.plus(name)
        steps = source.steps("layout", names)
        return _UseDrawer(keys, given, derived, steps) if keys.usable else None


def _values(source: ElementSource, key: str) -> MappingNode:
    given = source.entries.get(key) or MappingNode([], source.entries.at)
    if not isinstance(given, MappingNode):
        hint = f"write {key}: {{name: value}}"
        raise Problem("bad-value", f"`{key}` gives values by name", hint, given.at)
    return MappingNode(((str(name), value) for name, value in given.items()), given.at)


class _UseDrawer:
    def __init__(
        self,
        keys: Keys[UseElement],
        given: Mapping[str, ValueTemplate],
        derived: Mapping[str, ValueTemplate],
        steps: Sequence[Step],
    ) -> None:
        self._keys, self._given, self._derived = keys, given, derived
        self._layout, self._shared = Layout(steps), FixedSteps(steps)
        self._dimensions: tuple[str, ...] = keys.fixed.get("dimensions") or ()
        names = self._layout.names
        for name, value in reversed(list(derived.items())):
            names = names - {name} | value.names
        self.names: frozenset[str] = names.difference(given, self._dimensions).union(
            keys.names, *(value.names for value in given.values())
        )

    def measure(self, frame: Frame) -> float | None:
        if self._dimensions or self._keys.has("scale"):
            return None
        return self._layout.measure(self._with_values(frame))

    def draw(self, frame: Frame) -> Sequence[Node]:
        if not self._keys.has("scale"):
            return self._draw(frame)
        scale, box = self._keys.bind(frame.scope).scale, frame.box
        view = Size(round(box.width / scale, 3), round(box.height / scale, 3))
        return draw_scaled(self._draw, frame, view, box)

    def _draw(self, frame: Frame) -> Sequence[Node]:
        """Draws the layout. With `dimensions`, the rows that it looks alike for share a drawing."""
        scope = self._with_values(frame).scope
        values = scope.plain_values(self._layout.names) if self._dimensions else None
        return self._layout.draw(frame) if values is None else self._shared.draw(frame, values)

    def _with_values(self, frame: Frame) -> Frame:
        values = {name: template.value(frame.scope) for name, template in self._given.items()}
        values.update(zip(self._dimensions, frame.box.size, strict=False))
        frame.scope = scope = frame.scope.plus(values)
        for name, template in self._derived.items():
            scope.locals[name] = template.value(scope)
        return frame
