"""Makes a table of every combination of some lists, ranges and tables."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, product

from kitpress.content import (
    Scalar,
    SequenceNode,
    Table,
    Value,
    fold,
    limits,
    origin,
    quoted,
)
from kitpress.content.table import split_list
from kitpress.findings import Origin, Problem

_RANGE = re.compile(r"(-?\d{1,18})\s*\.\.\s*(-?\d{1,18})|([a-zA-Z])\s*\.\.\s*([a-zA-Z])")
_NEARLY_A_RANGE = re.compile(
    r"(?:range\()?(-?\d+)\s*(?:[-–—…:]|\.{3,}|to|(?<=\d),(?=.*\)))\s*(\d+)\)?"
)


class _Factor:
    """One entry of `combine`: its values, or the rows of its table."""

    def __init__(self, name: str, value: Value, read_table: Callable[[Value], Table]) -> None:
        self.name, self.table = Scalar(name, origin(name, value.at)), None
        self._items: list[tuple[Scalar, range | None]] = []
        if (items := _listed(value)) is None:
            self.table = read_table(value)
        else:
            self._items = [(item, _range(item)) for item in items]
        sizes = (1 if span is None else len(span) for _, span in self._items)
        self.size = len(self.table.rows) if self.table else sum(sizes)
        self.width = 1 + (len(self.table.columns) if self.table else 0)
        if not self.size and not self.table:
            hint = "write a list such as [red, blue], a range such as 1..13, or a table's name"
            raise Problem("bad-value", f"{quoted(name)} has no values to combine", hint, value.at)

    def cells(self) -> list[tuple[str, ...]]:
        """Returns the cells of each choice. A table's row gives its key, then all its cells."""
        if self.table:
            return [(row.key, *row.cells) for row in self.table.rows]
        cells: list[tuple[str, ...]] = []
        for item, span in self._items:
            show = chr if item[:1].isalpha() else str
            cells += [(item,)] if span is None else [(Scalar(show(n), item.at),) for n in span]
        return cells


def _listed(value: Value) -> Sequence[Scalar] | None:
    """Returns the values and ranges that are written out, or None if the value is a table."""
    if isinstance(value, SequenceNode):
        scalars = [item for item in value if isinstance(item, Scalar)]
        return scalars if len(scalars) == len(value) else None
    if not isinstance(value, Scalar):
        if value.keys() & {"to", "min", "max", "start", "end", "stop", "range"}:
            raise Problem("bad-value", "this is not a range", "write one as 1..13", value.at)
        return None
    if near := _NEARLY_A_RANGE.fullmatch(value.strip()):
        hint = f"write {near[1]}..{near[2]}"
        raise Problem("bad-value", f"{quoted(value)} is not a range", hint, value.at)
    if ".." in value and "/" not in value and "," not in value and _range(value) is None:
        hint = "write whole numbers or letters, as in 1..13 or A..H"
        raise Problem("bad-value", f"{quoted(value)} is not a range", hint, value.at)
    is_list = not value or "," in value or _RANGE.fullmatch(value.strip())
    return split_list(value) if is_list else None


def _range(text: str) -> range | None:
    """Returns the numbers, or the letters' codes, of a range such as 1..13 or A..H."""
    if not (match := _RANGE.fullmatch(text.strip())):
        return None
    if match[1]:
        first, last = int(match[1]), int(match[2])
    elif match[3].isupper() == match[4].isupper():
        first, last = ord(match[3]), ord(match[4])
    else:
        return None
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def combine(
    written: Mapping[str, Value], at: Origin, read_table: Callable[[Value], Table]
) -> Table:
    """Returns one row for each combination, the last entry varying fastest. Raises `Problem`."""
    factors = [_Factor(name, value, read_table) for name, value in written.items()]
    _check_size(factors, at)
    columns: list[str] = []
    headers: list[str] = []
    groups: dict[int, dict[str, int]] = {}
    for factor in factors:
        start, table = len(columns), factor.table
        columns.append(factor.name)
        headers.append(table.headers[table.key_column] if table and table.columns else factor.name)
        if table:
            groups[start] = {n: start + 1 + (table.find(n) or 0) for n in table.names}
            columns += [f"{factor.name}.{name}" for name in table.columns]
            headers += table.headers
    if len(set(map(fold, columns))) < len(columns):
        message = "two of these names differ only in letter case or spaces"
        raise Problem("duplicate-key", message, "rename one", at)
    extra = [] if "id" in map(fold, columns) else ["id"]
    is_empty = not all(factor.size for factor in factors)
    records = (
        (*chain.from_iterable(choice), *["-".join(cells[0] for cells in choice) for _ in extra])
        for choice in (() if is_empty else product(*(factor.cells() for factor in factors)))
    )
    made = Table([*columns, *extra], enumerate(records), at, _CombinedCells(factors, at).at)
    made.headers, made.groups = (*headers, *extra), groups
    return made


def _check_size(factors: Sequence[_Factor], at: Origin) -> None:
    """Refuses a table that is too large, before any row of it is made."""
    rows, width = math.prod(f.size for f in factors), 1 + sum(f.width for f in factors)
    if width > limits.COLUMNS:
        raise limits.exceeded(f"this table has more than {limits.COLUMNS:,} columns", at)
    if rows > limits.ROWS:
        sizes = " × ".join(f"{factor.size:,}" for factor in factors[:8])
        sizes += " × ..." if len(factors) > 8 else ""
        message = f"this makes {sizes} rows, which is more than a table's {limits.ROWS:,}"
        hint = "combine fewer values; `where` only removes rows after they are made"
        raise limits.exceeded(message, at, hint)
    if rows * width > limits.CELLS:
        raise limits.too_many_cells(at)


class _CombinedCells:
    """Finds the cells that came from a table. Listed values know their own origin."""

    def __init__(self, factors: Sequence[_Factor], at: Origin) -> None:
        self._at = at
        self._sources: dict[int, tuple[Table, int, int]] = {}
        """For a column: its table, its column there, and how many rows in turn share a row."""
        start = 0
        for index, factor in enumerate(factors):
            if (table := factor.table) and table.columns:
                stride = math.prod(later.size for later in factors[index + 1 :])
                for offset, column in enumerate([table.key_column, *range(len(table.columns))]):
                    self._sources[start + offset] = table, column, stride
            start += factor.width

    def at(self, number: int, column: int | None) -> Origin:
        if column is None or column not in self._sources:
            return self._at
        table, source_column, stride = self._sources[column]
        return table.rows[number // stride % len(table.rows)].at(source_column)
