"""Worked examples: a position, scripted moves, and claims that the rules of play must bear out."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from kitpress.content import Between, Model
from kitpress.engines.loop import moves
from kitpress.engines.loop.grid import Turn
from kitpress.engines.loop.moves import Event, IllegalMove, Move
from kitpress.engines.loop.race import Race
from kitpress.engines.loop.refusals import stage
from kitpress.engines.loop.state import JOKER, MAX_PLAYERS, PAWNS, Line, Rules, Table, Tile
from kitpress.engines.wording import as_yaml
from kitpress.findings import Findings, Origin, Problem

Shape = Literal["curve", "straight", "joker"]
Pips = Annotated[int, Between(1, 6)]
Natural = Annotated[int, Between(0, 100_000)]
SideNumber = Annotated[int, Between(1, 3)]


@dataclass(frozen=True, kw_only=True)
class SidePosition(Model):
    track: tuple[Turn, ...] = ()
    pawns: tuple[Natural, Natural] = (0, 0)


@dataclass(frozen=True, kw_only=True)
class Position(Model):
    players: Annotated[int, Between(1, MAX_PLAYERS)] | None = None
    sides: tuple[SidePosition, ...] = ()
    deck: tuple[Shape, ...] = ()
    jokers: Annotated[int, Between(0, MAX_PLAYERS)] = 0


@dataclass(frozen=True, kw_only=True)
class Step(Model):
    roll: tuple[Pips, ...] = ()
    joker: tuple[Pips, ...] = ()
    move: Literal["A", "B"] | None = None
    by: Pips | None = None
    lay: Literal["left", "right"] | None = None
    give: SideNumber | Literal["none"] | None = None


@dataclass(frozen=True, kw_only=True)
class SideClaims(Model):
    pawns: tuple[Natural, Natural] | None = None
    tiles: Natural | None = None
    closed: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Claims(Model):
    sides: tuple[SideClaims, ...] = ()
    under: tuple[Shape, ...] = ()
    jokers: Natural | None = None
    winner: SideNumber | Literal["none"] | None = None


@dataclass(frozen=True, kw_only=True)
class Script(Model):
    position: Position = field(default_factory=Position)
    moves: tuple[Step, ...] = ()
    outcome: Claims = field(default_factory=Claims)


class Played(NamedTuple):
    before: Table
    after: Table
    events: list[Event]


def play_example(script: Script, rules: Rules, seatings: range, findings: Findings) -> Played:
    """Raises `Problem` for an impossible position or move, and reports each wrong claim."""
    players = script.position.players or seatings[0]
    if players not in seatings:
        hint = f"use {seatings[0]} to {seatings[-1]}"
        at = script.position.at("players")
        raise Problem("example", f"this game is not for {players} players", hint, at)
    dice = _Scripted()
    events: list[Event] = []
    race = Race(_arrange(script.position, rules, players), dice, events)
    for step in script.moves:
        _play_step(step, race, dice)
    if script.moves:
        _finish(race, dice, script.moves[-1].at())
    _check_claims(script.outcome, race, findings)
    return Played(_arrange(script.position, rules, players), race.table, events)


class _Scripted:
    """Dice that show what the example says."""

    def __init__(self) -> None:
        self._waiting: deque[int] = deque()
        self._at = Origin("")

    def load(self, dice: tuple[int, ...], at: Origin) -> None:
        self.check_spent()
        self._waiting, self._at = deque(dice), at

    def die(self) -> int:
        if not self._waiting:
            raise Problem("example", "this turn rolls more dice than these", "add one", self._at)
        return self._waiting.popleft()

    def check_spent(self) -> None:
        if self._waiting:
            hint = "a player with one pawn to move rolls one die"
            raise Problem("example", "this turn rolls fewer dice than these", hint, self._at)


def _arrange(position: Position, rules: Rules, players: int) -> Table:
    table = Table(rules, players, ())
    box = [*rules.tiles, *[JOKER] * min(players, rules.jokers)]
    _within(position, len(position.sides), table)
    for side, line in zip(position.sides, table.lines, strict=False):
        for turn in side.track:
            _lay(line, turn, box, side.at("track"))
        _place_pawns(line, side)
    for _ in range(position.jokers):
        _take(box, JOKER.shape, position.at("jokers"))
    table.jokers[0] = position.jokers
    table.deck += [_take(box, shape, position.at("deck")) for shape in position.deck]
    table.deck += box
    return table


def _within(model: Model, sides: int, table: Table) -> None:
    if sides > len(table.lines):
        message = f"{len(table.seats)} players make {len(table.lines)} sides, not {sides}"
        raise Problem("example", message, "set `players` in the position", model.at("sides"))


def _take(box: list[Tile], shape: str, at: Origin) -> Tile:
    """Takes the design of which most are left, so that scenery varies but sleepers do not."""
    tiles = [tile for tile in box if tile.shape == shape]
    if not tiles:
        message = f"this position needs more {shape}s than the game has"
        raise Problem("example", message, "use fewer", at)
    alike = dict.fromkeys(tile for tile in tiles if tile.sleepers == tiles[0].sleepers)
    tile = max(alike, key=tiles.count)
    box.remove(tile)
    return tile


def _lay(line: Line, turn: Turn, box: list[Tile], at: Origin) -> None:
    shape = "straight" if turn == "straight" else "curve"
    if turn not in line.ways[shape]:
        why = "leaves no way to close it" if line.buffer is None else "comes after it is closed"
        message = f"tile {len(line.laid) + 1} of this track ({turn}) {why}"
        raise Problem("example", message, "left and right are the engine driver's", at)
    line.lay(_take(box, shape, at), turn)


def _place_pawns(line: Line, side: SidePosition) -> None:
    first, second = line.pawns[:] = side.pawns
    hint = f"count from 0, the start, to {line.end}, the end of this track"
    if max(side.pawns) > line.end:
        raise Problem("example", "a pawn stands beyond the track", hint, side.at("pawns"))
    if first == second and first not in (0, line.buffer):
        message = "only the start and the buffer hold two pawns"
        raise Problem("example", message, hint, side.at("pawns"))
    if first == second == line.buffer:
        raise Problem("example", "this side has already won", hint, side.at("pawns"))


def _play_step(step: Step, race: Race, dice: _Scripted) -> None:
    move = _read_move(step)
    _play_forced(race, stage(move))
    if move.action == "advance" and step.by is None and race.dice:
        move = move._replace(pips=race.dice[0])
    if stage(move) == "roll" and move in race.legal:
        dice.load(step.roll or step.joker, step.at())
    try:
        race.play(move)
    except IllegalMove as refused:
        hint = "change the move, or the position"
        raise Problem("example", f"this move is illegal: {refused}", hint, step.at()) from None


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
    """Makes the moves that leave no choice, up to a roll or to the kind that is scripted next."""
    while len(race.legal) == 1:
        move = race.legal[0]
        if stage(move) in ("roll", until) and move != moves.lay("straight"):
            return
        race.play(move)


def _finish(race: Race, dice: _Scripted, at: Origin) -> None:
    _play_forced(race, "roll")
    if race.legal and (due := stage(race.legal[0])) != "roll":
        hint = f"add a `{'move' if due == 'advance' else due}` step"
        raise Problem("example", "the example stops with a choice still to make", hint, at)
    dice.check_spent()


def _check_claims(claims: Claims, race: Race, findings: Findings) -> None:
    def compare(model: Model, **found: object) -> None:
        for key, value in found.items():
            if model.given(key) and getattr(model, key) != value:
                claimed, real = as_yaml(getattr(model, key)), as_yaml(value)
                message = f"the example claims `{key}: {claimed}`, but play gives {real}"
                hint = "correct the claim and the example's text, or its moves"
                findings.error("example", message, model.at(key), hint)

    table = race.table
    _within(claims, len(claims.sides), table)
    for side, line in zip(claims.sides, table.lines, strict=False):
        compare(side, pawns=tuple(line.pawns), tiles=len(line.laid), closed=line.buffer is not None)
    lowest = list(table.deck)[-len(claims.under) :] if claims.under else []
    winner = "none" if race.winner is None else race.winner + 1
    under = tuple(tile.shape for tile in lowest)
    compare(claims, under=under, jokers=table.jokers[0], winner=winner)
