"""Defines the blocks of a rulebook: translated and drawn, but not yet laid out on pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitpress.content import Measure
from kitpress.scene import Drawing
from kitpress.text import Span

Text = tuple[Span, ...]

FOOTNOTE_LINK, STRUCK_LINK = "^", "~"
"""A span's `link` is an address, `#` and an id, `FOOTNOTE_LINK` and a label, or `STRUCK_LINK`."""


def plain(text: Text) -> str:
    return "".join(span.text for span in text).strip()


class Paragraph(NamedTuple):
    text: Text
    align: str = ""


class Heading(NamedTuple):
    text: Text
    id: str = ""
    level: int = 1
    """How far below a section's title it is."""


class ListItem(NamedTuple):
    text: Text
    blocks: tuple[Block, ...] = ()


class ItemList(NamedTuple):
    """A bulleted or numbered list."""

    items: tuple[ListItem, ...]
    start: int | None = None
    """The first item's number; None for bullets."""


class Figure(NamedTuple):
    drawing: Drawing
    caption: Text = ()
    description: str = ""
    """What a screen reader says. By default, the caption."""
    width: Measure | None = None
    wide: bool = False
    from_engine: bool = False
    """Whether an engine drew it. It then keeps its labels readable, and stays with its steps."""
    side: str = ""
    """The side of the column that it floats to, if text runs beside it."""
    legend: ItemList | None = None
    """What the numbers in it stand for."""
    keeps_size: bool = False
    """Whether it shrinks only a little to fit, so that pictures given one size look alike."""


class Table(NamedTuple):
    rows: tuple[tuple[Text, ...], ...]
    header: bool = True
    """Whether the first row holds headings."""
    align: tuple[str, ...] = ()
    wide: bool | None = None


class Callout(NamedTuple):
    """A note, ruling or example, printed in a panel."""

    kind: str
    """`ruling`, `example`, a kind of note, or `missing` for what cannot be printed."""
    label: str
    text: Text
    drawing: Drawing | None = None
    blocks: tuple[Block, ...] = ()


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


class Anchor(NamedTuple):
    """A place that references can name."""

    id: str


class PageBreak(NamedTuple):
    """The end of a page."""


class Contents(NamedTuple):
    """The list of sections and headings."""

    title: str
    """Its own heading, unless the author gave it one."""


class Footnote(NamedTuple):
    label: str
    mark: str
    text: Text

    @property
    def place(self) -> str:
        return FOOTNOTE_LINK + self.label


class Footnotes(NamedTuple):
    """All the footnotes, in order. On paper each goes to the foot of its column."""

    notes: tuple[Footnote, ...]


Block = (
    Paragraph | Heading | ItemList | Figure | Table | Callout | Inventory | Credits
    | Anchor | PageBreak | Contents | Footnotes
)  # fmt: skip


class Section(NamedTuple):
    title: Text
    blocks: tuple[Block, ...]
    id: str = ""


def section_id(section: Section, index: int) -> str:
    """Returns a section's id. One that kitpress adds is named by its position."""
    return section.id or f"section.{index + 1}"


def headings(sections: Sequence[Section]) -> Iterator[Heading]:
    """Yields the titles, at level 0, and the headings. That of the contents is left out."""
    for index, section in enumerate(sections):
        first = next((block for block in section.blocks if not isinstance(block, Anchor)), None)
        if section.title and not isinstance(first, Contents):
            yield Heading(section.title, section_id(section, index), 0)
        yield from (block for block in section.blocks if isinstance(block, Heading) and block.id)


def places(sections: Sequence[Section]) -> list[str]:
    """Returns every id that a reference can name."""
    found = [section_id(section, index) for index, section in enumerate(sections)]
    waiting = [block for section in sections for block in section.blocks]
    while waiting:
        match waiting.pop():
            case Heading(id=name) | Anchor(name):
                found.append(name)
            case Callout(blocks=inner):
                waiting += inner
            case ItemList(items):
                waiting += (block for item in items for block in item.blocks)
    return found
