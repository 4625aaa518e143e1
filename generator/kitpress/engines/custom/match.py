"""Plays one game by a user's rules, and holds the engine to its interface."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any

from kitpress.engine import Row, Rules
from kitpress.engines.custom.engine_file import EngineFile
from kitpress.engines.custom.game_data import GameData

MAX_MOVES = 10_000


def new_game(file: EngineFile, data: GameData, players: int, chance: Random) -> Rules:
    """Returns a game that is set up."""
    game = file.rules()
    game.players, game.random, game.params = players, chance, data.params
    game._tables, game._decks = data.tables, data.decks
    game.setup()
    return game


def legal_moves(game: Rules, file: EngineFile) -> list[Any]:
    """Returns the moves of a game that is not over. Raises `Problem` if it cannot go on."""
    if not (isinstance(game.turn, int) and 0 <= game.turn < game.players):
        hint = "players count from 0: write self.turn = (self.turn + 1) % self.players"
        raise file.mistake("play", f"turn is {game.turn!r} with {game.players} players", hint)
    moves = list(game.moves() or ())
    if not moves:
        message = f"player {game.turn + 1} has no move, and the game is not over"
        raise file.mistake("moves", message, 'offer a move such as "pass", or end the game there')
    return moves


def winners_of(game: Rules, file: EngineFile) -> tuple[int, ...] | None:
    """Returns the seats of the one side that won, none for a draw, or None if play goes on."""
    result: Any = game.winners()
    if result is None:
        return None
    seats = tuple(result) if hasattr(result, "__iter__") else None
    if seats is None or not all(type(seat) is int and 0 <= seat < game.players for seat in seats):
        hint = "return None, or a list of players counted from 0, such as [0]"
        raise file.mistake("winners", f"winners returned {str(seats or result)[:60]}", hint)
    for name in ("scores", "teams"):
        if len(getattr(game, name)) not in (0, game.players):
            message = f"{name} does not have one item for each of {game.players} players"
            raise file.mistake("setup", message, f"make self.{name} a list by player")
    sides = {game.teams[seat] for seat in seats} if game.teams else set(seats)
    return seats if len(sides) == 1 else ()


def rows_in(move: object) -> Iterator[Row]:
    """Yields the cards that a move names."""
    if isinstance(move, Row):
        yield move
    elif isinstance(move, tuple | list):
        for part in move:
            yield from rows_in(part)


def describe(move: object) -> str:
    """Returns a move as `--show` prints it and as an example names it."""
    return " ".join(map(describe, move)) if isinstance(move, tuple | list) else str(move)
