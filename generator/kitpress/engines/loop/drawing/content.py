"""`LoopContent`: the parts of a loop game that its drawings are made from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from kitpress.content import Game
from kitpress.engines.loop.drawing.dimensions import Dimensions
from kitpress.engines.loop.model import SideRow, TileRow
from kitpress.engines.loop.state import LoopRules


class LoopContent(Protocol):
    game: Game
    rules: LoopRules | None
    jokers: int

    @property
    def sides(self) -> Sequence[SideRow]: ...

    @property
    def designs(self) -> Sequence[TileRow]: ...

    @property
    def dimensions(self) -> Dimensions: ...
