"""Exports a catalogue as an XLSX or CSV spreadsheet, for a translator to fill in."""

from __future__ import annotations

import csv
import io
import re
from hashlib import blake2b

from kitpress.text import is_rtl
from kitpress.translate.catalogue import Catalogue, CatalogueEntry
from kitpress.translate.recorder import ROOM, WHERE

SHEET = "Translation"
REVIEW = "review"
WIDTHS = {
    "Context": 14, "Source": 55, "Translation": 55, "Status": 9, "Where": 24, "Room": 20,
    "Previous source": 35, "Comment": 30, "Stamp": 20,
}  # fmt: skip
"""The columns, and how many characters wide each is."""

FORMULA = re.compile(r"'*[=+\-@]")
"""In CSV, such a cell gets an apostrophe before it, or a spreadsheet program would run it."""
_UNWRITABLE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
STAMP = re.compile(
    r"(?P<language>[a-z]{2,3})[\w-]*/(?P<translation>[0-9a-f]{6})(?P<comment>[0-9a-f]{6})(?P<review>r?)"
)
"""Matches a row's Stamp cell: its language, and hashes that show which cells were edited."""


def normalize_spaces(text: str) -> str:
    """Returns text with its white space normalised, as spreadsheet programs may change it."""
    return " ".join(_UNWRITABLE.sub("", text).split())


def digest(text: str) -> str:
    """Returns a short hash of text, ignoring differences in white space."""
    return blake2b(normalize_spaces(text).encode(), digest_size=3).hexdigest()


def as_csv(catalogue: Catalogue, language: str, separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    for row in _rows(catalogue, language):
        writer.writerow("'" + cell if FORMULA.match(cell) else cell for cell in row)
    # Without the byte-order mark, Excel does not read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(catalogue: Catalogue, language: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = SHEET, "A2"
    plain = Alignment(wrap_text=True, vertical="top")
    translated = Alignment(wrap_text=True, vertical="top", readingOrder=2 * is_rtl(language))
    to_do = PatternFill("solid", fgColor="FFF6CC")
    for line, row in enumerate(_rows(catalogue, language), 1):
        cells = dict(zip(WIDTHS, row, strict=True))
        for column, (name, text) in enumerate(cells.items(), 1):
            cell = sheet.cell(line, column, text or None)
            # The text format stops the program from converting cells to numbers or formulas.
            cell.number_format, cell.data_type = "@", "s" if text else "n"
            cell.alignment = translated if name == "Translation" else plain
            if line == 1:
                cell.font = Font(bold=True)
                sheet.column_dimensions[get_column_letter(column)].width = WIDTHS[name]
            elif name == "Translation" and (cells["Status"] or not text):
                cell.fill = to_do
    sheet.auto_filter.ref = sheet.dimensions
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _rows(catalogue: Catalogue, language: str) -> list[list[str]]:
    rows = [list(WIDTHS)]
    for entry in catalogue.current().values():
        comment = "\n".join(entry.comments)
        cells = (
            entry.context,
            entry.source,
            entry.translation,
            REVIEW if entry.fuzzy else "",
            _note(entry, WHERE),
            _note(entry, ROOM),
            entry.previous or "",
            comment,
            f"{language}/{digest(entry.translation)}{digest(comment)}{'r' * entry.fuzzy}",
        )
        rows.append([_UNWRITABLE.sub("", cell) for cell in cells])
    return rows


def _note(entry: CatalogueEntry, label: str) -> str:
    return next((note.removeprefix(label) for note in entry.notes if note.startswith(label)), "")
