"""Defines findings (errors and warnings about a game's content), their origins, and exceptions."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]

BUILT_IN = "kitpress:"
"""The prefix of a file name that refers to `templates/`, and not to the game's folder."""
_MANY_NAMES = 30


class Origin(NamedTuple):
    """Where a value was written. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    width: int = 0
    accept: frozenset[str] = frozenset()
    """The warning codes that are accepted for the value's row."""

    @property
    def built_in(self) -> bool:
        return self.file.startswith(BUILT_IN)


@dataclass(frozen=True)
class Finding:
    """One error or warning. `file` is relative to the game folder."""

    code: str
    severity: Severity
    message: str
    hint: str
    file: str
    line: int
    column: int
    _width: int = field(default=0, compare=False, repr=False)
    _piece: str = field(default="", compare=False, repr=False)
    """`component:row`, when the finding concerns one piece."""


class Problem(Exception):
    """An error in content, raised by code that cannot continue. A caller makes it a finding."""

    def __init__(self, code: str, message: str, hint: str = "", at: Origin | None = None) -> None:
        super().__init__(code, message, hint, at)
        self.code, self.message, self.hint, self.at = code, message, hint, at


class UsageError(Exception):
    """An error in the request, not in the content. Its message says why, and what to do."""


class Findings:
    """Collects the findings of one run, without duplicates or accepted warnings."""

    def __init__(self, accept: Iterable[str] = ()) -> None:
        self.accept = frozenset(accept)
        self._found: dict[Finding, None] = {}

    def error(self, code: str, message: str, at: Origin, hint: str = "", piece: str = "") -> None:
        self.extend([Finding(code, "error", message, hint, *at[:4], piece)])

    def warning(self, code: str, message: str, at: Origin, hint: str = "", piece: str = "") -> None:
        if code not in at.accept:
            self.extend([Finding(code, "warning", message, hint, *at[:4], piece)])

    def report(self, problem: Problem, at: Origin, piece: str = "") -> None:
        """Records a problem at its own origin, or else at `at`."""
        self.error(problem.code, problem.message, problem.at or at, problem.hint, piece)

    @contextmanager
    def catching(self, at: Origin) -> Iterator[None]:
        """Records a `Problem` raised in the block, and continues after the block."""
        try:
            yield
        except Problem as problem:
            self.report(problem, at)

    def extend(self, findings: Iterable[Finding]) -> None:
        self._found.update(dict.fromkeys(findings))

    def merge(self, other: Findings) -> None:
        """Adds another collection's findings. Unlike `extend`, it does not sort them first."""
        self._found.update(other._found)

    def drain(self) -> list[Finding]:
        """Returns the findings so far, and empties the collection."""
        found, self._found = list(self._found), {}
        return found

    def __iter__(self) -> Iterator[Finding]:
        kept = (f for f in self._found if f.severity == "error" or f.code not in self.accept)
        return iter(sorted(kept, key=lambda f: (f.file, f.line, f.column, f.code, f.message)))

    @property
    def failed(self) -> bool:
        return any(finding.severity == "error" for finding in self._found)


def nearest(name: str, known: Collection[str], cutoff: float = 0.6) -> str | None:
    """Returns the known name that is most like `name`, if one is at least `cutoff` alike."""
    from difflib import get_close_matches

    if len(known) > _MANY_NAMES:
        # difflib is slow, so it only ranks the best few. rapidfuzz is slow to import.
        from rapidfuzz import fuzz, process

        best = process.extract(
            name[:200], list(known), scorer=fuzz.ratio, limit=3, score_cutoff=100 * cutoff
        )
        known = [match[0] for match in best]
    return next(iter(get_close_matches(name[:200], known, 1, cutoff)), None)


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Returns a hint with the closest known name, or else `otherwise`, or else a list of names."""
    names = {str(candidate).casefold(): str(candidate) for candidate in known}
    if (near := nearest(name.casefold(), names)) is not None:
        return f'did you mean "{names[near]}"?'
    if otherwise or not names:
        return otherwise
    listed = sorted(names.values())
    return "use one of: " + ", ".join(listed[:20]) + (", ..." if len(listed) > 20 else "")
