"""Writes a whole PDF file, with its title, language, dates and output profile."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from kitpress.export.pdf.color_spaces import CmykSpace
from kitpress.export.pdf.encoder import Encoder
from kitpress.export.pdf.pages import EncodedPage, PdfWriter
from kitpress.export.pdf.resources import (
    PdfDict,
    PdfString,
    deflated,
)
from kitpress.processes import in_threads
from kitpress.scene import Page

_FIXED_DATE = 946_684_800
"""The start of 2000, in seconds: the date of every file unless SOURCE_DATE_EPOCH gives one."""
_BATCH_BYTES, _THREAD_BYTES = 2_000_000, 300_000
"""How much of the pages is compressed together, and how much is worth another thread."""


def write_pdf(
    path: Path,
    pages: Iterable[Page],
    encoder: Encoder,
    *,
    title: str,
    language: str,
    flip: str = "",
    jobs: int = 1,
) -> None:
    """Writes pages to a file. If the encoder has an ICC profile, the file is PDF/X-1a.

    `flip` is `long` or `short` for pages to print on both sides: the edge that the paper turns on.
    """
    printing: PdfDict = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
    if flip:
        printing["Duplex"] = f"/DuplexFlip{flip.title()}Edge"
    catalog: PdfDict = {
        "Lang": PdfString(language),
        "ViewerPreferences": printing,
    }
    date = PdfString(_date())
    info: PdfDict = {
        "Title": PdfString(title or Path(path).stem),
        "Creator": PdfString("kitpress"),
        "Producer": PdfString("kitpress, with ReportLab"),
        "CreationDate": date,
        "ModDate": date,
    }
    if encoder.cmyk:
        # PDF/X-1a is PDF 1.4, but PrintScaling needs 1.6 and Duplex 1.7.
        del catalog["ViewerPreferences"]
        catalog["OutputIntents"] = [_output_intent(encoder.cmyk)]
        info |= {"GTS_PDFXVersion": PdfString("PDF/X-1a:2003"), "Trapped": "/False"}
    with Path(path).open("wb") as file:
        writer = PdfWriter(file, encoder.resources, encoder.grey, "1.4" if encoder.cmyk else "1.7")
        for batch, size in _batches(pages, encoder, writer):
            streams = in_threads(
                EncodedPage.compressed, batch, min(jobs, 1 + size // _THREAD_BYTES)
            )
            for ready, contents in zip(batch, streams, strict=True):
                writer.add(ready, contents, boxed=bool(encoder.cmyk))
        writer.close(catalog, info)


def _batches(
    pages: Iterable[Page], encoder: Encoder, writer: PdfWriter
) -> Iterator[tuple[list[EncodedPage], int]]:
    """Encodes the pages. Yields them in batches, each with its size."""
    batch, size = list[EncodedPage](), 0
    for index, page in enumerate(pages):
        # PDF/X-1a allows no link on the printed area.
        node, entries = (page.node, {}) if encoder.cmyk else writer.read_tags(page, index)
        batch.append(EncodedPage(page, encoded := encoder.encode(node, page.size), entries))
        if (size := size + len(encoded.operators)) >= _BATCH_BYTES:
            yield batch, size
            batch, size = [], 0
    yield batch, size


def _date() -> str:
    try:
        moment = time.gmtime(int(os.environ["SOURCE_DATE_EPOCH"]))
    except (KeyError, ValueError, OverflowError, OSError):
        moment = time.gmtime(_FIXED_DATE)
    return time.strftime("D:%Y%m%d%H%M%S+00'00'", moment)


def _output_intent(color_space: CmykSpace) -> PdfDict:
    return {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": PdfString("Custom"),
        "Info": PdfString(color_space.condition),
        "DestOutputProfile": deflated({"N": 4}, color_space.profile),
    }
