"""Turns the sections of `game.yaml` into `LoopRules`, and reports their errors."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import cache

from kitpress.content import (
    Folder,
    Game,
    MappingNode,
    Model,
    Rows,
    Value,
    bind,
    keyed,
    quoted,
    templates,
)
from kitpress.engines.loop.grid import BLOCKED, BUFFER, FREE, START, TrackGrid
from kitpress.engines.loop.model import MAX_TILES, USUAL_SLEEPERS, Board, SideRow, TileRow
from kitpress.engines.loop.state import MAX_PLAYERS, LoopRules, Tile, count_sides
from kitpress.findings import Findings, Origin

MAX_CELLS_ACROSS = 30

_MARKS = {mark.lower(): mark for mark in (FREE, BLOCKED, START, BUFFER)}
_LEGEND = "use . for a free cell, x for a blocked one, S for the start and B for the buffer"


def template(name: str) -> Value:
    """Reads one of this engine's files in `templates/`."""
    return templates().yaml(f"engines/loop/{name}.yaml", Origin("game.yaml"), Findings())


@keyed
class _Sides(Model):
    sides: Rows[SideRow]


@cache
def _usual_sides() -> tuple[SideRow, ...]:
    written = template("sides")
    bound = bind(_Sides, MappingNode([("sides", written)], written.at), templates(), Findings())
    assert bound is not None
    return bound.sides


def player_counts(game: Game) -> range:
    return range(min(game.players.min, MAX_PLAYERS), min(game.players.max, MAX_PLAYERS) + 1)


def resolve_sides(game: Game, findings: Findings) -> tuple[SideRow, ...]:
    """Returns as many sides as the game's players can need, adding default ones."""
    needed, usual = max(map(count_sides, player_counts(game))), _usual_sides()
    written: tuple[SideRow, ...] = game.sections.sides
    for index, side in enumerate(written):
        if any(side.id == earlier.id for earlier in written[:index]):
            message = f"two sides have the id {quoted(side.id)}"
            findings.error("duplicate-key", message, side.at("id"), "give each side its own")
    if 0 < len(written) < needed and not game.sections.left_out("sides"):
        message = f"these players need {needed} sides, and the game has {len(written)}"
        hint = "add a row for each, or allow fewer players"
        findings.error("bad-value", message, game.sections.at("sides"), hint)
    sides = (*written, *usual[len(written) :])[:needed]
    return tuple(
        replace(side, icon=side.icon or fallback.icon)
        for side, fallback in zip(sides, usual, strict=False)
    )


def resolve_designs(game: Game) -> tuple[TileRow, ...]:
    """Returns the rows of `tiles`, with default ids and sleepers filled in."""
    rows: tuple[TileRow, ...] = game.sections.tiles
    return tuple(
        replace(row, id=row.id or row.shape, sleepers=row.sleepers or USUAL_SLEEPERS[row.shape])
        for row in rows
    )


def has_every_tile(game: Game) -> bool:
    """Returns False if a row of `tiles`, or its count, could not be read."""
    sections = game.sections
    return not sections.left_out("tiles") and not any(row.faulty("count") for row in sections.tiles)


def resolve_rules(game: Game, designs: tuple[TileRow, ...], findings: Findings) -> LoopRules | None:
    """Returns the game's `LoopRules`, or None after reporting an error in its grid or tiles."""
    board: Board = game.sections.board
    rows = _read_grid(board, game.folder, findings)
    if (total := sum(row.count for row in designs)) > MAX_TILES:
        message = f"{total:,} tiles are more than a game's {MAX_TILES:,}"
        findings.error("limit", message, game.sections.at("tiles"), "lower the counts")
    if rows is None or total > MAX_TILES:
        return None
    tiles = tuple(
        Tile(row.shape, row.sleepers or 0, design)
        for design, row in enumerate(designs)
        for _ in range(row.count)
    )
    grid = TrackGrid(rows, board.start.side, board.buffer.side)
    return LoopRules(grid, board.start.sleepers, board.buffer.sleepers, tiles)


def _read_grid(board: Board, folder: Folder, findings: Findings) -> list[str] | None:
    lines = [(index, line) for index, line in enumerate(board.grid.split("\n")) if line.strip()]
    rows = ["".join(_MARKS.get(c.lower(), c) for c in "".join(line.split())) for _, line in lines]
    if max([len(rows), *map(len, rows)]) > MAX_CELLS_ACROSS:
        message = f"a grid has at most {MAX_CELLS_ACROSS} rows and {MAX_CELLS_ACROSS} columns"
        findings.error("limit", message, board.at("grid"), "make it smaller")
        return None
    found = Findings()
    widths = Counter(map(len, rows))
    usual = max(widths, key=widths.__getitem__, default=0)
    for number, (row, (index, line)) in enumerate(zip(rows, lines, strict=True), 1):
        at = _row_origin(board.at("grid"), index, line, folder)
        if strange := [mark for mark in row if mark not in _MARKS.values()]:
            found.error("bad-value", f"{quoted(strange[0])} is not a kind of cell", at, _LEGEND)
        elif len(row) != usual:
            message = f"row {number} has {len(row)} cells, where others have {usual}"
            found.error(
                "bad-value", message, at, "give every row the same number of cells; x fills a gap"
            )
        for mark in (START, BUFFER):
            if mark in row and "".join(rows[:number]).count(mark) > 1:
                found.error("bad-value", f"the grid has more than one {mark}", at, "keep one")
    for mark in (START, BUFFER):
        if mark not in "".join(rows):
            found.error("bad-value", f"the grid has no {mark}", board.at("grid"), _LEGEND)
    findings.extend(found)
    return None if found.failed else rows


def _row_origin(grid: Origin, index: int, row: str, folder: Folder) -> Origin:
    """Returns the line of one row if the grid is a YAML block, or else the grid's own line."""
    number = grid.line + 1 + index
    source = folder.line(grid.file, number) or ""
    if source.strip() != row.strip():
        return grid
    return Origin(grid.file, number, source.index(row.strip()) + 1, len(row.strip()))
