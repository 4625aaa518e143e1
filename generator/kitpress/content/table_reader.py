"""Reads a table that is inline in YAML, in a file, or in a workbook's sheet."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import field
from typing import Annotated

from kitpress.content import limits
from kitpress.content.cell_grid import duplicate_header, find_header, to_table
from kitpress.content.folder import YAML_OR_JSON, Folder
from kitpress.content.model import Between, Doc, Model, Parser, keyed
from kitpress.content.scalars import quoted
from kitpress.content.table import Table, fold
from kitpress.content.values import ListCell, MappingNode, Scalar, SequenceNode, Value, origin
from kitpress.findings import Findings, Origin, Problem, did_you_mean

USUAL_HEADERS = ("id", "name", "title", "count", "text", "accept")


def read_encoding(text: str) -> str:
    try:
        b"a".decode(text, "ignore")
    except (LookupError, ValueError):
        hint = "name one such as utf-8, windows-1250 or shift-jis"
        raise Problem("bad-value", f"{quoted(text)} is not an encoding", hint) from None
    return str(text)


def read_separator(text: str) -> str:
    separator = {"tab": "\t", "space": " "}.get(text.lower(), str(text))
    if len(separator) != 1 or separator in '"\n\r':
        hint = "give one character, or the word tab or space"
        raise Problem("bad-value", f"{quoted(text)} cannot separate cells", hint)
    return separator


@keyed
class TableFile(Model):
    """The file that holds a table, with settings that replace the reader's guesses."""

    file: Annotated[str, Doc("A path; book.xlsx#Sheet names a sheet")]
    columns: Annotated[
        Mapping[str, str], Doc("For each name that kitpress expects, the header that the file has")
    ] = field(default_factory=dict)
    header: Annotated[
        int | None,
        Between(0, limits.ROWS),
        Doc("The header's line. With 0 there is none, and columns are A, B, C"),
    ] = None
    encoding: Annotated[
        str,
        Parser(read_encoding, "an encoding"),
        Doc("Such as `windows-1250` or `shift-jis`. By default it is guessed"),
    ] = ""
    separator: Annotated[
        str,
        Parser(read_separator, "a character, tab or space"),
        Doc("One character, `tab` or `space`. By default it is guessed"),
    ] = ""


def read_table_file(
    source: TableFile, folder: Folder, findings: Findings, expected: Collection[str]
) -> Table:
    """Reads a table from a file. The `expected` headers help to find the header's line."""
    at = origin(source.file, source.at())
    if source.file.lower().endswith(YAML_OR_JSON):
        table = inline_table(folder.yaml(source.file, at, findings), findings)
        table.open = source.given("columns") or source.file.lower().endswith(".json")
    else:
        expected = [*expected, *source.columns.values()]
        grid = folder.grid(source.file, at, expected, source.encoding, source.separator)
        if not grid.records:
            hint = "write a line of headers, then a line for each row"
            raise Problem("bad-value", f"{quoted(source.file)} is empty", hint, at)
        header = find_header(grid.records, expected) if source.header is None else source.header
        table = to_table(grid, header, findings)
    alias_columns(table, source.columns, at)
    return table


def alias_columns(table: Table, headers: Mapping[str, str], at: Origin) -> None:
    """Gives the columns with these headers their other names. Raises `Problem`."""
    for name, column in [(n, _column(table, h, at)) for n, h in headers.items()]:
        table.alias(name, column)


def _column(table: Table, header: str, at: Origin) -> int:
    column = table.find(header)
    if column is None:
        message = f"{table.at.file} has no column {quoted(header)}"
        raise Problem(
            "unknown-key", message, did_you_mean(header, table.columns), origin(header, at)
        )
    return column


def inline_table(value: Value, findings: Findings) -> Table:
    """Makes a table from a list of mappings, from lists under a header, or from named rows."""
    rows = []
    for row in _rows(value, findings):
        if isinstance(row, MappingNode):
            rows.append((row.at, _cells(row, findings)))
        elif row:
            hint = "write it as {name: Orc, count: 2}"
            findings.error("bad-value", "a row must be a mapping of columns to cells", row.at, hint)
    table = Table.of(rows, value.at)
    table.open = False
    return table


def _rows(value: Value, findings: Findings) -> list[Value]:
    if isinstance(value, SequenceNode):
        lines = [row for row in value if isinstance(row, SequenceNode)]
        if not lines or len(lines) < len(value):
            return value
        return _under_header(lines[0], lines[1:], findings)
    if isinstance(value, MappingNode) and value:
        lists = [item for item in value.values() if isinstance(item, SequenceNode)]
        if len(lists) == 1 and not any(isinstance(row, Scalar) for row in lists[0]):
            return _rows(lists[0], findings)
        named = {key: row for key, row in value.items() if isinstance(row, MappingNode)}
        if len(named) == len(value):
            return [_named(key, row) for key, row in named.items()]
    hint = "write a list with one mapping for each row"
    raise Problem("bad-value", "this is not a table", hint, value.at)


def _under_header(
    header: SequenceNode, lines: list[SequenceNode], findings: Findings
) -> list[Value]:
    names: dict[str, int] = {}
    for index, name in enumerate(header):
        if isinstance(name, Scalar) and name and names.setdefault(name, index) != index:
            findings.report(duplicate_header(name), name.at)
    kept = set(names.values())
    strays = (cell for line in lines for i, cell in enumerate(line) if cell and i not in kept)
    if stray := next(strays, None):
        message = "this and any other cells under no header are ignored"
        findings.warning("ignored", message, stray.at, "give the column a header")
    return [
        MappingNode(((name, line[i]) for name, i in names.items() if i < len(line)), line.at)
        for line in lines
    ]


def _named(key: str, row: MappingNode) -> MappingNode:
    at = origin(key, row.at)
    column = "id" if "name" in map(fold, row) else "name"
    return MappingNode({Scalar(column, at): Scalar(key, at), **row}.items(), at)


def _cells(row: MappingNode, findings: Findings, prefix: str = "") -> dict[str, str]:
    cells: dict[str, str] = {}
    for key, value in row.items():
        name = Scalar(prefix + key, origin(key, row.at)) if prefix else key
        if isinstance(value, MappingNode):
            cells.update(_cells(value, findings, f"{name} "))
        elif isinstance(value, SequenceNode):
            cells[name] = _listed(value)
        else:
            trimmed = value.strip()
            cells[name] = value if len(trimmed) == len(value) else Scalar(trimmed, value.at)
    if len(set(map(fold, cells))) < len(cells):
        message = "two keys of this row differ only in letter case or spaces"
        findings.error("duplicate-key", message, row.at, "remove or rename one")
    return cells


def _listed(value: SequenceNode | MappingNode) -> ListCell:
    parts = value.values() if isinstance(value, MappingNode) else value
    items = tuple(item if isinstance(item, Scalar) else _listed(item) for item in parts)
    return ListCell(items, value.at)
