"""Plays a game of the loop engine by its rules. Each `yield` waits for a player's choice."""

from __future__ import annotations

from collections.abc import Generator
from itertools import count

from kitpress.engines.loop.circuits import TileSupply, can_close
from kitpress.engines.loop.illegal_moves import why_illegal
from kitpress.engines.loop.moves import (
    DISCARD,
    PLAY_JOKER,
    ROLL,
    Event,
    IllegalMove,
    Move,
    Moved,
    Rolled,
    TileEvent,
    advance,
    advances,
    give,
    lay,
)
from kitpress.engines.loop.state import JOKER, Dice, GameState, RailLine, Tile

JOKER_ROLLS = 3

DRAW_EFFORT = 300
"""The most tiles tried in proving that a game is drawn. Without a proof, play goes on."""

Choices = tuple[Move, ...]
Steps = Generator[Choices, Move, None]


class Race:
    """A game in progress. `legal` holds the moves open to `chooser`; none once it is over."""

    def __init__(self, state: GameState, dice: Dice, log: list[Event] | None = None) -> None:
        self.state, self.log = state, log
        self._die = dice.die
        self.round = self.player = self.chooser = 0
        self.winner: int | None = None
        """The side that has won."""
        self.gifts = [0] * len(state.lines)
        self.jokers_played = [0] * len(state.lines)
        self.usable_tiles = [0] * len(state.lines)
        """How many tiles each side has drawn and laid."""
        self.first_unusable: dict[int, int] = {}
        """For each side that has drawn an unusable tile: which of its tiles that was, from 1."""
        self.dice: tuple[int, ...] = ()
        self.moving = (0, 0)
        """The pawn for which tiles are being drawn, and its die."""
        self.tile: Tile | None = None
        """The tile that is drawn and not yet placed."""
        self.joker_in_play = False
        self._steps = self._rounds()
        self.legal: Choices = next(self._steps)

    def play(self, move: Move) -> None:
        """Plays a move, or raises `IllegalMove`."""
        if move not in self.legal:
            raise IllegalMove(why_illegal(move, self.legal, self.tile))
        self.legal = self._steps.send(move)

    def _rounds(self) -> Steps:
        for self.round in count(1):
            for player, (side, pawns) in enumerate(self.state.seats):
                line = self.state.lines[side]
                if line.buffer is not None:
                    pawns = _not_home(line, pawns)
                if pawns:
                    self.player = self.chooser = player
                    yield from self._turn(side, pawns)
                    if line.pawns[0] == line.pawns[1] == line.buffer:
                        self.winner = side
                        yield ()
            if self._stalemate():
                yield ()

    def _turn(self, side: int, pawns: tuple[int, ...]) -> Steps:
        move = yield (ROLL, PLAY_JOKER) if self.state.jokers[self.player] else (ROLL,)
        if move.action == "joker":
            yield from self._joker(side, pawns)
        elif len(pawns) == 1:
            move = yield advances(pawns, self._roll((self._die(),)))
            yield from self._advance(side, move.pawn, move.pips)
        else:
            first, second = self._roll((self._die(), self._die()))
            state = self.state
            bound = state.rules.fair_five and len(state.seats) > len(state.lines)
            move = yield (advance(0, first),) if bound else advances(pawns, self.dice)
            yield from self._advance(side, move.pawn, move.pips)
            yield from self._advance(side, 1 - move.pawn, first + second - move.pips)

    def _joker(self, side: int, pawns: tuple[int, ...]) -> Steps:
        self.state.jokers[self.player] -= 1
        self.jokers_played[side] += 1
        self.joker_in_play = True
        for _ in range(JOKER_ROLLS):
            if pawns := _not_home(self.state.lines[side], pawns):
                move = yield advances(pawns, self._roll((self._die(),)))
                yield from self._advance(side, move.pawn, move.pips)
        self.joker_in_play = False
        self.state.deck.append(JOKER)

    def _roll(self, dice: tuple[int, ...]) -> tuple[int, ...]:
        self.dice = dice
        if self.log is not None:
            self.log.append(Rolled(self.player, dice, self.joker_in_play))
        return dice

    def _advance(self, side: int, pawn: int, pips: int) -> Steps:
        line = self.state.lines[side]
        stood = line.pawns[pawn]
        while line.buffer is None and stood + pips > line.end and (tile := self._draw(side)):
            self.moving = (pawn, pips)
            if line.ways[tile.shape]:
                yield from self._lay(side, tile)
                self._record(TileEvent("laid", side, tile))
                self.usable_tiles[side] += 1
                continue
            self.first_unusable.setdefault(side, self.usable_tiles[side] + 1)
            move = yield (*map(give, self._receivers(side, tile)), DISCARD)
            if move.action == "give":
                yield from self._give(side, move.side, tile)
                return
            self.tile = None
            self.state.deck.append(tile)
            self._record(TileEvent("discarded", side, tile))
            break
        line.advance(pawn, pips)
        if self.log is not None:
            self.log.append(Moved(side, pawn, stood, line.pawns[pawn]))

    def _draw(self, side: int) -> Tile | None:
        deck = self.state.deck
        while deck and deck[0] == JOKER:
            self._record(TileEvent("kept", side, deck.popleft()))
            self.state.jokers[self.player] += 1
        self.tile = deck.popleft() if deck else None
        return self.tile

    def _lay(self, side: int, tile: Tile) -> Steps:
        line = self.state.lines[side]
        move = yield tuple(map(lay, line.ways[tile.shape]))
        line.lay(tile, move.turn)
        self.tile = None

    def _receivers(self, giver: int, tile: Tile) -> list[int]:
        lines = enumerate(self.state.lines)
        return [side for side, line in lines if side != giver and line.ways[tile.shape]]

    def _give(self, giver: int, receiver: int, tile: Tile) -> Steps:
        self.gifts[giver] += 1
        self.chooser = receiver  # The first seat of each side has that side's number.
        yield from self._lay(receiver, tile)
        self.chooser = self.player
        self._record(TileEvent("given", receiver, tile))
        line, (pawn, pips) = self.state.lines[giver], self.moving
        stood = line.pawns[pawn]
        returned = line.retreat(pawn, pips)
        self._record(Moved(giver, pawn, stood, line.pawns[pawn]))
        if returned:
            self.state.deck.append(returned)
            self._record(TileEvent("returned", giver, returned))

    def _stalemate(self) -> bool:
        """Returns whether it is proved that no side can close its track."""
        lines = self.state.lines
        for line in lines:
            if line.buffer is not None:
                return False
        grid, supply = self.state.rules.grid, TileSupply.of(self.state.deck)
        return not any(can_close(grid, line.head, supply, DRAW_EFFORT) for line in lines)

    def _record(self, event: Event) -> None:
        if self.log is not None:
            self.log.append(event)


def _not_home(line: RailLine, pawns: tuple[int, ...]) -> tuple[int, ...]:
    if line.buffer not in line.pawns:
        return pawns
    return tuple([pawn for pawn in pawns if line.pawns[pawn] != line.buffer])
