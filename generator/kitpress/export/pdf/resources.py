"""Holds the PDF resources that pages use: fonts, forms, pictures, shadings and graphics states."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitpress.export.notation import content_name
from kitpress.scene import Box, Font

PdfDict = dict[str, Any]
"""A PDF dictionary. A `str` value is PDF syntax, such as `/Name`; a `PdfString` is text."""

CATEGORIES = {"F": "Font", "G": "ExtGState", "S": "Shading", "X": "XObject"}
"""The first letter of a resource's name says where it is listed."""


class PdfString(NamedTuple):
    """A PDF string, as opposed to PDF syntax."""

    text: str


class Reference(NamedTuple):
    """A reference to the resource of this name."""

    name: str


class Stream(NamedTuple):
    entries: PdfDict
    data: bytes


class Resource(NamedTuple):
    content: PdfDict | Stream
    transparent: bool = False


class GlyphText(NamedTuple):
    """The text that a glyph stands for.

    If there are several, the one that sorts first is kept, so the order of drawing does not matter.
    """

    approximate: bool
    length: int
    text: str


class FontUse(NamedTuple):
    """A font, and those of its glyphs that are used."""

    font: Font
    glyphs: dict[int, GlyphText]

    def add(self, glyph: int, text: GlyphText) -> None:
        self.glyphs[glyph] = min(text, self.glyphs.get(glyph, text))


@dataclass
class Resources:
    """The resources of a build, by name. It is plain data, so a worker process can send it."""

    objects: dict[str, Resource] = field(default_factory=dict)
    fonts: dict[str, FontUse] = field(default_factory=dict)
    has_copies: bool = False
    """Whether some objects were copied from a user's PDF file."""

    def add(self, category: str, content: PdfDict | Stream, *, transparent: bool = False) -> str:
        entries, data = content if isinstance(content, Stream) else (content, b"")
        name = content_name(category, repr(entries).encode(), data)
        self.objects.setdefault(name, Resource(content, transparent))
        return name

    def merge(self, other: Resources) -> None:
        self.objects.update(other.objects)
        self.has_copies |= other.has_copies
        for name, (font, glyphs) in other.fonts.items():
            use = self.fonts.setdefault(name, FontUse(font, {}))
            for glyph, text in glyphs.items() - use.glyphs.items():
                use.add(glyph, text)

    def transparent(self, names: Iterable[str]) -> bool:
        return any(self.objects[name].transparent for name in names if name in self.objects)


def deflated(entries: PdfDict, data: bytes, level: int = 3) -> Stream:
    """Returns a compressed stream. Level 3 is twice as fast as the default, and barely larger."""
    return Stream({**entries, "Filter": "/FlateDecode"}, zlib.compress(data, level))


def resource_dictionary(names: Iterable[str]) -> PdfDict:
    """Returns the resource dictionary of a page or a form."""
    listed: PdfDict = {}
    for name in sorted(names):
        listed.setdefault(CATEGORIES[name[0]], {})[name] = Reference(name)
    return listed


def form(operators: bytes, names: Iterable[str], box: Box, group: PdfDict | None = None) -> Stream:
    """Returns a form XObject: content that can be drawn many times."""
    entries: PdfDict = {
        "Subtype": "/Form",
        "BBox": [round(edge, 3) + 0.0 for edge in (box.x, box.y, box.right, box.bottom)],
        "Resources": resource_dictionary(names),
    }
    if group is not None:
        entries["Group"] = {"S": "/Transparency", **group}
    return deflated(entries, operators)
