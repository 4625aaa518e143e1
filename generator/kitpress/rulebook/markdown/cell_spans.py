"""Lays out the cells of an HTML table that span columns or rows."""

from __future__ import annotations

from dataclasses import replace

from kitpress.rulebook.markdown.tree import Element

_MAX_SPAN = 50


def spread_cells(rows: list[list[Element]]) -> list[list[Element]]:
    """Returns the rows with blank cells wherever another cell spans columns or rows."""
    covered: dict[int, int] = {}
    for number, row in enumerate(rows):
        cells: list[Element] = []
        for cell in row:
            blank = Element("td", cell.line)
            while covered.get(len(cells), 0) > number:
                cells.append(blank)
            spans = (cell.attrs.get(name, "")[:3] for name in ("colspan", "rowspan"))
            across, down = (min(_MAX_SPAN, int(n)) if n.isdecimal() else 1 for n in spans)
            covered |= dict.fromkeys(range(len(cells), len(cells) + across), number + down)
            is_cell = cell.tag in ("td", "th")
            cells += [cell if is_cell else replace(blank, children=[cell]), *[blank] * (across - 1)]
        rows[number] = cells
    return rows
