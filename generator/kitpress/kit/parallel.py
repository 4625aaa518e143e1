"""Draws a component's rows in batches, in several processes when that is quicker."""

from __future__ import annotations

import os
import pickle
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, cast

from kitpress.content import Folder
from kitpress.export import Resources
from kitpress.export.pdf.objects import load_pdf_library
from kitpress.findings import Finding, Findings
from kitpress.kit.document import Document, compile
from kitpress.kit.faces import FaceExporter, with_pieces
from kitpress.kit.project import Project
from kitpress.press import PrintOptions
from kitpress.processes import cores, start_method, workers
from kitpress.scene import Piece, Stack

Progress = Callable[[str, int, int], None]
"""Is called with a component's id, how many of its rows are drawn, and how many it has."""

_BATCHES = 100
_WORTH_A_WORKER = {"fork": 0.1, "spawn": 1.5}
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
        self._empty_stack = cache(document.empty_stack)
        self.meanwhile: list[Callable[[], object]] = [load_pdf_library] if scratch else []
        """Work that the build needs later. It is done while workers draw, if any do."""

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
        stack, pieces = self._empty_stack(name), self.document.pieces(name, rows)
        return [self.exporter.piece(piece, stack) for piece in pieces if export]

    def _draw_all(self, name: str, batches: list[range], export: bool) -> _Batches:
        started = 0.0
        for index, rows in enumerate(batches):
            yield self.draw(name, rows, export), rows.stop
            left = batches[index + 1 :]
            # The first batch also opens fonts and draws what the rows share.
            started = started or time.perf_counter()
            ahead = (time.perf_counter() - started) / index * len(left) if index else 0
            if self.jobs > 1 and ahead > _WORTH_A_WORKER[start_method()]:
                yield from self._share(name, left, export)
                return

    def _share(self, name: str, batches: list[range], export: bool) -> _Batches:
        """Lets workers take batches from the end while this process takes them from the start."""
        with TemporaryDirectory(dir=self._scratch) as temporary:
            folder, own, last = Path(temporary), 0, len(batches)
            work = partial(_draw_from_end, self, name, batches, export, folder)
            with workers(work, self.jobs - 1) as wait:
                while self.meanwhile:
                    self.meanwhile.pop()()
                while own < len(batches) and _claim(folder, own):
                    pieces, own = self.draw(name, batches[own], export), own + 1
                    while last > own and (folder / f"{last - 1}.drawn").exists():
                        last -= 1
                    by_workers = len(batches) - max(own, last)
                    yield pieces, batches[own + by_workers - 1].stop
                if own < len(batches):
                    wait()
            for index in range(own, len(batches)):
                # If a worker failed or was killed, its batch is drawn here.
                file, rows = folder / f"{index}.drawn", batches[index]
                pieces = self._merged(file) if file.exists() else self.draw(name, rows, export)
                yield pieces, batches[-1].stop

    def _merged(self, file: Path) -> list[Piece]:
        """Returns the pieces that a worker left in a file, and takes in all that came with them."""
        pieces, findings, files, hashes, resources = cast(_Batch, pickle.loads(file.read_bytes()))
        self.document.context.findings.extend(findings)
        self.document.project.game.folder.used |= files
        self.document.project.game.folder.hashes |= hashes
        self.exporter.encoder.merge(resources)
        return pieces


def _reopen(job: RenderJob) -> ParallelRenderer:
    project = Project.open(Folder(job.folder), Findings())
    assert project is not None
    return ParallelRenderer(compile(project, job.language, job.options), job.scratch)


def _claim(folder: Path, index: int) -> bool:
    """Takes a batch for this process. Returns False if another has it."""
    try:
        (folder / f"{index}.claim").touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _draw_from_end(
    renderer: ParallelRenderer, name: str, batches: list[range], export: bool, folder: Path
) -> None:
    """In a worker: draws each batch that is still free, and leaves it in a file."""
    context, exporter = renderer.document.context, renderer.exporter
    game, parent = context.game.folder, os.getppid()
    exporter.waiting.clear()  # They are the main process's to write.
    for index in reversed(range(len(batches))):
        # If the main process is killed, its workers must not go on holding the output's lock.
        if os.getppid() == parent and _claim(folder, index):
            pieces = renderer.draw(name, batches[index], export)
            exporter.write_svgs()
            resources = exporter.encoder.new_resources()
            batch = _Batch(pieces, context.findings.drain(), game.used, game.hashes, resources)
            (part := folder / f"{index}.part").write_bytes(pickle.dumps(batch))
            part.replace(part.with_suffix(".drawn"))
            game.used, game.hashes = set(), {}
