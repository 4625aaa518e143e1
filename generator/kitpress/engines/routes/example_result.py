"""The result of a worked example, as its figure shows it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from kitpress.engines.routes.network import Path, Ticket


class Train(NamedTuple):
    path: Path
    space: int
    """From 0, at the path's `ends[0]`."""
    seat: int
    """From 0. The rules number players from 1."""
    new: bool
    """Placed by the example's moves."""


class HeldTicket(NamedTuple):
    ticket: Ticket
    seat: int
    completed: bool


@dataclass(frozen=True)
class ExampleResult:
    """The state after an example's moves. A card is a colour's name, or `LOCOMOTIVE`."""

    trains: tuple[Train, ...]
    paths: tuple[Path, ...]
    """The paths that the example names, with or without trains."""
    tickets: tuple[HeldTicket, ...]
    paid: tuple[str, ...]
    """The cards that the moves paid."""
    turned: tuple[str, ...]
    """The cards turned for the last tunnel."""
    row: tuple[str, ...]
    """The face-up cards before the moves, if the example gives them."""
    taken: tuple[str, ...]
    """The cards that the moves took."""
