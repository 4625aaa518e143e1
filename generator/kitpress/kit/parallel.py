"""Draws a component's rows in batches, in several processes when that is quicker."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kitpress.content import Folder
from kitpress.export import Resources
from kitpress.findings import Finding, Findings
from kitpress.kit.document import Document, compile
from kitpress.kit.faces import FaceExporter, with_pieces
from kitpress.kit.project import Project
from kitpress.press import PrintOptions
from kitpress.processes import background_jobs, cores, process_pool, start_method
from kitpress.scene import Piece, Stack

if TYPE_CHECKING:
    from concurrent.futures import Future

Progress = Callable[[str, int, int], None]
"""Is called with a component's id, how many of its rows are drawn, and how many it has."""

_BATCHES = 100
_QUEUED = 3
"""How many batches wait for each worker, so that it is never idle."""
_WORTH_A_WORKER = {"fork": 0.2, "spawn": 1.5}
"""Seconds of work, by how a process is started. A spawned one must load and read all again."""


class RenderJob(NamedTuple):
    """All that a spawned process needs to compile the same document."""

    folder: Path
    language: str
    options: PrintOptions
    scratch: Path | None


class _Batch(NamedTuple):
    pieces: list[Piece]
    findings: list[Finding]
    files: set[str]
    """The game's files that the worker has read since its last batch."""
    hashes: dict[str, str]
    resources: Resources


_Batches = Iterator[tuple[list[Piece], int]]
"""Each batch's pieces in order, and how many rows all processes have drawn by then."""


class ParallelRenderer:
    """Draws a document's components, and exports each face at once so its scene can be dropped.

    With no `scratch` folder to export to, faces are only checked, and stacks hold no pieces.
    """

    def __init__(
        self, document: Document, scratch: Path | None, progress: Progress | None = None
    ) -> None:
        self.document, self._scratch, self._progress = document, scratch, progress
        self.jobs = document.options.jobs or cores()
        self.exporter = FaceExporter(document.options, scratch)

    def __reduce__(self) -> tuple[object, ...]:
        """Lets a spawned process read the game for itself."""
        document = self.document
        folder = document.project.game.folder.root
        return _reopen, (RenderJob(folder, document.language, document.options, self._scratch),)

    def stack(self, name: str) -> Stack:
        """Draws every row of a component. The stack holds the pieces only if they are printed."""
        document = self.document
        export = self._scratch is not None and name in document.chosen
        if document.project.components[name].fold:
            nets = document.stack(name)
            return with_pieces(nets, (self.exporter.piece(p, nets) for p in nets.pieces if export))
        total = len(document.renderer.component(name).copies)
        size = max(1, total // _BATCHES)
        batches = [range(start, min(start + size, total)) for start in range(0, total, size)]
        pieces: list[Piece] = []
        for drawn, done in self._draw_all(name, batches, export):
            pieces += drawn
            if self._progress:
                self._progress(name, done, total)
        return with_pieces(document.empty_stack(name), pieces)

    def draw(self, name: str, rows: range, export: bool) -> list[Piece]:
        stack, pieces = self.document.empty_stack(name), self.document.pieces(name, rows)
        return [self.exporter.piece(piece, stack) for piece in pieces if export]

    def _draw_all(self, name: str, batches: list[range], export: bool) -> _Batches:
        started = 0.0
        for index, rows in enumerate(batches):
            yield self.draw(name, rows, export), rows.stop
            left = batches[index + 1 :]
            # The first batch also opens fonts and draws what the rows share.
            started = started or time.perf_counter()
            ahead = (time.perf_counter() - started) / index * len(left) if index else 0
            has_core = self.jobs > 1 + background_jobs()
            if has_core and ahead > _WORTH_A_WORKER[start_method()]:
                yield from self._share(name, left, export)
                return

    def _share(self, name: str, batches: list[range], export: bool) -> _Batches:
        """Lets workers take batches from the end while this process takes them from the start."""
        left = deque(batches)
        given: list[tuple[range, Future[_Batch]]] = []
        # No batch is cancelled: in Python 3.11, that makes the pool fail if a worker is killed.
        with process_pool(self.jobs - 1, _start_worker, self) as pool:
            while left or given:
                busy = sum(not future.done() for _, future in given)
                # Near the end, less is queued, so that all processes finish together.
                queued = min(_QUEUED, len(left) - 1) * (self.jobs - 1)
                for _ in range(min(len(left), queued - busy)):
                    given.append((left[-1], pool.submit(_work, name, left.pop(), export)))
                if left:
                    pieces = self.draw(name, rows := left.popleft(), export)
                else:
                    rows, future = given.pop()
                    pieces, findings, files, hashes, resources = future.result()
                    self.document.context.findings.extend(findings)
                    self.document.project.game.folder.used |= files
                    self.document.project.game.folder.hashes |= hashes
                    self.exporter.encoder.merge(resources)
                yield pieces, rows.stop + sum(len(later) for later, f in given if f.done())


_renderer: ParallelRenderer


def _start_worker(renderer: ParallelRenderer) -> None:
    global _renderer
    _renderer = renderer
    renderer.exporter.waiting.clear()  # They are the main process's to write.


def _reopen(job: RenderJob) -> ParallelRenderer:
    project = Project.open(Folder(job.folder), Findings())
    assert project is not None
    return ParallelRenderer(compile(project, job.language, job.options), job.scratch)


def _work(name: str, rows: range, export: bool) -> _Batch:
    pieces, context = _renderer.draw(name, rows, export), _renderer.document.context
    _renderer.exporter.write_svgs()
    folder = context.game.folder
    files, folder.used = folder.used, set()
    hashes, folder.hashes = folder.hashes, {}
    resources = _renderer.exporter.encoder.new_resources()
    return _Batch(pieces, context.findings.drain(), files, hashes, resources)
