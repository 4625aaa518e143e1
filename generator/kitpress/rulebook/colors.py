"""Chooses the rulebook's colours from the game's palette, keeping them legible on white."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from kitpress.scene import BLACK, WHITE, Color

if TYPE_CHECKING:
    from kitpress.layout import RenderContext


class RulebookColors(NamedTuple):
    ink: Color
    accent: Color
    panel: Color
    """The background of notes and examples."""
    rule: Color

    @property
    def muted(self) -> Color:
        return self.ink.mixed(WHITE, 0.22)


def rulebook_colors(context: RenderContext) -> RulebookColors:
    accent, paper = _darkened(context.color("accent"), 0.4), context.color("paper")
    panel = paper if 0.9 < paper.luma < 0.98 else accent.mixed(WHITE, 0.93)
    return RulebookColors(
        _darkened(context.color("ink"), 0.25),
        accent,
        WHITE if context.options.low_ink else panel,
        accent.mixed(WHITE, 0.65),
    )


def _darkened(color: Color, luma: float) -> Color:
    return color.mixed(BLACK, 1 - luma / color.luma) if color.luma > luma else color
