"""`ComponentRenderer`: draws any row of one component as a piece."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cache, cached_property, partial
from itertools import accumulate
from typing import NamedTuple

from kitpress.content import Component, Phrase, Row, Scalar, Value, fold, origin
from kitpress.content.themes import built_in_layouts
from kitpress.expressions import PIECE, Names, Scope
from kitpress.findings import Problem, did_you_mean
from kitpress.layout.compiler import compile_layout
from kitpress.layout.context import RenderContext, RenderLog
from kitpress.layout.frame import MIN_BOARD_DPI, MIN_DPI, Face, Frame, MappedElement
from kitpress.layout.steps import Layout
from kitpress.scene import Box, Group, Node, Piece, Size

_SAFE, _SAFE_SMALL, _SMALL = 3.0, 1.0, 40
_CACHED_ROWS = 64
_LARGE = 190
"""A piece longer than this may be tiled, so the seams need to know where its words are."""


class RenderedPiece(NamedTuple):
    """A piece, with all that drawing it found and used."""

    piece: Piece
    log: RenderLog
    source_map: Mapping[str, Sequence[MappedElement]]
    """The elements of the `front` and the `back`. Empty unless the options ask for it."""
    cells: Mapping[str, Box]
    """The box of each cell of its grids and tracks, by name."""


class ComponentRenderer:
    """Compiles a component's layouts once, and reports their faults to `context`."""

    def __init__(self, name: str, component: Component, context: RenderContext) -> None:
        assert component.size is not None
        self.name, self.component, self._context = name, component, context
        self.size: Size = component.size
        table = component.rows
        self._rows: list[Row | None] = [None] if table is None else list(table.rows)
        self.copies = component.copies(context.findings)
        self._numbers = list(accumulate(map(bool, self.copies), initial=0))
        """How many designs are printed before each row. A row with no copies is not one."""
        self._id = table.find("id") if table else None
        names = Names({**context.setup.constants, PIECE: None}, table, self._translated())
        self._scope_names = names
        self._front, self._back = self._compiler(component.front), self._compiler(component.back)
        margin = component.safe
        if margin is None:
            margin = 0 if component.board else _SAFE if min(self.size) >= _SMALL else _SAFE_SMALL
        self.safe = self.size.box.grown(-margin)
        self._limit: Problem | None = None
        self._first: dict[int, RenderedPiece] = {}

    @property
    def title(self) -> str:
        """The title in the kit's language, or else the component's id."""
        title = self.component.title or self.name.replace("_", " ").capitalize()
        at = self.component.at("title")
        return self._context.translator.phrase(Phrase(title, at, "component"))

    @property
    def has_common_back(self) -> bool:
        """Whether there is a back, and no row changes it."""
        return (back := self._back()) is not None and not back.names

    @cached_property
    def without_back(self) -> ComponentRenderer:
        """A renderer that draws only the fronts."""
        fronts = copy(self)
        fronts._back, fronts._first = lambda: None, {}
        return fronts

    def render(self, index: int) -> RenderedPiece:
        """Returns the piece for this row. The first rows are cached for the rules and the cover."""
        if index in self._first:
            return self._first[index]
        numbers = {"number": self._numbers[index] + 1, "total": self._numbers[-1]}
        rendered = self.render_numbered(index, numbers)
        if index < _CACHED_ROWS:
            self._first[index] = rendered
        return rendered

    def render_numbered(self, index: int, numbers: Mapping[str, int]) -> RenderedPiece:
        """Returns the piece for this row, with `numbers` as the value of `piece`."""
        row, context = self._rows[index], self._context.fork()
        context.piece = numbers
        scope = Scope(self._scope_names, row, {}, context)
        min_dpi = MIN_BOARD_DPI if self.component.board else MIN_DPI
        face = Face(context, self.size, f"{self.name}:{index}", self.safe, min_dpi)
        if row is not None and self._id is not None:
            face.name = row.cells[self._id].strip()
        front = self._draw(self._front(), face, scope) or Group(())
        labels = tuple(face.labels) if max(self.size) > _LARGE else ()
        front_map, face.source_map, face.elements = face.source_map, [], 0
        back = self._draw(self._back(), face, scope)
        name = face.name or (self.name if len(self._rows) == 1 else f"{self.name}-{index + 1}")
        piece = Piece(str(name), self.copies[index], front, back, labels)
        source_map = {"front": front_map, "back": face.source_map}
        return RenderedPiece(piece, context.log, source_map, face.cells)

    def find(self, row: int | str) -> int:
        """Returns the index of a row that is given by index or by id. Raises `Problem`."""
        if isinstance(row, int) and row < len(self._rows):
            return row
        ids = []
        for index, each in enumerate(self._rows):
            written = each.cells[self._id] if each is not None and self._id is not None else ""
            ids.append(written or self.render(index).piece.id)
            if fold(ids[-1]) == fold(str(row)):
                return index
        raise Problem("bad-value", f'{self.name} has no row "{row}"', did_you_mean(str(row), ids))

    def _draw(self, layout: Layout | None, face: Face, scope: Scope) -> Node | None:
        if layout is None:
            return None
        if self._limit is None:
            try:
                nodes = layout.draw(Frame(face, self.size.box, scope))
            except Problem as problem:
                # Past a limit, each further row would take as long, so none is drawn.
                self._limit = problem
        if self._limit:
            face.context.findings.report(self._limit, self.component.at(), face.piece)
            return None
        return Group(tuple(nodes)) if len(nodes) > 1 else next(iter(nodes), None)

    def _compiler(self, layout: Value | None) -> Callable[[], Layout | None]:
        """Returns a function that gives the compiled layout.

        It is compiled at once, to report its faults. But the editor, which compiles after every
        key, leaves a built-in one until it is drawn.
        """
        if layout is None:
            return lambda: None
        context, game = self._context, self._context.game
        compiled = cache(partial(compile_layout, layout, self._scope_names, context))
        is_built_in = isinstance(layout, Scalar) and layout in built_in_layouts(game.theme)
        if not (context.options.source_map and is_built_in and layout not in game.layouts):
            compiled()
        return compiled

    def _translated(self) -> frozenset[int] | None:
        """Returns the columns that `translate` lists, or None if it is not given."""
        table, listed = self.component.rows, self.component.translate
        if table is None or listed is None:
            return None
        for name in listed:
            if table.find(name) is None:
                at = origin(name, self.component.at("translate"))
                hint = did_you_mean(name, table.columns)
                self._context.findings.error(
                    "unknown-key", f'there is no column "{name}"', at, hint
                )
        return frozenset(column for name in listed if (column := table.find(name)) is not None)
