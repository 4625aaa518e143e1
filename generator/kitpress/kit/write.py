"""Writes the PDF files, pictures and service files of one game in one language."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from kitpress import press
from kitpress.export import Encoder, write_pdf
from kitpress.kit.document import Document
from kitpress.kit.selection import with_rows
from kitpress.press import print_order, services
from kitpress.press.booklet import booklet_sides
from kitpress.processes import cores
from kitpress.scene import Page, Stack

_BOOKLET = "rules-booklet"


class Kit(NamedTuple):
    """A document, with the drawn pieces that its options print."""

    document: Document
    stacks: list[Stack]
    left_out: dict[str, str]
    """The title of each optional component that is not printed, by id."""


def assemble(document: Document, stacks: list[Stack]) -> Kit:
    """Picks components and rows to print. An unknown row raises `UnsuitableOptionsError`."""
    chosen = document.chosen
    # After an error, a row may be absent through no fault of the request.
    failed = document.project.findings.failed
    printed = [
        with_rows(stack, [] if failed else chosen[stack.id])
        for stack in stacks
        if stack.id in chosen and stack.pieces
    ]
    left_out = {s.id: s.title for s in stacks if s.id not in chosen and not document.options.only}
    return Kit(document, printed, left_out)


def write(kit: Kit, encoder: Encoder, folder: Path, destination: Path) -> list[str]:
    """Writes every file but SVG and HTML, and returns notes for the user.

    `destination` is where the files will be moved to afterwards.
    """
    options = kit.document.options
    stacks, notes = _printable(kit)
    folder.mkdir(parents=True, exist_ok=True)
    if credits := kit.document.context.setup.assets.icon_credits:
        (folder / "credits.txt").write_bytes("".join(f"{line}\n" for line in credits).encode())
    if "pdf" in options.format:
        notes += _PdfFiles(kit, list(stacks.values())).write(encoder, folder)
    if options.booklet:
        notes += _write_booklet(kit.document, encoder, folder)
    if "png" in options.format:
        from kitpress.kit.write_pictures import write_pngs

        notes += write_pngs(stacks, options, encoder, folder)
    if "tabletop" in options.format:
        from kitpress.kit.write_pictures import write_tabletop

        home = destination.resolve() / "tabletop"
        options = replace(options, url=options.url or "file:///" + home.as_posix().lstrip("/"))
        notes += write_tabletop(stacks, kit.document.title, options, encoder, folder / "tabletop")
    return notes


def kit_pages(kit: Kit) -> Iterable[Page]:
    """Returns the pages of `kit.pdf`. With `layout: pages`, those of each component in turn."""
    return _PdfFiles(kit, list(_printable(kit)[0].values())).kit_pages()


def _write_booklet(document: Document, encoder: Encoder, folder: Path) -> list[str]:
    """Writes `rules-booklet.pdf`. Returns a note on how to print it, or why there is none."""
    options, path = document.options, folder / f"{_BOOKLET}.pdf"
    if not document.booklet_pages:
        why = "--only leaves them out" if document.rulebook else "this game has none"
        return [f"--booklet is for the rules, and {why}"]
    sides = booklet_sides(document.booklet_pages, options.flip, rtl=document.context.rtl)
    title, language = document.title, document.language
    write_pdf(path, sides, encoder, title=title, language=language, flip=options.flip)
    return [f"Print {path.name} on both sides, flipped on the {options.flip} edge; then fold it"]


def _printable(kit: Kit) -> tuple[dict[str, Stack], list[str]]:
    """Returns the stacks to print by file name, and notes on those that a service cannot print."""
    options, stacks, notes = kit.document.options, {}, []
    names = press.file_names(stack.id for stack in kit.stacks)
    for name, stack in zip(names, kit.stacks, strict=True):
        pieces = tuple(
            p if options.backs else p._replace(back=None) for p in stack.pieces if p.count
        )
        if pieces and services.framing(stack, options, 0):
            stacks[name] = replace(stack, pieces=pieces)
        elif pieces:
            notes.append(services.skipped(stack, options))
    return stacks, notes


class _PdfFiles:
    """Decides which PDF files a kit has, and which pages go in each."""

    def __init__(self, kit: Kit, stacks: list[Stack]) -> None:
        self.kit, self.stacks = kit, stacks
        self.options, context = kit.document.options, kit.document.context
        self.imposer = press.Imposer(
            self.options, press.TextDrawer(context.typesetter, context.translator)
        )
        others = kit.document.rule_pages or kit.left_out or self.options.only
        # Icons are credited on the cover, so a kit that has some needs one.
        credits = kit.document.context.setup.assets.icon_credits
        self.alone = len(kit.stacks) == 1 and not (others or credits)
        """Whether there is one component and no rules, so that its sheets are the whole kit."""

    def write(self, encoder: Encoder, folder: Path) -> Iterator[str]:
        """Writes the PDF files, and yields notes for the user."""
        kit = self.kit
        language, jobs = kit.document.language, self.options.jobs or cores()
        for name, title, pages, stacks in self._files():
            path, flip = folder / f"{name}.pdf", self._flip(stacks)
            write_pdf(path, pages, encoder, title=title, language=language, flip=flip, jobs=jobs)
        for name in self.imposer.too_large_to_fold:
            yield f'"{name}" is too large to fold on this paper, so its backs have their own pages'

    def kit_pages(self) -> Iterable[Page]:
        kit = self.kit
        if self.alone or self.options.layout == "pages":
            return chain.from_iterable(map(self._component, self.stacks))
        optional = {name for name, c in kit.document.project.components.items() if c.optional}
        contents = press.KitContents(
            self.stacks, kit.document.needs, kit.left_out, kit.document.draw_title, optional
        )
        return press.kit_pages(
            kit.document.context, contents, kit.document.rule_pages_after_cover, self.imposer
        )

    def _files(self) -> Iterator[tuple[str, str, Iterable[Page], list[Stack]]]:
        """Yields each file's name, title and pages, and the stacks that it lays on sheets."""
        kit, options = self.kit, self.options
        if options.one_file and options.layout == "pages" and not options.only:
            yield "kit", kit.document.title, chain(self.kit_pages(), kit.document.rule_pages), []
            return
        ids = [stack.id for stack in self.stacks]
        # A component may be called "kit" or "rules", and must not take those files' names.
        fulls = [f"{name}-full" for name in ids]
        taken = ["kit", "rules", *[_BOOKLET] * options.booklet]
        *names, reprints = press.file_names([*taken, *ids, *fulls, "reprints"])[len(taken) :]
        for stack, name, full in zip(self.stacks, names, names[len(ids) :], strict=False):
            title = kit.document.title if self.alone else f"{kit.document.title}: {stack.title}"
            yield "kit" if self.alone else name, title, self._component(stack), [stack]
            if stack.id in self.imposer.tile_layouts:
                yield full, title, services.full_pages(stack), []
        if kit.document.rule_pages and not options.only:
            yield "rules", kit.document.title, kit.document.rule_pages, []
        if options.layout != "pages" and not (self.alone or options.only):
            yield "kit", kit.document.title, self.kit_pages(), self.stacks
        if options.layout != "pages" and options.only and len(self.stacks) > 1:
            sides = print_order.in_order(self.imposer.together(self.stacks), options)
            pages = print_order.pages(sides, options, self.imposer.text_drawer)
            yield reprints, kit.document.title, pages, self.stacks

    def _flip(self, stacks: list[Stack]) -> str:
        """Returns the edge to turn the paper on, or "" if these stacks need only one side."""
        sheets = (sheet for stack in stacks for sheet in self.imposer.sheets(stack))
        return self.options.flip if print_order.is_duplex(sheets, self.options) else ""

    def _component(self, stack: Stack) -> Iterable[Page]:
        if self.options.layout == "pages":
            return services.piece_pages(stack, self.options)
        return press.component_pages(stack, self.imposer)
