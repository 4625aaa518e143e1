"""Renders an encoded PDF page to pixels with PDFium."""

from __future__ import annotations

import io
import threading
from typing import TYPE_CHECKING

from kitpress.export.pdf.pages import PdfWriter
from kitpress.export.pdf.resources import Resources
from kitpress.scene import Encoded, Page

if TYPE_CHECKING:
    from PIL.Image import Image

_PDFIUM = threading.Lock()
"""PDFium must not be entered by two threads at once."""


def render_page(
    page: Page, encoded: Encoded, resources: Resources, *, grey: bool, transparent: bool
) -> Image:
    """Returns the page at one pixel per point: RGBA if `transparent`, and otherwise RGB."""
    import pypdfium2

    file = io.BytesIO()
    writer = PdfWriter(file, resources, grey)
    writer.add(page, encoded)
    writer.close({}, {})
    with _PDFIUM, pypdfium2.PdfDocument(file.getvalue()) as document:
        paper = (255, 255, 255, 0 if transparent else 255)
        bitmap = document[0].render(fill_color=paper, rev_byteorder=True)
        image: Image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
        bitmap.close()
    return image
