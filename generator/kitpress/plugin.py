"""What an engine offers. An engine is found through the `kitpress.engines` entry point."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from kitpress.findings import Problem

if TYPE_CHECKING:
    from kitpress.content import Component, Entries, Game, Model, Value
    from kitpress.findings import Findings
    from kitpress.layout import Element, Studio
    from kitpress.scene import Drawing


class Engine:
    """A family of games. An instance holds one game's content; a subclass overrides what it has.

    Content that could not be read is already reported and left out, so no method may count on a
    game being complete.
    """

    sections: ClassVar[type[Model]]
    """The keys that the engine adds to `game.yaml`, `params` among them: `game.sections`."""

    def __init__(self, game: Game, findings: Findings) -> None:
        self.game = game

    def check(self, findings: Findings) -> None:
        """Reports what cannot be played, in whatever language it is printed."""

    def facts(self) -> Mapping[str, object]:
        """Figures for `check --json`. The game's `box` is held to them."""
        return {}

    def placeholders(self) -> Mapping[str, object]:
        """What rule text may name besides params and facts, such as `place.quay`."""
        return {}

    def components(self) -> Mapping[str, Component]:
        """The engine's own components, in the order of the kit."""
        return {}

    def elements(self) -> Mapping[str, type[Element]]:
        """The element types that it adds to the layout language."""
        return {}

    def needs(self) -> Sequence[Value]:
        """What players must find besides the kit, for a game that gives no `needs`."""
        return ()

    def standard_rules(self) -> Value | None:
        """The rulebook of a game that brings none."""
        return None

    def figure(self, name: str, studio: Studio) -> Drawing | None:
        """A picture for the rules, such as `setup`, or None if it has none of that name."""
        return None

    def table(self, name: str, studio: Studio) -> Sequence[Sequence[str]] | None:
        """A table for the rules, translated and headings first, or None."""
        return None

    def example(self, script: Entries, studio: Studio) -> Drawing | None:
        """Plays a worked example, reports any claim that is wrong, and draws its position."""
        raise Problem("example", "this game's engine plays no examples", "use a note", script.at)
