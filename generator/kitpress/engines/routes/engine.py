"""The `Engine` class of the routes engine. Its drawing and bots are imported on first use."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from kitpress.engines.interface import Engine, Simulation
from kitpress.engines.routes import checks
from kitpress.engines.routes.facts import facts_of, summary_of
from kitpress.engines.routes.model import Board, Sections
from kitpress.engines.routes.play import cards, state
from kitpress.engines.routes.resolve import all_rows_read, resolve
from kitpress.engines.routes.standard_rules import standard

if TYPE_CHECKING:
    from kitpress.content import Component, Game, MappingNode, Value
    from kitpress.engines.routes.placement.board_geometry import BoardGeometry
    from kitpress.findings import Findings
    from kitpress.import_base.engine_importer import EngineImporter
    from kitpress.layout import ElementFactory, Renderer
    from kitpress.scene import Drawing


class RoutesEngine(Engine):
    sections = Sections

    def __init__(self, game: Game, findings: Findings) -> None:
        super().__init__(game, findings)
        self.network = resolve(game.sections, findings)
        self.board: Board = game.sections.board
        self.loaded_completely = (
            self.network.loaded_completely
            and all_rows_read(game.sections, "places", "tickets", "roles")
            and len(self.network.tickets) == len(game.sections.tickets)
        )
        self._findings = findings

    @classmethod
    def importer(cls) -> EngineImporter:
        from kitpress.engines.routes.importer.import_map import IMPORTER

        return IMPORTER

    @cached_property
    def geometry(self) -> BoardGeometry:
        """Returns the board's geometry. Its problems are reported on the first call."""
        from kitpress.engines.routes.placement.board_geometry import build_geometry

        return build_geometry(self.network, self.board, self._findings)

    def check(self, findings: Findings) -> None:
        checks.check(self.game, self.network, findings)

    def facts(self) -> Mapping[str, object]:
        return facts_of(self.network, self.game.box)

    def summary(self) -> str:
        return summary_of(self.facts())

    def placeholders(self) -> Mapping[str, object]:
        return {
            "starting_hand": state.STARTING_HAND,
            "face_up": cards.FACE_UP,
            "row_locomotives": cards.ROW_LOCOMOTIVES,
            "last_trains": state.LAST_TRAINS,
            "tunnel_cards": state.TUNNEL_CARDS,
            "tickets_at_start": self.network.params.tickets_at_start,
            **{f"place.{place.id}": place.name for place in self.network.places},
            **{f"role.{role.id}": role.name for role in self.network.roles},
        }

    def components(self) -> Mapping[str, Component]:
        from kitpress.engines.routes import drawing

        return drawing.components(self.game, self.geometry)

    def elements(self) -> Mapping[str, ElementFactory]:
        from kitpress.engines.routes import drawing

        types = drawing.ELEMENTS.items()
        return {name: partial(model, _geometry=self.geometry) for name, model in types}

    def figure(self, name: str, renderer: Renderer) -> Drawing | None:
        from kitpress.engines.routes import drawing

        return drawing.figure(name, renderer, self.geometry)

    def needs(self) -> Sequence[Value]:
        return standard("needs", self.game, self.network)

    def standard_rules(self) -> Value:
        return standard("sections", self.game, self.network)

    def table(self, name: str, renderer: Renderer) -> Sequence[Sequence[str]] | None:
        if name != "scores":
            return None
        rows = [(str(length), str(points)) for length, points in self.geometry.scores if length]
        return [
            (renderer.context.translator.own("Spaces"), renderer.context.translator.own("Points")),
            *rows,
        ]

    def example(self, script: MappingNode, renderer: Renderer) -> Drawing | None:
        from kitpress.engines.routes import drawing
        from kitpress.engines.routes.examples import play_example

        if not self.loaded_completely:  # It may well name what was left out.
            return None
        result = play_example(script, self.game, self.network, renderer.context.findings)
        return drawing.example(result, renderer.context, self.geometry) if result else None

    def simulation(self) -> Simulation:
        from kitpress.engines.routes.analysis import HeatMapGeometry
        from kitpress.engines.routes.placement.curves import samples
        from kitpress.engines.routes.simulation import RoutesSimulation

        network, geometry = self.network, self.geometry
        if not geometry.places:  # It could not be laid out, an error that stops play.
            return RoutesSimulation(network, HeatMapGeometry([], []))
        points = [geometry.layout.places[place.id] for place in network.places]
        curves = (geometry.tracks[route.paths[0].index].curve for route in network.routes)
        lines = [[pose[:2] for pose in samples(curve, 10)] for curve in curves]
        return RoutesSimulation(network, HeatMapGeometry(points, lines))
