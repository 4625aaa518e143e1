"""Plays a worked example by a user's rules, and checks what it claims."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from random import Random

from kitpress.content import Model, Value, fold, keyed, origin, quoted
from kitpress.engine import Row, Rules
from kitpress.engines.custom.game_data import to_python
from kitpress.engines.custom.match import describe, legal_moves, new_game, rows_in, winners_of
from kitpress.engines.custom.simulation import CustomSimulation
from kitpress.findings import Origin, Problem, did_you_mean


@keyed
class Script(Model):
    """The keys of a worked example. `position` and `outcome` name the game's attributes."""

    players: int | None = None
    position: Mapping[str, Value] = field(default_factory=dict)
    moves: tuple[str, ...] = ()
    outcome: Mapping[str, Value] = field(default_factory=dict)


def play_example(script: Script, players: int, simulation: CustomSimulation) -> list[Row]:
    """Returns the cards that were played. Raises `Problem` for the first claim that is wrong."""
    file, played = simulation.file, list[Row]()
    rows = {fold(str(row)): row for table in simulation.data.tables.values() for row in table}
    with file.reporting():
        game = new_game(file, simulation.data, players, Random(0))
        for name, value in script.position.items():
            _attribute(game, name, value.at)
            setattr(game, name, _with_rows(to_python(value), rows))
        for written in script.moves:
            at = origin(written, script.at("moves"))
            if winners_of(game, file) is not None:
                raise Problem("example", "the game is over before this move", "remove it", at)
            legal = {fold(describe(move)): move for move in legal_moves(game, file)}
            if fold(written) not in legal:
                message = f"player {game.turn + 1} cannot play {quoted(written)}"
                hint = "the moves are: " + ", ".join(map(describe, list(legal.values())[:20]))
                raise Problem("example", message, hint, at)
            played += rows_in(legal[fold(written)])
            game.play(legal[fold(written)])
        for name, value in script.outcome.items():
            found = _attribute(game, name, value.at)
            found = _written(found() if callable(found) else found)
            if fold(found) != fold(_written(to_python(value))):
                message = f"{name} is {found[:200]} after these moves"
                raise Problem("example", message, "correct the example or its text", value.at)
    return played


def _attribute(game: Rules, name: str, at: Origin) -> object:
    known = [each for each in dir(game) if not each.startswith("_")]
    if name not in known:
        message = f"the engine has no attribute {quoted(name)}"
        raise Problem("example", message, did_you_mean(name, known), origin(name, at))
    return getattr(game, name)


def _with_rows(value: object, rows: Mapping[str, Row]) -> object:
    """Returns the value with each card's name replaced by the card."""
    if isinstance(value, dict):
        return {key: _with_rows(inner, rows) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_rows(inner, rows) for inner in value]
    return rows.get(fold(value), value) if isinstance(value, str) else value


def _written(value: object) -> str:
    """Returns a value as it would be written in an example."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(sorted(f"{k}: {_written(v)}" for k, v in value.items())) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_written, value)) + "]"
    return f"{value:g}" if isinstance(value, float) else str(value)
