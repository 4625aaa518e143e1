"""Plays a worked example of the loop engine, and checks the outcome that it claims."""

from __future__ import annotations

from collections import deque
from dataclasses import field
from typing import Annotated, Literal, NamedTuple

from kitpress.content import Between, Model, keyed
from kitpress.engines.loop import moves
from kitpress.engines.loop.grid import Turn
from kitpress.engines.loop.illegal_moves import turn_phase
from kitpress.engines.loop.moves import Event, IllegalMove, Move
from kitpress.engines.loop.race import Race
from kitpress.engines.loop.state import (
    JOKER,
    MAX_PLAYERS,
    MAX_SIDES,
    PAWNS,
    GameState,
    LoopRules,
    RailLine,
    Tile,
)
from kitpress.engines.wording import as_yaml
from kitpress.findings import Findings, Origin, Problem

TileShape = Literal["curve", "straight", "joker"]
Pips = Annotated[int, Between(1, 6)]
Natural = Annotated[int, Between(0, 100_000)]
SideNumber = Annotated[int, Between(1, MAX_SIDES)]


@keyed
class SidePosition(Model):
    track: tuple[Turn, ...] = ()
    pawns: tuple[Natural, Natural] = (0, 0)


@keyed
class StartPosition(Model):
    players: Annotated[int, Between(1, MAX_PLAYERS)] | None = None
    sides: tuple[SidePosition, ...] = ()
    deck: tuple[TileShape, ...] = ()
    jokers: Annotated[int, Between(0, MAX_PLAYERS)] = 0


@keyed
class Step(Model):
    roll: tuple[Pips, ...] = ()
    joker: tuple[Pips, ...] = ()
    move: Literal["A", "B"] | None = None
    by: Pips | None = None
    lay: Literal["left", "right"] | None = None
    give: SideNumber | Literal["none"] | None = None


@keyed
class ExpectedSide(Model):
    pawns: tuple[Natural, Natural] | None = None
    tiles: Natural | None = None
    closed: bool | None = None


@keyed
class ExpectedOutcome(Model):
    sides: tuple[ExpectedSide, ...] = ()
    under: tuple[TileShape, ...] = ()
    jokers: Natural | None = None
    winner: SideNumber | Literal["none"] | None = None


@keyed
class Script(Model):
    position: StartPosition = field(default_factory=StartPosition)
    moves: tuple[Step, ...] = ()
    outcome: ExpectedOutcome = field(default_factory=ExpectedOutcome)


class ExampleResult(NamedTuple):
    """The game state before and after an example's moves, and the events between."""

    before: GameState
    after: GameState
    events: list[Event]


def play_example(
    script: Script, rules: LoopRules, seatings: range, findings: Findings
) -> ExampleResult:
    """Plays an example and reports wrong claims. Raises `Problem` if it cannot be played."""
    players = script.position.players or seatings[0]
    if players not in seatings:
        hint = f"use {seatings[0]} to {seatings[-1]}"
        at = script.position.at("players")
        raise Problem("example", f"this game is not for {players} players", hint, at)
    dice = _ScriptedDice()
    events: list[Event] = []
    race = Race(_starting_state(script.position, rules, players), dice, events)
    for step in script.moves:
        _play_step(step, race, dice)
    if script.moves:
        _finish(race, dice, script.moves[-1].at())
    _check_claims(script.outcome, race, findings)
    return ExampleResult(_starting_state(script.position, rules, players), race.state, events)


class _ScriptedDice:
    """Dice that return the numbers written in the example."""

    def __init__(self) -> None:
        self._waiting: deque[int] = deque()
        self._at = Origin("")

    def load(self, dice: tuple[int, ...], at: Origin) -> None:
        self.check_all_used()
        self._waiting, self._at = deque(dice), at

    def die(self) -> int:
        if not self._waiting:
            raise Problem("example", "this turn rolls more dice than these", "add one", self._at)
        return self._waiting.popleft()

    def check_all_used(self) -> None:
        if self._waiting:
            hint = "a player with one pawn to move rolls one die"
            raise Problem("example", "this turn rolls fewer dice than these", hint, self._at)


def _starting_state(position: StartPosition, rules: LoopRules, players: int) -> GameState:
    state = GameState(rules, players, ())
    box = rules.deck(players)
    _check_side_count(position, len(position.sides), state)
    for side, line in zip(position.sides, state.lines, strict=False):
        for turn in side.track:
            _lay(line, turn, box, side.at("track"))
        _place_pawns(line, side)
    for _ in range(position.jokers):
        _take(box, JOKER.shape, position.at("jokers"))
    state.jokers[0] = position.jokers
    state.deck += [_take(box, shape, position.at("deck")) for shape in position.deck]
    state.deck += box
    return state


def _check_side_count(model: Model, sides: int, state: GameState) -> None:
    if sides > len(state.lines):
        message = f"{len(state.seats)} players make {len(state.lines)} sides, not {sides}"
        raise Problem("example", message, "set `players` in the position", model.at("sides"))


def _take(box: list[Tile], shape: str, at: Origin) -> Tile:
    """Removes a tile of this shape from `box` and returns it.

    It takes the design with the most copies left, among those with the same number of sleepers.
    """
    tiles = [tile for tile in box if tile.shape == shape]
    if not tiles:
        message = f"this position needs more {shape}s than the game has"
        raise Problem("example", message, "use fewer", at)
    alike = dict.fromkeys(tile for tile in tiles if tile.sleepers == tiles[0].sleepers)
    tile = max(alike, key=tiles.count)
    box.remove(tile)
    return tile


def _lay(line: RailLine, turn: Turn, box: list[Tile], at: Origin) -> None:
    shape = "straight" if turn == "straight" else "curve"
    if turn not in line.ways[shape]:
        why = "leaves no way to close it" if line.buffer is None else "comes after it is closed"
        message = f"tile {len(line.laid) + 1} of this track ({turn}) {why}"
        raise Problem("example", message, "left and right are as seen from the train", at)
    line.lay(_take(box, shape, at), turn)


def _place_pawns(line: RailLine, side: SidePosition) -> None:
    first, second = line.pawns[:] = side.pawns
    hint = f"count from 0, the start, to {line.end}, the end of this track"
    if max(side.pawns) > line.end:
        raise Problem("example", "a pawn stands beyond the track", hint, side.at("pawns"))
    if first == second and first not in (0, line.buffer):
        message = "only the start and the buffer hold two pawns"
        raise Problem("example", message, hint, side.at("pawns"))
    if first == second == line.buffer:
        raise Problem("example", "this side has already won", hint, side.at("pawns"))


def _play_step(step: Step, race: Race, dice: _ScriptedDice) -> None:
    move = _read_move(step)
    _play_forced(race, turn_phase(move))
    if move.action == "advance" and step.by is None and race.dice:
        move = move._replace(pips=race.dice[0])
    if turn_phase(move) == "roll" and move in race.legal:
        dice.load(step.roll or step.joker, step.at())
    try:
        race.play(move)
    except IllegalMove as error:
        hint = "change the move, or the position"
        raise Problem("example", f"this move is illegal: {error}", hint, step.at()) from None


def _read_move(step: Step) -> Move:
    actions = {
        moves.ROLL: step.roll,
        moves.PLAY_JOKER: step.joker,
        moves.advance(PAWNS.index(step.move or "A"), step.by or 0): step.move,
        moves.lay(step.lay or "left"): step.lay,
        moves.give(step.give - 1) if isinstance(step.give, int) else moves.DISCARD: step.give,
    }
    chosen = [move for move, given in actions.items() if given]
    if len(chosen) != 1 or (step.by and not step.move):
        hint = "give each step one of: roll, joker, move, lay, give; `by` goes with `move`"
        raise Problem("example", "a step holds exactly one move", hint, step.at())
    return chosen[0]


def _play_forced(race: Race, until: str) -> None:
    """Plays forced moves, stopping before a roll or a move of the phase `until`."""
    while len(race.legal) == 1:
        move = race.legal[0]
        if turn_phase(move) in ("roll", until) and move != moves.lay("straight"):
            return
        race.play(move)


def _finish(race: Race, dice: _ScriptedDice, at: Origin) -> None:
    _play_forced(race, "roll")
    if race.legal and (due := turn_phase(race.legal[0])) != "roll":
        hint = f"add a `{'move' if due == 'advance' else due}` step"
        raise Problem("example", "the example stops with a choice still to make", hint, at)
    dice.check_all_used()


def _check_claims(claims: ExpectedOutcome, race: Race, findings: Findings) -> None:
    def compare(model: Model, **found: object) -> None:
        for key, value in found.items():
            if model.given(key) and getattr(model, key) != value:
                claimed, real = as_yaml(getattr(model, key)), as_yaml(value)
                message = f"the example claims `{key}: {claimed}`, but play gives {real}"
                hint = "correct the claim and the example's text, or its moves"
                findings.error("example", message, model.at(key), hint)

    state = race.state
    _check_side_count(claims, len(claims.sides), state)
    for side, line in zip(claims.sides, state.lines, strict=False):
        compare(side, pawns=tuple(line.pawns), tiles=len(line.laid), closed=line.buffer is not None)
    lowest = list(state.deck)[-len(claims.under) :] if claims.under else []
    winner = "none" if race.winner is None else race.winner + 1
    under = tuple(tile.shape for tile in lowest)
    compare(claims, under=under, jokers=state.jokers[0], winner=winner)
