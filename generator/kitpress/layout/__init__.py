"""The layout language: draws the faces of a piece from a layout and a row."""

from kitpress.layout.component_renderer import RenderedPiece
from kitpress.layout.context import ElementFactory, RenderContext, RenderOptions
from kitpress.layout.element import Element
from kitpress.layout.frame import MIN_BOARD_DPI, Frame
from kitpress.layout.renderer import Renderer, draw_layout, make_context

__all__ = [
    "MIN_BOARD_DPI", "Element", "ElementFactory", "Frame", "RenderContext", "RenderOptions",
    "RenderedPiece", "Renderer", "draw_layout", "make_context",
]  # fmt: skip
