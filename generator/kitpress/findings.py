"""Findings: what is wrong with a game's content, where, and what to do about it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]

BUILT_IN = "kitpress:"
"""Stands before the name of a file of `templates/`."""


class Origin(NamedTuple):
    """Where a value was written. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    width: int = 0
    accept: frozenset[str] = frozenset()
    """The warning codes that the value's row lets pass."""

    @property
    def built_in(self) -> bool:
        return self.file.startswith(BUILT_IN)


@dataclass(frozen=True)
class Finding:
    """One fault or piece of advice. `file` is relative to the game folder."""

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
    """An error in content, raised by code that cannot go on. A caller turns it into a finding."""

    def __init__(self, code: str, message: str, hint: str = "", at: Origin | None = None) -> None:
        super().__init__(code, message, hint, at)
        self.code, self.message, self.hint, self.at = code, message, hint, at


class UsageError(Exception):
    """The request was wrong, whatever the content: it says why, and what would work."""


class Findings:
    """Collects the findings of one run, each once, less the warnings that are accepted."""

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
        """Records a problem raised within the block, and carries on after it."""
        try:
            yield
        except Problem as problem:
            self.report(problem, at)

    def extend(self, findings: Iterable[Finding]) -> None:
        self._found.update(dict.fromkeys(findings))

    def drain(self) -> list[Finding]:
        """Hands over what has been found, and starts afresh."""
        found, self._found = list(self._found), {}
        return found

    def __iter__(self) -> Iterator[Finding]:
        kept = (f for f in self._found if f.severity == "error" or f.code not in self.accept)
        return iter(sorted(kept, key=lambda f: (f.file, f.line, f.column, f.code, f.message)))

    @property
    def failed(self) -> bool:
        return any(finding.severity == "error" for finding in self._found)


def did_you_mean(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint with the nearest known name; failing that `otherwise`, or a list of a few names."""
    from difflib import get_close_matches

    names = {str(candidate).casefold(): str(candidate) for candidate in known}
    if nearest := get_close_matches(name[:200].casefold(), names, n=1):
        return f'did you mean "{names[nearest[0]]}"?'
    if otherwise or not names:
        return otherwise
    listed = sorted(names.values())
    return "use one of: " + ", ".join(listed[:20]) + (", ..." if len(listed) > 20 else "")
