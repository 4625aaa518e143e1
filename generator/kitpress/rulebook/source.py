"""Defines the parts of a rulebook that a game's engine can supply."""

from __future__ import annotations

from collections.abc import Sequence

from kitpress.content import MappingNode, Value
from kitpress.layout import Renderer
from kitpress.scene import Drawing


class RulebookSource:
    """Supplies nothing, as for a game with no engine. An engine overrides what it has."""

    def needs(self) -> Sequence[Value]:
        """Returns what players need besides the kit, for a game that gives no `needs`."""
        return ()

    def standard_rules(self) -> Value | None:
        """Returns the rules for a game that has none of its own."""
        return None

    def figure(self, name: str, renderer: Renderer) -> Drawing | None:
        """Draws a figure, such as `setup`. Returns None if it has none of that name."""
        return None

    def table(self, name: str, renderer: Renderer) -> Sequence[Sequence[str]] | None:
        """Returns a table for the rules, translated and headings first, or None."""
        return None

    def example(self, script: MappingNode, renderer: Renderer) -> Drawing | None:
        """Plays a worked example, reports any claim that is wrong, and draws its position."""
        message = "no engine plays this example, so only its text prints, unchecked"
        hint = "add --engine FILE to have your own engine play it, or keep the text alone"
        renderer.context.findings.warning("ignored", message, script.at, hint)
        return None
