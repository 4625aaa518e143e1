"""Computes the sizes of tiles and boards, and where a board's cells lie."""

from __future__ import annotations

from typing import NamedTuple

from kitpress.content import Game
from kitpress.engines.loop.state import LoopRules
from kitpress.engines.paper import SHEET
from kitpress.findings import Findings
from kitpress.scene import Box, Size

TILE_SIZES = range(50, 43, -1)
"""The tile sizes to try. The first is used, unless a smaller one fits the board on a sheet."""
MIN_TILE = 20
TILE_CLEARANCE = 1
"""How much wider a cell is than a tile that is cut by hand."""
MARGIN = 5
HEADER = 38
MIN_BOARD_WIDTH = 150


class Dimensions(NamedTuple):
    tile: float
    columns: int
    rows: int

    @property
    def cell(self) -> float:
        return self.tile + TILE_CLEARANCE

    @property
    def board(self) -> Size:
        width = max(MIN_BOARD_WIDTH, self.columns * self.cell + 2 * MARGIN)
        return Size(width, HEADER + self.rows * self.cell + MARGIN)

    def cell_box(self, board: Size, column: int, row: int) -> Box:
        """Returns the box of one cell. The grid is centred at the bottom of the board."""
        left = (board.width - self.columns * self.cell) / 2
        top = board.height - MARGIN - self.rows * self.cell
        return Box(left + column * self.cell, top + row * self.cell, self.cell, self.cell)


def dimensions_of(game: Game, rules: LoopRules | None) -> Dimensions:
    cells = (rules.grid.width, rules.grid.height) if rules else (1, 1)
    tiles = game.components.get("tiles")
    if tiles and tiles.size:
        return Dimensions(max(MIN_TILE, tiles.size.width), *cells)
    options = [Dimensions(tile, *cells) for tile in TILE_SIZES]
    return next((option for option in options if _fits_one_sheet(option.board)), options[0])


def _fits_one_sheet(size: Size) -> bool:
    return min(size) <= SHEET[0] and max(size) <= SHEET[1]


def check_sizes(game: Game, dimensions: Dimensions, findings: Findings) -> None:
    """Checks that the game's own sizes give square tiles, and a board that holds the grid."""
    tile = Size(dimensions.tile, dimensions.tile)
    for name in ("tiles", "jokers"):
        if (given := game.components.get(name)) and given.size and given.size != tile:
            message = f"tiles and jokers are squares of one size, from {MIN_TILE} mm"
            hint = (
                f"write {dimensions.tile:g} x {dimensions.tile:g} for tiles, and nothing for jokers"
            )
            findings.error("bad-value", message, given.at("size"), hint)
    if (boards := game.components.get("boards")) and boards.size:
        corner = dimensions.cell_box(boards.size, 0, 0)
        if min(corner.x, corner.y) < 0:
            hint = f"use {dimensions.board.width:g} x {dimensions.board.height:g}, or smaller tiles"
            findings.error("bad-value", "the grid does not fit this board", boards.at("size"), hint)
