"""Defines the account of an import: what each table holds, what was guessed and left out.

It is plain data, so that a terminal and an editor can both show it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.findings import Finding, Origin

SKIP = "skip"
"""The kind of a table, or the role of a column, that is left out."""


class Guess(NamedTuple):
    """One line of the account that the user is given."""

    subject: str
    outcome: str
    flag: str = ""


class ColumnUse(NamedTuple):
    """What one column is used for."""

    header: str
    role: str
    confidence: float
    """From 0 to 1. It is 1 where the user said so."""
    reason: str


class LeftOut(NamedTuple):
    """Rows of a file that are not among a table's rows."""

    lines: tuple[int, ...]
    reason: str
    flag: str


def left_out_warning(message: str, hint: str, at: Origin) -> Finding:
    """Returns the warning for something that was typed, and is not in the game."""
    return Finding("left-out", "warning", message, hint, *at[:4])


def unsure_warning(message: str, hint: str, at: Origin) -> Finding:
    """Returns the warning for a guess that was close."""
    return Finding("unsure", "warning", message, hint, *at[:4])


@dataclass
class TableAccount:
    """What became of one table. Each of its filled columns is in `columns`."""

    name: str
    kind: str
    rows: int
    columns: list[ColumnUse] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    guesses: list[Guess] = field(default_factory=list)
    """Those that are not about one column, such as the encoding."""
    warnings: list[Finding] = field(default_factory=list)

    def lines(self) -> Iterator[Guess]:
        """Yields the account as lines to print, with the details indented."""
        rows = f"{self.rows:,} row{'s' * (self.rows != 1)}"
        outcome = f"left out, {rows}" if self.kind == SKIP else f"{self.kind}, {rows}"
        yield Guess(self.name, outcome, "--as FILE=KIND")
        groups: dict[tuple[str, str], list[str]] = {}
        for header, role, _, reason in self.columns:
            groups.setdefault((role, reason if role == SKIP else ""), []).append(header)
        for (role, reason), headers in groups.items():
            named = f"column{'s' * (len(headers) > 1)} {', '.join(headers)}"
            if role == SKIP:
                yield Guess("  left out", f"{named}: {reason}", "--column USE=HEADER")
            else:
                yield Guess(
                    f"  {role}", named, f"--column {SKIP if role == 'label' else role}=HEADER"
                )
        yield from (guess._replace(subject=f"  {guess.subject}") for guess in self.guesses)
