"""Draws the parts of a rulebook that the game's theme gives."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitpress.content import Scalar
from kitpress.layout import draw_layout
from kitpress.scene import Box, Node, Size

if TYPE_CHECKING:
    from kitpress.layout import RenderContext


def draw_ornament(context: RenderContext, part: str, box: Box, scale: float = 1) -> list[Node]:
    """Draws a theme's layout in a box, enlarged by `scale`. A game with no theme has none."""
    if not context.game.theme:
        return []
    layout = Scalar("rules-part", context.game.at("theme"))
    size = Size(box.width / scale, box.height / scale)
    return [draw_layout(context, layout, size, {"part": part}).placed(box)]
