"""The routes engine, as the rest of kitpress sees it. Drawing and play load on first use."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from kitpress.engines.routes.model import Board, Sections
from kitpress.engines.routes.resolving import resolve
from kitpress.plugin import Engine

if TYPE_CHECKING:
    from kitpress.content import Component, Game
    from kitpress.findings import Findings
    from kitpress.layout import Element, Studio
    from kitpress.scene import Drawing


class RoutesEngine(Engine):
    sections = Sections

    def __init__(self, game: Game, findings: Findings) -> None:
        super().__init__(game, findings)
        self.network = resolve(game.sections, findings)
        self.board: Board = game.sections.board if game.sections else Board()

    def placeholders(self) -> Mapping[str, object]:
        return {
            **{f"place.{place.id}": place.name for place in self.network.places},
            **{f"role.{role.id}": role.name for role in self.network.roles},
        }

    def components(self) -> Mapping[str, Component]:
        from kitpress.engines.routes import drawing

        return drawing.components(self)

    def elements(self) -> Mapping[str, type[Element]]:
        from kitpress.engines.routes import drawing

        return drawing.elements()

    def figure(self, name: str, studio: Studio) -> Drawing | None:
        from kitpress.engines.routes import drawing

        return drawing.figure(self, name, studio)
