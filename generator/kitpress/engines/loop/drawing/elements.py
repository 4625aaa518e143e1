"""The element types that this engine adds to layouts: `rails` and `grid`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, Literal

from kitpress.content import Between, Scalar, keyed
from kitpress.engines.loop.drawing import track
from kitpress.engines.loop.drawing.components import side_cells
from kitpress.engines.loop.drawing.content import LoopContent
from kitpress.engines.loop.grid import BLOCKED, FREE, TrackGrid
from kitpress.engines.loop.model import Sleepers
from kitpress.engines.loop.state import MAX_SIDES
from kitpress.findings import Problem
from kitpress.layout import Element, Frame, draw_layout
from kitpress.layout.boards.grid import Grid
from kitpress.layout.element import ElementSource
from kitpress.layout.steps import Drawer
from kitpress.scene import Box, Drawing, Group, Matrix, Node, Shape, Shared, Stroke, paths


@keyed
class Rails(Element):
    """A tile's track. It comes in from the west; a curve leaves to the south."""

    pure: ClassVar[bool] = True

    shape: Literal["curve", "straight"]
    sleepers: Sleepers

    def draw(self, frame: Frame) -> Iterable[Node]:
        box, context = frame.box, frame.context
        if min(box.size) <= 0:
            return ()
        overrun = (
            context.options.bleed * track.SIDE / box.width if box == frame.face.size.box else 0
        )
        turn: Literal["right", "straight"] = "right" if self.shape == "curve" else "straight"
        nodes = track.tile_track(turn, self.sleepers, track.TrackColors.of(context), overrun)
        return (Shared(Group(tuple(nodes), Matrix.between(track.SQUARE, box))),)


@keyed
class GridElement(Element):
    """A side's cells, start and buffer, at true size. Blocked cells are filled by layouts."""

    side: Annotated[int, Between(1, MAX_SIDES)]
    _loop: LoopContent
    stroke: str = "#8a9a78"
    station: str = ""
    scenery: str = ""

    @classmethod
    def key_names(cls) -> tuple[str, ...]:
        return (*super().key_names(), *Grid.key_names())

    @classmethod
    def compile(cls, source: ElementSource) -> Drawer | None:
        """Compiles a side's grid if `side` is given, and else the grid that every game has."""
        return super().compile(source) if "side" in source.entries else Grid.compile(source)

    def draw(self, frame: Frame) -> Iterator[Node]:
        context = frame.context
        content = self._loop
        if self.side > len(content.sides):
            message = f"this game has no side {self.side}"
            raise Problem("bad-value", message, 'write side: "{{ side }}"', self.at("side"))
        if (rules := content.rules) is None:
            return
        grid, side, colors = rules.grid, content.sides[self.side - 1], track.TrackColors.of(context)
        try:
            color = context.color(side.color)
        except Problem as problem:
            problem.at = side.at("color")
            raise

        def box(cell: tuple[int, int]) -> Box:
            return content.dimensions.cell_box(frame.box.size, *cell)

        nodes = [*self._free(frame, [box(cell) for cell in _cells(grid, FREE)])]
        blocked = [box(cell) for cell in _cells(grid, BLOCKED)]
        for key, boxes in (("station", blocked[:1]), ("scenery", blocked[1:])):
            if boxes and (name := getattr(self, key)):
                cells = side_cells(side, self.side)
                layout = Scalar(name, self.at(key))
                drawn = draw_layout(context, layout, boxes[0].size, cells, frame.face.min_dpi)
                nodes += map(Drawing(Shared(drawn.node), drawn.size).placed, boxes)
        start = track.start_track(rules.start_sleepers, colors, color)
        buffer = track.buffer_track(rules.buffer_sleepers, colors, color)
        ends = ((start, grid.start, grid.leaves), (buffer, grid.buffer, grid.enters + 2))
        for printed, cell, heading in ends:
            nodes.append(Group(tuple(printed), track.in_cell(box(grid.locate(cell)), heading)))
        yield Group(tuple(nodes), Matrix.move(frame.box.x, frame.box.y))

    def _free(self, frame: Frame, cells: list[Box]) -> Iterator[Node]:
        """Draws the outlines of the free cells, small enough for a tile to hide."""
        outline = tuple(step for cell in cells for step in paths.rectangle(cell.grown(-1.4), 3))
        if outline and (color := frame.context.paint(self.stroke)):
            yield Shape(outline, stroke=Stroke(color, 0.45, "round", dash=(1.6, 1.6)))


def _cells(grid: TrackGrid, mark: str) -> list[tuple[int, int]]:
    """Returns the cells with this mark, the nearest to the start first."""
    x, y = grid.locate(grid.start)
    cells = [
        (column, row)
        for row, marks in enumerate(grid.rows)
        for column, found in enumerate(marks)
        if found == mark
    ]
    return sorted(cells, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
