"""The rules of play. A turn reads top to bottom; each `yield` waits for a player's choice."""

from __future__ import annotations

from collections.abc import Generator
from itertools import count

from kitpress.engines.loop.circuits import Supply, can_close
from kitpress.engines.loop.moves import (
    DISCARD,
    PLAY_JOKER,
    ROLL,
    Event,
    Handled,
    IllegalMove,
    Move,
    Moved,
    Rolled,
    advance,
    advances,
    give,
    lay,
)
from kitpress.engines.loop.refusals import refusal
from kitpress.engines.loop.state import JOKER, Dice, Line, Table, Tile

JOKER_ROLLS = 3

DRAW_EFFORT = 300
"""Tiles tried in proving a draw. Play goes on while it is unproved; as the deck runs out, the
proof only gets shorter."""

Choices = tuple[Move, ...]
Steps = Generator[Choices, Move, None]


class Race:
    """A game from a position. `legal` holds the moves open to `chooser`; none once it is over."""

    def __init__(self, table: Table, dice: Dice, log: list[Event] | None = None) -> None:
        self.table, self.log = table, log
        self._die = dice.die
        self.round = self.player = self.chooser = 0
        self.winner: int | None = None
        """The side that has won."""
        self.gifts = [0] * len(table.lines)
        self.jokers_played = [0] * len(table.lines)
        self.dice: tuple[int, ...] = ()
        self.moving = (0, 0)
        """The pawn for which tiles are being drawn, and its die."""
        self.tile: Tile | None = None
        """The tile that is drawn and not yet placed."""
        self.joker_in_play = False
        self._steps = self._rounds()
        self.legal: Choices = next(self._steps)

    def play(self, move: Move) -> None:
        if move not in self.legal:
            raise IllegalMove(refusal(move, self.legal, self.tile))
        self.legal = self._steps.send(move)

    def _rounds(self) -> Steps:
        for self.round in count(1):
            for player, (side, pawns) in enumerate(self.table.seats):
                line = self.table.lines[side]
                if line.buffer is not None:
                    pawns = _travelling(line, pawns)
                if pawns:
                    self.player = self.chooser = player
                    yield from self._turn(side, pawns)
                    if line.pawns[0] == line.pawns[1] == line.buffer:
                        self.winner = side
                        yield ()
            if self._stalemate():
                yield ()

    def _turn(self, side: int, pawns: tuple[int, ...]) -> Steps:
        move = yield (ROLL, PLAY_JOKER) if self.table.jokers[self.player] else (ROLL,)
        if move.action == "joker":
            yield from self._joker(side, pawns)
        elif len(pawns) == 1:
            move = yield advances(pawns, self._roll((self._die(),)))
            yield from self._advance(side, move.pawn, move.pips)
        else:
            first, second = self._roll((self._die(), self._die()))
            table = self.table
            bound = table.rules.fair_five and len(table.seats) > len(table.lines)
            move = yield (advance(0, first),) if bound else advances(pawns, self.dice)
            yield from self._advance(side, move.pawn, move.pips)
            yield from self._advance(side, 1 - move.pawn, first + second - move.pips)

    def _joker(self, side: int, pawns: tuple[int, ...]) -> Steps:
        self.table.jokers[self.player] -= 1
        self.jokers_played[side] += 1
        self.joker_in_play = True
        for _ in range(JOKER_ROLLS):
            if pawns := _travelling(self.table.lines[side], pawns):
                move = yield advances(pawns, self._roll((self._die(),)))
                yield from self._advance(side, move.pawn, move.pips)
        self.joker_in_play = False
        self.table.deck.append(JOKER)

    def _roll(self, dice: tuple[int, ...]) -> tuple[int, ...]:
        self.dice = dice
        if self.log is not None:
            self.log.append(Rolled(self.player, dice, self.joker_in_play))
        return dice

    def _advance(self, side: int, pawn: int, pips: int) -> Steps:
        line = self.table.lines[side]
        stood = line.pawns[pawn]
        while line.buffer is None and stood + pips > line.end and (tile := self._draw(side)):
            self.moving = (pawn, pips)
            if line.ways[tile.shape]:
                yield from self._lay(side, tile)
                self._note(Handled("laid", side, tile))
                continue
            move = yield (*map(give, self._takers(side, tile)), DISCARD)
            if move.action == "give":
                yield from self._give(side, move.side, tile)
                return
            self.tile = None
            self.table.deck.append(tile)
            self._note(Handled("discarded", side, tile))
            break
        line.advance(pawn, pips)
        if self.log is not None:
            self.log.append(Moved(side, pawn, stood, line.pawns[pawn]))

    def _draw(self, side: int) -> Tile | None:
        deck = self.table.deck
        while deck and deck[0] == JOKER:
            self._note(Handled("kept", side, deck.popleft()))
            self.table.jokers[self.player] += 1
        self.tile = deck.popleft() if deck else None
        return self.tile

    def _lay(self, side: int, tile: Tile) -> Steps:
        line = self.table.lines[side]
        move = yield tuple(map(lay, line.ways[tile.shape]))
        line.lay(tile, move.turn)
        self.tile = None

    def _takers(self, giver: int, tile: Tile) -> list[int]:
        lines = enumerate(self.table.lines)
        return [side for side, line in lines if side != giver and line.ways[tile.shape]]

    def _give(self, giver: int, taker: int, tile: Tile) -> Steps:
        self.gifts[giver] += 1
        self.chooser = taker  # The first seat of each side has that side's number.
        yield from self._lay(taker, tile)
        self.chooser = self.player
        self._note(Handled("given", taker, tile))
        line, (pawn, pips) = self.table.lines[giver], self.moving
        stood = line.pawns[pawn]
        returned = line.retreat(pawn, pips)
        self._note(Moved(giver, pawn, stood, line.pawns[pawn]))
        if returned:
            self.table.deck.append(returned)
            self._note(Handled("returned", giver, returned))

    def _stalemate(self) -> bool:
        lines = self.table.lines
        for line in lines:
            if line.buffer is not None:
                return False
        grid, supply = self.table.rules.grid, Supply.of(self.table.deck)
        return not any(can_close(grid, line.head, supply, DRAW_EFFORT) for line in lines)

    def _note(self, event: Event) -> None:
        if self.log is not None:
            self.log.append(event)


def _travelling(line: Line, pawns: tuple[int, ...]) -> tuple[int, ...]:
    if line.buffer not in line.pawns:
        return pawns
    return tuple([pawn for pawn in pawns if line.pawns[pawn] != line.buffer])
