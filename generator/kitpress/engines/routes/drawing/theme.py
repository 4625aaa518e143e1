"""The colours, symbols and lettering that every drawing of one kit shares."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import TYPE_CHECKING

from kitpress.content import quoted
from kitpress.engines.routes.drawing import colors
from kitpress.engines.routes.network import ANY
from kitpress.layout.unknown_icons import icon_hint
from kitpress.scene import BLACK, PT, Box, Color, Group, Matrix, Node, Point, Shared
from kitpress.text import Style

if TYPE_CHECKING:
    from kitpress.engines.routes.placement.board_geometry import BoardGeometry
    from kitpress.layout import RenderContext

NOTHING = Group(())


class Theme:
    """The colours and symbols of one kit, with helpers that draw icons and numbers."""

    def __init__(self, context: RenderContext, geometry: BoardGeometry) -> None:
        self.context, self.low_ink = context, context.options.low_ink
        self.geometry = geometry
        self.ink, self.paper, self.accent = map(context.color, ("ink", "paper", "accent"))
        self.card_colors = colors.card_colors(
            context.game, self.geometry.network, self.geometry.board
        )

    def shared(self, key: Hashable, draw: Callable[[], Node]) -> Shared:
        """Returns a node that is drawn once, and shared by every piece and figure."""
        return self.context.cached(("routes", key), lambda: Shared(draw()))

    def color(self, name: str, otherwise: str) -> Color:
        """Returns the palette's colour of this name, or `otherwise`.

        CSS colour names are not used.
        """
        return self.context.color(colors.from_palette(self.context.game, name, otherwise))

    @cached_property
    def paints(self) -> dict[str, Color]:
        grey = self.color("grey", colors.from_palette(self.context.game, "gray", colors.GREY_SPACE))
        return {ANY: grey} | {
            name: self.context.color(s.color) for name, s in self.card_colors.items()
        }

    def player(self, seat: int) -> Color:
        return self.context.color(colors.player_color(self.context.game, seat))

    def icon(self, name: str, color: Color, center: Point, size: float) -> Node:
        def draw() -> Node:
            icon = self.context.icon(name, color)
            return icon.placed(Box(0, 0, 0, 0).grown(size / 2)) if icon else NOTHING

        return Group((self.shared((name, color, size), draw),), Matrix.move(*center))

    def symbol(self, card_color: str, color: Color, center: Point, size: float) -> Node:
        name = self.card_colors[card_color].symbol if card_color != ANY else ""
        return self.icon(name, color, center, size) if name else NOTHING

    def check_symbols(self) -> None:
        context = self.context
        for _, _, symbol in self.card_colors.values():
            if symbol and context.icon(symbol, None) is None:
                hint = icon_hint(symbol, context.setup.assets.icon_names)
                message = f"there is no icon named {quoted(symbol)}"
                context.findings.error("bad-value", message, symbol.at, hint)
        used = {color for path in self.geometry.network.paths for color in path.colors}
        paints = {name: paint for name, paint in self.paints.items() if name or ANY in used}
        colors.check_symbols(self.card_colors, paints, self.geometry.board, context.findings)

    def number(self, number: int | str, center: Point, points: float, color: Color) -> Node:
        """Draws a centred number in the body font, whose digits are as tall as capitals."""
        block = self.context.typesetter.set(str(number), Style(size=points, color=color, bold=True))
        x, y = center
        return Group(
            tuple(block.nodes(x - block.width / 2, y - block.height / 2 - points * PT / 50))
        )


def readable(color: Color) -> Color:
    """Returns a colour, darkened if it would not show on white."""
    return color.mixed(BLACK, max(0, 1 - 0.58 / color.luma)) if color.luma else color
