"""The layout language: a layout and a row go in, and the faces of a piece come out."""

from kitpress.layout.designs import Designs
from kitpress.layout.element import LEAST_BOARD_DPI, Element, Face, Frame
from kitpress.layout.studio import Studio

__all__ = ["LEAST_BOARD_DPI", "Designs", "Element", "Face", "Frame", "Studio"]
