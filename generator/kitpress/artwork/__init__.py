"""A game's pictures, PNG, JPEG and SVG, as scene nodes."""

from kitpress.artwork.gallery import PRINT_DPI, Fit, Gallery, Placed
from kitpress.artwork.pathdata import parse_path

__all__ = ["PRINT_DPI", "Fit", "Gallery", "Placed", "parse_path"]
