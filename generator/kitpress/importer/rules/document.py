"""Defines a rulebook as it is read from a user's file, and as it is written into a game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.content.serialize import Files
from kitpress.findings import Finding
from kitpress.import_base.account import Guess


class Run(NamedTuple):
    """Text in one style. A line break in it is `\\n`."""

    text: str
    bold: bool = False
    italic: bool = False
    tag: str = ""
    """`del`, `sup` or `sub`."""
    link: str = ""
    """A web address, or `#` and a bookmark."""
    size: float = 0
    underlined: bool = False


class Picture(NamedTuple):
    """A picture in the game's folder. Lengths are in mm."""

    path: str
    width: float
    height: float
    side: str = ""
    """`left` or `right`, if text flows round it."""
    at: tuple[float, float] | None = None
    """Where it is on the page, if it is not in a line of text."""


class Footnote(NamedTuple):
    blocks: list[Block]


Inline = Run | Picture | Footnote


@dataclass
class Paragraph:
    """A paragraph, a heading or an item of a list."""

    parts: list[Inline]
    level: int = 0
    """A heading's level, from 1. It is 0 for other text."""
    label: str = ""
    """A bullet as `-`, or a number as it is printed, such as `2.` or `b)`."""
    depth: int = 0
    """How far an item of a list is nested."""
    is_title: bool = False
    bookmarks: list[str] = field(default_factory=list)
    is_centred: bool = False

    @property
    def runs(self) -> list[Run]:
        """Returns the runs that are not blank."""
        return [part for part in self.parts if isinstance(part, Run) and part.text.strip()]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, Run)).strip()

    @property
    def is_blank(self) -> bool:
        return not self.text and all(isinstance(part, Run) for part in self.parts)


class Table(NamedTuple):
    rows: list[list[list[Block]]]
    has_header: bool


class Note(NamedTuple):
    """Blocks that are set apart, as in a text box."""

    blocks: list[Block]


class Contents:
    """Stands for a table of contents, which is made afresh for the new pages."""


Block = Paragraph | Table | Note | Contents


def paragraphs(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    """Yields every paragraph, including those in tables and notes."""
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        elif isinstance(block, Note):
            yield from paragraphs(block.blocks)
        elif isinstance(block, Table):
            yield from paragraphs(each for row in block.rows for cell in row for each in cell)


@dataclass
class ImportedRules:
    """A rulebook that is ready to be added to a game."""

    markdown: str = ""
    title: str = ""
    language: str = ""
    """The language that the file states, if any."""
    settings: dict[str, object] = field(default_factory=dict)
    """More keys for `game.yaml`, such as `players`."""
    pictures: Files = field(default_factory=dict)
    guesses: list[Guess] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
