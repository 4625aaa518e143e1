"""`TableResolver`: what reading content needs from the layer that computes tables."""

from __future__ import annotations

from collections.abc import Collection
from typing import Protocol

from kitpress.content.table import Table
from kitpress.content.values import Value
from kitpress.findings import Findings, Origin


class TableResolver(Protocol):
    """Reads a game's tables. `kitpress.tables.GameTables` is the implementation."""

    @property
    def names(self) -> list[str]: ...

    def named(self, name: str, at: Origin | None = None) -> Table: ...

    def read(self, value: Value, findings: Findings, expected: Collection[str] = ...) -> Table: ...
