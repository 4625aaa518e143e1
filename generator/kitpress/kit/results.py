"""`Game` and `Report`: what the public functions return."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from kitpress.findings import Finding

if TYPE_CHECKING:
    from kitpress.content import Folder


@dataclass(frozen=True, kw_only=True)
class Game:
    """A summary of a game folder, which can be used as its path. Unreadable parts are blank."""

    folder: Path
    title: str = ""
    engine: str = ""
    languages: tuple[str, ...] = ()
    """The source language first."""
    components: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Those of reading alone; `check` finds the rest."""

    def __fspath__(self) -> str:
        return str(self.folder)


@dataclass(frozen=True, kw_only=True)
class Report:
    """The outcome of a check or a build. After an error, a build has no `files`."""

    findings: tuple[Finding, ...]
    facts: Mapping[str, object]
    files: tuple[Path, ...] = ()
    notes: tuple[str, ...] = ()
    _folder: Folder = field(repr=False, compare=False)
    _summary: str = field(default="", repr=False, compare=False)

    @property
    def ok(self) -> bool:
        """True unless a finding is an error."""
        return all(finding.severity != "error" for finding in self.findings)
