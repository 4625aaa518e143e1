"""The `grid` element: a board of squares or hexes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import field
from functools import cached_property, partial
from typing import Annotated, ClassVar, Literal

from kitpress.content import Between, Rows, Scalar, Table, Value, keyed, origin, quoted
from kitpress.content.cell_grid import column_index, column_letters
from kitpress.findings import Problem
from kitpress.layout.boards.board import Board, CellFinder, fixed_value
from kitpress.layout.boards.cells import (
    HEX_RATIO,
    BoardCell,
    CellShape,
    check_count,
    corners_of,
    read_sides,
    side_ends,
)
from kitpress.layout.boards.letter_map import Position, map_table, read_map
from kitpress.layout.boards.lines import BoardLine, LineKeys, LineKind, board_line
from kitpress.layout.context import RenderContext
from kitpress.layout.element import ElementSource
from kitpress.layout.frame import MIN_POINTS, Frame
from kitpress.layout.keys import Keys
from kitpress.scene import PT, Box, Color, Matrix, Node, contrast_color, paths
from kitpress.text import Style

_MARGIN = 7.0
"""The room for coordinates along each edge."""

_MIN_CONTRAST = 3

_Count = Annotated[int, Between(1, 1_000_000_000)]


@keyed
class EdgeRow(LineKeys):
    at_: str
    side: str
    kind: Literal["road", "river", "wall", "line"] | None = None


@keyed
class Grid(Board):
    """Draws regular cells, as large as its box allows, and centred in it."""

    default_layout: ClassVar[str] = "grid-cell"
    link_kind: ClassVar[LineKind] = "road"
    noun: ClassVar[str] = "cell"

    shape: CellShape = "square"
    shift: Literal["even", "odd"] = "even"
    across: _Count | None = None
    down: _Count | None = None
    map: str = ""
    key: Mapping[str, Value] = field(default_factory=dict)
    omit: tuple[str, ...] = ()
    edges: Rows[EdgeRow] = ()
    coordinates: Literal["none", "cells", "edges"] = "none"
    names: Literal["letters", "numbers"] = "letters"

    @classmethod
    def cell_table(cls, keys: Keys[Board], source: ElementSource) -> Table | None:
        table, text = super().cell_table(keys, source), fixed_value(keys, source, "map")
        if not text:
            return table
        key = fixed_value(keys, source, "key") or {}
        letters = read_map(text, key)
        return map_table(letters, key, table, partial(_position, digits=_digits(letters)))

    @cached_property
    def _listed(self) -> list[Position]:
        """The column and row of each cell, row by row, with those that `omit` names."""
        if self.map:
            listed = list(read_map(Scalar(self.map, self.at("map")), self.key))
            self._check_map_size(listed)
        elif self.across and self.down:
            check_count(self.across * self.down, "cells", self.at("across"))
            listed = [(x + 1, y + 1) for y in range(self.down) for x in range(self.across)]
        else:
            hint = "give `across` and `down`, or type a `map`"
            raise Problem("bad-value", "this grid has no size", hint, self.at())
        return listed

    @cached_property
    def _positions(self) -> list[Position]:
        listed = self._listed
        omitted, known = {_position(name, self._digits): name for name in self.omit}, set(listed)
        for position, name in omitted.items():
            if position not in known:
                message, at = (
                    f"this board has no cell {quoted(name)}",
                    origin(name, self.at("omit")),
                )
                raise Problem("unknown-reference", message, "name cells such as C4", at)
        return [position for position in listed if position not in omitted]

    def _check_map_size(self, positions: Sequence[Position]) -> None:
        for axis, (key, given) in enumerate((("across", self.across), ("down", self.down))):
            found = max((position[axis] for position in positions), default=0)
            if given and given != found:
                message = f"`{key}` is {given}, but the map has {found}"
                raise Problem("bad-value", message, f"remove `{key}`", self.at(key))

    def _name(self, column: int, row: int) -> str:
        if self.names == "letters":
            return f"{column_letters(column - 1)}{row}"
        return f"{column:0{self._digits}}{row:0{self._digits}}"

    @cached_property
    def _digits(self) -> int:
        return _digits(self._listed)

    def usual_name(self, name: str) -> str:
        position = _position(name, self._digits)
        return self._name(*position) if position else name

    def _unit_box(self, column: int, row: int) -> Box:
        """Returns a cell's box in a grid whose cells are 1 from side to side."""
        shifted = self.shift == "odd"
        if self.shape == "hex":
            return Box(column + (row % 2 == shifted) / 2, row * HEX_RATIO * 0.75, 1, HEX_RATIO)
        if self.shape == "hex-flat":
            return Box(column * HEX_RATIO * 0.75, row + (column % 2 == shifted) / 2, HEX_RATIO, 1)
        return Box(column, row, 1, 1)

    def place_cells(self, frame: Frame) -> list[BoardCell]:
        units = {position: self._unit_box(*position) for position in self._positions}
        room = frame.box.grown(-_MARGIN) if self.coordinates == "edges" else frame.box
        if not units:
            return []
        if min(room.size) <= 0:
            message, hint = "this grid has no room for its coordinates", "enlarge its box"
            raise Problem("bad-value", message, hint, self.at("coordinates"))
        whole = Box.around(corner for box in units.values() for corner in box.corners[::2])
        onto = Matrix.between(whole, room.fitted(whole.size))
        cells = []
        for position, unit in units.items():
            box = Box(*onto.apply(unit[:2]), unit.width * onto.a, unit.height * onto.d)
            cells.append(
                BoardCell(self._name(*position), *position, corners_of(self.shape, box), box)
            )
        return cells

    def line_width(self, size: float) -> float:
        return min(0.5, max(0.15, size / 60))

    def edge_lines(self, finder: CellFinder, context: RenderContext) -> Iterator[BoardLine]:
        styled = partial(board_line, kind="wall", size=finder.size, context=context)
        for edge in self.edges:
            with context.findings.catching(edge.at()):
                corners = finder.find(edge.at_, edge.at("at")).corners
                for side in read_sides(edge.side, self.shape, edge.at("side")):
                    yield styled(edge, outline=paths.polyline(side_ends(corners, side)))

    def draw_labels(
        self, cells: Sequence[BoardCell], backgrounds: Mapping[str, str], frame: Frame
    ) -> Iterable[Node]:
        if self.coordinates == "none":
            return
        context, size = frame.context, min(cells[0].box.size)
        inside = self.coordinates == "cells"
        points = max(MIN_POINTS, min(9 if inside else 11, size * (0.15 if inside else 0.4) / PT))
        color = context.paint(self.stroke) or context.color("ink")
        labels = self._in_cells(cells, points) if inside else self._along_edges(cells)
        for text, box in labels:
            ink = _legible(color, backgrounds.get(text, "none"), context) if inside else color
            style = Style(size=points, color=ink, bold=not inside, align="center", line_height=1)
            fitted = context.typesetter.fit(text, style, box, MIN_POINTS, "middle")
            if fitted.overflow:
                message = f"cells of {size:.1f} mm are too small for coordinates such as {text}"
                hint = "use fewer cells or a larger box, or remove `coordinates`"
                frame.report_overflow(message, self.at("coordinates"), hint)
                return
            frame.face.labels.append(fitted.bounds)
            yield from fitted.nodes

    def _in_cells(self, cells: Sequence[BoardCell], points: float) -> Iterator[tuple[str, Box]]:
        """Yields each cell's name, with a box at its top."""
        top, share = {"square": (0.04, 0.95), "hex": (0.17, 0.9), "hex-flat": (0.04, 0.7)}[
            self.shape
        ]
        for cell in cells:
            x, y, width, height = cell.box
            left = x + width * (1 - share) / 2
            yield cell.name, Box(left, y + height * top, width * share, points * PT * 1.05)

    def _along_edges(self, cells: Sequence[BoardCell]) -> Iterator[tuple[str, Box]]:
        """Yields the name of each column and row, with a box at each of its ends."""
        whole = Box.around(corner for cell in cells for corner in cell.box.corners[::2])
        numbered = self.names == "numbers"
        columns, rows = sorted({c.column for c in cells}), sorted({c.row for c in cells})
        unit = self._unit_box(cells[0].column, cells[0].row)
        onto = Matrix.between(unit, cells[0].box)
        width, height = cells[0].box.size
        for end, left, top in (
            (0, whole.x - _MARGIN, whole.y - _MARGIN),
            (-1, whole.right, whole.bottom),
        ):
            for column in columns:
                x, _ = onto.apply(self._unit_box(column, rows[end])[:2])
                text = f"{column:02}" if numbered else column_letters(column - 1)
                yield text, Box(x, top, width, _MARGIN)
            for row in rows:
                _, y = onto.apply(self._unit_box(columns[end], row)[:2])
                yield f"{row:02}" if numbered else str(row), Box(left, y, _MARGIN, height)


def _legible(ink: Color, background: str, context: RenderContext) -> Color:
    """Returns the ink, or another if it would not read on the background."""
    with suppress(Problem):  # The cell reports its own colour.
        if (under := context.paint(background)) and ink.contrast(under) < _MIN_CONTRAST:
            return contrast_color(under)
    return ink


def _digits(positions: Iterable[Position]) -> int:
    """Returns how many digits the column, and also the row, takes in a name such as `0304`."""
    return max(2, len(str(max(map(max, positions), default=0))))


def _position(name: str, digits: int) -> Position | None:
    """Reads `C4` or `0304`. A spreadsheet may have dropped the zero in front of the second."""
    name = unicodedata.normalize("NFKC", name).strip().upper()
    if match := re.fullmatch(r"([A-Z]{1,3})[ -]?(\d{1,4})", name):
        return column_index(match[1]) + 1, int(match[2])
    if re.fullmatch(r"\d{3,8}", name) and int(name[:-digits] or 0):
        return int(name[:-digits]), int(name[-digits:])
    return None
