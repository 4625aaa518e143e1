"""Reads XLSX files: the values with calamine, and the rest from the XML.

calamine shows a failed or uncalculated formula as a blank, drops number formats, and allocates the
whole rectangle that a sheet's cells span. So the XML is checked for these first, and calamine is
given a file of just the sheet that was checked.
"""

from __future__ import annotations

import re
from functools import cached_property
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

from kitpress.content import limits
from kitpress.content.cell_grid import CellGrid, column_index
from kitpress.content.number_formats import format_number
from kitpress.content.workbook_cells import cell_text, failed_formula, never_calculated
from kitpress.content.xlsx_parts import XlsxParts, single_sheet_book
from kitpress.findings import Origin, Problem

_CELL = re.compile(r"<(?:\w+:)?c\s([^<>]*+)(?<!/)>((?:[^<]++|<(?!/?(?:\w+:)?c[\s>]))*+)")
_ADDRESS = re.compile(r"""\br\s*=\s*["']([A-Za-z]+)(\d+)["']""")
_FORMULA = re.compile(r"<(?:\w+:)?f[\s/>]")
_RESULT = re.compile(r"<(?:\w+:)?v(?:\s[^<>]*)?>([^<]+)")
_STYLE = re.compile(r'\bs="(\d+)"')
_HIDDEN_ROW = re.compile(r"""<(?:\w+:)?row(?=[^<>]*\shidden=["'][1t])[^<>]*?\sr=["'](\d+)""")
_STANDARD_FORMATS = {
    "2": "0.00", "3": "#,##0", "4": "#,##0.00", "5": "$#,##0;($#,##0)", "6": "$#,##0;($#,##0)",
    "7": "$#,##0.00;($#,##0.00)", "8": "$#,##0.00;($#,##0.00)", "9": "0%", "10": "0.00%",
    "12": "# ?/?", "13": "# ??/??", "37": "#,##0;(#,##0)", "38": "#,##0;(#,##0)",
    "39": "#,##0.00;(#,##0.00)", "40": "#,##0.00;(#,##0.00)",
}  # fmt: skip
_SHARED_PARTS = ("styles", "sharedStrings")

CellAddress = tuple[int, int]
"""A cell's line, and its column from 0."""


class XlsxBook:
    """The sheets of an XLSX file. `sheets` says whether each is visible."""

    def __init__(self, archive: ZipFile, file: str) -> None:
        self._parts = parts = XlsxParts(archive, Origin(file))
        main = dict(parts.links("").values()).get("officeDocument", "xl/workbook.xml")
        book, links = parts.xml(main), parts.links(main)
        self.sheets: dict[str, bool] = {}
        self._sheet_parts: dict[str, str] = {}
        for sheet in book.iterfind(".//{*}sheet"):
            link = next((v for key, v in sheet.attrib.items() if key.endswith("}id")), "")
            name = sheet.attrib["name"]
            self.sheets[name] = sheet.get("state", "visible") == "visible"
            self._sheet_parts[name] = links[link].part
        named = {kind: f"xl/{kind}.xml" for kind in _SHARED_PARTS} | dict(links.values())
        self._shared = {kind: named[kind] for kind in _SHARED_PARTS if named[kind] in parts}
        self._is_stale = book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None
        settings = book.iterfind("{*}workbookPr")
        self._from_1904 = any(each.get("date1904") in ("1", "true") for each in settings)

    def grid(self, sheet: str, label: str) -> CellGrid:
        grid = CellGrid(label)
        data = self._parts.sheet(self._sheet_parts[sheet])
        xml = data.decode("utf-8")
        if "chartsheet" in xml[:1000] and "sheetData" not in xml:
            return grid
        grid.hidden = set(map(int, _HIDDEN_ROW.findall(xml))) if "hidden=" in xml else set()
        limits.check_sheet(xml.count("row>"), xml.count("c>"), Origin(label))
        cells = _CELL.findall(xml)
        self._check_size(cells, Origin(label))
        grid.faults = self._faults(cells)
        patterns = self._cell_patterns(cells)
        for line, values in enumerate(self._values(data), 1):
            texts = [cell_text(value) if value != "" else "" for value in values]
            for column, pattern in patterns.get(line, ()):
                if column < len(values) and type(number := values[column]) in (int, float):
                    texts[column] = format_number(number, pattern)  # type: ignore[arg-type]
            grid.add(line, texts)
        return grid

    def _values(self, sheet: bytes) -> list[list[object]]:
        parts = {kind: self._parts.read(name) for kind, name in self._shared.items()}
        file = single_sheet_book({"worksheet": sheet, **parts}, from_1904=self._from_1904)
        try:
            book = CalamineWorkbook.from_filelike(file)
            read = book.get_sheet_by_index(0, load_merged_cells=False)
            return [*read.to_python(skip_empty_area=False)]  # type: ignore[list-item]
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a panic in Rust is not an Exception
            raise ValueError from error

    def _check_size(self, cells: list[tuple[str, str]], at: Origin) -> None:
        addresses = _ADDRESS.findall("".join(attributes for attributes, _ in cells))
        lines = max((int(line) for _, line in addresses), default=0)
        columns = max((column_index(letters) + 1 for letters, _ in addresses), default=0)
        if lines * columns > limits.CELLS:
            raise limits.too_many_cells(at)
        # calamine copies a shared text into every cell that uses it.
        lengths = self._shared_lengths
        if max(lengths, default=0) * len(cells) > limits.UNPACKED_BYTES:
            shared = (_result(body) for attributes, body in cells if 't="s"' in attributes)
            if sum(lengths[int(index)] for index in shared if index) > limits.UNPACKED_BYTES:
                raise limits.exceeded("this sheet holds too much text", at)

    @cached_property
    def _shared_lengths(self) -> list[int]:
        if "sharedStrings" not in self._shared:
            return []
        texts = re.split(rb"<(?:\w+:)?si[\s/>]", self._parts.read(self._shared["sharedStrings"]))
        declared = re.search(rb'uniqueCount="(\d+)"', texts[0])
        if declared and int(declared[1]) > limits.CELLS:
            raise ValueError(declared[1])
        return [len(text) for text in texts[1:]]

    def _faults(self, cells: list[tuple[str, str]]) -> dict[CellAddress, Problem]:
        formulas = [cell for cell in cells if _FORMULA.search(cell[1])]
        # Some libraries store 0 for every result, and ask whoever opens the file to calculate.
        stored_zeros = self._is_stale and all(_result(body) == "0" for _, body in formulas)
        faults = {
            _address(attributes): never_calculated()
            for attributes, body in formulas
            if stored_zeros or not (_result(body) or 't="str"' in attributes)
        }
        for attributes, body in cells:
            if 't="e"' in attributes:
                faults[_address(attributes)] = failed_formula(_result(body))
        return faults

    def _cell_patterns(self, cells: list[tuple[str, str]]) -> dict[int, list[tuple[int, str]]]:
        by_line: dict[int, list[tuple[int, str]]] = {}
        for attributes, _ in cells if self._style_patterns else ():
            if (style := _STYLE.search(attributes)) and style[1] in self._style_patterns:
                line, column = _address(attributes)
                by_line.setdefault(line, []).append((column, self._style_patterns[style[1]]))
        return by_line

    @cached_property
    def _style_patterns(self) -> dict[str, str]:
        """Returns the number format of each style that has one, by the style's index."""
        if "styles" not in self._shared:
            return {}
        styles = self._parts.xml(self._shared["styles"])
        codes = _STANDARD_FORMATS | {
            code.get("numFmtId", ""): code.get("formatCode", "")
            for code in styles.iterfind("{*}numFmts/{*}numFmt")
        }
        used = (codes.get(xf.get("numFmtId", ""), "") for xf in styles.iterfind("{*}cellXfs/*"))
        return {str(n): code for n, code in enumerate(used) if code.lower() not in ("", "general")}


def _result(body: str) -> str:
    match = _RESULT.search(body)
    return match[1] if match else ""


def _address(attributes: str) -> CellAddress:
    match = _ADDRESS.search(attributes)
    return (int(match[2]), column_index(match[1])) if match else (1, 0)
