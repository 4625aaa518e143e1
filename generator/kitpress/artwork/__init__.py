"""A game's pictures, PNG, JPEG and SVG, as scene nodes."""

from kitpress.artwork.gallery import PRINT_DPI, Fit, Gallery
from kitpress.artwork.pathdata import parse_path

__all__ = ["PRINT_DPI", "Fit", "Gallery", "parse_path"]
