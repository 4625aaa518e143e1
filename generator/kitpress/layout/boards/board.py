"""What `grid` and `track` share: a layout drawn in each cell, and links between cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from kitpress.content import Length, Row, Rows, Scalar, Table, keyed, quoted
from kitpress.findings import BUILT_IN, Findings, Origin, Problem
from kitpress.layout.boards.cell_layout import CellLayout
from kitpress.layout.boards.cells import BoardCell
from kitpress.layout.boards.lines import (
    BoardLine,
    LineKeys,
    LineKind,
    as_arrow,
    board_line,
    draw_lines,
)
from kitpress.layout.context import RenderContext
from kitpress.layout.element import Element, ElementSource
from kitpress.layout.frame import Frame
from kitpress.layout.keys import Keys
from kitpress.layout.steps import Drawer
from kitpress.scene import Box, Color, Node, Shape, Stroke, paths


@keyed
class LinkRow(LineKeys):
    from_: str
    to: str


@keyed
class Board(Element):
    """The base of the elements that are made of named cells."""

    layout_keys: ClassVar[tuple[str, ...]] = ("cell",)
    default_layout: ClassVar[str]
    link_kind: ClassVar[LineKind]
    noun: ClassVar[str]
    """What a cell is called in findings."""

    cells: Table | None = None
    links: Rows[LinkRow] = ()
    fill: str = ""
    stroke: str = ""
    stroke_width: Length | None = None

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        keys: Keys[Board] = source.keys(cls)
        if not keys.usable:
            return None
        table = cls.cell_table(keys, source)
        default = Scalar(cls.default_layout, Origin(BUILT_IN + "layouts"))
        return _BoardDrawer(keys, table, CellLayout(source, table, default))

    @classmethod
    def cell_table(cls, keys: Keys[Board], source: ElementSource) -> Table | None:
        """Returns the rows of its cells. They are the same on every piece."""
        table: Table | None = fixed_value(keys, source, "cells")
        if table is not None and table.rows and table.find("at") is None:
            hint = f"add one that names each row's {cls.noun}, or write columns: {{at: HEADER}}"
            raise Problem("bad-value", 'this table has no column "at"', hint, table.at)
        return table

    def place_cells(self, frame: Frame) -> list[BoardCell]:
        raise NotImplementedError

    def usual_name(self, name: str) -> str:
        """Returns a cell's name as `cell.name` has it, however it was typed."""
        raise NotImplementedError

    def tint(self, cell: BoardCell) -> float:
        """Returns the share of the accent colour in the background of a cell with no `fill`."""
        return 0.07

    def line_width(self, size: float) -> float:
        """Returns the width of the lines between cells of this size, unless one is given."""
        raise NotImplementedError

    def edge_lines(self, finder: CellFinder, context: RenderContext) -> Iterable[BoardLine]:
        return ()

    def draw_labels(
        self, cells: Sequence[BoardCell], backgrounds: Mapping[str, str], frame: Frame
    ) -> Iterable[Node]:
        """Draws the cells' names. `backgrounds` has the colour of each cell, where it is known."""
        return ()


def fixed_value(keys: Keys[Board], source: ElementSource, key: str) -> Any:
    """Returns the value of a key that may hold no expression, or None. Raises `Problem`."""
    if source.entries.get(key) and key not in keys.fixed:
        hint = "write expressions in the `cell` layout, or compute columns with `add`"
        message = f"`{key}` cannot hold an expression"
        raise Problem("bad-value", message, hint, source.entries[key].at)
    return keys.fixed.get(key)


class CellFinder:
    """Finds a board's cells by name."""

    def __init__(self, board: Board, cells: Sequence[BoardCell]) -> None:
        self._board, self._cells = board, {cell.name: cell for cell in cells}
        self.size = min(min(cell.box.size) for cell in cells)
        self.center = Box.around(cell.box.center for cell in cells).center

    def find(self, name: str, at: Origin) -> BoardCell:
        """Returns the cell of this name. Raises `Problem`."""
        if cell := self._cells.get(self._board.usual_name(name)):
            return cell
        first, *_, last = *self._cells, next(reversed(self._cells))
        message = f"this board has no {self._board.noun} {quoted(name)}"
        raise Problem("unknown-reference", message, f"they run from {first} to {last}", at)


class _BoardDrawer:
    def __init__(self, keys: Keys[Board], table: Table | None, layout: CellLayout) -> None:
        self._keys, self._table, self._layout = keys, table, layout
        self.names = keys.names | layout.outer_names

    def measure(self, frame: Frame) -> float | None:
        return None

    def draw(self, frame: Frame) -> Sequence[Node]:
        board, context = self._keys.bind(frame.scope), frame.context
        cells = board.place_cells(frame) if min(frame.box.size) > 0 else []
        if not cells:
            return ()
        finder = CellFinder(board, cells)
        rows = self._rows_by_cell(board, finder, context.findings)
        for cell in cells:
            turned = map(frame.turn.apply, cell.corners) if frame.turn else cell.corners
            frame.face.cells[cell.name] = Box.around(turned)
        backgrounds, contents = self._layout.draw(cells, rows, board.noun, frame)
        lines = [*board.edge_lines(finder, context), *_links(board, finder, context)]
        return [
            *_fills(board, cells, context),
            *backgrounds,
            *_outlines(board, cells, finder.size, context),
            *draw_lines(lines, "round"),
            *board.draw_labels(cells, self._layout.colors(cells, rows, board.fill), frame),
            *contents,
        ]

    def _rows_by_cell(
        self, board: Board, finder: CellFinder, findings: Findings
    ) -> Mapping[str, Row]:
        found: dict[str, Row] = {}
        column = self._table.find("at") if self._table else None
        for row in self._table.rows if self._table and column is not None else ():
            at = row.at(column)
            for name in row.get("at").split(","):
                with findings.catching(at):
                    cell = finder.find(name.strip(), at)
                    if earlier := found.get(cell.name):
                        message = f"{board.noun} {cell.name} is named twice"
                        hint = f"line {earlier.at(column).line} has it too; keep one row for it"
                        raise Problem("duplicate-key", message, hint)
                    found[cell.name] = row
        return found


def _fills(board: Board, cells: Sequence[BoardCell], context: RenderContext) -> Iterator[Node]:
    paper, accent = context.color("paper"), context.color("accent")
    strength = 0 if context.options.low_ink else 1
    given = context.paint(board.fill)
    by_color: dict[Color | None, list[BoardCell]] = {}
    for cell in cells:
        color = given if board.fill else paper.mixed(accent, board.tint(cell) * strength)
        by_color.setdefault(color, []).append(cell)
    for color, alike in by_color.items():
        if color:
            yield Shape(tuple(s for cell in alike for s in paths.polygon(cell.corners)), color)


def _outlines(
    board: Board, cells: Sequence[BoardCell], size: float, context: RenderContext
) -> Iterator[Node]:
    usual = context.color("ink").mixed(context.color("accent"), 0.5)
    color = context.paint(board.stroke) if board.stroke else usual
    width = board.line_width(size) if board.stroke_width is None else board.stroke_width
    if color and width > 0:
        outline = tuple(step for cell in cells for step in paths.polygon(cell.corners))
        yield Shape(outline, None, Stroke(color, width, "round", "round"))


def _links(board: Board, finder: CellFinder, context: RenderContext) -> Iterator[BoardLine]:
    for link in board.links:
        with context.findings.catching(link.at()):
            start = finder.find(link.from_, link.at("from")).box.center
            end = finder.find(link.to, link.at("to")).box.center
            if start == end:
                raise Problem("bad-value", "this link ends where it begins", "change `to`")
            line = board_line(
                link, board.link_kind, finder.size, paths.polyline([start, end]), context
            )
            if line.kind == "arrow":
                # On a track, it bends towards the middle, clear of the spaces that it jumps.
                (x0, y0), (x1, y1), (x, y) = start, end, finder.center
                side = 1 if (y1 - y0) * (x - x0) > (x1 - x0) * (y - y0) else -1
                bend = finder.size * 2.6 * side if board.link_kind == "arrow" else 0
                line = as_arrow(line, start, end, finder.size * 0.42, bend)
            yield line
