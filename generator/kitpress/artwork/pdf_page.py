"""Reads one page of a PDF file as a picture."""

from __future__ import annotations

import json
import re
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from kitpress.artwork.isolated import run_isolated
from kitpress.disk_cache import cached
from kitpress.files import file_hash
from kitpress.findings import Problem
from kitpress.lazy_regex import lazy_regex
from kitpress.scene import PT, Box, Size

_PAGE = lazy_regex(r"(.*\.(?:pdf|ai))\s*#\s*(?:page\s*=\s*)?(.*)", re.IGNORECASE | re.DOTALL)
_WORKER = Path(__file__).with_name("pdf_worker.py")
_BOXES = ("whole", "trim", "bleed")
_MAX_BLEED = 6.5
_EXPORT_AGAIN = "export it again, or export the page as a PNG"


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not data.lstrip().startswith(b"<")


def split_page(name: str) -> tuple[str, str]:
    """Splits `art.pdf#3` into the file and the page. The page is blank if none is named."""
    match = _PAGE.fullmatch(name)
    return (match[1], match[2].strip()) if match else (name, "")


class PageSizes(NamedTuple):
    """The measures of a PDF page as a viewer shows it, in millimetres."""

    whole: Size
    trim: Box
    """The TrimBox, from the page's top left corner. It is the whole page if there is none."""
    page_count: int
    """How many pages the file has."""
    bleed: float | None
    """How far the artwork goes on past the TrimBox; None if the page marks no trim."""


def _page_sizes(measures: dict[str, list[float]], count: int) -> PageSizes:
    whole, trim, inked = (Box(*(side * PT for side in measures[key])) for key in _BOXES)
    margin = min(
        trim.x - inked.x, trim.y - inked.y, inked.right - trim.right, inked.bottom - trim.bottom
    )
    # A wider margin with no BleedBox holds crop marks, and its bleed is not known.
    bleed = round(margin, 2) if 0 < margin <= _MAX_BLEED else 0
    return PageSizes(whole.size, trim, count, None if trim.contains(whole, 0.1) else bleed)


class PdfPage:
    """A page of a PDF file, counted from 1. Its methods raise `Problem`."""

    def __init__(self, name: str, path: Path, page: str) -> None:
        if not re.fullmatch(r"\d{0,9}", page):
            hint = f"write the page's number, as in {name}#1"
            raise Problem("bad-value", f'"{page[:20]}" is not a page of {name}', hint)
        self._name, self._path, self.number = name, path, int(page or 1)

    @cached_property
    def sizes(self) -> PageSizes:
        return self.sizes_from_here(1)[0]

    def sizes_from_here(self, most: int) -> list[PageSizes]:
        """Returns the measures of this page and the next ones, up to `most` in all."""
        answer = json.loads(self._ask({"most": most}))
        self._raise_fault(answer)
        return [_page_sizes(measures, answer["pages"]) for measures in answer["measures"]]

    def rendered(self, area: Box, pixels: tuple[int, int], *, paper: bool = False) -> bytes:
        """Returns a part of the page as a PNG file. Without `paper`, its background is clear."""
        return self._ask({"area": [side / PT for side in area], "pixels": pixels, "paper": paper})

    def repaired_file(self) -> bytes:
        """Returns the whole file as PDFium saves it, which any reader can follow."""
        _ = self.sizes  # It raises the faults that no copy can mend.
        return self._ask({"copy": True})

    def _ask(self, request: dict[str, object]) -> bytes:
        whole = {**request, "path": str(self._path), "page": self.number}
        digest = file_hash(self._path)
        return cached(
            ("pdf page", digest, self.number, request),
            lambda: run_isolated([str(_WORKER)], whole, self._name, _EXPORT_AGAIN),
            is_current=lambda: file_hash(self._path) == digest,
        )

    def _raise_fault(self, answer: dict[str, Any]) -> None:
        name = self._name
        match answer.get("fault"):
            case "locked":
                hint = "open it with its password, and save a copy that has none"
                raise Problem("bad-value", f"{name} is locked with a password", hint)
            case "damaged":
                message = f"{name} is a damaged or incomplete PDF file"
                raise Problem("syntax", message, _EXPORT_AGAIN)
            case "no-page":
                hint = f"name a page from {name}#1 to {name}#{answer['pages']}"
                hint = hint if answer["pages"] > 1 else f"its only page is {name}#1"
                raise Problem("bad-value", f"{name} has no page {self.number}", hint)
