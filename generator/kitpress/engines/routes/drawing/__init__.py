"""Draws the routes engine's board, cards and rulebook figures."""

from kitpress.engines.routes.drawing.component_rows import components
from kitpress.engines.routes.drawing.element_types import ELEMENTS
from kitpress.engines.routes.drawing.figures import example, figure

__all__ = ["ELEMENTS", "components", "example", "figure"]
