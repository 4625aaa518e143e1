"""Finds a deck whose layout reads none of its table's columns, and so prints nothing from them."""

from __future__ import annotations

from copy import copy
from dataclasses import replace

from kitpress.content import Component, Folder, Table, fold, quoted, read_number
from kitpress.content.cell_grid import find_header
from kitpress.content.folder import WORKBOOKS
from kitpress.findings import Origin, Problem
from kitpress.layout import Renderer
from kitpress.layout.component_renderer import ComponentRenderer
from kitpress.scene import GlyphRun, Node, Picture, leaves

_NOT_CONTENT = {"id", "count", "accept", "color"}
_COUNT_HEADERS = {"qty", "quantity", "copies", "amount", "number", "#"}
_SAMPLE = 50
"""How many rows are looked at to guess what a column holds."""


def check_blank_faces(renderer: Renderer, name: str) -> None:
    """Warns if a component's fronts show nothing of their rows, and says what was likely meant."""
    drawn, context = renderer.component(name), renderer.context
    component, table = drawn.component, drawn.component.rows
    row = next((row for row, copies in enumerate(drawn.copies) if copies), None)
    if table is None or row is None or _has_content(drawn.render(row).piece.front):
        return
    wanted = _names_read(renderer, name, component, row) - _NOT_CONTENT
    unread = [column for column in table.columns if fold(column) not in _NOT_CONTENT]
    if not wanted or not unread or any(table.find(each) is not None for each in wanted):
        return
    listed = ", ".join(map(quoted, unread[:6])) + ", ..." * (len(unread) > 6)
    message = (
        f'"{name}" prints nothing from its rows: its layout reads none of the columns {listed}'
    )
    hint = _other_sheet(context.game.folder, table, wanted) or _other_headers(table, wanted)
    context.findings.warning("blank-face", message, component.at("rows"), hint)


def _has_content(node: Node) -> bool:
    return any(isinstance(leaf, GlyphRun | Picture) for leaf in leaves(node))


def _names_read(renderer: Renderer, name: str, component: Component, row: int) -> set[str]:
    """Draws one front again, and returns the columns that it asks for, present or not."""
    table, asked = component.rows, set[str]()
    assert table is not None

    def find(column: str) -> int | None:
        asked.add(fold(column))
        return table.find(column)

    vars(watched := copy(table))["find"] = find
    front = replace(component, rows=watched, back=None, translate=None)
    ComponentRenderer(name, front, renderer.context.fork()).render(row)
    return asked - renderer.context.setup.constants.keys()


def _other_sheet(folder: Folder, table: Table, wanted: set[str]) -> str:
    """Returns a hint that names another sheet of the workbook, if one has the wanted columns."""
    file = table.at.file.partition("#")[0]
    try:
        for sheet in folder.sheets(file, table.at) if file.lower().endswith(WORKBOOKS) else ():
            records = folder.grid(f"{file}#{sheet}", Origin(file), wanted).records
            header = dict(records)[find_header(records, wanted)] if records else ()
            if wanted.intersection(map(fold, header)):
                return f"did you mean the sheet {quoted(sheet)}? Write rows: {file}#{sheet}"
    except Problem:
        pass
    return ""


def _other_headers(table: Table, wanted: set[str]) -> str:
    """Returns a hint that gives the likeliest columns the names that the layout reads."""
    lengths, meant = {}, {}
    for index, header in enumerate(table.columns):
        cells = [row.cells[index] for row in table.rows[:_SAMPLE]]
        if fold(header) in _COUNT_HEADERS and table.find("count") is None:
            meant["count"] = header
        elif fold(header) not in _NOT_CONTENT and any(c and read_number(c) is None for c in cells):
            lengths[header] = sum(map(len, cells))
    first, *others = lengths or [""]
    if others and "text" in wanted:
        meant = {"text": max(others, key=lengths.__getitem__), **meant}
    if not first or "name" not in wanted:
        return f"head a column with one of: {', '.join(sorted(wanted))}"
    pairs = ", ".join(f"{key}: {header}" for key, header in {"name": first, **meant}.items())
    return f"rename the columns, or say which is which under `rows`, with columns: {{{pairs}}}"
