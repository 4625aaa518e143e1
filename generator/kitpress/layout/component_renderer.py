"""A component's rows, each drawn on request as a piece."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitpress.content import Component, Phrase, Row, Value, fold, origin
from kitpress.expressions import Names, Scope
from kitpress.findings import Problem, did_you_mean
from kitpress.layout.compiler import compile_layout
from kitpress.layout.element import MIN_BOARD_DPI, MIN_DPI, Face, Frame
from kitpress.layout.steps import Layout
from kitpress.scene import Group, Node, Piece, Size

if TYPE_CHECKING:
    from kitpress.layout.context import RenderContext

_SAFE, _SAFE_SMALL, _SMALL = 3.0, 1.0, 40
_KEPT = 64
_LARGE = 190
"""A piece longer than this may be tiled, so the seams need to know where its words are."""


class ComponentRenderer:
    def __init__(self, name: str, component: Component, studio: RenderContext) -> None:
        assert component.size is not None
        self.name, self.component, self._studio = name, component, studio
        self.size: Size = component.size
        table = component.rows
        self._rows: list[Row | None] = [None] if table is None else list(table.rows)
        self.copies = component.copies(studio.findings)
        self._id = table.find("id") if table else None
        names = Names(studio.names.constants, studio.translator, table, self._translated())
        self._scope_names = names
        self._front, self._back = self._compile(component.front), self._compile(component.back)
        margin = component.safe
        if margin is None:
            margin = 0 if component.board else _SAFE if min(self.size) >= _SMALL else _SAFE_SMALL
        self.safe = self.size.box.grown(-margin)
        self._stopped = False
        self._first: dict[int, Piece] = {}

    @property
    def title(self) -> str:
        """In the kit's language. Without one, a component goes by its id."""
        title = self.component.title or self.name.replace("_", " ").capitalize()
        at = self.component.at("title")
        return self._studio.translator.phrase(Phrase(title, at, "component"))

    def piece(self, index: int) -> Piece:
        """The first rows are kept, as the rules and the cover picture them."""
        if index not in self._first:
            piece = self._piece(index)
            return self._first.setdefault(index, piece) if index < _KEPT else piece
        return self._first[index]

    def _piece(self, index: int) -> Piece:
        row = self._rows[index]
        scope = Scope(self._scope_names, row, {})
        scope.names.meter.steps = scope.names.meter.compiled = 0
        least_dpi = MIN_BOARD_DPI if self.component.board else MIN_DPI
        face = Face(self._studio, self.size, f"{self.name}:{index}", self.safe, least_dpi)
        if row is not None and self._id is not None:
            face.name = row.cells[self._id].strip()
        front = self._draw(self._front, face, scope) or Group(())
        labels = tuple(face.labels) if max(self.size) > _LARGE else ()
        face.elements = 0
        back = self._draw(self._back, face, scope)
        name = face.name or (self.name if len(self._rows) == 1 else f"{self.name}-{index + 1}")
        return Piece(str(name), self.copies[index], front, back, labels)

    def find(self, row: int | str) -> int:
        """The index of a row that is given by index or by id. Raises a problem."""
        if isinstance(row, int) and row < len(self._rows):
            return row
        ids = []
        for index, each in enumerate(self._rows):
            written = each.cells[self._id] if each is not None and self._id is not None else ""
            ids.append(written or self.piece(index).id)
            if fold(ids[-1]) == fold(str(row)):
                return index
        raise Problem("bad-value", f'{self.name} has no row "{row}"', did_you_mean(str(row), ids))

    def _draw(self, layout: Layout | None, face: Face, scope: Scope) -> Node | None:
        if layout is None or self._stopped:
            return None
        try:
            nodes = layout.draw(Frame(face, self.size.box, scope))
        except Problem as problem:
            self._studio.findings.report(problem, self.component.at(), face.piece)
            self._stopped = True  # Past a limit, each further row would take as long.
            return None
        return Group(tuple(nodes)) if len(nodes) > 1 else next(iter(nodes), None)

    def _compile(self, layout: Value | None) -> Layout | None:
        return None if layout is None else compile_layout(layout, self._scope_names, self._studio)

    def _translated(self) -> frozenset[int] | None:
        table, listed = self.component.rows, self.component.translate
        if table is None or listed is None:
            return None
        for name in listed:
            if table.find(name) is None:
                at = origin(name, self.component.at("translate"))
                hint = did_you_mean(name, table.columns)
                self._studio.findings.error("unknown-key", f'there is no column "{name}"', at, hint)
        return frozenset(column for name in listed if (column := table.find(name)) is not None)
