"""Lists what the players need besides the kit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitpress.content import MappingNode, Model, Value, bind, fields, keyed, origin
from kitpress.rulebook.source import RulebookSource
from kitpress.rulebook.translate_text import translate_markup

if TYPE_CHECKING:
    from kitpress.layout import Renderer


@keyed
class _Need(Model):
    text: Value
    unless: tuple[str, ...] = ()


def needs(renderer: Renderer, engine: RulebookSource | None) -> list[str]:
    """Returns what players need besides the kit, as translated markup."""
    lines = []
    for line in written_needs(renderer, engine or RulebookSource()):
        with renderer.context.findings.catching(line.at):
            lines.append(translate_markup(renderer.context, line, "rule"))
    return lines


def written_needs(renderer: Renderer, engine: RulebookSource) -> Sequence[Value]:
    """Returns the needs as written, except those that this kit prints a substitute for."""
    context, lines = renderer.context, []
    printed = {name for name, each in renderer.components.items() if not each.optional}
    for line in context.game.needs or engine.needs():
        if not (isinstance(line, MappingNode) and line.keys() & fields(_Need)):
            lines.append(line)
        elif need := bind(_Need, line, context.game.folder, context.findings):
            for name in () if line.at.built_in else need.unless:
                with context.findings.catching(origin(name, need.at("unless"))):
                    renderer.component(name)
            if not need.unless or set(need.unless).difference(printed, context.options.added):
                lines.append(need.text)
    return lines
