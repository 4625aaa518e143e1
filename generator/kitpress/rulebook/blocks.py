"""A rulebook once it is read: translated, counted and drawn, but not yet laid on pages."""

from __future__ import annotations

from typing import Literal, NamedTuple

from kitpress.content import Measure
from kitpress.scene import Drawing
from kitpress.text import Span

Text = tuple[Span, ...]


def plain(text: Text) -> str:
    return "".join(span.text for span in text).strip()


class Paragraph(NamedTuple):
    text: Text


class Heading(NamedTuple):
    text: Text


class Item(NamedTuple):
    text: Text
    inner: Listing | None = None


class Listing(NamedTuple):
    items: tuple[Item, ...]
    start: int | None = None
    """The first item's number; None for bullets."""


class Figure(NamedTuple):
    drawing: Drawing
    caption: Text = ()
    description: str = ""
    """What a screen reader says if there is no caption."""
    width: Measure | None = None
    wide: bool = False


class Grid(NamedTuple):
    """A table, with its headings first."""

    rows: tuple[tuple[Text, ...], ...]


class Aside(NamedTuple):
    kind: Literal["note", "ruling", "example"]
    label: str
    text: Text
    drawing: Drawing | None = None


class Entry(NamedTuple):
    """One kind of piece in the list of components."""

    id: str
    title: str
    count: int  # type: ignore[assignment]
    optional: bool
    picture: Drawing | None


class Inventory(NamedTuple):
    entries: tuple[Entry, ...]
    optional_label: str


class Credits(NamedTuple):
    lines: tuple[Text, ...]


Block = Paragraph | Heading | Listing | Figure | Grid | Aside | Inventory | Credits


class Section(NamedTuple):
    title: Text
    blocks: tuple[Block, ...]
