"""A game drawn for one choice of language, paper and ink, and kept as scenes to show."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from kitpress import rulebook
from kitpress.content import Folder
from kitpress.export import Encoder, to_png
from kitpress.findings import Finding, Findings
from kitpress.kit import pipeline
from kitpress.kit.faces import drawn_stack
from kitpress.kit.parallel import ParallelRenderer, RenderJob
from kitpress.kit.project import Project
from kitpress.kit.selection import choose
from kitpress.kit.write import Document, kit_pages
from kitpress.press import resolve_options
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
    """Text that does not fit is drawn and marked. Any other error leaves a proof `broken`."""

    def __init__(self, root: Path, flags: Mapping[str, str]) -> None:
        self.folder, self._findings = Folder(root), Findings()
        self.languages: list[str] = []
        self._shown: list[_Shown] = []
        self._edition: Document | None = None
        if project := Project.open(self.folder, self._findings):
            self._draw(project, {**flags, "draft": "true", "only": ""})
        self.broken = self._findings.failed

    def _draw(self, project: Project, flags: Mapping[str, str]) -> None:
        options = resolve_options(project.game, flags, self._findings)
        project.check()
        self.languages = project.languages
        language = pipeline.languages(project, options)[0]
        workshop = ParallelRenderer(
            project, options, RenderJob(self.folder.root, flags, language, None)
        )
        studio = workshop.studio
        for name, component in project.components.items():
            designs, stack = studio.designs(name), drawn_stack(studio, name)
            rows = [row for row, copies in enumerate(designs.copies) if copies]
            self._shown.append(_Shown(stack, rows, None if component.fold else designs.safe))
        book = rulebook.compose(studio, project.engine)
        stacks = [shown.stack for shown in self._shown]
        self._edition = pipeline.assemble(
            workshop, book, stacks, choose(project.components, options)
        )

    @property
    def findings(self) -> list[Finding]:
        """As `check` gives them, for which text that does not fit is an error."""
        return [
            replace(finding, severity="error") if finding.code == "text-overflow" else finding
            for finding in self._findings
        ]

    def outline(self) -> dict[str, Any] | None:
        """What there is to show, for the page to ask for picture by picture."""
        if (edition := self._edition) is None:
            return None
        options = edition.options
        return {
            "title": edition.title,
            "language": edition.studio.translator.language,
            "bleed": options.bleed,
            "components": [_component(shown) for shown in self._shown],
        }

    def pages(self, kind: str) -> list[Page]:
        if self._edition is None:
            return []
        return self._sheets if kind == "sheets" else self._edition.rules

    @cached_property
    def _sheets(self) -> list[Page]:
        assert self._edition is not None
        return list(kit_pages(self._edition))

    def page_png(self, kind: str, index: int, width: int) -> bytes:
        page = self.pages(kind)[index]
        return self._png(page.node, page.size.box, width)

    def face_png(
        self, component: int, piece: int, side: str, overlays: Collection[str], width: int
    ) -> bytes:
        """Always with room for the bleed, so that showing it moves nothing."""
        stack, _, safe = self._shown[component]
        face = stack.pieces[piece].back if side == "back" else stack.pieces[piece].front
        assert self._edition is not None
        whole = stack.size.box.grown(self._edition.options.bleed)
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
        assert self._edition is not None
        return Encoder(grey=self._edition.options.ink == "grey")

    def _png(self, node: Node, box: Box, width: int) -> bytes:
        """A browser takes several times as long over the SVG of a board or a page of text."""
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
    """What a face says, to search in."""
    if isinstance(node, GlyphRun):
        words = reversed(node.words) if node.words and node.words[0].rtl else node.words
        yield "".join([word.text for word in words]) + " "
    elif isinstance(node, Shared):
        yield from _words(node.node)
    elif isinstance(node, Group):
        for child in node.children:
            yield from _words(child)
