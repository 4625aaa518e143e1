"""Describes what is on a face: its elements, for clicking on, and the cells that they show."""

from __future__ import annotations

from typing import NamedTuple

from kitpress.editor.cells import CellAddress, cell_of_piece, table_with_id
from kitpress.editor.elements import Drawn, all_keys, drawn_elements
from kitpress.editor.snapshot import Face, Snapshot
from kitpress.editor.table_edits import is_workbook
from kitpress.editor.workspace import Workspace
from kitpress.scene import Box, Matrix

MAX_ELEMENTS = 3000
_LABEL_LENGTH = 32


class ElementInfo(NamedTuple):
    id: str
    """Where it is written. An element that is repeated has one id."""
    type: str
    label: str
    box: Box
    transform: Matrix | None
    depth: int
    is_container: bool
    is_filled: bool
    """Whether a click inside it hits it, and not only one on its outline."""
    columns: list[str]


class CellValue(NamedTuple):
    header: str
    text: str
    cell: CellAddress | None
    """None if the value is calculated."""
    is_locked: bool


class FaceInfo(NamedTuple):
    elements: list[ElementInfo]
    """From back to front. A container comes before what it holds."""
    cells: list[CellValue]
    problems: list[str]


def face_info(workspace: Workspace, face: Face) -> FaceInfo:
    """Returns a face's elements, its row's values, and what is wrong with the piece."""
    game = workspace.shown()
    problems = [found.message for found in game.piece(face).log.findings]
    drawn = list(drawn_elements(game, face))
    rows = game.document.project.components[face.component].rows
    cells = []
    for header, text in zip(rows.columns, rows.rows[face.row].cells, strict=True) if rows else ():
        cell = cell_of_piece(game, face, header)
        locked = cell is None or is_workbook(table_with_id(game, cell.table))
        cells.append(CellValue(header, text, cell, locked))
    return FaceInfo([_element(game, each) for each in drawn[:MAX_ELEMENTS]], cells, problems)


def _element(game: Snapshot, drawn: Drawn) -> ElementInfo:
    mapped, keys = drawn.mapped, all_keys(game, drawn.written)
    is_container = "children" in keys or "layout" in keys
    names = [keys.get("layout")] if is_container else [keys.get("name"), keys.get("src")]
    if mapped.type == "text":
        names = [
            *mapped.columns,
            *(message.key[1] for message in mapped.messages),
            keys.get("text"),
        ]
    label = next((name for name in names if isinstance(name, str) and name and "{" not in name), "")
    return ElementInfo(
        drawn.written.id,
        mapped.type,
        label.rpartition("/")[2].removesuffix(".yaml")[:_LABEL_LENGTH],
        mapped.box,
        mapped.transform,
        mapped.depth,
        is_container,
        mapped.type not in ("rect", "ellipse", "polygon") or keys.get("fill", "none") != "none",
        list(mapped.columns),
    )
