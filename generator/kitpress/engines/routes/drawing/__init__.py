"""Everything that is drawn for a game of routes."""

from kitpress.engines.routes.drawing.element_types import ELEMENTS
from kitpress.engines.routes.drawing.figures import example, figure
from kitpress.engines.routes.drawing.pieces import components

__all__ = ["ELEMENTS", "components", "example", "figure"]
