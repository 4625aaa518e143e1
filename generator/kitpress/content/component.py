"""Defines a component: one kind of piece, with its rows and its layouts."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, Literal

from kitpress.content import limits
from kitpress.content.model import Between, Doc, Length, Model, Parser, keyed
from kitpress.content.scalars import read_count
from kitpress.content.table import Table
from kitpress.content.values import Value, unformatted
from kitpress.findings import Findings, Problem
from kitpress.scene import PieceShape, Size

Count = Annotated[int, Parser(read_count, "a number of copies")]

_read_count = lru_cache(maxsize=256)(read_count)


@keyed
class Component(Model):
    """One kind of piece: a deck, a set of counters, a board."""

    title: Annotated[str, Doc("Its name in the kit and the rules")] = ""
    size: Annotated[Size | None, Doc("63 x 88, 2.5in x 3.5in, poker, poker landscape")] = None
    shape: PieceShape = "card"
    rows: Annotated[Table | None, Doc("One design for each row")] = None
    count: Annotated[Count, Doc("Multiplies the count of each row")] = 1
    translate: Annotated[tuple[str, ...] | None, Doc("The columns to translate")] = None
    front: Annotated[Value | None, Doc("A layout: inline, a file, or a built-in name")] = None
    back: Annotated[Value | None, Doc("A layout: inline, a file, or a built-in name")] = None
    optional: Annotated[bool, Doc("Built only when --only or --with names it")] = False
    board: Annotated[bool, Doc("Tiled over sheets, with no safe area")] = False
    safe: Annotated[Length | None, Between(0, 100), Doc("The margin that text keeps")] = None
    fold: Annotated[Literal["standee", "die", "tuckbox"] | None, Doc("Printed as a net")] = None
    holds: Annotated[str, Doc("The deck that a tuck box is sized from")] = ""
    depth: Annotated[
        Length | None, Between(1, 500), Doc("Of a tuck box's inside, or a standee's base")
    ] = None

    def copies(self, findings: Findings) -> list[int]:
        """Returns the number of copies of each row. A bad count is reported, and gives 0."""
        if self.rows is None:
            return [self.count]
        column = self.rows.find("count")
        counts = []
        for row in self.rows.rows:
            try:
                counts.append(
                    self.count
                    * (1 if column is None else _read_count(unformatted(row.cells[column])))
                )
            except Problem as problem:
                findings.report(problem, row.at(column))
                counts.append(0)
        if sum(counts) > limits.COPIES:
            message = f"{sum(counts):,} copies are more than a component's {limits.COPIES:,}"
            findings.error("limit", message, self.at("rows"), "lower the counts, or split it")
            return [0] * len(counts)
        return counts
