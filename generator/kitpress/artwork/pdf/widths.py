"""Reads how far each character of a PDF font advances."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from kitpress.artwork.pdf.objects import entry, numbers

_MAX_CODE = 0xFFFF
_MIXED_LENGTHS = re.compile("EUC|RKSJ|B5|UHC|GBK")
"""The predefined encodings in which ASCII takes one byte, and other characters two."""
_CID_RANGE = re.compile(rb"<(\w+)>\s*(?:<(\w+)>\s*)?(\d+)\s")


class FontWidths:
    """The widths of one font, in ems."""

    def __init__(self, font: Any) -> None:
        self._widths: dict[int, float] = {}
        self._default, self._size, self._mixed, self._ascii_is_half = 0.0, 1, False, False
        self.vertical = False
        self.em = 1.0
        """The height of its letters at size 1. Only a Type 3 font has a scale of its own."""
        if entry(font, "/Subtype") == "/Type0":
            self._read_composite(font)
        elif widths := entry(font, "/Widths"):
            scale = numbers(entry(font, "/FontMatrix", [0.001]))[0]
            first = int(entry(font, "/FirstChar", 0))
            self._widths = {code: w * scale for code, w in enumerate(numbers(widths), first)}
            self._default = float(entry(entry(font, "/FontDescriptor"), "/MissingWidth", 0)) / 1000
            if "/FontMatrix" in font:
                self.em = max(map(abs, self._widths.values()))
        else:
            self._widths = _standard_widths(str(entry(font, "/BaseFont", "")))

    def characters(self, string: bytes) -> Iterator[tuple[bytes, float]]:
        """Yields the bytes and the width of each character of a string."""
        start = 0
        while start < len(string):
            size = 1 if self._mixed and string[start] < 0x80 else self._size
            code = int.from_bytes(string[start : start + size])
            default = 0.5 if self._ascii_is_half and code < 0x80 else self._default
            yield string[start : start + size], self._widths.get(code, default)
            start += size

    def _read_composite(self, font: Any) -> None:
        inner, encoding = entry(font, "/DescendantFonts")[0].get_object(), entry(font, "/Encoding")
        self._size, self._default = 2, float(entry(inner, "/DW", 1000)) / 1000
        by_cid = dict(_cid_widths([item.get_object() for item in entry(inner, "/W", [])]))
        if isinstance(encoding, dict):
            self._read_cmap(encoding.get_data(), by_cid)  # type: ignore[attr-defined]
            return
        self.vertical = str(encoding).endswith("V")
        if str(encoding).startswith("/Identity"):
            self._widths = by_cid
        else:  # Adobe's Asian collections all begin with the printable characters of ASCII.
            self._mixed, self._ascii_is_half = bool(_MIXED_LENGTHS.search(str(encoding))), True
            if not self._mixed:
                self._widths = {cid + 31: w for cid, w in by_cid.items() if 0 < cid < 96}

    def _read_cmap(self, cmap: bytes, by_cid: dict[int, float]) -> None:
        lengths, budget = set(), 4 * _MAX_CODE
        for block in re.findall(rb"begincid(?:range|char)([^n]*)n", cmap):
            for low, high, cid in _CID_RANGE.findall(block):
                lengths.add(len(low) // 2)
                codes = range(int(low, 16), int(high or low, 16) + 1)[: max(0, budget)]
                budget -= len(codes)
                for each, code in enumerate(codes, int(cid)):
                    self._widths[code] = by_cid.get(each, self._default)
        self._widths = self._widths or by_cid
        self._size, self._mixed = max(lengths, default=2) or 1, len(lengths) > 1


def _cid_widths(items: list[Any]) -> Iterator[tuple[int, float]]:
    """Reads a `W` array, of `first [widths]` and `first last width`."""
    at, budget = 0, 4 * _MAX_CODE
    while at + 1 < len(items) and budget > 0:
        first, second = int(items[at]), items[at + 1]
        if isinstance(second, list):
            widths, at = numbers(second), at + 2
        else:
            widths, at = [float(items[at + 2])] * min(int(second) - first + 1, _MAX_CODE), at + 3
        budget -= len(widths)
        yield from enumerate((width / 1000 for width in widths), first)


def _standard_widths(name: str) -> dict[int, float]:
    """Returns the widths of one of the 14 fonts that a PDF need not describe."""
    from reportlab.pdfbase import pdfmetrics

    name = name.lstrip("/")
    if name not in pdfmetrics.standardFonts:
        family = "Times" if "Times" in name else "Courier" if "Courier" in name else "Helvetica"
        name = f"{family}-Bold" if "Bold" in name else family.replace("Times", "Times-Roman")
    return {code: width / 1000 for code, width in enumerate(pdfmetrics.getFont(name).widths)}
