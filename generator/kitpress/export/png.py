"""Exports a scene as PNG. It is rendered from PDF, so that both formats look the same."""

from __future__ import annotations

import io
import zlib
from typing import TYPE_CHECKING

from kitpress.export.pdf.encoder import Encoder
from kitpress.scene import INCH, Box, Node

if TYPE_CHECKING:
    from PIL.Image import Image


def rasterise(
    node: Node, box: Box, pixels: tuple[int, int], encoder: Encoder, *, transparent: bool = False
) -> Image:
    """Returns the part of a node that is in `box`, as an image of exactly this many pixels."""
    return encoder.rasterise(node, box, pixels, transparent=transparent)


def to_png(
    node: Node, box: Box, pixels: tuple[int, int], encoder: Encoder, *, transparent: bool = False
) -> bytes:
    """Returns a PNG file that records its resolution, so that it prints at true size."""
    image = rasterise(node, box, pixels, encoder, transparent=transparent)
    # Whole pixels seldom divide a length exactly, and a print service expects a round 300.
    dpi = round(max(pixels) * INCH / max(box.size)) or 1
    file = io.BytesIO()
    # Compressing only runs of bytes is a third quicker, and the file is about as small.
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3, compress_type=zlib.Z_RLE)
    return file.getvalue()
