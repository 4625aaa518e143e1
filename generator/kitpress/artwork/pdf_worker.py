"""Measures, renders or copies a PDF page. It is run as a script, and imports nothing of kitpress.

It reads a request as JSON, and writes JSON (the measures, in points) or a PNG or PDF file.
"""

from __future__ import annotations

import json
import sys
from ctypes import byref, c_int
from typing import Any

import pypdfium2
from pypdfium2 import raw

_GRID = 1 << 24
"""PDFium converts positions to whole numbers, so they are asked for on a fine grid."""


def _measures(page: Any) -> dict[str, object]:
    return {
        "whole": _shown_box(page, None),
        "trim": _shown_box(page, page.get_trimbox(fallback_ok=False)),
        "bleed": _shown_box(page, page.get_bleedbox(fallback_ok=False)),
    }


def _shown_box(page: Any, box: list[float] | None) -> list[float]:
    """Returns a box from the top left of the page as it is shown, or else the whole page."""
    width, height = page.get_size()
    if box:
        corners = (_shown_at(page, *box[:2]), _shown_at(page, *box[2:]))
        (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
        if right > left and bottom > top:
            return [left * width, top * height, (right - left) * width, (bottom - top) * height]
    return [0, 0, width, height]


def _shown_at(page: Any, x: float, y: float) -> list[float]:
    """Returns where a point lies on the turned and cropped page, as shares of its sides."""
    across, down = c_int(), c_int()
    raw.FPDF_PageToDevice(page, 0, 0, _GRID, _GRID, 0, x, y, byref(across), byref(down))
    return [min(1, max(0, side.value / _GRID)) for side in (across, down)]


def _write_png(page: Any, area: list[float], pixels: list[int], paper: bool) -> None:
    across, down = pixels[0] / area[2], pixels[1] / area[3]
    width, height = page.get_size()
    bitmap = pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGRA)
    bitmap.fill_rect((255, 255, 255, 255 * paper), 0, 0, *pixels)
    place = (-area[0] * across, -area[1] * down, width * across, height * down)
    flags = raw.FPDF_ANNOT | raw.FPDF_PRINTING
    raw.FPDF_RenderPageBitmap(bitmap, page, *map(round, place), 0, flags)
    image = bitmap.to_pil()
    if image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    image.save(sys.stdout.buffer, "PNG", compress_level=3)


def _answer(request: dict[str, Any]) -> dict[str, object] | None:
    try:
        document = pypdfium2.PdfDocument(request["path"])
        if not 1 <= request["page"] <= len(document):
            return {"fault": "no-page", "pages": len(document)}
        page = document[request["page"] - 1]
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        return {"fault": "locked" if locked else "damaged"}
    if "copy" in request:
        document.save(sys.stdout.buffer, flags=raw.FPDF_REMOVE_SECURITY)
        return None
    if "pixels" not in request:
        indexes = range(request["page"] - 1, len(document))[: request["most"]]
        return {"pages": len(document), "measures": [_measures(document[i]) for i in indexes]}
    _write_png(page, request["area"], request["pixels"], request["paper"])
    return None


if __name__ == "__main__" and (answer := _answer(json.load(sys.stdin))):
    json.dump(answer, sys.stdout)
