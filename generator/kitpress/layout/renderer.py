"""`Renderer`: draws the components of one game in one language, each on demand."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping
from typing import Any, cast

from kitpress.content import Component, Game, Value
from kitpress.expressions import TABLES, Names, Scope, about_game, as_cells
from kitpress.findings import Problem, did_you_mean
from kitpress.layout.assets import Assets
from kitpress.layout.compiler import compile_layout
from kitpress.layout.component_renderer import ComponentRenderer
from kitpress.layout.context import ElementFactory, RenderContext, RenderOptions, RenderSetup
from kitpress.layout.elements import ELEMENTS
from kitpress.layout.frame import MIN_DPI, Face, Frame
from kitpress.layout.own_language import in_language
from kitpress.scene import Drawing, Group, Node, Size, paths, trim_outline
from kitpress.tables import tables_of
from kitpress.translate import Translator


def make_context(
    game: Game,
    translator: Translator,
    options: RenderOptions,
    values: Mapping[str, object],
    elements: Mapping[str, ElementFactory],
) -> RenderContext:
    """Returns the context for drawing a game. It reports to the translator's findings.

    `values` are what rule text can name, and `elements` are the types that an engine adds.
    """
    language = translator.language
    game, pictures = in_language(game, language, translator.findings)
    assets = Assets(game, translator, pictures, low_ink=options.low_ink, dpi=options.dpi)
    constants = {
        "game": {
            **about_game(game, language),
            "low_ink": options.low_ink,
            "painted_icons": assets.paints_icons,
        },
        "params": game.params,
        "facts": nest_values(values),
    }
    cells = {name: as_cells(value) for name, value in constants.items()}
    cells[TABLES] = tables_of(game).value
    types = ChainMap(dict(elements), cast("dict[str, ElementFactory]", ELEMENTS))
    setup = RenderSetup(game, options, assets, types, values, cells)
    context = RenderContext(setup, translator)
    if game.glossary:
        context.terms()  # Its faults and its words belong to the game, and not to one piece.
    return context


def nest_values(values: Mapping[str, object]) -> dict[str, Any]:
    """Turns a key such as `place.quay` into `quay` within `place`."""
    nested: dict[str, Any] = {}
    for name, value in values.items():
        head, dot, rest = name.partition(".")
        if not dot:
            nested[name] = value
        elif isinstance(within := nested.get(head, {}), Mapping):
            nested[head] = {**within, rest: value}
    return nested


def draw_layout(
    context: RenderContext,
    layout: Value,
    size: Size,
    values: Mapping[str, str] | None = None,
    min_dpi: int = MIN_DPI,
) -> Drawing:
    """Draws a layout that has no row, such as a cover, clipped to its size."""
    local = {name: as_cells(value) for name, value in (values or {}).items()}
    names, own = Names(context.setup.constants).plus(*local), context.fork()
    frame = Frame(Face(own, size, min_dpi=min_dpi), size.box, Scope(names, None, local, own))
    nodes: tuple[Node, ...] = ()
    with own.findings.catching(layout.at):
        nodes = tuple(compile_layout(layout, names, own).draw(frame))
    context.replay(own.log)
    return Drawing(Group(nodes, clip=paths.rectangle(size.box)), size)


class Renderer:
    """Compiles each component when it is first asked for, and draws its faces for figures."""

    def __init__(self, context: RenderContext, components: Mapping[str, Component]) -> None:
        self.context, self.components = context, components
        self._compiled: dict[str, ComponentRenderer] = {}

    def component(self, name: str) -> ComponentRenderer:
        """Returns the renderer of one component. Raises `Problem` for an unknown name."""
        if name not in self._compiled:
            if name not in self.components:
                hint = did_you_mean(name, self.components)
                raise Problem("bad-value", f'there is no component named "{name}"', hint)
            self._compiled[name] = ComponentRenderer(name, self.components[name], self.context)
        return self._compiled[name]

    def face(self, component: str, row: int | str = 0, side: str = "front") -> Drawing:
        """Returns one side of a piece, clipped to its shape. `row` is an index or an id."""
        renderer = self.component(component)
        rendered = renderer.render(renderer.find(row))
        self.context.findings.merge(rendered.log.findings)
        node = rendered.piece.front if side == "front" else rendered.piece.back
        clip = trim_outline(renderer.component.shape, renderer.size)
        return Drawing(Group(() if node is None else (node,), clip=clip), renderer.size)
