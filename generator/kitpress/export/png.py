"""Pictures of a scene, rendered from its PDF so that the two cannot differ."""

from __future__ import annotations

import io
import threading
from typing import TYPE_CHECKING

from kitpress.export.pdf.writer import PdfWriter
from kitpress.scene import INCH, PT, Box, Group, Matrix, Node, Page, Size

if TYPE_CHECKING:
    from PIL.Image import Image

    from kitpress.export.pdf.encoder import Encoder

_PDFIUM = threading.Lock()
"""PDFium must not be entered by two threads at once."""


def rasterise(
    node: Node, box: Box, pixels: tuple[int, int], encoder: Encoder, *, transparent: bool = False
) -> Image:
    """The part of a node that is in `box`, at exactly this many pixels: RGB, or else RGBA."""
    import pypdfium2

    # A point of this page is a pixel, so no scale is rounded.
    size = Size(pixels[0] * PT, pixels[1] * PT)
    page = Page(Group((node,), Matrix.between(box, size.box)), size)
    file = io.BytesIO()
    writer = PdfWriter(file, encoder)
    writer.add(page, encoder.encode(page.node))
    writer.close({}, {})
    with _PDFIUM, pypdfium2.PdfDocument(file.getvalue()) as document:
        paper = (255, 255, 255, 0 if transparent else 255)
        bitmap = document[0].render(fill_color=paper, rev_byteorder=True)
        image: Image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
        bitmap.close()
    return image


def to_png(
    node: Node, box: Box, pixels: tuple[int, int], encoder: Encoder, *, transparent: bool = False
) -> bytes:
    """A PNG file that records its resolution, so that it prints at true size."""
    image = rasterise(node, box, pixels, encoder, transparent=transparent)
    # Whole pixels seldom divide a length exactly, and a print service expects a round 300.
    dpi = round(max(pixels) * INCH / max(box.size)) or 1
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
