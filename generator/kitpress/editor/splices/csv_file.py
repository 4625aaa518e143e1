"""Sets cells, and adds and removes rows, in a CSV or TSV file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from kitpress.content import SourceRange, SourceText
from kitpress.content.delimited import DelimitedGrid
from kitpress.content.serialize import FORMULA

Splice = tuple[SourceRange, str]


def cell_splices(grid: DelimitedGrid, line: int, cells: Mapping[int, str]) -> Iterator[Splice]:
    """Yields the splices that set cells, by column, in the record that begins on `line`."""
    source, beyond = _source(grid), dict[int, str]()
    for column, text in sorted(cells.items()):
        where = grid.cell_range(line, column)
        assert where is not None
        if not where.prefix:
            yield where, _quoted(text, grid, was_quoted=source.read(where).startswith('"'))
        elif text.strip():
            beyond[len(where.prefix)] = _quoted(text, grid)
    if beyond:  # The record is short, so its missing cells are written together.
        added = (grid.separator + beyond.get(step, "") for step in range(1, max(beyond) + 1))
        end = _record_end(grid, line)
        yield SourceRange(end, end), "".join(added)


def rows_splice(grid: DelimitedGrid, after_line: int, rows: Iterable[Sequence[str]]) -> Splice:
    """Returns the splice that adds rows after the record that begins on `after_line`."""
    end = _record_end(grid, after_line)
    lines = (grid.separator.join(_quoted(cell, grid) for cell in row) for row in rows)
    return SourceRange(end, end), "".join(f"\n{line}" for line in lines)


def removal_splice(grid: DelimitedGrid, line: int) -> Splice:
    """Returns the splice that removes a record, with the line end before it."""
    start, end = grid.record_span(line)
    if start == 0:
        end = min(end + 1, len(_source(grid).text))
    return _source(grid).range(max(0, start - 1), end), ""


def _record_end(grid: DelimitedGrid, line: int) -> int:
    end = grid.record_span(line)[1]
    return _source(grid).range(end, end).end


def _source(grid: DelimitedGrid) -> SourceText:
    assert grid.source is not None
    return grid.source


def _quoted(text: str, grid: DelimitedGrid, *, was_quoted: bool = False) -> str:
    """Returns a cell as it is saved. A space, which games ignore, keeps it from being a formula."""
    text = text.strip()
    if FORMULA.match(text):
        text, was_quoted = f" {text}", True
    if was_quoted or any(char in text for char in (grid.separator, '"', "\n", "\r")):
        return '"' + text.replace('"', '""') + '"'
    return text
