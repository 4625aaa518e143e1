"""Reads the sheets of XLSX and ODS files, within limits."""

from __future__ import annotations

import io
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers.expat import ExpatError

from kitpress.content import limits
from kitpress.content.cell_grid import CellGrid
from kitpress.content.ods import OdsBook
from kitpress.content.scalars import quoted
from kitpress.content.xlsx import XlsxBook
from kitpress.findings import Origin, Problem, did_you_mean

# The exceptions that zipfile, zlib and the XML parsers raise for a damaged archive.
_READ_ERRORS = (
    zipfile.BadZipFile, zlib.error, ExpatError, SyntaxError, LookupError, ValueError, EOFError,
    OSError, RuntimeError, OverflowError,
)  # fmt: skip


class Workbook:
    """An XLSX or ODS file. Its content decides which, not its name."""

    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        with self._report_damage():
            archive = zipfile.ZipFile(io.BytesIO(data))
            is_ods = "content.xml" in archive.namelist()
            self._check_size(archive, limits.UNPACKED_BYTES if is_ods else limits.PADDED_BYTES)
            self._book = OdsBook(archive, file) if is_ods else XlsxBook(archive, file)

    @property
    def visible(self) -> list[str]:
        """Returns the names of the sheets that are not hidden."""
        return [name for name, shown in self._book.sheets.items() if shown]

    @property
    def hidden(self) -> list[str]:
        """Returns the names of the sheets that are hidden."""
        return [name for name, shown in self._book.sheets.items() if not shown]

    def sheet(self, name: str, at: Origin) -> CellGrid:
        """Returns a sheet by name, in any letter case, or else the first visible one with cells."""
        if not name:
            grids = (self._grid(sheet, self._file) for sheet in self.visible)
            return next((grid for grid in grids if grid.records), CellGrid(self._file))
        for sheet in self._book.sheets:
            if unicodedata.normalize("NFC", sheet).strip().casefold() == name.casefold():
                return self._grid(sheet, f"{self._file}#{sheet}")
        message = f"{self._file} has no sheet {quoted(name)}"
        raise Problem("missing-file", message, did_you_mean(name, self._book.sheets), at)

    def _grid(self, sheet: str, label: str) -> CellGrid:
        with self._report_damage():
            return self._book.grid(sheet, label)

    def _check_size(self, archive: zipfile.ZipFile, limit: int) -> None:
        # zipfile stops at the size that an entry declares, and checks its sum there.
        parts = (part for part in archive.infolist() if "media/" not in part.filename)
        size = sum(part.file_size for part in parts if not part.filename.startswith("Pictures/"))
        if size > limit:
            raise limits.workbook_too_large(Origin(self._file))

    @contextmanager
    def _report_damage(self) -> Iterator[None]:
        try:
            yield
        except _READ_ERRORS:
            raise Problem(
                "syntax",
                "this workbook is damaged, has a password, or is not a workbook",
                "open it in a spreadsheet program, and save it again as XLSX, ODS or CSV",
                Origin(self._file),
            ) from None
