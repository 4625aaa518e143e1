"""Writes the PDF files, pictures and service files of one game in one language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from kitpress import press
from kitpress.export import Encoder, write_pdf
from kitpress.kit.deliver_pictures import write_pngs, write_tabletop
from kitpress.layout import Studio
from kitpress.press import PrintOptions, services
from kitpress.scene import Drawing, Page, Stack
from kitpress.text import Style

_TITLE = Style(font="display", size=34, bold=True, align="center")


@dataclass
class Edition:
    """A game, drawn in one language."""

    studio: Studio
    options: PrintOptions
    stacks: list[Stack]
    """Only the chosen components and rows."""
    rules: list[Page]
    encoder: Encoder
    left_out: list[str]
    """The titles of the optional components that are not built."""
    needs: list[str]
    """What else players need, as markup."""
    masthead: Callable[[float], Drawing] | None = None
    """Draws the head of the cover, at a width."""
    destination: Path | None = None
    """Where the files will end up, if they are written somewhere else first."""

    @property
    def title(self) -> str:
        game = self.studio.game
        return self.studio.words.text(game.title, "title", game.at("title"))


def deliver(edition: Edition, folder: Path) -> list[str]:
    """Writes every file but SVG and HTML, and returns notes for the user."""
    options, encoder = edition.options, edition.encoder
    press.check_profile(options)
    names = press.file_names(stack.id for stack in edition.stacks)
    stacks = {
        name: _printed(stack, options)
        for name, stack in zip(names, edition.stacks, strict=True)
        if any(piece.count for piece in stack.pieces)
    }
    notes = []
    if options.sizes:
        refused = [n for n, stack in stacks.items() if not services.framing(stack, options, 0)]
        notes += [services.skipped(stacks.pop(name), options) for name in refused]
    folder.mkdir(parents=True, exist_ok=True)
    if "pdf" in options.format:
        notes += _Printer(edition, list(stacks.values()), folder).write()
    if "png" in options.format:
        notes += write_pngs(stacks, options, encoder, folder)
    if "tabletop" in options.format:
        home = (edition.destination or folder).resolve() / "tabletop"
        options = replace(options, url=options.url or "file:///" + home.as_posix().lstrip("/"))
        notes += write_tabletop(stacks, edition.title, options, encoder, folder / "tabletop")
    return notes


def _printed(stack: Stack, options: PrintOptions) -> Stack:
    """Without the pieces of which there are no copies, and the backs if they are not wanted."""
    pieces = (p if options.backs else p._replace(back=None) for p in stack.pieces if p.count)
    return replace(stack, pieces=tuple(pieces))


class _Printer:
    """Writes the PDF files."""

    def __init__(self, edition: Edition, stacks: list[Stack], folder: Path) -> None:
        self.edition, self.stacks, self.folder = edition, stacks, folder
        self.options, studio = edition.options, edition.studio
        self.lettering = press.Lettering(studio.typesetter, studio.words)
        self.imposer = press.Imposer(self.options, self.lettering)

    def write(self) -> Iterator[str]:
        edition, options = self.edition, self.options
        ids = [stack.id for stack in self.stacks]
        # A component may be called "kit" or "rules", and must not take those files' names.
        names = press.file_names(["kit", "rules", *ids, *(f"{name}-full" for name in ids)])[2:]
        alone = len(edition.stacks) == 1 and not (edition.rules or edition.left_out or options.only)
        for stack, name, full in zip(self.stacks, names, names[len(ids) :], strict=False):
            title = edition.title if alone else f"{edition.title}: {stack.title}"
            self._pdf("kit" if alone else name, self._component(stack), title)
            if stack.id in self.imposer.divisions:
                self._pdf(full, services.full_pages(stack, options), title)
        if edition.rules and not options.only:
            self._pdf("rules", edition.rules, edition.title)
        if options.layout != "pages" and not (alone or options.only):
            self._pdf("kit", self._kit(), edition.title)
        for name in self.imposer.too_large_to_fold:
            yield f'"{name}" is too large to fold on this paper, so its backs have their own pages'

    def _component(self, stack: Stack) -> Iterable[Page]:
        if self.options.layout == "pages":
            return services.piece_pages(stack, self.options)
        return press.component_pages(stack, self.imposer)

    def _kit(self) -> Iterable[Page]:
        edition = self.edition
        masthead = edition.masthead or (
            lambda width: self.lettering.paragraph(edition.title, _TITLE, width)
        )
        contents = press.Contents(
            self.stacks, self.imposer.divisions, edition.needs, edition.left_out, masthead
        )
        return press.kit_pages(edition.studio, contents, edition.rules, self.imposer)

    def _pdf(self, name: str, pages: Iterable[Page], title: str) -> None:
        encoder, language = self.edition.encoder, self.edition.studio.words.language
        write_pdf(self.folder / f"{name}.pdf", pages, encoder, title=title, language=language)
