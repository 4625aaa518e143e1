"""Defines the keys that authors can write in the sections and blocks of rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal, get_args

from kitpress.content import Between, Length, Measure, Model, Value, keyed
from kitpress.scene import Size

NoteKind = Literal["note", "tip", "important", "warning", "caution"]
NOTE_KINDS = get_args(NoteKind)


@keyed
class SectionKeys(Model):
    title: Value | None = None
    id: str = ""
    body: Value | None = None


@keyed
class ListKeys(Model):
    list: Value
    numbered: bool = False
    start: Annotated[int, Between(0, 9999)] = 1


@keyed
class ItemKeys(Model):
    """An item of a list that holds other blocks."""

    item: Value | None = None
    body: Value


@keyed
class IllustrationKeys(Model):
    """The keys that `figure`, `picture` and `layout` blocks have in common."""

    caption: Value | None = None
    width: Measure | None = None
    height: Length | None = None
    wide: bool = False
    float: Literal["left", "right", "start", "end"] | None = None
    alt: Value | None = None


@keyed
class FigureKeys(IllustrationKeys):
    figure: str
    rows: tuple[str, ...] = ()
    side: Literal["front", "back"] = "front"
    callouts: Mapping[str, Value] = field(default_factory=dict)
    cells: tuple[str, ...] = ()
    box: tuple[Length, Length, Length, Length] | None = None


@keyed
class PictureKeys(IllustrationKeys):
    picture: str


@keyed
class LayoutKeys(IllustrationKeys):
    layout: Value
    size: Size


@keyed
class ComponentsKeys(Model):
    components: bool


@keyed
class TableKeys(Model):
    table: Value
    columns: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    header: bool = True
    align: tuple[Literal["auto", "start", "center", "end"], ...] = ()
    wide: bool | None = None


@keyed
class HeadingKeys(Model):
    heading: Value
    id: str = ""
    level: Annotated[int, Between(1, 3)] = 1


@keyed
class NoteKeys(Model):
    note: Value | None = None
    kind: NoteKind | None = None
    title: Value | None = None
    body: Value | None = None


@keyed
class FootnoteKeys(Model):
    footnote: Value | None = None
    id: str


@keyed
class ContentsKeys(Model):
    contents: bool


@keyed
class GlossaryKeys(Model):
    glossary: bool


@keyed
class PageBreakKeys(Model):
    page_break: bool


@keyed
class RulingKeys(Model):
    ruling: Value


BLOCKS: dict[str, type[Model] | None] = {
    "example": None,  # Its other keys are the engine's.
    "list": ListKeys,
    "figure": FigureKeys,
    "picture": PictureKeys,
    "layout": LayoutKeys,
    "components": ComponentsKeys,
    "table": TableKeys,
    "heading": HeadingKeys,
    "note": NoteKeys,
    "ruling": RulingKeys,
    "footnote": FootnoteKeys,
    "contents": ContentsKeys,
    "glossary": GlossaryKeys,
    "page_break": PageBreakKeys,
}
"""The model of each kind of block, by the key that names the kind."""
ORDINARY_WORDS = ("footnote", "contents", "glossary", "page_break")
"""The kinds that may also begin a sentence, as in `contents: 52 cards`."""
