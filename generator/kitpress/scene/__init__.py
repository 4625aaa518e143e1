"""Describes what is drawn, as immutable data: geometry, colours, pictures and glyph runs."""

from kitpress.scene import paths
from kitpress.scene.geometry import INCH, PT, Box, Matrix, Point, Size
from kitpress.scene.nodes import (
    Drawing,
    Encoded,
    Font,
    Glyph,
    GlyphRun,
    Group,
    Node,
    Page,
    PdfObject,
    PdfPicture,
    Picture,
    Shadow,
    Shape,
    Shared,
    Tag,
    Word,
)
from kitpress.scene.paint import BLACK, WHITE, Color, Gradient, Paint, Stroke, contrast_color
from kitpress.scene.paths import Outline
from kitpress.scene.pieces import Piece, PieceShape, Stack, trim_outline

__all__ = [
    "BLACK",
    "INCH",
    "PT",
    "WHITE",
    "Box",
    "Color",
    "Drawing",
    "Encoded",
    "Font",
    "Glyph",
    "GlyphRun",
    "Gradient",
    "Group",
    "Matrix",
    "Node",
    "Outline",
    "Page",
    "Paint",
    "PdfObject",
    "PdfPicture",
    "Picture",
    "Piece",
    "PieceShape",
    "Point",
    "Shadow",
    "Shape",
    "Shared",
    "Size",
    "Stack",
    "Stroke",
    "Tag",
    "Word",
    "contrast_color",
    "paths",
    "trim_outline",
]  # fmt: skip
