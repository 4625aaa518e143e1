"""Writes the PDF files, pictures and service files of one game in one language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from kitpress import press
from kitpress.export import Encoder, write_pdf
from kitpress.kit.write_pictures import write_pngs, write_tabletop
from kitpress.layout import RenderContext
from kitpress.press import PrintOptions, services
from kitpress.scene import Drawing, Page, Stack


@dataclass
class Document:
    """A game, drawn in one language."""

    studio: RenderContext
    options: PrintOptions
    stacks: list[Stack]
    """Only the chosen components and rows."""
    rules: list[Page]
    encoder: Encoder
    left_out: list[str]
    """The titles of the optional components that are not built."""
    needs: list[str]
    """What else players need, as markup."""
    masthead: Callable[[float], Drawing]
    """Draws the head of the cover, at a width."""
    destination: Path | None = None
    """Where the files will end up, if they are written somewhere else first."""

    @property
    def title(self) -> str:
        game = self.studio.game
        return self.studio.translator.text(game.title, "title", game.at("title"))


def write(edition: Document, folder: Path) -> list[str]:
    """Writes every file but SVG and HTML, and returns notes for the user."""
    options, encoder = edition.options, edition.encoder
    stacks, notes = _printable(edition)
    folder.mkdir(parents=True, exist_ok=True)
    if "pdf" in options.format:
        notes += _Printer(edition, list(stacks.values())).write(folder)
    if "png" in options.format:
        notes += write_pngs(stacks, options, encoder, folder)
    if "tabletop" in options.format:
        home = (edition.destination or folder).resolve() / "tabletop"
        options = replace(options, url=options.url or "file:///" + home.as_posix().lstrip("/"))
        notes += write_tabletop(stacks, edition.title, options, encoder, folder / "tabletop")
    return notes


def kit_pages(edition: Document) -> Iterable[Page]:
    """The pages of `kit.pdf`; with a piece to a page, those of each component in turn."""
    return _Printer(edition, list(_printable(edition)[0].values())).kit()


def _printable(edition: Document) -> tuple[dict[str, Stack], list[str]]:
    """What there is to print, by file name, and notes of what a service cannot."""
    options, stacks, notes = edition.options, {}, []
    names = press.file_names(stack.id for stack in edition.stacks)
    for name, stack in zip(names, edition.stacks, strict=True):
        pieces = tuple(
            p if options.backs else p._replace(back=None) for p in stack.pieces if p.count
        )
        if pieces and services.framing(stack, options, 0):
            stacks[name] = replace(stack, pieces=pieces)
        elif pieces:
            notes.append(services.skipped(stack, options))
    return stacks, notes


class _Printer:
    def __init__(self, edition: Document, stacks: list[Stack]) -> None:
        self.edition, self.stacks = edition, stacks
        self.options, studio = edition.options, edition.studio
        self.imposer = press.Imposer(
            self.options, press.Lettering(studio.typesetter, studio.translator)
        )
        others = edition.rules or edition.left_out or self.options.only
        self.alone = len(edition.stacks) == 1 and not others
        """One component and no rules: its sheets are the kit."""

    def write(self, folder: Path) -> Iterator[str]:
        """Writes the PDF files, and yields notes for the user."""
        edition = self.edition
        language = edition.studio.translator.language
        for name, title, pages in self._files():
            write_pdf(
                folder / f"{name}.pdf", pages, edition.encoder, title=title, language=language
            )
        for name in self.imposer.too_large_to_fold:
            yield f'"{name}" is too large to fold on this paper, so its backs have their own pages'

    def kit(self) -> Iterable[Page]:
        edition = self.edition
        if self.alone or self.options.layout == "pages":
            return chain.from_iterable(map(self._component, self.stacks))
        contents = press.Contents(self.stacks, edition.needs, edition.left_out, edition.masthead)
        return press.kit_pages(edition.studio, contents, edition.rules, self.imposer)

    def _files(self) -> Iterator[tuple[str, str, Iterable[Page]]]:
        edition, options = self.edition, self.options
        ids = [stack.id for stack in self.stacks]
        # A component may be called "kit" or "rules", and must not take those files' names.
        names = press.file_names(["kit", "rules", *ids, *(f"{name}-full" for name in ids)])[2:]
        for stack, name, full in zip(self.stacks, names, names[len(ids) :], strict=False):
            title = edition.title if self.alone else f"{edition.title}: {stack.title}"
            yield "kit" if self.alone else name, title, self._component(stack)
            if stack.id in self.imposer.divisions:
                yield full, title, services.full_pages(stack)
        if edition.rules and not options.only:
            yield "rules", edition.title, edition.rules
        if options.layout != "pages" and not (self.alone or options.only):
            yield "kit", edition.title, self.kit()

    def _component(self, stack: Stack) -> Iterable[Page]:
        if self.options.layout == "pages":
            return services.piece_pages(stack, self.options)
        return press.component_pages(stack, self.imposer)
