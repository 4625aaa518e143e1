"""`Element`: the base class of every element type, containers included."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import ClassVar, Protocol, TypeVar

from kitpress.content import MappingNode, Model, Scalar, Value, fields, keyed
from kitpress.expressions import Names, compile_message, compile_template
from kitpress.layout.context import RenderLog
from kitpress.layout.frame import Frame
from kitpress.layout.keys import Keys
from kitpress.layout.steps import MAX_CACHED, Drawer, Step
from kitpress.scene import Node

M = TypeVar("M", bound=Model)


class ElementSource(Protocol):
    """One element as it was written, and the means to compile its parts."""

    @property
    def entries(self) -> MappingNode:
        """Its keys, over those of its styles."""

    @property
    def names(self) -> Names:
        """What its expressions can name."""

    def keys(self, model: type[M]) -> Keys[M]:
        """Compiles the keys that `model` has."""

    def steps(self, key: str, names: Names, default: Value | None = None) -> list[Step]:
        """Compiles the layout under `key`. Raises `Problem` if there is none and no default."""


@keyed
class Element(Model):
    """An element type. Its fields are its keys, evaluated for the row and typed.

    Most types override only `draw`. A type that holds layouts overrides `compile` instead.
    """

    text_key: ClassVar[str] = ""
    """The key, if any, whose words it prints. `Frame.translate` evaluates that key."""
    layout_keys: ClassVar[tuple[str, ...]] = ()
    """The keys, besides its fields, that its own `compile` reads. They make it a container."""
    pure: ClassVar[bool] = False
    """Whether it never warns, so that rows with the same values can share its drawing."""
    inherits_bleed: ClassVar[bool] = False
    """Whether a container's `bleed` applies to it. Text and symbols stay where they were put."""

    @classmethod
    def key_names(cls) -> tuple[str, ...]:
        return (*cls.layout_keys, *fields(cls))

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        """Returns what draws this element for any row, or None if its keys are faulty."""
        keys: Keys[Element] = source.keys(cls)
        words: Value | None = source.entries.get(cls.text_key)
        if isinstance(words, Scalar):
            compile_ = compile_message if keys.fixed.get("message") else compile_template
            keys.templates[cls.text_key] = compile_(words, source.names)
        return LeafDrawer(keys, cls.pure) if keys.usable else None

    def draw(self, frame: Frame) -> Iterable[Node]:
        raise NotImplementedError

    def measure(self, frame: Frame) -> float | None:
        """Returns its natural height at the frame's width, or None if it fills any height."""
        return None


class LeafDrawer:
    """Draws an element that holds no others."""

    def __init__(self, keys: Keys[Element], pure: bool) -> None:
        self._keys, self._pure = keys, pure
        self.names = keys.names.union(*(each.names for each in keys.templates.values()))
        self._drawn: dict[object, tuple[Sequence[Node], RenderLog, int]] = {}

    def measure(self, frame: Frame) -> float | None:
        frame.templates = self._keys.templates
        return self._keys.bind(frame.scope).measure(frame)

    def draw(self, frame: Frame) -> Sequence[Node]:
        frame.templates = self._keys.templates
        if not self._pure:
            return tuple(self._keys.bind(frame.scope).draw(frame))
        key, face = (frame.box, frame.before_bleed, self._keys.signature(frame.scope)), frame.face
        if (drawn := self._drawn.get(key)) is not None:
            nodes, log, weight = drawn
            if log.files:
                face.context.replay(log)
            if weight:
                face.count_element(weight)
            return nodes
        if len(self._drawn) > MAX_CACHED:
            self._drawn.clear()
        weight = face.elements
        nodes, log = face.context.logged(lambda: tuple(self._keys.bind(frame.scope).draw(frame)))
        self._drawn[key] = nodes, log, face.elements - weight
        return nodes
