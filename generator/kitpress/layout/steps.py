"""A compiled layout: steps that draw any row. What no row changes is drawn only once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Annotated, NamedTuple, Protocol

from kitpress.content import Between, Doc, Measure, Model, Parser, keyed, read_measure
from kitpress.content.scalars import read_bool
from kitpress.expressions import Cell, Scope, Template
from kitpress.findings import Origin, Problem
from kitpress.layout.context import RenderLog
from kitpress.layout.frame import Frame, MappedElement
from kitpress.layout.keys import Keys, ValueTemplate
from kitpress.layout.shadow import ShadowKeys
from kitpress.scene import Box, Group, Matrix, Node, Shared, Size
from kitpress.translate import show

MAX_REPEAT = 5_000
MAX_CACHED = 256
AUTO = Measure(0)
"""Stands for the height `auto`, and is known by identity."""
_ITEM = frozenset({"item", "index"})


def _read_side(text: str) -> Measure:
    """Reads one figure of a box. A blank cell counts as 0."""
    return read_measure(text) if text.strip() else Measure(0)


def _read_height(text: str) -> Measure:
    return AUTO if text.strip().lower() == "auto" else _read_side(text)


def _read_bleed(text: str) -> bool:
    try:
        return read_bool(text)
    except Problem as problem:
        problem.hint += "; for a picture that has a bleed, give `fit: face` and `src_bleed`"
        raise


_Side = Annotated[Measure, Parser(_read_side, "a length or a percentage")]
_Height = Annotated[Measure, Parser(_read_height, "a length, a percentage or auto")]


@keyed
class Placement(Model):
    """The keys that every element takes, except `type`, `style`, `if` and `repeat`."""

    box: Annotated[tuple[_Side, _Side, _Side, _Height] | None, Doc("[x, y, width, height]")] = None
    rotate: float = 0
    opacity: Annotated[float, Between(0, 1)] = 1
    bleed: Annotated[bool, Parser(_read_bleed, "true or false")] = False
    decor: bool = False
    grow: bool = False
    shadow: ShadowKeys | None = None

    def within(self, parent: Box) -> Box:
        """Returns the element's box inside its parent's."""
        if self.box is None:
            return parent
        if (box := self._resolved.get(parent)) is not None:
            return box
        if min(self.box[2].value, self.box[3].value) < 0:
            hint = "write [x, y, width, height]; for a line that rises, give `points`"
            message = "the width and height of a box cannot be negative"
            raise Problem("bad-value", message, hint, self.at("box"))
        if len(self._resolved) > MAX_CACHED:
            self._resolved.clear()
        x, y, width, height = map(Measure.of, self.box, parent[2:] * 2)
        box = self._resolved[parent] = Box(parent.x + x, parent.y + y, width, height)
        return box

    @cached_property
    def _resolved(self) -> dict[Box, Box]:
        return {}


def extend_into_bleed(box: Box, size: Size, bleed: float) -> Box:
    """Extends each side of a box that reaches the cut line, so that no white edge shows."""
    left = min(box.x, -bleed) if box.x < 0.01 else box.x
    top = min(box.y, -bleed) if box.y < 0.01 else box.y
    right = max(box.right, size.width + bleed) if box.right > size.width - 0.01 else box.right
    bottom = max(box.bottom, size.height + bleed) if box.bottom > size.height - 0.01 else box.bottom
    return Box(left, top, right - left, bottom - top)


class Drawer(Protocol):
    """Draws one compiled element for any row."""

    @property
    def names(self) -> frozenset[str]:
        """The names that its drawing depends on. Empty if it is the same on every piece."""

    def draw(self, frame: Frame) -> Sequence[Node]: ...

    def measure(self, frame: Frame) -> float | None:
        """Returns its natural height at the frame's width, or None if it fills any height."""


@dataclass(eq=False, repr=False)
class Body:
    """An element whose type and style are known."""

    at: Origin
    type: str
    placement: Keys[Placement]
    drawer: Drawer
    container: bool

    def box(self, parent: Frame, scope: Scope, placement: Placement) -> Box:
        """Returns its box. A height of `auto` is measured, and ends where the parent does."""
        box = placement.within(parent.box)
        if placement.box is None or placement.box[3] is not AUTO:
            return box
        rest = box._replace(height=max(0, parent.box.bottom - box.y))
        height = self.measure(parent, scope, rest)
        return rest if height is None else box._replace(height=min(height, rest.height))

    def measure(self, parent: Frame, scope: Scope, box: Box) -> float | None:
        """Returns its natural height in a box, or None if it fills any height."""
        face, counted = parent.face, parent.face.elements
        frame = Frame(face, box, scope, parent=parent, natural=True, scale=parent.scale)
        height = self.drawer.measure(frame)
        face.elements = counted  # They are counted when they are drawn.
        return height

    def draw(self, parent: Frame, scope: Scope, placement: Placement, box: Box) -> Sequence[Node]:
        face, turn, own_turn = parent.face, parent.turn, None
        options = face.context.options
        if placement.decor and options.low_ink:
            return ()
        if placement.rotate:
            own_turn = Matrix.turn(placement.rotate, box.center)
            turn = own_turn.then(turn) if turn else own_turn
        frame = Frame(face, box, scope, turn, parent.depth + 1, parent=parent)
        if placement.box[3] is AUTO if placement.box else parent.natural:
            frame.natural, frame.scale = True, parent.scale
        if placement.bleed and not self.container:
            frame.box, frame.before_bleed = extend_into_bleed(box, face.size, options.bleed), box
        nodes = self._draw_mapped(frame, box) if options.source_map else self.drawer.draw(frame)
        if placement.shadow and nodes:
            nodes = placement.shadow.behind(nodes, frame)
        if nodes and (own_turn or placement.opacity < 1):
            return (Group(tuple(nodes), own_turn, None, placement.opacity),)
        return nodes

    def _draw_mapped(self, frame: Frame, box: Box) -> Sequence[Node]:
        """Draws the element, and adds it to the face's source map."""
        context, source_map = frame.context, frame.face.source_map
        position, first_message = len(source_map), len(context.translator.messages)
        try:
            with frame.scope.tracking(self.placement.names | self.drawer.names) as columns:
                return self.drawer.draw(frame)
        finally:
            messages = tuple(dict.fromkeys(context.translator.messages[first_message:]))
            entry = self.at, self.type, box, frame.turn, tuple(columns), messages, frame.depth - 1
            source_map.insert(position, MappedElement(*entry))


@dataclass(eq=False, repr=False)
class Step:
    """One element of a layout, with its condition and its repeat."""

    at: Origin
    body: Callable[[Frame, Scope], Body | None]
    names: frozenset[str]
    condition: Template | None = None
    repeat: ValueTemplate | Template | None = None

    def __post_init__(self) -> None:
        self.names |= self.condition.names if self.condition else frozenset()
        if self.repeat:
            self.names = (self.names - _ITEM) | self.repeat.names

    def scopes(self, parent: Frame) -> Iterable[Scope]:
        """Returns one scope for each time that the element is drawn."""
        parent.face.count_element()
        if self.repeat is not None:
            return self._repeated(self.repeat, parent)
        scope = parent.scope
        return (scope,) if self.condition is None or self.condition.value(scope) else ()

    def _repeated(self, repeat: ValueTemplate | Template, parent: Frame) -> Iterator[Scope]:
        scope, condition = parent.scope, self.condition
        for_each_item = bool(condition and condition.names & _ITEM)
        if condition and not for_each_item and not condition.value(scope):
            return
        for index, item in enumerate(_items(repeat.value(scope))):
            parent.face.count_element()
            inner = scope.plus({"item": item, "index": index})
            if condition is None or not for_each_item or condition.value(inner):
                yield inner

    def draw(self, frame: Frame) -> Sequence[Node]:
        nodes: list[Node] = []
        try:
            for scope in self.scopes(frame):
                if body := self.body(frame, scope):
                    placement = body.placement.bind(scope)
                    box = body.box(frame, scope, placement)
                    if frame.mirrored:
                        box = box._replace(x=frame.box.x + frame.box.right - box.right)
                    nodes += body.draw(frame, scope, placement, box)
        except Problem as problem:
            self.report(problem, frame)
        return nodes

    def report(self, problem: Problem, frame: Frame) -> None:
        """Reports a problem in this element. A `limit` is raised again, to stop the whole face."""
        problem.at = problem.at or self.at
        if problem.code == "limit":
            raise problem
        frame.context.findings.report(problem, self.at, frame.piece)


def _items(value: object) -> Sequence[object]:
    """Returns what `repeat` runs over: a list, the words of a cell, or a count."""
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


class _FixedDrawing(NamedTuple):
    nodes: Sequence[Node]
    log: RenderLog | None
    labels: list[Box]
    elements: int
    source_map: list[MappedElement]
    cells: dict[str, Box]


class FixedSteps:
    """Neighbouring steps that no row changes. They make one node, which every piece shares."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._steps = tuple(steps)
        self._drawn: dict[object, _FixedDrawing] = {}

    def draw(self, frame: Frame, values: tuple[object, ...] = ()) -> Sequence[Node]:
        """Draws the steps. `values` are those of the local names that they read, if any."""
        face = frame.face
        key = frame.box, frame.mirrored, frame.natural, frame.scale, values
        if (drawn := self._drawn.get(key) or self._drawn.get((key, frame.turn))) is not None:
            if drawn.log:
                face.context.replay(drawn.log)
            face.labels += drawn.labels
            face.elements += drawn.elements  # A viewer draws them each time, shared or not.
            face.source_map += drawn.source_map
            face.cells |= drawn.cells
            return drawn.nodes
        if len(self._drawn) > MAX_CACHED:
            self._drawn.clear()
        drawn = self._draw_without_row(frame)
        # Only what is recorded about a drawing, and not the drawing, depends on how it is turned.
        recorded = drawn.labels or drawn.source_map or drawn.cells or drawn.log
        self._drawn[(key, frame.turn) if recorded else key] = drawn
        return drawn.nodes

    def _draw_without_row(self, frame: Frame) -> _FixedDrawing:
        """Draws the steps. A finding here is true of every row, so it names none."""
        face = frame.face
        name, face.name, cells = face.name, "", dict(face.cells)
        labels, elements, mapped = len(face.labels), face.elements, len(face.source_map)
        rowless = replace(
            frame, scope=Scope(frame.scope.names, None, frame.scope.locals, face.context)
        )
        nodes, log = face.context.logged(
            lambda: tuple(node for step in self._steps for node in step.draw(rowless))
        )
        face.name = name
        return _FixedDrawing(
            (Shared(Group(nodes)),) if nodes else (),
            log if log.files or log.messages or any(log.findings) else None,
            face.labels[labels:],
            face.elements - elements,
            face.source_map[mapped:],
            {key: box for key, box in face.cells.items() if cells.get(key) is not box},
        )


class Layout:
    """A list of steps, drawn in order."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.names = frozenset(name for step in steps for name in step.names)
        self._steps = steps
        self._parts: list[Step | FixedSteps] = []
        for varies, run in groupby(steps, lambda step: bool(step.names)):
            neighbours = list(run)
            self._parts += neighbours if varies else [FixedSteps(neighbours)]

    def draw(self, frame: Frame) -> Sequence[Node]:
        nodes: list[Node] = []
        for part in self._parts:
            nodes += part.draw(frame)
        return nodes

    def measure(self, frame: Frame) -> float | None:
        """Returns how far down its elements reach, or None if they all fill any height."""
        x, y, bottoms = frame.box.x, frame.box.y, []
        for child in place_children(self._steps, frame):
            box = child.box or frame.box.size.box
            bottoms.append(child.reach(frame, box._replace(x=x + box.x, y=y + box.y)))
        return max((bottom for bottom in bottoms if bottom is not None), default=None)


class Child(NamedTuple):
    """One element of a container, for one row and one turn of its `repeat`."""

    step: Step
    body: Body
    scope: Scope
    placement: Placement
    box: Box | None
    """From the container's top left. None if the element was given no box."""
    natural: bool
    """Whether its height is still to be measured."""

    def measure(self, container: Frame, box: Box) -> float | None:
        """Returns its natural height, or None if it fills any height. A faulty one has 0."""
        try:
            return self.body.measure(container, self.scope, box)
        except Problem as problem:
            self.step.report(problem, container)
            return 0

    def reach(self, container: Frame, box: Box) -> float | None:
        """Returns how tall the container must be to hold it: 0 if it is empty, None if any."""
        height: float | None = box.height
        if self.natural:
            height = self.measure(container, box)
        elif self.placement.box and self.placement.box[3].percent:
            return None
        elif self.placement.grow:
            height = box.height * container.scale
        return height and box.y - container.box.y + height


def place_children(steps: Sequence[Step], frame: Frame) -> list[Child]:
    """Evaluates the conditions, repeats and boxes of a container's elements."""
    children = []
    for step in steps:
        try:
            for scope in step.scopes(frame):
                if body := step.body(frame, scope):
                    placement = body.placement.bind(scope)
                    box = placement.box and placement.within(frame.box.size.box)
                    natural = placement.box[3] is AUTO if placement.box else frame.natural
                    children.append(Child(step, body, scope, placement, box, natural))
        except Problem as problem:
            step.report(problem, frame)
    return children
