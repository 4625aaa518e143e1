"""Exports faces one at a time, as PDF operators and as SVG files."""

from __future__ import annotations

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from kitpress.export import Encoder
from kitpress.press import PrintOptions, face_files, file_names
from kitpress.processes import in_background
from kitpress.scene import Box, Encoded, Group, Node, Piece, Stack

_MAX_WAITING = 100


class FaceExporter:
    """Encodes faces for PDF. With a `scratch` folder, it also writes them there as SVG.

    Some faces wait for `write_svgs`, so that a small game's can be written beside other work.
    """

    def __init__(self, options: PrintOptions, scratch: Path | None) -> None:
        self.encoder = Encoder(options.icc, grey=options.ink == "grey")
        self.scratch = scratch if "svg" in options.format else None
        self.waiting: dict[Path, tuple[Node, Box]] = {}
        """The faces that are still to be written as SVG, by file."""
        self._wait_for_svgs: Callable[[], None] = lambda: None
        self._backs = options.backs
        self._last_back: tuple[Node, Stack, Encoded] | None = None

    def piece(self, piece: Piece, stack: Stack) -> Piece:
        back = self._back(piece.back, stack) if self._backs and piece.back is not None else None
        return Piece(piece.id, piece.count, self._face(piece.front, stack), back, piece.labels)

    def _back(self, node: Node, stack: Stack) -> Encoded:
        last = self._last_back
        if last is None or last[0] is not node or last[1] is not stack:
            last = self._last_back = node, stack, self._face(node, stack)
        return last[2]

    def _face(self, node: Node, stack: Stack) -> Encoded:
        encoded = self.encoder.encode(node, stack.size)
        if self.scratch:
            if stack.shape in ("circle", "hex") and stack.cut is None:
                node = Group((node,), clip=stack.outline)
            self.waiting.setdefault(self._scratch_file(encoded, stack), (node, stack.size.box))
            if len(self.waiting) >= _MAX_WAITING:
                self.write_svgs()
        return encoded

    def write_svgs(self, *, last_first: bool = False) -> None:
        """Writes the waiting faces, except those that another process has written."""
        for path in reversed(self.waiting) if last_first else self.waiting:
            if not path.exists():
                from kitpress.export.svg import to_svg

                # Two processes may write the same face at once.
                own = path.with_suffix(f".{os.getpid()}")
                own.write_bytes(to_svg(*self.waiting[path], grey=self.encoder.grey).encode())
                own.replace(path)
        self.waiting.clear()

    def _scratch_file(self, face: Node, stack: Stack) -> Path:
        assert self.scratch
        assert isinstance(face, Encoded)
        digest = hashlib.sha256(stack.id.encode() + b"\0" + face.operators).hexdigest()
        return self.scratch / digest[:32]

    def start_svgs(self, jobs: int, tasks: ExitStack) -> None:
        """Starts to write the waiting faces in the background, until `tasks` is closed."""
        if self.waiting:
            self._wait_for_svgs = tasks.enter_context(in_background(self.write_svgs, jobs))

    def finish_svgs(self, stacks: list[Stack], folder: Path) -> None:
        """Moves the SVG files into `folder`. Their names are known once all faces are drawn."""
        if self.scratch is None:
            return
        self.write_svgs(last_first=True)  # It meets the background process, coming the other way.
        self._wait_for_svgs()
        for stack, name in zip(stacks, file_names(stack.id for stack in stacks), strict=True):
            (folder / "svg" / name).mkdir(parents=True)
            moved: dict[Path, Path] = {}
            for stem, face in face_files(stack).faces.items():
                source, target = (
                    self._scratch_file(face, stack),
                    folder / "svg" / name / f"{stem}.svg",
                )
                if source in moved:
                    shutil.copyfile(moved[source], target)
                else:
                    moved[source] = source.replace(target)


def with_pieces(stack: Stack, pieces: Iterable[Piece]) -> Stack:
    """Returns the stack with these pieces. Equal backs become one object."""
    backs: dict[Node | None, Node | None] = {}
    shared = ((piece, backs.setdefault(piece.back, piece.back)) for piece in pieces)
    return replace(stack, pieces=tuple(p if p.back is b else p._replace(back=b) for p, b in shared))
