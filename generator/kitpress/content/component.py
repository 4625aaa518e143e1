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

    title: Annotated[str, Doc("Its name in the kit and the rules. By default, from its id")] = ""
    size: Annotated[
        Size | None, Doc("Its size after cutting: `poker`, `63 x 88` or `2.5 x 3.5in`")
    ] = None
    shape: Annotated[PieceShape, Doc("Its outline; a card has rounded corners")] = "card"
    rows: Annotated[
        Table | None, Doc("A table, with one design for each row. Without it, there is one design")
    ] = None
    count: Annotated[Count, Doc("Multiplies the copies of every row")] = 1
    translate: Annotated[
        tuple[str, ...] | None,
        Doc("The columns to translate. By default, all words that are printed"),
    ] = None
    front: Annotated[
        Value | None, Doc("A layout: written here, a file of the game's, or a built-in name")
    ] = None
    back: Annotated[Value | None, Doc("A layout for the other side, if it has one")] = None
    optional: Annotated[bool, Doc("Left out of the kit unless `--only` or `--with` names it")] = (
        False
    )
    board: Annotated[
        bool, Doc("Tiled over sheets, with no safe area. Its pictures need only 100 dpi")
    ] = False
    safe: Annotated[
        Length | None,
        Between(0, 100),
        Doc("Text's margin from the cut: 3 mm, or 1 mm on a piece under 40 mm"),
    ] = None
    fold: Annotated[
        Literal["standee", "die", "tuckbox"] | None, Doc("Printed flat, to fold into this")
    ] = None
    holds: Annotated[str, Doc("The deck that a tuck box is for")] = ""
    depth: Annotated[
        Length | None,
        Between(1, 500),
        Doc("The depth of a tuck box's inside (by default, its deck's) or a standee's base"),
    ] = None

    def copies(self, findings: Findings) -> list[int]:
        """Returns the number of copies of each row. A bad count is reported, and gives 0."""
        if self.rows is None:
            return [self.count]
        column = self.rows.find("count")
        counts = [self.count] * len(self.rows.rows)
        for index, row in enumerate(self.rows.rows if column is not None else ()):
            cell = row.cells[column or 0]
            try:
                counts[index] *= _read_count(cell if type(cell) is str else unformatted(cell))
            except Problem as problem:
                findings.report(problem, row.at(column))
                counts[index] = 0
        if sum(counts) > limits.COPIES:
            message = f"{sum(counts):,} copies are more than a component's {limits.COPIES:,}"
            findings.error("limit", message, self.at("rows"), "lower the counts, or split it")
            return [0] * len(counts)
        return counts
