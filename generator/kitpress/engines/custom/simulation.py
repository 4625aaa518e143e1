"""Lets bots play by a user's rules, and measures each card's effect on winning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from kitpress.engine import Row, Rules
from kitpress.engines.custom.engine_file import EngineFile
from kitpress.engines.custom.game_data import GameData
from kitpress.engines.custom.match import (
    MAX_MOVES,
    describe,
    legal_moves,
    new_game,
    rows_in,
    winners_of,
)
from kitpress.engines.custom.search import best_move
from kitpress.engines.interface import Analysis, Bars, Outcome, Rate, Setup
from kitpress.engines.simulation.statistics import percent, surely_above, surely_below

_MAX_CHARTED = 100
_MAX_REMARKS = 10

Watcher = Callable[[Rules, list[Any], Any], None]
"""Is called before each move with the game, its legal moves and the one that was chosen."""


@dataclass(frozen=True)
class CustomSimulation:
    """Plays games of one user's engine on one game's data."""

    file: EngineFile
    data: GameData

    bots = ("random", "search")
    default_bots = ("random",)
    variants = ()

    def play(self, setup: Setup, chance: Random, log: Callable[[str], None] | None) -> Outcome:
        def show(game: Rules, moves: list[Any], move: object) -> None:
            assert log
            if type(game).__str__ is not object.__str__:
                for line in str(game).splitlines():
                    log(f"    {line}")
            log(f"Player {game.turn + 1}: {describe(move)}")

        return self.play_watched(setup, chance, show if log else None)

    def play_watched(self, setup: Setup, chance: Random, watch: Watcher | None) -> Outcome:
        """Plays one game. Raises `Problem` for a mistake in the engine."""
        file, turns, played = self.file, [0] * setup.players, set[tuple[int, str, int]]()
        with file.reporting():
            game = new_game(file, self.data, setup.players, Random(chance.getrandbits(64)))
            for _ in range(MAX_MOVES):
                if (winners := winners_of(game, file)) is not None:
                    break
                moves, seat = legal_moves(game, file), game.turn
                searches = setup.bots[seat] == "search"
                move = best_move(game, moves, chance, file) if searches else chance.choice(moves)
                if watch:
                    watch(game, moves, move)
                turns[seat] += 1
                played.update((seat, row._table, row._index) for row in rows_in(move))
                game.play(move)
            else:
                message = f"a game of {setup.players} has not ended after {MAX_MOVES:,} moves"
                raise file.mistake("winners", message, "add a rule that ends every game")
            scores, teams = tuple(map(round, game.scores)), tuple(map(str, game.teams))
        counts: Counter[Hashable] = Counter()
        for seat, table, index in played:
            counts["played", table, index] += 1
            counts["won", table, index] += seat in winners
            counts["all played"] += 1
            counts["all won"] += seat in winners
        return Outcome(winners, tuple(turns), counts, scores, teams=teams)

    def analyse(self, setup: Setup, games: int, counts: Counter[Hashable]) -> Analysis:
        rates = sorted(self._rates(counts), key=lambda each: -each[1].share)
        if not rates:
            return Analysis({"cards": []})
        # A winner may well play more cards, so a card is compared with the others.
        usual = Rate(counts["all won"], counts["all played"]).share
        cards = [
            {"table": row._table, "card": str(row), "played": rate.tries, "wins": rate.hits}
            for row, rate in rates
        ]
        half = _MAX_CHARTED // 2
        charted = rates if len(rates) <= _MAX_CHARTED else rates[:half] + rates[-half:]
        note = f"How often a player who played the card won. For all cards, it is {percent(usual)}."
        bars = [(str(row), [rate]) for row, rate in charted]
        remarks = [
            f"{row} is {'strong' if rate.share > usual else 'weak'}: those who play it win "
            f"{percent(rate.share)} of their games, against {percent(usual)} for all cards."
            for row, rate in sorted(rates, key=lambda each: -abs(each[1].share - usual))
            if surely_above(rate, usual, len(rates)) or surely_below(rate, usual, len(rates))
        ]
        figures = [
            (label, f"{row} ({percent(rate.share)})")
            for label, (row, rate) in (
                ("Card with most wins", rates[0]),
                ("With fewest", rates[-1]),
            )
        ]
        chart = Bars("Wins by card", note, ["Wins"], bars, [usual])
        return Analysis({"cards": cards}, figures, [chart], remarks[:_MAX_REMARKS])

    def _rates(self, counts: Counter[Hashable]) -> Iterator[tuple[Row, Rate]]:
        for name, rows in self.data.tables.items():
            for index, row in enumerate(rows):
                if tries := counts["played", name, index]:
                    yield row, Rate(counts["won", name, index], tries)
