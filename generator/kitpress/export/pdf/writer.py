"""Pages as a PDF file."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING

from kitpress.export.notation import Memo
from kitpress.export.pdf.color_spaces import PressInks
from kitpress.export.pdf.fonts import embedded
from kitpress.export.pdf.objects import Document
from kitpress.export.pdf.resources import Entries, Named, Text, deflated, listing
from kitpress.scene import PT, Box, Encoded, Page

if TYPE_CHECKING:
    from kitpress.export.pdf.encoder import Encoder

_FIXED_DATE = 946_684_800
"""The start of 2000, in seconds: the date of every file unless SOURCE_DATE_EPOCH gives one."""


class PdfWriter:
    """Writes each page, and what it is the first to use, as it comes."""

    def __init__(self, file: IO[bytes], encoder: Encoder) -> None:
        self._resources = encoder.resources
        self._blending = "/DeviceGray" if encoder.grey else "/DeviceRGB"
        self._needed: list[str] = []
        self._fonts: list[str] = []
        self._document = Document(file, self._needed.append)
        self._pages: list[Named] = []
        self._listings: Memo[frozenset[str], Named] = Memo(
            lambda names: self._document.add(listing(names)), 256
        )
        self._bookmarks: list[tuple[int, str, Named]] = []

    def add(self, page: Page, drawn: Encoded, *, boxed: bool = False) -> None:
        """With `boxed`, a page that has no trim box is trimmed at its edges."""
        height = page.size.height
        setup = b"%.7f 0 0 %.7f 0 %.4f cm\n" % (1 / PT, -1 / PT, height / PT)
        entries: Entries = {
            "Type": "/Page",
            "Parent": Named("pages"),
            "MediaBox": _rectangle(page.size.box, height),
            "Resources": self._listings[drawn.resources],
            "Contents": deflated({}, setup + drawn.operators),
        }
        if page.trim or boxed:
            entries["TrimBox"] = _rectangle(page.trim or page.size.box, height)
        if page.bleed:
            entries["BleedBox"] = _rectangle(page.bleed, height)
        if self._resources.transparent(drawn.resources):
            entries["Group"] = {"S": "/Transparency", "CS": self._blending}
        self._pages.append(name := Named(f"page {len(self._pages)}"))
        self._document.put(name.name, entries)
        self._bookmarks += ((depth, title, name) for depth, title in page.bookmarks)
        while self._needed:
            self._put_resource(self._needed.pop())

    def close(self, catalog: Entries, info: Entries) -> None:
        # Fonts come last, when all their glyphs are known.
        for name in self._fonts:
            self._document.put(name, embedded(self._resources.fonts[name]))
        tree = {"Type": "/Pages", "Kids": self._pages, "Count": len(self._pages)}
        self._document.put("pages", tree)
        catalog = {"Type": "/Catalog", "Pages": Named("pages"), **catalog}
        if self._bookmarks:
            for name, entries in _outline(self._bookmarks):
                self._document.put(name, entries)
            catalog["Outlines"] = Named("outline")
        self._document.close(catalog, info)

    def _put_resource(self, name: str) -> None:
        if name in self._resources.fonts:
            self._fonts.append(name)
        elif name != "pages":
            self._document.put(name, self._resources.objects[name].content)


def write_pdf(
    path: Path, pages: Iterable[Page], encoder: Encoder, *, title: str, language: str
) -> None:
    """Writes pages as they come. With an ICC profile in the encoder, the file is PDF/X-1a."""
    catalog: Entries = {
        "Lang": Text(language),
        "ViewerPreferences": {"PrintScaling": "/None", "DisplayDocTitle": "true"},
    }
    date = Text(_date())
    info: Entries = {
        "Title": Text(title or Path(path).stem),
        "Creator": Text("kitpress"),
        "Producer": Text("kitpress, with ReportLab"),
        "CreationDate": date,
        "ModDate": date,
    }
    if encoder.press:
        # PrintScaling is PDF 1.6, which a preflight for PDF/X-1a may refuse.
        del catalog["ViewerPreferences"]
        catalog["OutputIntents"] = [_output_intent(encoder.press)]
        info |= {"GTS_PDFXVersion": Text("PDF/X-1a:2003"), "Trapped": "/False"}
    with Path(path).open("wb") as file:
        writer = PdfWriter(file, encoder)
        for page in pages:
            writer.add(page, encoder.encode(page.node, page.size), boxed=bool(encoder.press))
        writer.close(catalog, info)


def _rectangle(box: Box, page_height: float) -> str:
    edges = box.x, page_height - box.bottom, box.right, page_height - box.y
    return "[" + " ".join(f"{round(edge / PT, 3) + 0.0:.9g}" for edge in edges) + "]"


def _date() -> str:
    try:
        moment = time.gmtime(int(os.environ["SOURCE_DATE_EPOCH"]))
    except (KeyError, ValueError, OverflowError, OSError):
        moment = time.gmtime(_FIXED_DATE)
    return time.strftime("D:%Y%m%d%H%M%S+00'00'", moment)


def _output_intent(inks: PressInks) -> Entries:
    return {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": Text("Custom"),
        "Info": Text(inks.condition),
        "DestOutputProfile": deflated({"N": 4}, inks.profile),
    }


def _outline(bookmarks: list[tuple[int, str, Named]]) -> Iterator[tuple[str, Entries]]:
    """The objects of the tree of bookmarks, all open."""
    items: dict[str, Entries] = {"outline": {"Type": "/Outlines"}}
    trail = [(-1, "outline")]
    for index, (depth, title, page) in enumerate(bookmarks):
        while len(trail) > 1 and trail[-1][0] >= depth:
            trail.pop()
        name, parent = f"bookmark {index}", items[trail[-1][1]]
        items[name] = {"Title": Text(title), "Parent": Named(trail[-1][1]), "Dest": [page, "/Fit"]}
        if last := parent.get("Last"):
            items[name]["Prev"], items[last.name]["Next"] = last, Named(name)
        parent.setdefault("First", Named(name))
        parent["Last"] = Named(name)
        for _, ancestor in trail:
            items[ancestor]["Count"] = items[ancestor].get("Count", 0) + 1
        trail.append((depth, name))
    yield from items.items()
