"""The `Engine` class of the loop engine. Its drawing and bots are imported on first use."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from kitpress.content import MappingNode, Phrase, SequenceNode, Value
from kitpress.engines.example_script import read_script
from kitpress.engines.interface import Engine
from kitpress.engines.loop import resolve
from kitpress.engines.loop.circuits import CircuitStats, circuit_stats
from kitpress.engines.loop.model import Sections
from kitpress.engines.loop.state import MAX_SIDES
from kitpress.engines.wording import counted

if TYPE_CHECKING:
    from kitpress.content import Component, Game
    from kitpress.engines.interface import Simulation
    from kitpress.engines.loop.drawing.dimensions import Dimensions
    from kitpress.findings import Findings
    from kitpress.layout import ElementFactory, Renderer
    from kitpress.scene import Drawing


class LoopEngine(Engine):
    sections = Sections

    def __init__(self, game: Game, findings: Findings) -> None:
        super().__init__(game, findings)
        self.seatings = resolve.player_counts(game)
        self.sides = resolve.resolve_sides(game, findings)
        self.designs = resolve.resolve_designs(game)
        self.rules = resolve.resolve_rules(game, self.designs, findings)
        self.jokers: int = game.params["jokers"]
        self.loaded_completely = self.rules is not None and resolve.has_every_tile(game)

    @cached_property
    def circuits(self) -> CircuitStats | None:
        return circuit_stats(self.rules.grid) if self.rules else None

    @cached_property
    def dimensions(self) -> Dimensions:
        from kitpress.engines.loop.drawing.dimensions import dimensions_of

        return dimensions_of(self.game, self.rules)

    def check(self, findings: Findings) -> None:
        from kitpress.engines.loop import checks
        from kitpress.engines.loop.drawing.dimensions import check_sizes

        checks.check_players(self.game.players, findings)
        check_sizes(self.game, self.dimensions, findings)
        if self.rules is None:
            return
        sections = self.game.sections
        if self.circuits is None:
            checks.report_unclosable(self.rules.grid, sections.board, findings)
        elif self.loaded_completely:
            checks.check_tiles(self.rules, self.circuits, sections, self.seatings, findings)

    def facts(self) -> Mapping[str, object]:
        tiles = {
            f"{shape}s": sum(row.count for row in self.designs if row.shape == shape)
            for shape in ("curve", "straight")
        }
        if (found := self.circuits) is None:
            return {**tiles, "circuits": 0} if self.rules else tiles
        return {
            **tiles,
            "circuits": found.circuits,
            "shortest_circuit": found.shortest,
            "longest_circuit": found.longest,
            **({} if found.complete else {"at_least": ["circuits", "longest_circuit"]}),
        }

    def summary(self) -> str:
        if (found := self.circuits) is None:
            return "0 circuits" if self.rules else ""
        bound = "" if found.complete else "at least "
        return (
            f"{bound}{counted(found.circuits, 'circuit')}; the shortest takes "
            f"{counted(found.shortest, 'tile')}, and the longest {bound}{found.longest}"
        )

    def placeholders(self) -> Mapping[str, object]:
        # A board with no circuit is reported once, and not again by each sentence that counts them.
        uncounted = () if self.circuits else ("circuits", "shortest_circuit", "longest_circuit")
        return {
            **dict.fromkeys(uncounted, 0),
            **{f"sleepers.{row.shape}": row.sleepers for row in reversed(self.designs)},
            **{f"side.{s.id}": Phrase(s.name, s.at("name"), "label") for s in self.sides},
        }

    def components(self) -> Mapping[str, Component]:
        from kitpress.engines.loop.drawing.components import components

        return components(self)

    def elements(self) -> Mapping[str, ElementFactory]:
        from kitpress.engines.loop.drawing.elements import GridElement, Rails

        return {"grid": partial(GridElement, _loop=self), "rails": Rails}

    def needs(self) -> Sequence[Value]:
        needs = resolve.template("needs")
        assert isinstance(needs, SequenceNode)
        return needs

    def standard_rules(self) -> Value | None:
        if not self.designs:
            return None
        sections = resolve.template("rules")
        assert isinstance(sections, MappingNode)
        applies = {
            "gifts": len(self.sides) > 1,
            "jokers": self.jokers > 0,
            "teams": self.seatings[-1] > MAX_SIDES,
            "five": 5 in self.seatings,
        }
        chosen = [section for name, section in sections.items() if applies.get(name, True)]
        return SequenceNode(chosen, sections.at)

    def figure(self, name: str, renderer: Renderer) -> Drawing | None:
        from kitpress.engines.loop.drawing import figures

        return figures.setup(self, renderer) if name == "setup" else None

    def example(self, script: MappingNode, renderer: Renderer) -> Drawing | None:
        from kitpress.engines.loop.drawing import figures
        from kitpress.engines.loop.examples import Script, play_example

        bound = read_script(Script, script, self.game.folder, renderer.context.findings)
        if (
            bound is None
            or not self.loaded_completely
            or self.rules is None
            or self.circuits is None
        ):
            return None
        rules = replace(self.rules, jokers=self.jokers)
        played = play_example(bound, rules, self.seatings, renderer.context.findings)
        return figures.example(played, len(bound.position.sides), self, renderer)

    def simulation(self) -> Simulation | None:
        from kitpress.engines.loop.simulation import LoopSimulation

        return LoopSimulation(self.rules, self.jokers) if self.rules else None
