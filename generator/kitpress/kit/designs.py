"""Lists a document's designs, each with a fingerprint of how it looks, to compare two versions."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from kitpress.checks.proofreading import name_column
from kitpress.export import Encoder
from kitpress.expressions import RowValue
from kitpress.kit.document import Document
from kitpress.kit.tags import TaggedFolder
from kitpress.scene import Group, Node, Picture, Piece, Shadow, Shape, Shared, glyph_runs

Numbers = tuple[int, int]
"""The values of `piece.number` and `piece.total`."""


class Look(NamedTuple):
    """What a piece looks like. Two that are equal print alike."""

    cut: str
    front: bytes
    back: bytes
    replaced: tuple[str, ...] = ()
    """For a tagged piece: the pictures and fonts in it that have changed since."""


@dataclass
class Design:
    """One row of a component that has copies, or one net of a folded component."""

    component: str
    position: int
    """Its place among the component's printed pieces, from 0."""
    row: int | None
    key: str
    name: str
    copies: int
    numbers: Numbers
    look: Look
    """As it would be with the number 1 of 1."""
    is_numbered: bool


class _WatchedNumbers(Mapping[str, int]):
    """The value of `piece`, which notes whether a layout reads it."""

    def __init__(self, numbers: Numbers) -> None:
        self._values, self.was_read = dict(zip(("number", "total"), numbers, strict=True)), False

    def __getitem__(self, key: str) -> int:
        self.was_read = True
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class Version:
    """A game as it is, or as it was tagged. It draws any design under any number."""

    def __init__(self, document: Document, encoder: Encoder) -> None:
        self.document, self._encoder = document, encoder
        folder = document.project.game.folder
        self._tagged = folder if isinstance(folder, TaggedFolder) else None
        self._changed_fonts = self._tagged.changed_fonts() if self._tagged else {}
        self._shared = lru_cache(1024)(lambda shared: tuple(self._marks(shared.node)))
        document.context.terms()  # Or the first piece would be said to use the glossary's icons.

    def designs(self, name: str) -> list[Design]:
        """Returns a component's designs. Rows that print alike, and show no number, are one."""
        component, found = self.document.project.components[name], dict[object, Design]()
        if component.fold:
            return list(self._nets(name))
        table, copies = component.rows, self.document.renderer.component(name).copies
        rows = [row for row, count in enumerate(copies) if count]
        named = name_column(table) if table else None
        for position, row in enumerate(rows):
            numbers = _WatchedNumbers((1, 1))
            piece, files = self._render(name, row, numbers)
            label = table.rows[row].cells[named].strip() if table and named is not None else ""
            key = table.rows[row].get("id").strip() if table else name
            if table and not (label or key) and numbers.was_read:
                piece = piece._replace(id=table.rows[row].cells[0] if table.columns else "")
            look = self._look(name, piece, files)
            design = Design(
                name, position, row, key or label or piece.id, label or piece.id, 0,
                (position + 1, len(rows)), look, numbers.was_read,
            )  # fmt: skip
            found.setdefault(row if numbers.was_read else look, design).copies += piece.count
        return list(found.values())

    def piece(self, design: Design, numbers: Numbers | None = None) -> Piece:
        """Draws a design, under its own number or another."""
        if design.row is None:
            return self.document.stack(design.component).pieces[design.position]
        return self._render(
            design.component, design.row, _WatchedNumbers(numbers or design.numbers)
        )[0]

    def printed_name(self, design: Design) -> str:
        """Returns a design's name in the kit's language."""
        table = self.document.project.components[design.component].rows
        if table is None or design.row is None or (column := name_column(table)) is None:
            return design.name
        cell = RowValue(table, table.rows[design.row]).cell(column)
        translator = self.document.context.translator
        return translator.text(cell, cell.context, cell.at) if cell.context else design.name

    def look(self, design: Design, numbers: Numbers) -> Look:
        """Returns how a design looks under this number."""
        if design.row is None or not design.is_numbered:
            return design.look
        drawn = self._render(design.component, design.row, _WatchedNumbers(numbers))
        return self._look(design.component, *drawn)

    def fingerprint(self, node: Node | None) -> bytes:
        """Returns a hash of what a node paints, however its parts are grouped."""
        marks = () if node is None else self._marks(node)
        return hashlib.blake2b(b"\0".join(marks), digest_size=16).digest()

    def _nets(self, name: str) -> Iterator[Design]:
        document, copies = self.document, self.document.renderer.component(name).copies
        drawn = [
            self._render(name, row, _WatchedNumbers((1, 1))) for row, n in enumerate(copies) if n
        ]
        faces = replace(document.empty_stack(name), pieces=tuple(piece for piece, _ in drawn))
        files, nets = {f for _, used in drawn for f in used}, document.unfolded(faces)
        for position, net in enumerate(nets.pieces):
            own = drawn[position][1] if len(drawn) == len(nets.pieces) else files
            look = self._look(name, net, own)
            yield Design(name, position, None, net.id, net.id, net.count, (1, 1), look, False)

    def _render(self, name: str, row: int, numbers: _WatchedNumbers) -> tuple[Piece, set[str]]:
        rendered = self.document.renderer.component(name).render_numbered(row, numbers)
        return rendered.piece, rendered.log.files

    def _look(self, name: str, piece: Piece, files: set[str]) -> Look:
        component = self.document.project.components[name]
        back = piece.back if self.document.options.backs else None
        replaced = {file for file in files if self._tagged and self._tagged.has_changed(file)}
        if self._changed_fonts:
            runs = [*glyph_runs(piece.front), *glyph_runs(back)]
            paths = {word.font.path for run in runs for word in run.words}
            replaced |= {name for path, name in self._changed_fonts.items() if path in paths}
        cut = f"{component.size} {component.shape} {component.fold}"
        return Look(
            cut, self.fingerprint(piece.front), self.fingerprint(back), tuple(sorted(replaced))
        )

    def _marks(self, node: Node) -> Iterator[bytes]:
        if isinstance(node, Shared):
            yield from self._shared(node)
        elif isinstance(node, Group):
            inner = [mark for child in node.children for mark in self._marks(child)]
            effects = node.transform, node.clip, node.opacity
            has_effect = inner and effects != (None, None, 1)
            yield from [repr(effects).encode(), *inner, b"end"] if has_effect else inner
        elif isinstance(node, Shadow):
            yield repr(node[1:]).encode() + self.fingerprint(node.node)
        elif isinstance(node, Picture):
            yield repr(node.box).encode() + hashlib.sha256(node.data).digest()
        elif isinstance(node, Shape):
            yield repr(node).encode()
        else:
            yield self._encoder.encode(node).operators
