"""Defines the options of a build, as given by flags, by `print` in a game, or by a preset."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from pathlib import Path
from typing import Annotated, Literal

from kitpress.content import Between, Doc, Length, Model, Parser, keyed, read_language
from kitpress.findings import UsageError
from kitpress.press.papers import PAPERS, read_paper
from kitpress.scene import Size

Format = Literal["pdf", "svg", "png", "html", "tabletop"]
Marks = Literal["crosses", "edge", "lines", "none"]
Offset = Annotated[Length, Between(-20, 20)]

_DEFAULT_BLEED = 3.0


class UnsuitableOptionsError(UsageError):
    """Raised when valid options do not suit the game. `keys` are the possible causes."""

    def __init__(self, keys: tuple[str, ...], cause: str, hint: str, component: str = "") -> None:
        flag = f"--{keys[0]}: " if len(keys) == 1 else ""
        super().__init__(f"{flag}{cause}; {hint}")
        self.keys, self.cause, self.hint, self.component = keys, cause, hint, component


def _read_lang(text: str) -> str:
    return text.lower() if text.lower() in ("all", "pseudo") else read_language(text)


@keyed
class PrintOptions(Model):
    """The options that say what to build and how it will be printed."""

    lang: tuple[Annotated[str, Parser(_read_lang, "a language code, or all")], ...] = ()
    format: tuple[Format, ...] = ("pdf", "svg")
    only: tuple[str, ...] = ()
    with_: tuple[str, ...] = ()
    since: Annotated[str, Doc("A tag: writes changes.pdf, with only what changed since")] = ""
    preset: Annotated[str, Doc("The preset to start from; the other options override it")] = ""
    draft: bool = False
    downloads: Annotated[bool, Doc("Also write the kit on A4 and Letter, in full and low ink")] = (
        False
    )
    booklet: Annotated[bool, Doc("Also write the rules as a booklet to fold")] = False
    jobs: Annotated[int, Between(0, 256)] = 0

    paper: Annotated[Size, Parser(read_paper, "a paper's name or size")] = PAPERS["a4"]
    layout: Literal["single", "duplex", "gutterfold", "pages"] = "single"
    flip: Literal["long", "short"] = "long"
    back_offset: tuple[Offset, Offset] = (0, 0)
    backs: bool = True
    ink: Literal["full", "low", "grey"] = "full"
    margin: Annotated[Length, Between(0, 1000)] = 6.35
    gap: Annotated[Length | None, Between(0, 100)] = None
    bleed_: Annotated[Length | None, Between(0, 20)] = None
    marks: Marks = "crosses"
    dpi: Annotated[int, Between(10, 2400)] = 300
    icc_: Annotated[str, Doc("A CMYK profile, which makes every PDF a PDF/X-1a")] = ""
    url: Annotated[str, Doc("Where the pictures of a virtual table will be hosted")] = ""

    sizes: Annotated[
        Mapping[Size, Size], Doc("The trim sizes that a service prints, and the file size of each")
    ] = field(default_factory=dict)
    quantities: Annotated[bool, Doc("List the PNG files and their copies")] = False
    backs_first: Annotated[bool, Doc("With layout: pages, each back precedes its front")] = False
    one_file: Annotated[bool, Doc("With layout: pages, kit.pdf holds every component")] = False
    cmyk: Annotated[bool, Doc("Refuse to build without an ICC profile")] = False

    @property
    def bleed(self) -> float:
        """Returns the bleed to draw faces with. It covers a print service's largest file."""
        beyond = (
            (whole - trim) / 2
            for size, file in self.sizes.items()
            for trim, whole in zip(sorted(size), sorted(file), strict=True)
        )
        return max([_DEFAULT_BLEED if self.bleed_ is None else self.bleed_, *beyond])

    @property
    def is_partial(self) -> bool:
        """Returns whether only some pieces are written, so that the last build's files stay."""
        return bool(self.only or self.since)

    @property
    def icc(self) -> Path | None:
        return Path(self.icc_) if self.icc_ else None
