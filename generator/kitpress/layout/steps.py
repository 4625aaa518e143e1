"""A compiled layout: steps that draw any row, and that draw only once what no row changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Annotated, Protocol

from kitpress.content import Between, Doc, Measure, Model, Parser, read_measure
from kitpress.expressions import Cell, Scope, Template
from kitpress.findings import Origin, Problem
from kitpress.layout.element import Element, Frame
from kitpress.layout.keys import Keys, Tree
from kitpress.scene import Box, Group, Matrix, Node, Shared, Size
from kitpress.translate import show

MAX_REPEAT = 5_000
_REMEMBERED = 256
_ITEM = frozenset({"item", "index"})


def _read_side(text: str) -> Measure:
    """A blank cell counts as 0."""
    return read_measure(text) if text.strip() else Measure(0)


_Side = Annotated[Measure, Parser(_read_side, "a length or a percentage")]


@dataclass(frozen=True, kw_only=True)
class Placement(Model):
    """The keys that every element takes, but for `type`, `style`, `if` and `repeat`."""

    box: Annotated[tuple[_Side, _Side, _Side, _Side] | None, Doc("[x, y, width, height]")] = None
    rotate: float = 0
    opacity: Annotated[float, Between(0, 1)] = 1
    bleed: bool = False
    decor: bool = False

    def within(self, parent: Box) -> Box:
        if self.box is None:
            return parent
        if min(self.box[2].value, self.box[3].value) < 0:
            hint = "write [x, y, width, height]; for a line that rises, give `points`"
            message = "the width and height of a box cannot be negative"
            raise Problem("bad-value", message, hint, self.at("box"))
        return _resolve(self.box, parent)


@lru_cache(maxsize=1024)
def _resolve(box: tuple[Measure, ...], parent: Box) -> Box:
    x, y, width, height = (part.of(whole) for part, whole in zip(box, parent[2:] * 2, strict=True))
    return Box(parent.x + x, parent.y + y, width, height)


def extend_into_bleed(box: Box, size: Size, bleed: float) -> Box:
    """Carries the sides that reach the cut on into the bleed."""
    left = min(box.x, -bleed) if box.x < 0.01 else box.x
    top = min(box.y, -bleed) if box.y < 0.01 else box.y
    right = max(box.right, size.width + bleed) if box.right > size.width - 0.01 else box.right
    bottom = max(box.bottom, size.height + bleed) if box.bottom > size.height - 0.01 else box.bottom
    return Box(left, top, right - left, bottom - top)


class Drawer(Protocol):
    @property
    def names(self) -> frozenset[str]:
        """What its drawing depends on. Empty if it is the same on every piece."""

    def draw(self, frame: Frame) -> Sequence[Node]: ...


class Leaf:
    """Draws an element that holds no others."""

    def __init__(self, keys: Keys[Element], pure: bool) -> None:
        self._keys = keys
        self.names = keys.names.union(*(each.names for each in keys.templates.values()))
        self._drawn: dict[object, tuple[Sequence[Node], int]] | None = {} if pure else None

    def draw(self, frame: Frame) -> Sequence[Node]:
        frame.templates = self._keys.templates
        if self._drawn is None:
            return tuple(self._keys.bind(frame.scope).draw(frame))
        key = frame.box, self._keys.signature(frame.scope)
        if (drawn := self._drawn.get(key)) is not None:
            if drawn[1]:
                frame.face.count_element(drawn[1])
            return drawn[0]
        if len(self._drawn) > _REMEMBERED:
            self._drawn.clear()
        elements = frame.face.elements
        nodes = tuple(self._keys.bind(frame.scope).draw(frame))
        self._drawn[key] = nodes, frame.face.elements - elements
        return nodes


@dataclass
class Body:
    """An element whose type and style are settled."""

    placement: Keys[Placement]
    drawer: Drawer
    container: bool

    def draw(self, parent: Frame, scope: Scope, placement: Placement, box: Box) -> Sequence[Node]:
        face, turn, own_turn = parent.face, parent.turn, None
        if placement.decor and face.studio.low_ink:
            return ()
        if placement.rotate:
            own_turn = Matrix.turn(placement.rotate, box.center)
            turn = own_turn.then(turn) if turn else own_turn
        if placement.bleed and not self.container:
            box = extend_into_bleed(box, face.size, face.studio.bleed)
        nodes = self.drawer.draw(Frame(face, box, scope, turn))
        if nodes and (own_turn or placement.opacity < 1):
            return (Group(tuple(nodes), own_turn, None, placement.opacity),)
        return nodes


@dataclass
class Step:
    """One element of a layout, with its condition and its repeat."""

    at: Origin
    body: Callable[[Scope], Body | None]
    names: frozenset[str]
    condition: Template | None = None
    repeat: Tree | Template | None = None

    def __post_init__(self) -> None:
        self.names |= self.condition.names if self.condition else frozenset()
        if self.repeat:
            self.names = (self.names - _ITEM) | self.repeat.names

    def scopes(self, parent: Frame) -> Iterator[Scope]:
        """One scope for each time that the element is drawn."""
        scope, condition = parent.scope, self.condition
        parent.face.count_element()
        for_each_item = bool(self.repeat and condition and condition.names & _ITEM)
        if condition and not for_each_item and not condition.value(scope):
            return
        if self.repeat is None:
            yield scope
            return
        for index, item in enumerate(_items(self.repeat.value(scope))):
            parent.face.count_element()
            inner = scope.plus({"item": item, "index": index})
            if condition is None or not for_each_item or condition.value(inner):
                yield inner

    def draw(self, frame: Frame) -> Sequence[Node]:
        nodes: list[Node] = []
        try:
            for scope in self.scopes(frame):
                if body := self.body(scope):
                    placement = body.placement.bind(scope)
                    box = placement.within(frame.box)
                    if frame.mirrored:
                        box = box._replace(x=frame.box.x + frame.box.right - box.right)
                    nodes += body.draw(frame, scope, placement, box)
        except Problem as problem:
            self.report(problem, frame)
        return nodes

    def report(self, problem: Problem, frame: Frame) -> None:
        """A fault spoils its own element alone, but past a limit the whole face stops."""
        problem.at = problem.at or self.at
        if problem.code == "limit":
            raise problem
        frame.studio.findings.report(problem, self.at, frame.piece)


def _items(value: object) -> Sequence[object]:
    if isinstance(value, Cell) and value.number is None:
        parts = (part.strip() for part in value.split(","))
        value = [Cell(part, value.at, value.context) for part in parts if part]
    if not isinstance(value, list | tuple | range):
        count = value.number if isinstance(value, Cell) else value
        if not isinstance(count, int | float) or count < 0 or count % 1 != 0:
            message = f'an element cannot be repeated "{show(value)}" times'
            hint = "give a whole number from 0, or a list"
            raise Problem("bad-value", message, hint, getattr(value, "at", None))
        value = range(int(min(count, MAX_REPEAT + 1)))
    if len(value) > MAX_REPEAT:
        raise Problem("limit", f"an element repeats more than {MAX_REPEAT:,} times", "repeat less")
    return value


class _Fixed:
    """Neighbouring steps that no row changes: one node, shared by every piece."""

    names: frozenset[str] = frozenset()

    def __init__(self, steps: Iterable[Step]) -> None:
        self._steps = tuple(steps)
        self._drawn: dict[object, tuple[Sequence[Node], list[Box], int]] = {}

    def draw(self, frame: Frame) -> Sequence[Node]:
        key, face = (frame.box, frame.turn, frame.mirrored), frame.face
        if (drawn := self._drawn.get(key)) is not None:
            face.labels += drawn[1]
            face.elements += drawn[2]  # Shared or not, whoever views the page draws them all.
            return drawn[0]
        if len(self._drawn) > _REMEMBERED:
            self._drawn.clear()
        # What is found here is true of every row, so it names none.
        name, face.name, first_label = face.name, "", len(face.labels)
        elements = face.elements
        rowless = Frame(face, frame.box, Scope(frame.scope.names, None, {}), frame.turn)
        rowless.mirrored = frame.mirrored
        nodes = tuple(node for step in self._steps for node in step.draw(rowless))
        face.name = name
        shared = (Shared(Group(nodes)),) if nodes else ()
        self._drawn[key] = shared, face.labels[first_label:], face.elements - elements
        return shared


class Layout:
    """Steps, drawn in order."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.names = frozenset(name for step in steps for name in step.names)
        self._parts: list[Drawer] = []
        for varies, run in groupby(steps, lambda step: bool(step.names)):
            neighbours = list(run)
            self._parts += neighbours if varies else [_Fixed(neighbours)]

    def draw(self, frame: Frame) -> Sequence[Node]:
        nodes: list[Node] = []
        for part in self._parts:
            nodes += part.draw(frame)
        return nodes
