"""Compiles a layout into steps, once for all its rows, and reports the faults in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeVar, cast

from kitpress.artwork.suffixes import PICTURE_SUFFIXES
from kitpress.content import MappingNode, Model, Scalar, SequenceNode, Value, fields, templates
from kitpress.content.themes import built_in_layouts
from kitpress.expressions import (
    ROW,
    Names,
    Scope,
    Template,
    compile_expression,
    compile_template,
    is_computed,
)
from kitpress.findings import Problem, did_you_mean
from kitpress.layout.context import RenderContext, RenderLog
from kitpress.layout.element import Element
from kitpress.layout.frame import Frame
from kitpress.layout.hints import key_hint, type_hint
from kitpress.layout.keys import Keys, ValueTemplate
from kitpress.layout.steps import Body, Layout, Placement, Step

M = TypeVar("M", bound=Model)

MAX_DEPTH = 24
MAX_WRITTEN = 5_000
COMMON_KEYS = ("type", "if", "repeat", "style", *fields(Placement))
_SELECTORS = ("type", "style", "layout")
"""Keys that decide which other keys there are."""


def compile_layout(layout: Value, names: Names, context: RenderContext) -> Layout:
    """Returns the compiled layout, without its faulty elements. Those are reported."""
    context.compiled = 0
    with context.findings.catching(layout.at):
        return Layout(_Compiler(context).steps(layout, names, ()))
    return Layout([])


class _Compiler:
    def __init__(self, context: RenderContext) -> None:
        self.context, self._findings = context, context.findings
        self._kinds = tuple(context.setup.elements)
        self._factory = cache(context.setup.elements.__getitem__)
        self._leaves: dict[object, tuple[Value, Step]] = {}
        """The step of each element that holds no others, so that a layout used twice compiles it
        once. The element is kept, so that no other takes its id."""

    def _model(self, kind: str) -> type[Element]:
        factory = self._factory(kind)
        return cast("type[Element]", factory.func if isinstance(factory, partial) else factory)

    def steps(
        self, layout: Value, names: Names, within: tuple[int, ...], bleed: Value | None = None
    ) -> list[Step]:
        """Compiles a list of elements. `within` identifies the layouts that enclose it."""
        written = self._read(layout) if isinstance(layout, Scalar) else layout
        if id(written) in within:
            raise Problem("bad-value", "this layout uses itself", "remove the loop", layout.at)
        if len(within) > MAX_DEPTH:
            message = f"layouts nest more than {MAX_DEPTH} deep"
            raise Problem("limit", message, "use fewer containers", layout.at)
        steps = []
        for element in written if isinstance(written, SequenceNode) else [written]:
            self.context.compiled += 1
            if self.context.compiled > MAX_WRITTEN:
                message = f"a layout has more than {MAX_WRITTEN:,} elements"
                raise Problem("limit", message, "draw it as SVG artwork", layout.at)
            try:
                steps.append(
                    self._step(self._with_bleed(element, bleed), names, (*within, id(written)))
                )
            except Problem as problem:
                if problem.code == "limit":
                    raise
                self._findings.report(problem, element.at)
        return steps

    def _read(self, name: Scalar) -> Value:
        """Reads the layout in a file of the game's, or else the layout of that name."""
        game = self.context.game
        if (named := game.layouts.get(name)) is not None:
            if not isinstance(named, Scalar):
                return named
            name = named
        folder = templates() if name.at.built_in else self.context.game.folder
        if not name.strip():
            return SequenceNode([], name.at)
        if name.lower().endswith((*PICTURE_SUFFIXES, ".pdf")):
            hint = f"write [{{type: image, src: {name}, fit: cover, bleed: true}}]"
            raise Problem("bad-value", "a picture is not a layout", hint, name.at)
        if "." in name or (not name.at.built_in and folder.exists(name)):
            self.context.files.update(() if name.at.built_in else [str(name)])
            return folder.yaml(name, name.at, self._findings)
        known = built_in_layouts(game.theme)
        if name not in known:
            message = f'there is no file or built-in layout named "{name}"'
            means_none = name.lower() in ("none", "no", "false", "null", "~")
            hint = did_you_mean(name, [*known, *game.layouts])
            if means_none:
                hint = "for an empty layout, write []"
            elif name in built_in_layouts("any"):
                hint = "it comes with a theme: add a line such as `theme: classic`"
            raise Problem("missing-file", message, hint, name.at)
        return templates().yaml(known[name], name.at, self._findings)

    def _step(self, element: Value, names: Names, within: tuple[int, ...]) -> Step:
        if not isinstance(element, MappingNode):
            hint = "write an element like {type: rect, fill: red}"
            raise Problem("bad-value", "a layout is a list of elements", hint, element.at)
        key = id(element), names.table, names.translated, names.locals
        if key in self._leaves:
            return self._leaves[key][1]
        chosen = [name for name in _SELECTORS if is_computed(_word(element, name))]
        entries = element if "style" in chosen else self.styled(element)
        repeat: ValueTemplate | Template | None = None
        if (times := entries.get("repeat")) is not None:
            scalar = isinstance(times, Scalar)
            repeat = (
                compile_expression(_scalar(times), names) if scalar else ValueTemplate(times, names)
            )
            names = names.plus("item", "index")
        condition = compile_expression(_scalar(entries["if"]), names) if "if" in entries else None
        if chosen:
            selectors = {key: compile_template(_scalar(element[key]), names) for key in chosen}
            choose = _chooser(element, selectors, names, within)
            # What a layout that is chosen by the row will read cannot be known yet.
            return Step(element.at, choose, names.locals | {ROW}, condition, repeat)
        body = self.body(element, entries, names, within)
        used = body.placement.names | body.drawer.names if body else frozenset()
        step = Step(element.at, lambda frame, scope: body, used, condition, repeat)
        if body and not body.container:
            self._leaves[key] = element, step
        return step

    def styled(self, element: MappingNode) -> MappingNode:
        """Returns the element's keys over those of its styles. A later style wins."""
        styles, named = self.context.game.styles, element.get("style")
        merged = MappingNode([], element.at)
        for name in _style_names(named) if named else ():
            if name not in styles and name.at.built_in:
                continue
            if not isinstance(style := styles.get(name), MappingNode):
                hint = did_you_mean(name, set(styles) - {name}, "define its keys under `styles`")
                raise Problem("bad-value", f'there is no style named "{name}"', hint, name.at)
            self._check_style(style)
            merged.update(style)
        merged.update(element)
        return merged

    def _check_style(self, style: MappingNode) -> None:
        """Reports the keys that no type takes. It loads no more types than it must."""
        known = set(COMMON_KEYS)
        for kind in self._kinds:
            if known.issuperset(style):
                return
            known.update(self._model(kind).key_names())
        self._check_keys(style, known, "style")

    def body(
        self, own: MappingNode, entries: MappingNode, names: Names, within: tuple[int, ...]
    ) -> Body | None:
        kind = _word(entries, "type")
        if kind not in self._kinds:
            message = f'there is no element type "{kind}"' if kind else "this element has no type"
            hint = type_hint(kind, self._kinds)
            if not kind and (meant := next((key for key in own if key in self._kinds), "")):
                hint = f"write {{type: {meant}, ...}}"
            raise Problem("bad-value", message, hint, entries.get("type", own).at)
        model, factory = self._model(kind), self._factory(kind)
        if self._check_keys(own, model.key_names(), kind) - entries.keys():
            return None  # Without the key that was meant, it would only show the same fault again.
        self._check_theme_slots(entries)
        private = factory.keywords if isinstance(factory, partial) else {}
        source = _Source(self, entries, names, within, model, private)
        placement, drawer = source.keys(Placement), model.compile(source)
        if drawer is None or not placement.usable:
            return None
        return Body(own.at, kind, placement, drawer, bool(model.layout_keys))

    def _check_theme_slots(self, entries: MappingNode) -> None:
        """Warns of lists that are given to the plain `card`, which has no place for them."""
        game, given = self.context.game, entries.get("with")
        plain = _word(entries, "layout") == "card" and not (game.theme or "card" in game.layouts)
        for slot in ("figures", "blocks") if plain else ():
            if isinstance(given, MappingNode) and isinstance(
                value := given.get(slot), SequenceNode
            ):
                message = f"`{slot}` is not printed: a card needs a theme for it"
                hint = "add a line such as `theme: prototype`"
                self._findings.warning("ignored", message, value.at, hint)

    def _with_bleed(self, element: Value, bleed: Value | None) -> Value:
        """Passes a container's `bleed` on to a child of a type that inherits it."""
        if bleed is None or not isinstance(element, MappingNode):
            return element
        kind = _word(element, "type")
        if kind not in self._kinds or not self._model(kind).inherits_bleed:
            return element
        return MappingNode({"bleed": bleed, **element}.items(), element.at)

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


@dataclass(eq=False, repr=False)
class _Source:
    """The `ElementSource` that an element type compiles itself from."""

    compiler: _Compiler
    entries: MappingNode
    names: Names
    within: tuple[int, ...]
    model: type[Element]
    private: Mapping[str, object]

    def keys(self, model: type[M]) -> Keys[M]:
        context, private = self.compiler.context, self.private if model is self.model else {}
        return Keys(model, self.entries, self.names, context.game.folder, context.findings, private)

    def steps(self, key: str, names: Names, default: Value | None = None) -> list[Step]:
        if (layout := self.entries.get(key, default)) is None:
            message = f'this {_word(self.entries, "type")} has no "{key}"'
            raise Problem("bad-value", message, f"add `{key}: ...`")
        return self.compiler.steps(layout, names, self.within, self.entries.get("bleed"))


def _chooser(
    element: MappingNode, selectors: dict[str, Template], names: Names, within: tuple[int, ...]
) -> Callable[[Frame, Scope], Body | None]:
    """Returns a function that compiles an element whose type, style or layout the row chooses."""
    bodies: dict[tuple[str, ...], tuple[Body | None, RenderLog]] = {}

    def choose(frame: Frame, scope: Scope) -> Body | None:
        choice = tuple(template.text(scope).strip() for template in selectors.values())

        def compile_choice() -> Body | None:
            chosen, compiler = MappingNode(element.items(), element.at), _Compiler(frame.context)
            for (key, template), text in zip(selectors.items(), choice, strict=True):
                chosen[key] = Scalar(text, template.origin(scope))
            return compiler.body(chosen, compiler.styled(chosen), names, within)

        if choice in bodies:
            frame.context.replay(bodies[choice][1])
        else:
            bodies[choice] = frame.context.logged(compile_choice)
        return bodies[choice][0]

    return choose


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
