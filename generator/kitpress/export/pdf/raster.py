"""Renders an encoded PDF page to pixels with PDFium."""

from __future__ import annotations

import io
import tempfile
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from kitpress.artwork.bitmaps import decode_image
from kitpress.artwork.pdf_page import PdfPage
from kitpress.export.pdf.pages import EncodedPage, PdfWriter
from kitpress.export.pdf.resources import Resources
from kitpress.findings import Problem, UsageError
from kitpress.scene import PT, Encoded, Page, Size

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
    ready = EncodedPage(page, encoded, {})
    writer.add(ready, ready.compressed())
    writer.close({}, {})
    if resources.has_copies:
        return _render_isolated(file.getvalue(), page.size, transparent)
    with _PDFIUM, pypdfium2.PdfDocument(file.getvalue()) as document:
        paper = (255, 255, 255, 0 if transparent else 255)
        # In RGBA order, PDFium loses the opacity of translucent rectangles that overlap.
        bitmap = document[0].render(fill_color=paper, rev_byteorder=not transparent)
        image: Image = bitmap.to_pil()
        if not transparent:  # It shares the bitmap's memory, unless its bytes had to be reordered.
            image = image.convert("RGB")
        bitmap.close()
    return image


def _render_isolated(data: bytes, size: Size, transparent: bool) -> Image:
    """Renders a page in another process, since a stranger's drawing can hang or crash PDFium."""
    pixels = round(size.width / PT), round(size.height / PT)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "page.pdf")).write_bytes(data)
        try:
            png = PdfPage("a page of the game's PDF", path, "1").rendered(
                size.box, pixels, paper=not transparent
            )
        except Problem as problem:
            raise UsageError(f"{problem.message}; {problem.hint}") from None
    return decode_image(png).convert("RGBA" if transparent else "RGB")
