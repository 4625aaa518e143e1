"""Reads a user's files as sheets of columns, whatever they hold."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from kitpress.content import Folder, MappingNode, Scalar, SequenceNode, Table, Value, read_number
from kitpress.content.cell_grid import CellGrid, Record, filled, find_header, to_table
from kitpress.content.delimited import DelimitedGrid, read_delimited
from kitpress.content.encoding import guess_encoding
from kitpress.content.folder import WORKBOOKS, YAML_OR_JSON, split_sheet
from kitpress.content.table_reader import USUAL_HEADERS, TableFile, inline_table, read_table_file
from kitpress.findings import Findings, Origin, Problem, UsageError
from kitpress.import_base.request import Corrections, UnreadableError
from kitpress.import_base.vocabulary import is_known, simplified


@dataclass(frozen=True)
class Column:
    header: str
    position: int
    cells: tuple[str, ...] = field(repr=False, compare=False)

    @cached_property
    def words(self) -> str:
        return simplified(self.header)

    @cached_property
    def values(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def numbers(self) -> list[float]:
        return [number for number in map(read_number, self.values) if number is not None]

    @property
    def is_numeric(self) -> bool:
        return len(self.numbers) * 2 > len(self.values)

    @property
    def longest(self) -> int:
        return max(map(len, self.values), default=0)

    @property
    def usual_length(self) -> int:
        """What four cells in five stay within."""
        lengths = sorted(map(len, self.values))
        return lengths[len(lengths) * 4 // 5] if lengths else 0


@dataclass
class Sheet:
    """One table of a file. `part` is a workbook's sheet, or a key of a YAML or JSON file."""

    folder: Folder
    file: str
    part: str
    table: Table
    findings: Findings
    grid: CellGrid | None = None
    header: int | None = None
    """Its line; 0 if there is none, and None where a file has no lines to choose from."""
    encoding: str = ""

    @property
    def name(self) -> str:
        return f"{self.file}#{self.part}" if self.part else self.file

    @cached_property
    def columns(self) -> list[Column]:
        cells = zip(*(row.cells for row in self.table.rows), strict=True)
        named = enumerate(zip(self.table.columns, cells, strict=False))
        return [Column(str(header), index, column) for index, (header, column) in named]

    def without_header(self) -> Sheet:
        """The same sheet, once its header has turned out to be a row."""
        assert self.grid and self.header
        return _from_grid(self.folder, self.file, self.part, self.grid, 0, self.header)

    def source(self, encoding: str, columns: Mapping[str, str]) -> dict[str, Any] | None:
        """The least that a game must say to find this same table; None if nothing would do."""
        given = {"encoding": encoding} if encoding else {}
        ways: list[dict[str, Any]] = [given]
        if self.header is not None:
            ways.append({**given, "header": self.header})
        if isinstance(self.grid, DelimitedGrid):
            ways += [{**way, "separator": self.grid.separator} for way in ways]
        return next((way for way in ways if self._is_read_by(way, columns)), None)

    def _is_read_by(self, keys: Mapping[str, Any], columns: Mapping[str, str]) -> bool:
        source = TableFile(file=self.name, columns=columns, **keys)
        try:
            table = read_table_file(source, self.folder, Findings(), USUAL_HEADERS)
        except Problem:
            return False
        found, wanted = ([t.columns, *(row.cells for row in t.rows)] for t in (table, self.table))
        return found == wanted

    def require_sound(self) -> None:
        if self.findings.failed:
            raise UnreadableError(list(self.findings), self.folder)


def read_sheets(argument: str, corrections: Corrections) -> list[Sheet]:
    """Every table with any rows in a file, or the one that `book.xlsx#Sheet` names."""
    name, part = (argument, "") if Path(argument).is_file() else split_sheet(argument)
    path = Path(name).resolve()
    if not path.is_file():
        what = "is a folder; name the files in it" if path.is_dir() else "does not exist"
        raise UsageError(f"{name} {what}")
    folder, findings = Folder(path.parent), Findings()
    folder.language = corrections.language
    with findings.catching(Origin(path.name)):
        sheets = [s for s in _sheets(folder, path.name, part, corrections) if s.table.rows]
        if sheets:
            return sheets
        hint = "give a line of headers, then a line for each card or route"
        raise Problem("bad-value", "this file holds no rows", hint)
    raise UnreadableError(list(findings), folder)


def _sheets(folder: Folder, file: str, part: str, corrections: Corrections) -> Iterator[Sheet]:
    at = Origin(file)
    if file.lower().endswith(YAML_OR_JSON):
        findings = Findings()
        for key, value in _tables_within(folder.yaml(file, at, findings)):
            yield _from_tree(folder, file, key, value, findings)
        return
    is_book = file.lower().endswith(WORKBOOKS)
    for sheet in [part] if part or not is_book else folder.sheets(file, at):
        name = f"{file}#{sheet}" if sheet else file
        grid = folder.grid(name, at, (), corrections.encoding, corrections.separator)
        if isinstance(grid, DelimitedGrid) and not corrections.separator:
            grid = _split_at_spaces(_unsplit_prose(grid))
        if grid.records:
            given = next(
                (corrections.headers[k] for k in (name, file, "") if k in corrections.headers), ""
            )
            header, top = (int(given), 0) if given else _header(grid)
            found = _from_grid(folder, file, sheet, grid, header, top)
            if not is_book:
                guessed = guess_encoding(folder.read(file, at), folder.language)
                found.encoding = corrections.encoding or guessed
            yield found


def _from_grid(
    folder: Folder, file: str, part: str, grid: CellGrid, header: int, top: int
) -> Sheet:
    """`top` is the first line of a table that has no header."""
    findings = Findings()
    if not header:
        grid.records[:] = [record for record in grid.records if record[0] >= top]
    return Sheet(folder, file, part, to_table(grid, header, findings), findings, grid, header)


def _header(grid: CellGrid) -> tuple[int, int]:
    """The header's line, or else 0 and the line of the first row."""
    top = grid.records[:30]
    known = [cell for _, cells in top for cell in cells[:100] if len(cell) > 1 and is_known(cell)]
    line = find_header(top, [*known, "x", "y"])
    cells = next(cells for number, cells in top if number == line)
    numbers = sum(read_number(cell) is not None for cell in cells)
    names = sum(cell in known for cell in cells)
    if not names and (_is_list(top) or any(map(_is_sentence, cells))):
        return 0, top[0][0] if _is_list(top) else line
    if numbers <= names and _is_full(cells, top):
        return line, line
    if names > 1 or not any(read_number(cell) is not None for _, row in top for cell in row):
        return line, line
    first, cells = next((number, row) for number, row in top if _is_full(row, top))
    return (0 if any(read_number(cell) is not None for cell in cells) else first), first


def _is_list(records: Sequence[Record]) -> bool:
    return all(filled(cells) == 1 for _, cells in records)


def _is_sentence(cell: str) -> bool:
    return len(cell.split()) > 3 and cell.endswith((".", "?", "!"))


def _unsplit_prose(grid: DelimitedGrid) -> DelimitedGrid:
    """A list of questions or prompts, one to a line, may hold commas that separate nothing."""
    split = [cells for _, cells in grid.records if len(cells) > 1]
    is_spaced = grid.text.count(grid.separator) == grid.text.count(f"{grid.separator} ")
    if not split or not is_spaced or len(split) * 2 > len(grid.records):
        return grid
    has_header = any(len(cell) > 1 and is_known(cell) for cell in split[0])
    return grid if has_header else read_delimited(grid.text, grid.file, (), "\t")


def _is_full(cells: Sequence[str], top: Sequence[Record]) -> bool:
    """Whether a line is too wide to be a title."""
    widths = sorted(filled(row) for _, row in top)
    return filled(cells) * 2 > widths[len(widths) // 2]


def _split_at_spaces(grid: DelimitedGrid) -> DelimitedGrid:
    """Text files are often laid out with spaces alone."""
    if not grid.records or any(len(cells) > 1 for _, cells in grid.records[5:] or grid.records):
        return grid
    aligned = re.sub(r"(?<=\S) {2,}", "\t", grid.text)
    for text, separator in ((aligned, "\t"), (grid.text, " ")):
        split = read_delimited(text, grid.file, (), separator)
        ((width, even),) = Counter(filled(cells) for _, cells in split.records).most_common(1)
        numbered = sum(any(read_number(c) is not None for c in cells) for _, cells in split.records)
        if width >= 3 and min(even, numbered) >= 0.7 * len(split.records):
            return split
    return grid


def _tables_within(value: Value) -> list[tuple[str, Value]]:
    """A file may hold several tables, each under a key."""
    if not isinstance(value, MappingNode):
        return [("", value)]
    tables = [(str(key), item) for key, item in value.items() if _is_table(item)]
    is_one = len(tables) == 1 and isinstance(tables[0][1], SequenceNode)
    return [("", tables[0][1])] if is_one else tables or [("", value)]


def _is_table(value: Value) -> bool:
    rows = list(value.values() if isinstance(value, MappingNode) else value)
    return (
        not isinstance(value, Scalar)
        and bool(rows)
        and not any(isinstance(r, Scalar) for r in rows)
    )


def _from_tree(folder: Folder, file: str, key: str, value: Value, findings: Findings) -> Sheet:
    """Rows that are bare lists, such as `"Oslo": [3, 4]`, are read like the lines of a CSV file."""
    lines: list[list[Value]] = []
    if isinstance(value, SequenceNode):
        lines = [row if isinstance(row, SequenceNode) else [row] for row in value]
    elif isinstance(value, MappingNode) and all(
        isinstance(row, SequenceNode) for row in value.values()
    ):
        lines = [[Scalar(k, r.at), *r] for k, r in value.items() if isinstance(r, SequenceNode)]
    if not lines or not all(isinstance(cell, Scalar) for line in lines for cell in line):
        return Sheet(folder, file, key, inline_table(value, findings), findings)
    grid = CellGrid(file)
    for number, line in enumerate(lines, 1):
        grid.add(number, [cell for cell in line if isinstance(cell, Scalar)])
    header, top = _header(grid) if grid.records and isinstance(value, SequenceNode) else (0, 0)
    sheet = _from_grid(folder, file, key, grid, header, top)
    sheet.findings.extend(findings)
    return sheet
