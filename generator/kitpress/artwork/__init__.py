"""Reads a game's bitmaps, SVG drawings and PDF pages as scene nodes."""

from kitpress.artwork.image_cache import PRINT_DPI, Fit, ImageCache
from kitpress.artwork.pdf_page import split_page
from kitpress.artwork.svg.path_data import parse_path

__all__ = ["PRINT_DPI", "Fit", "ImageCache", "parse_path", "split_page"]
