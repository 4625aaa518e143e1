"""Writes a translator's sheet as an XLSX workbook, with pictures and a page of instructions."""

from __future__ import annotations

import io
from collections.abc import Mapping

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from kitpress.text import is_rtl
from kitpress.text.locales import english_name
from kitpress.translate.catalogue import Key
from kitpress.translate.instructions import instructions
from kitpress.translate.sheet import SHEET, WIDTHS, Sheet, writable

INSTRUCTIONS = "Instructions"

_PICTURE_WIDTH, _PICTURE_HEIGHT, _MARGIN = 170, 130, 3
"""In a screen's pixels."""
_EMU = 9525
"""A drawing's units in one pixel."""
_MAX_POINTS = 400
_DARK, _GREY = "2D3A55", "666666"
_TO_DO = PatternFill("solid", fgColor="FFF6CC")
_RULE = Border(bottom=Side("thin", color="CCCCCC"))
_HEADER_FONT = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
_HEADER_FILL = PatternFill("solid", fgColor=_DARK)
_TEXT_FONT, _NOTE_FONT = Font(name="Calibri", size=11), Font(name="Calibri", size=9, color=_GREY)
_ALERTS, _ALERT_FONT = ("Problem", "Status"), Font(name="Calibri", size=9, color="B00020")
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_LATER = ("Status", "Values", "Picture", "Where", "Room", "Comment", "Previous source", "Stamp")


def as_xlsx(sheet: Sheet, pictures: Mapping[Key, bytes]) -> bytes:
    """Returns the workbook. `pictures` holds a JPEG file for each row that has one."""
    book = Workbook()
    _write_rows(book.worksheets[0], sheet, pictures)
    _write_instructions(book.create_sheet(INSTRUCTIONS), sheet)
    for page in book.worksheets:
        page.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _write_rows(page: Worksheet, sheet: Sheet, pictures: Mapping[Key, bytes]) -> None:
    later = [name for name in _LATER if name != "Picture" or pictures]
    columns = [*(name for name in sheet.columns if name not in _LATER), *later]
    widths = {name: WIDTHS.get(name, WIDTHS["Source"]) for name in columns}
    if sheet.reference_header:
        widths["Source"] = 40
    page.title, page.freeze_panes = SHEET, "A2"
    for column, name in enumerate(columns, 1):
        _write(page, 1, column, name, _HEADER_FONT).fill = _HEADER_FILL
        page.column_dimensions[get_column_letter(column)].width = widths[name]
    original = sheet.reference_header or "Source"
    read = {"Translation", original, sheet.inherited_header}
    translated = Alignment(wrap_text=True, vertical="top", readingOrder=2 * is_rtl(sheet.language))
    for line, (key, cells) in enumerate(sheet.cells(), 2):
        for column, name in enumerate(columns, 1):
            font = _TEXT_FONT if name in read else _ALERT_FONT if name in _ALERTS else _NOTE_FONT
            cell = _write(page, line, column, cells.get(name, ""), font)
            cell.border = _RULE
            if name == "Translation":
                cell.alignment = translated
                is_blank = not (cells[name] or cells.get(sheet.inherited_header))
                if is_blank or cells["Status"] or cells.get("Problem"):
                    cell.fill = _TO_DO
        jpeg = pictures.get(key)
        height = _add_picture(page, jpeg, line, columns.index("Picture")) if jpeg else 0
        # Not every program fits a row to its text. A translation may be longer than its original.
        fitting = (_lines(cells[n], widths[n] * (1 if n in read else 1.2)) for n in cells)
        lines = max(*fitting, _lines(cells[original], widths["Translation"] / 1.25))
        page.row_dimensions[line].height = min(_MAX_POINTS, max(0.75 * height, _points(lines)))
    page.auto_filter.ref = page.dimensions
    _point_to_instructions(page, f"{get_column_letter(columns.index('Translation') + 1)}2")


def _point_to_instructions(page: Worksheet, cell: str) -> None:
    """Selects the first cell to fill in, which shows a tip while it is selected."""
    tip = f"Fill in the yellow cells. First read the page {INSTRUCTIONS}: its tab is at the bottom."
    page.add_data_validation(DataValidation(sqref=cell, prompt=tip, showInputMessage=True))
    for selection in page.sheet_view.selection:
        selection.activeCell = selection.sqref = cell


def _add_picture(page: Worksheet, jpeg: bytes, line: int, column: int) -> int:
    """Puts a picture in a cell, so that it moves with its row. Returns the height that it needs."""
    image = Image(io.BytesIO(jpeg))
    scale = min(_PICTURE_WIDTH / image.width, _PICTURE_HEIGHT / image.height)
    width, height = (round(side * scale) + _MARGIN for side in (image.width, image.height))
    corners = (
        AnchorMarker(column, x * _EMU, line - 1, y * _EMU)
        for x, y in ((_MARGIN, _MARGIN), (width, height))
    )
    image.anchor = TwoCellAnchor("oneCell", *corners)
    page.add_image(image)
    return int(height) + 2 * _MARGIN


def _write_instructions(page: Worksheet, sheet: Sheet) -> None:
    page.sheet_view.showGridLines, page.sheet_properties.tabColor = False, "E8A200"
    page.column_dimensions["A"].width, page.column_dimensions["B"].width = 24, 100
    title = f"Translating {sheet.title} into {english_name(sheet.language)}"
    _write(page, 1, 1, title, Font(name="Calibri", size=16, bold=True, color=_DARK))
    page["A1"].alignment, line = Alignment(wrap_text=False), 1
    for label, text in instructions(sheet):
        line += 1 if text else 2
        first = _write(page, line, 1, label, Font(name="Calibri", size=11, bold=True))
        second = _write(page, line, 2, text, _TEXT_FONT)
        first.border = second.border = _RULE
        page.row_dimensions[line].height = _points(_lines(text, 100))
        if not text:
            first.font, first.alignment = _HEADER_FONT, Alignment(wrap_text=False)
            first.fill = second.fill = _HEADER_FILL


def _write(page: Worksheet, line: int, column: int, text: str, font: Font) -> Cell:
    cell = page.cell(line, column, writable(text) or None)
    assert isinstance(cell, Cell)
    # The text format stops the program from converting cells to numbers or formulas.
    cell.number_format, cell.data_type = "@", "s" if text else "n"
    cell.font, cell.alignment = font, _WRAPPED
    return cell


def _lines(text: str, width: float) -> int:
    """Returns about how many lines a text takes in a column. An ideograph is twice as wide."""
    lengths = (len(line) + sum(char >= "\u2e80" for char in line) for line in text.split("\n"))
    return sum(int(length / (0.9 * width)) + 1 for length in lengths)


def _points(lines: int) -> int:
    return 15 * lines + 4
