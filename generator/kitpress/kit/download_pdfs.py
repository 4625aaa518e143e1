"""Writes the PDFs of `--downloads`: the whole kit on A4 and Letter, in full and low ink."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Literal

from kitpress.export import write_pdf
from kitpress.kit.document import Document, compile
from kitpress.kit.parallel import ParallelRenderer, Progress
from kitpress.kit.staging import Stage
from kitpress.kit.write import assemble, kit_pages
from kitpress.press import PrintOptions, UnsuitableOptionsError
from kitpress.press.papers import PAPERS

PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
INKS: tuple[Literal["full", "low"], ...] = ("full", "low")


def download_name(folder: Path, what: str) -> str:
    """Returns a file name that says which game and language the kit in this folder is."""
    return f"{folder.parent.name}-{folder.name}-{what}.pdf"


def edition_name(folder: Path, paper: str, ink: str) -> str:
    """Returns a name such as `my-game-en-letter-low-ink.pdf`."""
    return download_name(folder, f"{paper}-{ink}-ink")


def write_editions(base: Document, stage: Stage, progress: Progress | None) -> None:
    """Writes a PDF for each paper and ink, with the document's other options.

    Each has every optional component, because whoever downloads it cannot build it again.
    """
    project = base.project
    _check_options(base.options)
    optional = tuple(name for name, component in project.components.items() if component.optional)
    for paper, ink in product(PAPER_NAMES, INKS):
        options = replace(
            base.options,
            paper=PAPERS[paper],
            ink=ink,
            format=("pdf",),
            with_=optional,
            booklet=False,
        )
        document = compile(project, base.language, options)
        renderer = ParallelRenderer(document, stage.scratch, progress)
        stacks = document.check(renderer.stack)
        if project.findings.failed:
            return
        write_pdf(
            stage.folder / edition_name(stage.destination, paper, ink),
            kit_pages(assemble(document, stacks)),
            renderer.exporter.encoder,
            title=document.title,
            language=document.language,
        )


def _check_options(options: PrintOptions) -> None:
    for key, clashes, hint in (
        ("only", options.only, "leave out --only"),
        ("layout", options.layout == "pages", "use the layout single, duplex or gutterfold"),
        ("format", "pdf" not in options.format, "add pdf to the formats"),
    ):
        if clashes:
            cause = "downloads are whole kits, as PDF, for a home printer"
            raise UnsuitableOptionsError(("downloads", key), cause, hint)
