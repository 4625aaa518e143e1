"""Draws a component's rows in batches, and hands batches to other processes where that pays."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from kitpress.content import Folder
from kitpress.export import Resources
from kitpress.findings import Finding, Findings
from kitpress.kit.faces import FaceExporter, drawn_stack, empty_stack, with_pieces
from kitpress.kit.project import Project
from kitpress.press import PrintOptions, resolve_options
from kitpress.processes import cores, process_pool, start_method
from kitpress.scene import Piece, Stack
from kitpress.translate import Translator

Progress = Callable[[str, int, int], None]
"""Is told a component's id, how many of its rows are drawn, and how many it has."""

_BATCHES = 100
_WORTH_A_WORKER = {"fork": 0.2, "spawn": 1.5}
"""Seconds of work, by how a process is started. A spawned one must load and read all again."""


class RenderJob(NamedTuple):
    """All that another process needs to draw just what this one would."""

    folder: Path
    flags: Mapping[str, str]
    language: str
    scratch: Path | None


class _Batch(NamedTuple):
    pieces: list[Piece]
    findings: list[Finding]
    resources: Resources


_Steps = Iterator[tuple[list[Piece], int]]
"""Each batch's pieces in order, and how many rows all processes have drawn by then."""


class ParallelRenderer:
    """One game in one language."""

    def __init__(self, project: Project, options: PrintOptions, order: RenderJob) -> None:
        self.options, self._order = options, order
        self._jobs = options.jobs or cores()
        self.studio = project.studio(
            Translator(project.game, order.language, project.findings),
            low_ink=options.ink == "low",
            bleed=options.bleed,
            dpi=options.dpi,
            draft=options.draft,
            added=options.with_,
        )
        self.exporter = FaceExporter(options, order.scratch)

    def __reduce__(self) -> tuple[object, ...]:
        """A spawned process reads the game for itself."""
        return _reopen, (self._order,)

    def stack(self, name: str, export: bool, progress: Progress) -> Stack:
        """Draws and so checks every row. The stack holds the pieces only if they are exported."""
        if self.studio.components[name].fold:
            nets = drawn_stack(self.studio, name)
            return with_pieces(nets, (self.exporter.piece(p, nets) for p in nets.pieces if export))
        total = len(self.studio.designs(name).copies)
        size = max(1, total // _BATCHES)
        batches = [range(start, min(start + size, total)) for start in range(0, total, size)]
        pieces: list[Piece] = []
        for drawn, done in self._draw_all(name, batches, export):
            pieces += drawn
            progress(name, done, total)
        return with_pieces(empty_stack(self.studio, name), pieces)

    def draw(self, name: str, rows: range, export: bool) -> list[Piece]:
        designs, stack = self.studio.designs(name), empty_stack(self.studio, name)
        pieces = (designs.piece(index) for index in rows if designs.copies[index])
        return [self.exporter.piece(piece, stack) for piece in pieces if export]

    def _draw_all(self, name: str, batches: list[range], export: bool) -> _Steps:
        for index, rows in enumerate(batches):
            started = time.perf_counter()
            yield self.draw(name, rows, export), rows.stop
            left = batches[index + 1 :]
            # The first batch also opens fonts and draws what the rows share.
            ahead = (time.perf_counter() - started) * len(left) if index else 0
            if self._jobs > 1 and ahead > _WORTH_A_WORKER[start_method()]:
                yield from self._share(name, left, export)
                return

    def _share(self, name: str, batches: list[range], export: bool) -> _Steps:
        """Workers take batches from the end while this process takes them from the start."""
        with process_pool(self._jobs - 1, _start_worker, self) as pool:
            waiting = [(rows, pool.submit(_work, name, rows, export)) for rows in reversed(batches)]
            while waiting:
                rows, future = waiting.pop()
                if future.cancel():
                    pieces = self.draw(name, rows, export)
                else:
                    pieces, findings, resources = future.result()
                    self.studio.findings.extend(findings)
                    self.exporter.encoder.merge(resources)
                yield pieces, rows.stop + sum(len(later) for later, f in waiting if f.done())


_workshop: ParallelRenderer


def _start_worker(workshop: ParallelRenderer) -> None:
    global _workshop
    _workshop = workshop


def _reopen(order: RenderJob) -> ParallelRenderer:
    project = Project.open(Folder(order.folder), Findings())
    assert project is not None
    return ParallelRenderer(project, resolve_options(project.game, order.flags, Findings()), order)


def _work(name: str, rows: range, export: bool) -> _Batch:
    pieces = _workshop.draw(name, rows, export)
    resources = _workshop.exporter.encoder.new_resources()
    return _Batch(pieces, _workshop.studio.findings.drain(), resources)
