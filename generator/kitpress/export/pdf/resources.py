"""What encoded nodes refer to by name: fonts, forms, pictures, shadings and graphics states."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitpress.export.notation import content_name
from kitpress.scene import Box, Font

Entries = dict[str, Any]
"""A PDF dictionary. `str` is PDF's own syntax, such as a `/Name`; `Text` is a string."""

CATEGORIES = {"F": "Font", "G": "ExtGState", "S": "Shading", "X": "XObject"}
"""The first letter of a resource's name says where it is listed."""


class Text(NamedTuple):
    text: str


class Named(NamedTuple):
    """A reference to the resource of this name."""

    name: str


class Stream(NamedTuple):
    entries: Entries
    data: bytes


class Resource(NamedTuple):
    content: Entries | Stream
    transparent: bool = False


class GlyphText(NamedTuple):
    """What a glyph stands for. Of several, the least is kept, so order does not matter."""

    doubtful: bool
    length: int
    text: str


class FontUse(NamedTuple):
    font: Font
    glyphs: dict[int, GlyphText]

    def add(self, glyph: int, text: GlyphText) -> None:
        self.glyphs[glyph] = min(text, self.glyphs.get(glyph, text))


@dataclass
class Resources:
    """Plain data, so that a worker process can send it."""

    objects: dict[str, Resource] = field(default_factory=dict)
    fonts: dict[str, FontUse] = field(default_factory=dict)

    def add(self, category: str, content: Entries | Stream, *, transparent: bool = False) -> str:
        entries, data = content if isinstance(content, Stream) else (content, b"")
        name = content_name(category, repr(entries).encode(), data)
        self.objects.setdefault(name, Resource(content, transparent))
        return name

    def merge(self, other: Resources) -> None:
        self.objects.update(other.objects)
        for name, (font, glyphs) in other.fonts.items():
            use = self.fonts.setdefault(name, FontUse(font, {}))
            for glyph, text in glyphs.items() - use.glyphs.items():
                use.add(glyph, text)

    def transparent(self, names: Iterable[str]) -> bool:
        return any(self.objects[name].transparent for name in names if name in self.objects)


def deflated(entries: Entries, data: bytes) -> Stream:
    # Level 3 is twice as fast as the default on pages of text, and barely larger.
    return Stream({**entries, "Filter": "/FlateDecode"}, zlib.compress(data, 3))


def listing(names: Iterable[str]) -> Entries:
    """The resource dictionary of a page or a form."""
    listed: Entries = {}
    for name in sorted(names):
        listed.setdefault(CATEGORIES[name[0]], {})[name] = Named(name)
    return listed


def form(operators: bytes, names: Iterable[str], box: Box, group: Entries | None = None) -> Stream:
    entries: Entries = {
        "Subtype": "/Form",
        "BBox": [round(edge, 3) + 0.0 for edge in (box.x, box.y, box.right, box.bottom)],
        "Resources": listing(names),
    }
    if group is not None:
        entries["Group"] = {"S": "/Transparency", **group}
    return deflated(entries, operators)
