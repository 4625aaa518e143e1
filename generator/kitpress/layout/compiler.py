"""Turns a layout as written into steps, once for all its rows, and reports what is wrong in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from kitpress.content import MappingNode, Model, Scalar, SequenceNode, Value, fields, templates
from kitpress.expressions import (
    ROW,
    Names,
    Scope,
    Template,
    compile_expression,
    compile_message,
    compile_template,
    is_computed,
)
from kitpress.findings import Problem, did_you_mean
from kitpress.layout.containers import FlowDrawer, FlowKeys, GroupDrawer, GroupKeys, UseDrawer
from kitpress.layout.element import Element
from kitpress.layout.hints import key_hint, type_hint
from kitpress.layout.keys import Keys, Tree
from kitpress.layout.steps import Body, Drawer, Layout, Leaf, Placement, Step

if TYPE_CHECKING:
    from kitpress.layout.context import RenderContext

M = TypeVar("M", bound=Model)

MAX_DEPTH = 24
MAX_WRITTEN = 5_000
COMMON_KEYS = ("type", "if", "repeat", "style", *fields(Placement))
CONTAINER_KEYS = {
    "group": ("children", *fields(GroupKeys)),
    "row": ("children", *fields(FlowKeys)),
    "column": ("children", *fields(FlowKeys)),
    "use": ("layout", "with"),
}
_PICTURES = (".png", ".jpg", ".jpeg", ".svg")
_BLEEDING = ("rect", "image", *CONTAINER_KEYS)
"""What a container hands its `bleed` down to. Text and symbols stay where they were put."""
_SELECTORS = ("type", "style", "layout")
"""Keys that decide which other keys there are."""


def compile_layout(layout: Value, names: Names, studio: RenderContext) -> Layout:
    names.meter.compiled = 0
    with studio.findings.catching(layout.at):
        return Layout(_Compiler(studio).steps(layout, names, ()))
    return Layout([])


class _Compiler:
    def __init__(self, studio: RenderContext) -> None:
        self._studio, self._findings = studio, studio.findings
        self._keys_of = CONTAINER_KEYS | {n: tuple(fields(e)) for n, e in studio.elements.items()}

    def steps(
        self, layout: Value, names: Names, within: tuple[int, ...], bleed: Value | None = None
    ) -> list[Step]:
        """`within` identifies the layouts and containers that enclose this one."""
        written = self._read(layout) if isinstance(layout, Scalar) else layout
        if id(written) in within:
            raise Problem("bad-value", "this layout uses itself", "remove the loop", layout.at)
        if len(within) > MAX_DEPTH:
            message = f"layouts nest more than {MAX_DEPTH} deep"
            raise Problem("limit", message, "use fewer containers", layout.at)
        steps = []
        for element in written if isinstance(written, SequenceNode) else [written]:
            names.meter.compiled += 1
            if names.meter.compiled > MAX_WRITTEN:
                message = f"a layout has more than {MAX_WRITTEN:,} elements"
                raise Problem("limit", message, "draw it as SVG artwork", layout.at)
            try:
                steps.append(self._step(_bleeding(element, bleed), names, (*within, id(written))))
            except Problem as problem:
                if problem.code == "limit":
                    raise
                self._findings.report(problem, element.at)
        return steps

    def _read(self, name: Scalar) -> Value:
        """A file of the game's, or else the built-in layout of that name."""
        folder = self._studio.folder_of(name.at)
        if not name.strip():
            return SequenceNode([], name.at)
        if name.lower().endswith(_PICTURES):
            hint = f"write [{{type: image, src: {name}, fit: cover, bleed: true}}]"
            raise Problem("bad-value", "a picture is not a layout", hint, name.at)
        if "." in name or folder.exists(name):
            return folder.yaml(name, name.at, self._findings)
        known = sorted(file.stem for file in (templates().root / "layouts").glob("*.yaml"))
        if name not in known:
            message = f'there is no file or built-in layout named "{name}"'
            means_none = name.lower() in ("none", "no", "false", "null", "~")
            hint = "for an empty layout, write []" if means_none else did_you_mean(name, known)
            raise Problem("missing-file", message, hint, name.at)
        return templates().yaml(f"layouts/{name}.yaml", name.at, self._findings)

    def _step(self, element: Value, names: Names, within: tuple[int, ...]) -> Step:
        if not isinstance(element, MappingNode):
            hint = "write an element like {type: rect, fill: red}"
            raise Problem("bad-value", "a layout is a list of elements", hint, element.at)
        chosen = [key for key in _SELECTORS if is_computed(_word(element, key))]
        entries = element if "style" in chosen else self._styled(element)
        repeat: Tree | Template | None = None
        if (times := entries.get("repeat")) is not None:
            scalar = isinstance(times, Scalar)
            repeat = compile_expression(_scalar(times), names) if scalar else Tree(times, names)
            names = names.plus("item", "index")
        condition = compile_expression(_scalar(entries["if"]), names) if "if" in entries else None
        if chosen:
            selectors = {key: compile_template(_scalar(element[key]), names) for key in chosen}
            choose = self._chooser(element, selectors, names, within)
            # What a layout that is chosen by the row will read cannot be known yet.
            return Step(element.at, choose, names.locals | {ROW}, condition, repeat)
        body = self._body(element, entries, names, within)
        used = body.placement.names | body.drawer.names if body else frozenset()
        return Step(element.at, lambda _: body, used, condition, repeat)

    def _chooser(
        self,
        element: MappingNode,
        selectors: dict[str, Template],
        names: Names,
        within: tuple[int, ...],
    ) -> Callable[[Scope], Body | None]:
        bodies: dict[tuple[str, ...], Body | None] = {}

        def choose(scope: Scope) -> Body | None:
            choice = tuple(template.text(scope).strip() for template in selectors.values())
            if choice not in bodies:
                settled = MappingNode(element.items(), element.at)
                for (key, template), text in zip(selectors.items(), choice, strict=True):
                    settled[key] = Scalar(text, template.origin(scope))
                bodies[choice] = self._body(settled, self._styled(settled), names, within)
            return bodies[choice]

        return choose

    def _styled(self, element: MappingNode) -> MappingNode:
        """The element over the defaults of its styles; a later style wins."""
        styles, named = self._studio.game.styles, element.get("style")
        merged = MappingNode([], element.at)
        for name in _style_names(named) if named else ():
            if name not in styles and name.at.built_in:
                continue
            if not isinstance(style := styles.get(name), MappingNode):
                hint = did_you_mean(name, set(styles) - {name}, "define its keys under `styles`")
                raise Problem("bad-value", f'there is no style named "{name}"', hint, name.at)
            self._check_keys(style, {k for keys in self._keys_of.values() for k in keys}, "style")
            merged.update(style)
        merged.update(element)
        return merged

    def _body(
        self, own: MappingNode, entries: MappingNode, names: Names, within: tuple[int, ...]
    ) -> Body | None:
        kind = _word(entries, "type")
        if kind not in self._keys_of:
            message = f'there is no element type "{kind}"' if kind else "this element has no type"
            hint = type_hint(kind, self._keys_of)
            if not kind and (meant := next((key for key in own if key in self._keys_of), "")):
                hint = f"write {{type: {meant}, ...}}"
            raise Problem("bad-value", message, hint, entries.get("type", own).at)
        if self._check_keys(own, self._keys_of[kind], kind) - entries.keys():
            return None  # Without the key that was meant, it would only show the same fault again.
        placement = self._keys(Placement, entries, names)
        drawer = self._drawer(kind, entries, names, within)
        if drawer is None or not placement.usable:
            return None
        return Body(placement, drawer, kind in CONTAINER_KEYS)

    def _drawer(
        self, kind: str, entries: MappingNode, names: Names, within: tuple[int, ...]
    ) -> Drawer | None:
        if kind not in CONTAINER_KEYS:
            return self._leaf(self._studio.elements[kind], entries, names)
        needed = CONTAINER_KEYS[kind][0]
        if needed not in entries:
            raise Problem("bad-value", f'this {kind} has no "{needed}"', f"add `{needed}: ...`")
        bleed = entries.get("bleed")
        if kind == "use":
            given = entries.get("with") or MappingNode([], entries.at)
            if not isinstance(given, MappingNode):
                hint = "write with: {name: value}"
                raise Problem("bad-value", "`with` gives values by name", hint, given.at)
            values = {str(name): Tree(value, names) for name, value in given.items()}
            steps = self.steps(entries[needed], names.plus(*values), within, bleed)
            return UseDrawer(values, steps)
        steps = self.steps(entries[needed], names, within, bleed)
        if kind == "group":
            group = self._keys(GroupKeys, entries, names)
            return GroupDrawer(group, steps) if group.usable else None
        flow = self._keys(FlowKeys, entries, names)
        return FlowDrawer(flow, steps, kind == "column") if flow.usable else None

    def _leaf(self, element: type[Element], entries: MappingNode, names: Names) -> Leaf | None:
        keys = self._keys(element, entries, names)
        if isinstance(words := entries.get(element.spoken), Scalar):
            compile_ = compile_message if keys.fixed.get("message") else compile_template
            keys.templates[element.spoken] = compile_(words, names)
        return Leaf(keys, element.pure) if keys.usable else None

    def _keys(self, model: type[M], entries: MappingNode, names: Names) -> Keys[M]:
        return Keys(model, entries, names, self._studio.game.folder, self._findings)

    def _check_keys(self, entries: MappingNode, own_keys: Iterable[str], kind: str) -> set[str]:
        """Reports unknown keys, and returns those that they were meant to be."""
        known, meant = [*own_keys, *COMMON_KEYS], set()
        for key in entries:
            if key not in known:
                at = key.at if isinstance(key, Scalar) else entries.at
                hint = key_hint(key, kind, known)
                self._findings.error("unknown-key", f'this {kind} takes no key "{key}"', at, hint)
                meant |= {name for name in known if f'"{name}"' in hint or f" {name}: " in hint}
        return meant


def _bleeding(element: Value, bleed: Value | None) -> Value:
    if (
        bleed is None
        or not isinstance(element, MappingNode)
        or _word(element, "type") not in _BLEEDING
    ):
        return element
    return MappingNode({"bleed": bleed, **element}.items(), element.at)


def _word(entries: MappingNode, key: str) -> str:
    value = entries.get(key)
    return value.strip() if isinstance(value, str) else ""


def _scalar(value: Value) -> Scalar:
    if not isinstance(value, Scalar):
        hint = 'write an expression in quotes, such as "{{ cost > 2 }}"'
        raise Problem("bad-value", "one value is expected here", hint, value.at)
    return value


def _style_names(named: Value) -> list[Scalar]:
    if isinstance(named, MappingNode):
        hint = "write these keys on the element itself, or name them under `styles`"
        raise Problem("bad-value", "`style` takes the name of a style", hint, named.at)
    if isinstance(named, SequenceNode):
        return [_scalar(name) for name in named]
    return [Scalar(name.strip(), named.at) for name in _scalar(named).split(",") if name.strip()]
