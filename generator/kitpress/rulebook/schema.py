"""Defines the keys that authors can write in the sections and blocks of rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from kitpress.content import Between, Length, Measure, Model, Value
from kitpress.scene import Size

NoteKind = Literal["note", "tip", "important", "warning", "caution"]
NOTE_KINDS = get_args(NoteKind)


@dataclass(frozen=True, kw_only=True)
class SectionKeys(Model):
    title: Value | None = None
    id: str = ""
    body: Value | None = None


@dataclass(frozen=True, kw_only=True)
class ListKeys(Model):
    list: Value
    numbered: bool = False
    start: Annotated[int, Between(0, 9999)] = 1


@dataclass(frozen=True, kw_only=True)
class ItemKeys(Model):
    """An item of a list that holds other blocks."""

    item: Value | None = None
    body: Value


@dataclass(frozen=True, kw_only=True)
class IllustrationKeys(Model):
    """The keys that `figure`, `picture` and `layout` blocks have in common."""

    caption: Value | None = None
    width: Measure | None = None
    height: Length | None = None
    wide: bool = False
    float: Literal["left", "right", "start", "end"] | None = None
    alt: Value | None = None


@dataclass(frozen=True, kw_only=True)
class FigureKeys(IllustrationKeys):
    figure: str
    rows: tuple[str, ...] = ()
    side: Literal["front", "back"] = "front"
    callouts: Mapping[str, Value] = field(default_factory=dict)
    cells: tuple[str, ...] = ()
    box: tuple[Length, Length, Length, Length] | None = None


@dataclass(frozen=True, kw_only=True)
class PictureKeys(IllustrationKeys):
    picture: str


@dataclass(frozen=True, kw_only=True)
class LayoutKeys(IllustrationKeys):
    layout: Value
    size: Size


@dataclass(frozen=True, kw_only=True)
class ComponentsKeys(Model):
    components: bool


@dataclass(frozen=True, kw_only=True)
class TableKeys(Model):
    table: Value
    columns: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    header: bool = True
    align: tuple[Literal["auto", "start", "center", "end"], ...] = ()
    wide: bool | None = None


@dataclass(frozen=True, kw_only=True)
class HeadingKeys(Model):
    heading: Value
    id: str = ""
    level: Annotated[int, Between(1, 3)] = 1


@dataclass(frozen=True, kw_only=True)
class NoteKeys(Model):
    note: Value | None = None
    kind: NoteKind | None = None
    title: Value | None = None
    body: Value | None = None


@dataclass(frozen=True, kw_only=True)
class FootnoteKeys(Model):
    footnote: Value | None = None
    id: str


@dataclass(frozen=True, kw_only=True)
class ContentsKeys(Model):
    contents: bool


@dataclass(frozen=True, kw_only=True)
class GlossaryKeys(Model):
    glossary: bool


@dataclass(frozen=True, kw_only=True)
class PageBreakKeys(Model):
    page_break: bool


@dataclass(frozen=True, kw_only=True)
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
