"""Defines the blocks of a rulebook: translated and drawn, but not yet laid out on pages."""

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


class ListItem(NamedTuple):
    text: Text
    inner: ItemList | None = None


class ItemList(NamedTuple):
    """A bulleted or numbered list."""

    items: tuple[ListItem, ...]
    start: int | None = None
    """The first item's number; None for bullets."""


class Figure(NamedTuple):
    drawing: Drawing
    caption: Text = ()
    description: str = ""
    """What a screen reader says if there is no caption."""
    width: Measure | None = None
    wide: bool = False
    from_engine: bool = False
    """Whether an engine drew it. It then keeps its labels readable, and stays with its steps."""


class Table(NamedTuple):
    """A table. Its first row holds the headings."""

    rows: tuple[tuple[Text, ...], ...]


class Callout(NamedTuple):
    """A note, ruling or example, printed in a panel."""

    kind: Literal["note", "ruling", "example"]
    label: str
    text: Text
    drawing: Drawing | None = None


class ComponentSummary(NamedTuple):
    """One kind of piece in the list of components."""

    id: str
    title: str
    count: int  # type: ignore[assignment]
    optional: bool
    picture: Drawing | None


class Inventory(NamedTuple):
    """The list of components."""

    entries: tuple[ComponentSummary, ...]
    optional_label: str


class Credits(NamedTuple):
    lines: tuple[Text, ...]


Block = Paragraph | Heading | ItemList | Figure | Table | Callout | Inventory | Credits


class Section(NamedTuple):
    title: Text
    blocks: tuple[Block, ...]
