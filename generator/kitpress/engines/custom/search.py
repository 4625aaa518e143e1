"""The search bot: tries each move in many imagined games, and never sees what is hidden."""

from __future__ import annotations

from copy import deepcopy
from random import Random
from typing import Any

from kitpress.engine import Row, Rules
from kitpress.engines.custom.engine_file import EngineFile
from kitpress.engines.custom.match import describe, legal_moves, winners_of

PLAYOUTS = 120
"""For one decision, shared among its moves."""
_MAX_TRIED = 60
_MAX_DEPTH = 400


def best_move(game: Rules, moves: list[Any], chance: Random, file: EngineFile) -> Any:
    """Returns the move after which random play most often wins."""
    if len(moves) == 1:
        return moves[0]
    player = game.turn
    tried = chance.sample(range(len(moves)), min(len(moves), _MAX_TRIED))
    values = dict.fromkeys(tried, 0.0)
    for _ in range(PLAYOUTS // len(tried)):
        imagined = _redealt(game, player, chance, file)
        if describe(legal_moves(imagined, file)) != describe(moves):
            message = f"the moves of player {player + 1} depend on what is hidden from them"
            hint = "leave their own cards out of `hidden`, or name a hidden card by its position"
            raise file.mistake("hidden", message, hint)
        for index in tried:
            copy = _copy(imagined, chance)
            copy.play(legal_moves(copy, file)[index])
            values[index] += _playout(copy, player, chance, file)
    return moves[max(values, key=values.__getitem__)]


def _copy(game: Rules, chance: Random) -> Rules:
    """Returns a game of its own, whose luck comes from `chance` and tells nothing of the real."""
    shared = {id(each): each for each in (game.params, game._tables, game._decks)}
    return deepcopy(game, {**shared, id(game.random): chance})


def _redealt(game: Rules, player: int, chance: Random, file: EngineFile) -> Rules:
    """Returns a copy in which all that a player cannot see is dealt again.

    Each place gets a card of the same table as before, since its back shows that much.
    """
    copy = _copy(game, chance)
    lists = list({id(each): each for each in copy.hidden(player)}.values())
    own = {id(each) for each in copy.hidden(player)}
    if not all(isinstance(each, list) and id(each) in own for each in lists):
        hint = "return [self.pile, self.hands[1]], and not copies, sums or single cards"
        raise file.mistake("hidden", "hidden must return lists that the game itself holds", hint)
    pools: dict[str, list[Any]] = {}
    for item in (item for each in lists for item in each):
        pools.setdefault(_kind(item), []).append(item)
    for _, pool in sorted(pools.items()):
        # Sorted first, so that the deal does not depend on where the cards really are.
        pool.sort(key=lambda item: item._index if isinstance(item, Row) else repr(item))
        chance.shuffle(pool)
    for each in lists:
        each[:] = [pools[_kind(item)].pop() for item in each]
    return copy


def _kind(item: object) -> str:
    return str(item._table) if isinstance(item, Row) else type(item).__name__


def _playout(game: Rules, player: int, chance: Random, file: EngineFile) -> float:
    """Plays on at random. Returns 1 for a win and 0 for a loss, and a little more for a lead."""
    for _ in range(_MAX_DEPTH):
        if (winners := winners_of(game, file)) is not None:
            break
        game.play(chance.choice(legal_moves(game, file)))
    value = float(player in winners) if winners else 1 / game.players
    if len(game.scores) > 1:
        lead = game.scores[player] - max(s for p, s in enumerate(game.scores) if p != player)
        value += 0.2 * lead / (abs(lead) + 5)
    return value
