"""`CellLayout`: draws one layout in every cell of a board, each with its own row."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from kitpress.content import Row, Table, Value
from kitpress.expressions import PIECE, Names, Scope
from kitpress.findings import Finding, Findings, Problem
from kitpress.layout.boards.cells import BoardCell, contains_box
from kitpress.layout.element import ElementSource
from kitpress.layout.frame import Frame
from kitpress.layout.steps import Child, place_children
from kitpress.scene import Box, GlyphRun, Group, Node, Shape, paths

CELL = "cell"
_FREE_ELEMENTS = 8
"""How many of each cell's elements do not count towards the face's limit."""
_BACKGROUNDS = ("rect", "image")


class CellLayout:
    """A cell's layout sees its own row first, and then all that the board itself can name."""

    def __init__(self, source: ElementSource, table: Table | None, default: Value) -> None:
        outer, at = source.names, source.entries.at
        table = table or Table.of([], at)
        inherited = {*outer.locals, *(outer.table.names if outer.table else ())}
        self._is_built_in = CELL not in source.entries
        if self._is_built_in:
            inherited = set()  # The built-in layout must not take the piece's `icon` for a cell's.
        self._inherited = frozenset(name for name in inherited if table.find(name) is None)
        self._names = Names(outer.constants, table, None, self._inherited | {CELL})
        self._steps = source.steps(CELL, self._names, default)
        used = frozenset(name for step in self._steps for name in step.names)
        self.outer_names = used & (self._inherited | {PIECE}) - {CELL}
        blanks = [(0, ("",) * len(table.columns))]
        self._blank = Table(table.columns, blanks, at, lambda number, column: at).rows[0]

    def colors(
        self, cells: Sequence[BoardCell], rows: Mapping[str, Row], fill: str
    ) -> dict[str, str]:
        """Returns each cell's colour by its name. That of a game's own layout is not known."""
        given = {name: row.get("color") for name, row in rows.items()}
        known = cells if self._is_built_in else ()
        return {cell.name: given.get(cell.name) or fill or "paper" for cell in known}

    def draw(
        self, cells: Sequence[BoardCell], rows: Mapping[str, Row], noun: str, board: Frame
    ) -> tuple[list[Node], list[Node]]:
        """Returns the cells' backgrounds and their contents, for lines to be drawn between."""
        face, evaluation = board.face, board.context
        values = {name: board.scope.get(name) for name in self.outer_names - {PIECE}}
        layers: tuple[list[Node], list[Node]] = [], []
        name, tracked, evaluation.columns_read = face.name, evaluation.columns_read, None
        try:
            with _similar_findings_merged(board, noun):
                for cell in cells:
                    about = {"name": cell.name, "column": cell.column, "row": cell.row}
                    local = {**values, CELL: about | {"size": round(min(cell.box.size), 2)}}
                    scope = Scope(self._names, rows.get(cell.name, self._blank), local, evaluation)
                    face.name, counted = f"{noun} {cell.name}", face.elements
                    frame = Frame(face, cell.box, scope, board.turn, board.depth, parent=board)
                    for layer, nodes in zip(layers, self._draw_cell(cell, frame), strict=True):
                        layer += _clipped(nodes, cell)
                    face.elements = max(counted, face.elements - _FREE_ELEMENTS)
        finally:
            face.name, evaluation.columns_read = name, tracked
        return layers

    def _draw_cell(self, cell: BoardCell, frame: Frame) -> tuple[list[Node], list[Node]]:
        """Draws one cell. A leading rect or image with no box fills it, whatever its shape."""
        background: list[Node] = []
        content: list[Node] = []
        for child in place_children(self._steps, frame):
            step, body, scope, placement = child[:4]
            fills = placement.box is None and body.type in _BACKGROUNDS and not content
            try:
                box = cell.bounds if fills else body.box(frame, scope, placement)
                first_label, overflows = len(frame.face.labels), frame.face.overflows
                (background if fills else content).extend(body.draw(frame, scope, placement, box))
                # Text that overflows its box is already reported.
                if frame.face.overflows == overflows:
                    _check_uncut(frame.face.labels[first_label:], cell, child, frame)
            except Problem as problem:
                step.report(problem, frame)
        return background, content


def _clipped(nodes: list[Node], cell: BoardCell) -> list[Node]:
    """Clips nodes to a cell. Clips are slow to write and to show, so plain cases do without."""
    if all(isinstance(node, GlyphRun) for node in nodes):
        return nodes  # Text that the outline would cut is an error.
    first, outline = nodes[0], paths.polygon(cell.corners)
    if isinstance(first, Shape) and nodes == [Shape(paths.rectangle(cell.bounds), first.fill)]:
        return [Shape(outline, first.fill)]
    return [Group(tuple(nodes), clip=outline)]


def _check_uncut(labels: Sequence[Box], cell: BoardCell, child: Child, frame: Frame) -> None:
    """Reports text that fits its box, but that the cell's outline cuts."""
    if not labels:
        return
    corners = tuple(map(frame.turn.apply, cell.corners)) if frame.turn else cell.corners
    for label in labels:
        # The corners of a line's box hold no ink.
        slack = min(1.0, min(label.size) * 0.2)
        if not contains_box(corners, label.grown(-slack)):
            message = f"{frame.face.name} is too small for its text, which its outline cuts"
            hint = "move the text's box towards the middle, or make the cells larger"
            frame.report_overflow(message, child.scope.with_accept(child.step.at), hint)


@contextmanager
def _similar_findings_merged(frame: Frame, noun: str) -> Iterator[None]:
    """Reports once, with a count, what goes wrong at one place in the layout for many cells."""
    translator = frame.context.translator
    outer, found = translator.findings, Findings()
    translator.findings = found
    try:
        yield
    finally:
        translator.findings = outer
        groups: dict[tuple[object, ...], list[Finding]] = {}
        for each in found.drain():
            groups.setdefault((each.code, each.file, each.line, each.column), []).append(each)
        for first, *others in groups.values():
            more = f" (and in {len(others):,} more {noun}{'s' * (len(others) > 1)})"
            outer.extend([replace(first, message=first.message + more) if others else first])
