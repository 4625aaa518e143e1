"""Reads a game's PNG, JPEG and SVG pictures as scene nodes."""

from kitpress.artwork.image_cache import PRINT_DPI, Fit, ImageCache
from kitpress.artwork.svg.path_data import parse_path

__all__ = ["PRINT_DPI", "Fit", "ImageCache", "parse_path"]
