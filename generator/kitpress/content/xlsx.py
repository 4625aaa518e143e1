"""Reads XLSX files: the values with calamine, and the rest from the XML.

calamine shows a failed or uncalculated formula as a blank, drops number formats, and allocates the
whole rectangle that a sheet's cells span. So the XML is checked for these first.
"""

from __future__ import annotations

import io
import re
from functools import cache, cached_property
from xml.etree import ElementTree
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

from kitpress.content import limits
from kitpress.content.cell_grid import CellGrid
from kitpress.content.workbook_cells import cell_text, failed_formula, never_calculated, number_text
from kitpress.findings import Origin, Problem

_CELL = re.compile(r"<(?:\w+:)?c\s([^<>]*+)(?<!/)>((?:[^<]++|<(?!/?(?:\w+:)?c[\s>]))*+)")
_ADDRESS = re.compile(r"""\br\s*=\s*["']([A-Za-z]+)(\d+)["']""")
_FORMULA = re.compile(r"<(?:\w+:)?f[\s/>]")
_RESULT = re.compile(r"<(?:\w+:)?v(?:\s[^<>]*)?>([^<]+)")
_STYLE = re.compile(r'\bs="(\d+)"')
_STANDARD_PATTERNS = {"2": "0.00", "9": "0%", "10": "0.00%"}

CellAddress = tuple[int, int]
"""A cell's line, and its column from 0."""


class XlsxBook:
    """The sheets of an XLSX file. `sheets` says whether each is visible."""

    def __init__(self, archive: ZipFile, data: bytes) -> None:
        self._archive, self._data = archive, data
        self._names = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        book, links = self._xml("xl/workbook.xml"), self._xml("xl/_rels/workbook.xml.rels")
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        self.sheets: dict[str, bool] = {}
        self._parts: dict[str, str] = {}
        for sheet in book.iterfind(".//{*}sheet"):
            link = next((v for key, v in sheet.attrib.items() if key.endswith("}id")), "")
            name = sheet.attrib["name"]
            self.sheets[name] = sheet.get("state", "visible") == "visible"
            self._parts[name] = "xl/" + targets[link].lstrip("/").removeprefix("xl/")
        self._is_stale = book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None

    def grid(self, sheet: str, label: str) -> CellGrid:
        grid = CellGrid(label)
        xml = self._part(self._parts[sheet]).decode("utf-8")
        limits.check_sheet(xml.count("row>"), xml.count("c>"), Origin(label))
        cells = _CELL.findall(xml)
        self._check_size(cells, Origin(label))
        grid.faults = self._faults(cells)
        patterns = self._cell_patterns(cells)
        for line, values in enumerate(self._values(sheet), 1):
            texts = [cell_text(value) if value != "" else "" for value in values]
            for column, pattern in patterns.get(line, ()):
                if column < len(values) and type(number := values[column]) in (int, float):
                    texts[column] = number_text(number, pattern)  # type: ignore[arg-type]
            grid.add(line, texts)
        return grid

    def _values(self, sheet: str) -> list[list[object]]:
        try:
            book = CalamineWorkbook.from_filelike(io.BytesIO(self._data))
            return [*book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)]  # type: ignore[list-item]
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a panic in Rust is not an Exception
            raise ValueError(sheet) from error

    def _part(self, name: str) -> bytes:
        with self._archive.open(self._names[name.lower()]) as part:
            return part.read(limits.UNPACKED_BYTES)

    def _xml(self, name: str) -> ElementTree.Element:
        return ElementTree.fromstring(self._part(name))

    def _check_size(self, cells: list[tuple[str, str]], at: Origin) -> None:
        addresses = _ADDRESS.findall("".join(attributes for attributes, _ in cells))
        lines = max((int(line) for _, line in addresses), default=0)
        columns = max((_column(letters) + 1 for letters, _ in addresses), default=0)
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
        if "xl/sharedstrings.xml" not in self._names:
            return []
        texts = re.split(rb"<(?:\w+:)?si[\s/>]", self._part("xl/sharedStrings.xml"))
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
        """Returns the number formats that add zeros or a percent sign, by style index."""
        if "xl/styles.xml" not in self._names:
            return {}
        styles = self._xml("xl/styles.xml")
        codes = _STANDARD_PATTERNS | {
            code.get("numFmtId", ""): re.sub(r"[\\ ]", "", code.get("formatCode", ""))
            for code in styles.iterfind("{*}numFmts/{*}numFmt")
        }
        used = (codes.get(xf.get("numFmtId", ""), "") for xf in styles.iterfind("{*}cellXfs/*"))
        return {
            str(index): code
            for index, code in enumerate(used)
            if re.fullmatch(r"0{1,20}(\.0{1,20})?%?", code)
        }


def _result(body: str) -> str:
    match = _RESULT.search(body)
    return match[1] if match else ""


def _address(attributes: str) -> CellAddress:
    match = _ADDRESS.search(attributes)
    return (int(match[2]), _column(match[1])) if match else (1, 0)


@cache
def _column(letters: str) -> int:
    return sum((ord(c) - 64) * 26**power for power, c in enumerate(letters.upper()[:-9:-1])) - 1
