"""The layout language: a layout and a row go in, and the faces of a piece come out."""

from kitpress.layout.component_renderer import ComponentRenderer
from kitpress.layout.context import RenderContext
from kitpress.layout.element import MIN_BOARD_DPI, Element, Face, Frame

__all__ = ["MIN_BOARD_DPI", "ComponentRenderer", "Element", "Face", "Frame", "RenderContext"]
