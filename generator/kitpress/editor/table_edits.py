"""Changes a table's cells, rows and columns, whether it is in a CSV file or in YAML."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kitpress.content import Row, Table, fold
from kitpress.content.cell_grid import KeptColumns
from kitpress.content.delimited import DelimitedGrid
from kitpress.editor.edit import Edit
from kitpress.editor.errors import WorkbookError
from kitpress.editor.splices import csv_file
from kitpress.editor.splices.yaml_file import NodePath
from kitpress.editor.splices.yaml_text import Plain
from kitpress.findings import UsageError

Cells = Mapping[int, Mapping[int, str]]
"""New texts, by row and column. Rows and columns past the table's last are added."""


def is_workbook(table: Table) -> bool:
    kept = table.locate
    return isinstance(kept, KeptColumns) and not isinstance(kept.grid, DelimitedGrid)


def write_cells(edit: Edit, table: Table, cells: Cells, new_headers: Sequence[str] = ()) -> None:
    """Sets cells. `new_headers` name the columns that follow the table's last."""
    edit.require_seen(table.at.file)
    if csv := _csv(table):
        _write_csv(edit, table, *csv, cells, new_headers)
        return
    headers = [*table.columns, *new_headers]
    paths = [_row_path(edit, row) for row in table.rows]
    for index, texts in sorted(cells.items()):
        if index < len(paths):
            for column, text in texts.items():
                _set_yaml_cell(edit, table.at.file, paths[index], headers[column], column, text)
        elif any(texts.values()):
            _add_yaml_row(edit, table.at.file, paths, headers, texts)
    if new_headers and not cells and paths:
        edit.set(table.at.file, (*paths[0], new_headers[0]), "")


def remove_rows(edit: Edit, table: Table, indexes: range) -> None:
    edit.require_seen(table.at.file)
    rows = [table.rows[index] for index in indexes]
    if csv := _csv(table):
        _save(edit, csv[0], [csv_file.removal_splice(csv[0], row.at().line) for row in rows])
    else:
        for path in reversed([_row_path(edit, row) for row in rows]):
            edit.remove(table.at.file, path)


def _csv(table: Table) -> tuple[DelimitedGrid, Sequence[int]] | None:
    """Returns a CSV table's grid, and where each of its columns is in that."""
    if not isinstance(kept := table.locate, KeptColumns):
        return None
    if not isinstance(kept.grid, DelimitedGrid):
        raise WorkbookError(table.at.file)
    return kept.grid, kept.kept


def _write_csv(
    edit: Edit,
    table: Table,
    grid: DelimitedGrid,
    kept: Sequence[int],
    cells: Cells,
    new_headers: Sequence[str],
) -> None:
    splices: list[csv_file.Splice] = []
    if new_headers:
        if table.rows and table.rows[0].at().line == table.at.line:
            raise UsageError("This table has no line of headers, so a column cannot be named.")
        width = max(len(record) for _, record in grid.records)
        splices += csv_file.cell_splices(grid, table.at.line, dict(enumerate(new_headers, width)))
        kept = [*kept, *range(width, width + len(new_headers))]
    added = []
    for index, texts in sorted(cells.items()):
        placed = {kept[column]: text for column, text in texts.items()}
        if index < len(table.rows):
            row = table.rows[index]
            same = {kept[c] for c, text in texts.items() if row.cells[c : c + 1] == (text.strip(),)}
            changed = {column: text for column, text in placed.items() if column not in same}
            splices += csv_file.cell_splices(grid, row.at().line, changed)
        elif any(text.strip() for text in texts.values()):
            added.append([placed.get(column, "") for column in range(kept[-1] + 1)])
    if added:
        last = table.rows[-1].at() if table.rows else table.at
        splices.append(csv_file.rows_splice(grid, last.line, added))
    _save(edit, grid, splices)


def _save(edit: Edit, grid: DelimitedGrid, splices: Sequence[csv_file.Splice]) -> None:
    assert grid.source is not None
    edit.save(grid.source, grid.source.splice_all(splices))


def _row_path(edit: Edit, row: Row) -> NodePath:
    at = row.at()
    file = edit.game.yaml(at.file)
    path = file.path_at(at, "mapping") or file.path_at(at, "sequence")
    if path is None:  # A row that is written under its name has that name's origin.
        for parent, node in file.walk():
            for key, _ in node.entries():
                path = (*parent, key.text) if key.position == at[1:3] else path
    if path is None:
        raise UsageError(f"This row cannot be found in {at.file}. Change it in a text editor.")
    return path


def _set_yaml_cell(
    edit: Edit, file: str, row: NodePath, header: str, column: int, text: str
) -> None:
    node, text = edit.yaml(file).find(row), text.strip()
    assert node is not None
    keys = (key.text for key, _ in node.entries() if fold(key.text) == fold(header))
    step = column if node.kind == "sequence" else next(keys, str(header))
    old = node.find(step)
    if old and old.kind == "sequence":
        edit.set(file, (*row, step), [item.strip() for item in text.split(",") if item.strip()])
    elif old or text:
        edit.set(file, (*row, step), text)


def _add_yaml_row(
    edit: Edit, file: str, paths: list[NodePath], headers: Sequence[str], texts: Mapping[int, str]
) -> None:
    *table, last = paths[-1]
    if not isinstance(last, int):
        raise UsageError(f"These rows are written under their names. Add one in {file}.")
    node = edit.yaml(file).find(paths[-1])
    row: Plain = {str(headers[column]): text for column, text in sorted(texts.items()) if text}
    if node and node.kind == "sequence":
        row = [texts.get(column, "") for column in range(len(headers))]
    paths.append((*table, last + 1))
    edit.insert(file, paths[-1], row)
