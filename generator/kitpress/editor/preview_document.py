"""`PreviewDocument`: a game drawn for one language, paper and ink, kept as scenes to show."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from kitpress.content import Folder
from kitpress.export import Encoder, to_png
from kitpress.findings import Finding, Findings
from kitpress.kit import pipeline
from kitpress.kit.document import compile
from kitpress.kit.preflight import report_option_errors
from kitpress.kit.project import Project
from kitpress.kit.write import Kit, assemble, kit_pages
from kitpress.press import read_flags
from kitpress.scene import (
    WHITE,
    Box,
    Color,
    GlyphRun,
    Group,
    Node,
    Page,
    Shape,
    Shared,
    Stack,
    Stroke,
    paths,
)

_MAX_PIXELS = 4096
"""Along a side."""
_EDGE = Stroke(Color(0.6, 0.6, 0.6), 0.15)
_HALO = Stroke(WHITE, 0.6)
"""Under an overlay, so that it shows on any colour."""
_OVERLAYS = {
    "trim": Stroke(Color(0.9, 0.1, 0.35), 0.3),
    "bleed": Stroke(Color(0.95, 0.55, 0), 0.4, dash=(1, 1)),
    "safe": Stroke(Color(0, 0.5, 0.95), 0.3, dash=(1.5, 1)),
}


class _Shown(NamedTuple):
    stack: Stack
    rows: list[int]
    """The row of each piece, which is how findings name it."""
    safe: Box | None


class PreviewDocument:
    """Draws a game. Text that does not fit is marked; any other error sets `broken`."""

    def __init__(self, root: Path, flags: Mapping[str, str]) -> None:
        self.folder, self._findings = Folder(root), Findings()
        self.languages: list[str] = []
        self._shown: list[_Shown] = []
        self._kit: Kit | None = None
        if project := Project.open(self.folder, self._findings):
            self._draw(project, {**flags, "draft": "true", "only": ""})
        self.broken = self._findings.failed

    def _draw(self, project: Project, flags: Mapping[str, str]) -> None:
        given = read_flags(flags)
        options = pipeline.prepare(project, given)
        self.languages = project.languages
        with report_option_errors(project, options, given):
            document = compile(project, pipeline.languages(project, options)[0], options)
            stacks = document.check()
            for stack in stacks:
                renderer = document.renderer.component(stack.id)
                rows = [row for row, copies in enumerate(renderer.copies) if copies]
                safe = None if renderer.component.fold else renderer.safe
                self._shown.append(_Shown(stack, rows, safe))
            self._kit = assemble(document, stacks)

    @property
    def findings(self) -> list[Finding]:
        """The findings as `check` gives them: there, text that does not fit is an error."""
        return [
            replace(finding, severity="error") if finding.code == "text-overflow" else finding
            for finding in self._findings
        ]

    def outline(self) -> dict[str, Any] | None:
        """Returns the list of components and pieces, whose pictures the page then asks for."""
        if (kit := self._kit) is None:
            return None
        options = kit.document.options
        return {
            "title": kit.document.title,
            "language": kit.document.language,
            "bleed": options.bleed,
            "components": [_component(shown) for shown in self._shown],
        }

    def pages(self, kind: str) -> list[Page]:
        if self._kit is None:
            return []
        return self._sheets if kind == "sheets" else self._kit.document.rule_pages

    @cached_property
    def _sheets(self) -> list[Page]:
        assert self._kit is not None
        return list(kit_pages(self._kit))

    def page_png(self, kind: str, index: int, width: int) -> bytes:
        page = self.pages(kind)[index]
        return self._png(page.node, page.size.box, width)

    def face_png(
        self, component: int, piece: int, side: str, overlays: Collection[str], width: int
    ) -> bytes:
        """Returns a face as PNG. It has room for the bleed, so that showing that moves nothing."""
        stack, _, safe = self._shown[component]
        face = stack.pieces[piece].back if side == "back" else stack.pieces[piece].front
        assert self._kit is not None
        whole = stack.size.box.grown(self._kit.document.options.bleed)
        lines = {"trim": stack.outline, "bleed": paths.rectangle(whole)}
        lines |= {"safe": paths.rectangle(safe)} if safe else {}
        visible = lines["bleed" if "bleed" in overlays else "trim"]
        lines = {name: line for name, line in lines.items() if name in overlays}
        nodes: tuple[Node, ...] = (
            Shape(visible, WHITE, _EDGE),
            Group(() if face is None else (face,), clip=visible),
            *(Shape(line, None, _HALO) for line in lines.values()),
            *(Shape(line, None, _OVERLAYS[name]) for name, line in lines.items()),
        )
        return self._png(Group(nodes), whole, width)

    @cached_property
    def _encoder(self) -> Encoder:
        assert self._kit is not None
        return Encoder(grey=self._kit.document.options.ink == "grey")

    def _png(self, node: Node, box: Box, width: int) -> bytes:
        """Returns a node as PNG, which a browser shows several times faster than SVG."""
        scale = min(width / box.width, _MAX_PIXELS / max(box.size))
        pixels = max(1, round(box.width * scale)), max(1, round(box.height * scale))
        return to_png(node, box, pixels, self._encoder, transparent=True)


def _component(shown: _Shown) -> dict[str, Any]:
    stack = shown.stack
    backs = {id(piece.back) for piece in stack.pieces}
    return {
        "id": stack.id,
        "title": stack.title,
        "size": stack.size,
        "commonBack": len(backs) == 1 and len(stack.pieces) > 1,
        "pieces": [
            {
                "key": f"{stack.id}:{row}",
                "id": piece.id,
                "count": piece.count,
                "back": piece.back is not None,
                "words": "".join(_words(piece.front)),
            }
            for row, piece in zip(shown.rows, stack.pieces, strict=False)
        ],
    }


def _words(node: Node) -> Iterator[str]:
    """Yields the words on a face, for searching."""
    if isinstance(node, GlyphRun):
        words = reversed(node.words) if node.words and node.words[0].rtl else node.words
        yield "".join([word.text for word in words]) + " "
    elif isinstance(node, Shared):
        yield from _words(node.node)
    elif isinstance(node, Group):
        for child in node.children:
            yield from _words(child)
