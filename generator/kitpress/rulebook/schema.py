"""Defines the keys that authors can write in the sections and blocks of rules."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal

from kitpress.content import Between, Length, Measure, Model, Value
from kitpress.scene import Size


@dataclass(frozen=True, kw_only=True)
class SectionKeys(Model):
    title: Value | None = None
    body: Value | None = None


@dataclass(frozen=True, kw_only=True)
class ListKeys(Model):
    list: Value
    numbered: bool = False
    start: Annotated[int, Between(0, 9999)] = 1


@dataclass(frozen=True, kw_only=True)
class IllustrationKeys(Model):
    """The keys that `figure`, `picture` and `layout` blocks have in common."""

    caption: Value | None = None
    width: Measure | None = None
    wide: bool = False


@dataclass(frozen=True, kw_only=True)
class FigureKeys(IllustrationKeys):
    figure: str
    rows: tuple[str, ...] = ()
    side: Literal["front", "back"] = "front"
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


@dataclass(frozen=True, kw_only=True)
class HeadingKeys(Model):
    heading: Value


@dataclass(frozen=True, kw_only=True)
class NoteKeys(Model):
    note: Value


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
}
"""The model of each kind of block, by the key that names the kind."""
