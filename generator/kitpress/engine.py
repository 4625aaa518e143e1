"""The public interface for a game's own engine: subclass `Rules`, and run it with `--engine`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NoReturn, Self

from kitpress.findings import did_you_mean

__all__ = ["Row", "Rules"]


class Row:
    """A row of a table, such as a card. Its columns are attributes, and cannot be changed.

    A column of figures holds numbers, and any other holds text. Copies of a card are one object.
    """

    def __init__(self, _table: str, _index: int, _name: str, _cells: Mapping[str, object]) -> None:
        vars(self).update(_cells, _table=_table, _index=_index, _name=_name)

    def __getattr__(self, name: str) -> Any:
        columns = [column for column in vars(self) if not column.startswith("_")]
        raise AttributeError(f'this table has no column "{name}"; {did_you_mean(name, columns)}')

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a row cannot be changed, as every game shares it")

    def __repr__(self) -> str:
        return str(self._name)

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Rules:
    """The rules of play. An object is one game, and its attributes are that game's state.

    Players are numbered from 0. Write `setup`, `moves`, `play` and `winners`.
    """

    players: int
    """How many are playing."""
    random: Random
    """The only source of chance, so that a seed always plays the same game."""
    params: Mapping[str, Any]
    """The game's `params`."""
    turn: int = 0
    """The player who moves next. `play` changes it."""
    scores: Sequence[int] = ()
    """Each player's score, if the game has one."""
    teams: Sequence[str] = ()
    """The name of each player's team, if players win together."""
    _tables: Mapping[str, Sequence[Row]]
    _decks: Mapping[str, Sequence[Row]]

    def table(self, name: str) -> list[Row]:
        """Returns the rows of a table or a component, in order, once each."""
        return _find(self._tables, name)

    def deck(self, name: str) -> list[Row]:
        """Returns every copy of every row of a table or a component, shuffled."""
        cards = _find(self._decks, name)
        self.random.shuffle(cards)
        return cards

    def setup(self) -> None:
        """Prepares a new game."""
        raise NotImplementedError

    def moves(self) -> Iterable[Any]:
        """Returns the legal moves of the player whose turn it is: rows, numbers, text or tuples."""
        raise NotImplementedError

    def play(self, move: Any) -> None:
        """Makes one of those moves."""
        raise NotImplementedError

    def winners(self) -> Iterable[int] | None:
        """Returns None while the game goes on, and then the players who won. A tie is a draw."""
        raise NotImplementedError

    def hidden(self, player: int) -> Iterable[list[Any]]:
        """Returns the game's own lists that this player cannot see into, such as the deck."""
        return ()


def _find(tables: Mapping[str, Sequence[Row]], name: str) -> list[Row]:
    if name not in tables:
        raise LookupError(f'this game has no table "{name}"; {did_you_mean(name, tables)}')
    return list(tables[name])
