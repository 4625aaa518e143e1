"""`FullCheck`: does what `kitpress check` does, a little at a time, so that edits do not wait."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from kitpress.editor.snapshot import Snapshot
from kitpress.findings import Finding
from kitpress.kit.preflight import report_option_errors
from kitpress.kit.write import Kit, assemble, kit_pages
from kitpress.scene import Page, Piece, Stack

_WARNINGS_IN_A_DRAFT = ("text-overflow", "missing-glyph")


class FullCheck:
    """Draws a whole snapshot, and keeps its pieces."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.pieces: dict[str, dict[int, Piece]] = {}
        """The printed pieces of each component so far, by row."""
        self.stacks: list[Stack] = []
        self._kit: Kit | None = None
        self._steps = self._draw()

    def advance(self, seconds: float = math.inf) -> bool:
        """Goes on for about this long. Returns whether the check is complete."""
        deadline = time.monotonic() + seconds
        return all(time.monotonic() < deadline for _ in self._steps)

    @property
    def findings(self) -> list[Finding]:
        """The findings so far, errors first, each with the severity that `check` gives it."""
        found = (
            replace(each, severity="error") if each.code in _WARNINGS_IN_A_DRAFT else each
            for each in self.snapshot.findings
        )
        return sorted(found, key=lambda finding: finding.severity)

    @cached_property
    def sheets(self) -> list[Page]:
        """The pages of `kit.pdf`."""
        self.advance()
        return list(kit_pages(self._kit)) if self._kit else []

    def _draw(self) -> Iterator[None]:
        if (document := self.snapshot.compiled) is None:
            return
        for name in document.project.components:
            pieces = self.pieces[name] = {}
            for row, copies in enumerate(document.renderer.component(name).copies):
                if copies:
                    pieces[row] = document.piece(name, row).piece
                    yield
        with report_option_errors(document.project, document.options, self.snapshot.flags):
            self.stacks = list(map(self._stack, document.project.components))
            by_name = {stack.id: stack for stack in self.stacks}
            self._kit = assemble(document, document.check(by_name.__getitem__))

    def _stack(self, name: str) -> Stack:
        document = self.snapshot.document
        if document.project.components[name].fold:
            return document.stack(name)
        return replace(document.empty_stack(name), pieces=tuple(self.pieces[name].values()))
