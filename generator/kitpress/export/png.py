"""Exports a scene as PNG. It is rendered from PDF, so that both formats look the same."""

from __future__ import annotations

import io
import zlib

from kitpress.export.pdf.encoder import Encoder
from kitpress.scene import INCH, Box, Node


def to_png(
    node: Node, box: Box, pixels: tuple[int, int], encoder: Encoder, *, transparent: bool = False
) -> bytes:
    """Returns a PNG file that records its resolution, so that it prints at true size."""
    image = encoder.rasterise(node, box, pixels, transparent=transparent)
    # Whole pixels seldom divide a length exactly, and a print service expects a round 300.
    dpi = round(max(pixels) * INCH / max(box.size)) or 1
    file = io.BytesIO()
    # Compressing only runs of bytes is a third quicker, and the file is about as small.
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3, compress_type=zlib.Z_RLE)
    return file.getvalue()
