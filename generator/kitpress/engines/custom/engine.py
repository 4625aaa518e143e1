"""`CustomEngine`: gives a user's rules of play the checks, examples and bots of any engine."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import Any

from kitpress.content import Game, MappingNode, quoted
from kitpress.engine import Row, Rules
from kitpress.engines.custom.engine_file import EngineFile
from kitpress.engines.custom.examples import Script, play_example
from kitpress.engines.custom.game_data import game_data
from kitpress.engines.custom.match import rows_in
from kitpress.engines.custom.search import best_move
from kitpress.engines.custom.simulation import CustomSimulation
from kitpress.engines.example_script import read_script
from kitpress.engines.interface import Engine, Setup
from kitpress.findings import Findings, Problem
from kitpress.layout import Renderer
from kitpress.rulebook.inventory import outlined
from kitpress.scene import Drawing, arrange

TRIAL_GAMES = 200
"""How many random games a check plays."""
_MAX_PICTURED = 6


class CustomEngine(Engine):
    def __init__(self, game: Game, findings: Findings, path: Path) -> None:
        super().__init__(game, findings)
        self._simulation = CustomSimulation(EngineFile(path, game.folder.root), game_data(game))
        self._summary = ""

    def check(self, findings: Findings) -> None:
        """Plays random games with each number of players. All must end, and use every card."""
        if findings.failed:
            return  # The engine would stumble on the rows that were left out.
        simulation, players = self._simulation, self.game.players
        offered: set[Row] = set()
        searched: set[int] = set()

        def watch(game: Rules, moves: list[Any], move: object) -> None:
            offered.update(rows_in(moves))
            if game.players not in searched and len(moves) > 1:
                # One search shows most mistakes in `hidden`.
                searched.add(game.players)
                best_move(game, moves, Random(0), simulation.file)

        lengths = []
        for number in range(TRIAL_GAMES):
            setup = Setup(("random",) * (players.min + number % (players.max - players.min + 1)))
            lengths.append(sum(simulation.play_watched(setup, Random(number), watch).turns))
        self._report_unplayable(offered, findings)
        self._summary = (
            f"{TRIAL_GAMES} random games all ended, in {min(lengths)} to {max(lengths)} moves"
        )

    def _report_unplayable(self, offered: set[Row], findings: Findings) -> None:
        """Warns of the cards that no move named, in the decks whose other cards are played."""
        data = self._simulation.data
        for name in sorted({row._table for row in offered}):
            for row in dict.fromkeys(row for row in data.decks[name] if row not in offered):
                message = (
                    f"{quoted(str(row))} could not be played once in {TRIAL_GAMES} random games"
                )
                hint = "check its values and the engine's `moves`; if it is rare, accept this"
                findings.warning("never-played", message, data.origins[name][row._index], hint)

    def summary(self) -> str:
        return self._summary

    def simulation(self) -> CustomSimulation:
        return self._simulation

    def example(self, script: MappingNode, renderer: Renderer) -> Drawing | None:
        """Plays an example, and draws the cards that its moves name."""
        findings, players = renderer.context.findings, self.game.players
        bound = read_script(Script, script, self.game.folder, findings)
        if bound is None or not self._summary:
            return None
        count = players.min if bound.players is None else bound.players
        if not players.min <= count <= players.max:
            message, hint = f"this game is not for {count} players", "change `players`"
            raise Problem("example", message, hint, bound.at("players"))
        played = play_example(bound, count, self._simulation)
        pictured = [row for row in played if row._table in renderer.components][:_MAX_PICTURED]
        faces = [
            outlined(renderer.face(row._table, row._index), renderer.components[row._table])
            for row in pictured
        ]
        return arrange.row(faces, gap=4) if faces else None
