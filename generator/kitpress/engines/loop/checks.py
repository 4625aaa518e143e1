"""Checks that a game's circuit can be closed, and that it has enough tiles."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from kitpress.content import Players
from kitpress.engines.loop.circuits import CircuitStats, TileSupply, can_close
from kitpress.engines.loop.grid import TrackGrid
from kitpress.engines.loop.model import Board, Sections
from kitpress.engines.loop.race import Race
from kitpress.engines.loop.state import MAX_PLAYERS, LoopRules, SeededDice, count_sides, set_up
from kitpress.engines.wording import counted
from kitpress.findings import Findings

CLOSING_EFFORT = 20_000
TRIAL_GAMES = 200
TRIAL_EFFORT = 2_000_000
"""The limit on trial moves, times the cells of the board. A large board plays fewer games."""
TOLERATED_DRAWS = 0.02
CONVINCING_DRAWS = 10


def check_players(players: Players, findings: Findings) -> None:
    if players.max > MAX_PLAYERS:
        message = f"this engine allows at most {MAX_PLAYERS} players, in three teams"
        findings.error("bad-value", message, players.at("max"), f"write max: {MAX_PLAYERS}")


def report_unclosable(grid: TrackGrid, board: Board, findings: Findings) -> None:
    """Reports why a board has no circuit."""

    def blocked(cell: int) -> bool:
        return not grid.origin.free >> cell & 1

    turn = "choose another side, or free the cell there"
    if blocked(grid.origin.cell):
        message = f"the track leaves S to the {board.start.side}, where no tile can be laid"
        findings.error("unclosable-circuit", message, board.start.at("side"), turn)
    if blocked(grid.last_cell):
        message = f"the track enters B from the {board.buffer.side}, where no tile can be laid"
        findings.error("unclosable-circuit", message, board.buffer.at("side"), turn)
    if not blocked(grid.origin.cell) and not blocked(grid.last_cell):
        message = "blocked cells cut every way from the start to the buffer"
        findings.error("unclosable-circuit", message, board.at("grid"), "change an x to a .")


def check_tiles(
    rules: LoopRules,
    circuits: CircuitStats,
    sections: Sections,
    seatings: Sequence[int],
    findings: Findings,
) -> None:
    """Reports tiles that cannot close a circuit, or that often run out before one closes."""
    supply, at = TileSupply.of(rules.tiles), sections.at("tiles")
    if not can_close(rules.grid, rules.grid.origin, supply, CLOSING_EFFORT):
        message = f"no circuit on this board can be laid with {supply}"
        hint = f"add tiles: the shortest circuit takes {circuits.shortest}, of the right shapes"
        findings.error("unclosable-circuit", message, at, hint)
        return
    # Tiles run out according to the number of tracks, however many players share them.
    by_sides = {count_sides(players): players for players in reversed(seatings)}
    at_risk = sorted(
        by_sides[sides] for sides in by_sides if not _always_enough(supply, circuits, sides)
    )
    trials = {players: _count_draws(rules, players, len(at_risk)) for players in at_risk}
    risks = {
        players: f"{draws} of {games} random games with {counted(players, 'player')}"
        for players, (draws, games) in trials.items()
        if draws > TOLERATED_DRAWS * games
    }
    if risks:
        message = f"the tiles ran out with no circuit closed in {', and '.join(risks.values())}"
        findings.warning("stalemate", message, at, _stalemate_hint(supply, circuits, max(risks)))


def _always_enough(supply: TileSupply, circuits: CircuitStats, sides: int) -> bool:
    """Returns whether every side can lay any circuit at once, without running out of tiles."""
    enough = all(have >= sides * most for have, most in zip(supply, circuits.most, strict=True))
    return circuits.complete and enough


def _count_draws(rules: LoopRules, players: int, trials: int) -> tuple[int, int]:
    """Returns the draws and the number of random games. A game stops once a circuit closes."""
    random = Random(players)
    chance = SeededDice(random)
    draws = games = 0
    moves = TRIAL_EFFORT // (trials * rules.grid.width * rules.grid.height)
    while games < TRIAL_GAMES // trials and draws < CONVINCING_DRAWS and moves > 0:
        race = Race(set_up(rules, players, chance), chance)
        lines = race.state.lines
        while (legal := race.legal) and moves > 0:
            move = legal[0] if len(legal) == 1 else random.choice(legal)
            race.play(move)
            moves -= 1
            if move.action == "roll" and any(line.buffer is not None for line in lines):
                break
        games += 1
        draws += not race.legal and race.winner is None
    return draws, games


def _stalemate_hint(supply: TileSupply, circuits: CircuitStats, players: int) -> str:
    if not circuits.complete:
        return (
            f"add tiles, or block cells: this board has at least {circuits.circuits} circuits, "
            f"and the longest takes at least {circuits.longest} tiles"
        )
    sides = count_sides(players)
    pairs = zip(supply, circuits.most, strict=True)
    enough = TileSupply(*(max(have, sides * most) for have, most in pairs))
    return f"add tiles, or block cells; with {enough} it cannot happen"
