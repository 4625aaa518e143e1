"""Encodes shaped words as PDF text. A glyph's code is its id, so all processes agree on it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any
from unicodedata import mirrored

from kitpress.export.cache import BoundedCache
from kitpress.export.notation import content_name
from kitpress.export.pdf.resources import FontUse, GlyphText, Resources
from kitpress.scene import Font, Glyph, Word
from kitpress.text import harfbuzz_font
from kitpress.text.outlines import EM

_TEXT = attrgetter("text")
_NEGLIGIBLE = 0.05
"""In thousandths of an em."""


class WordEncoder:
    """Encodes each word once for all sizes, and records the glyphs that it uses."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self.font_names: BoundedCache[Font, str] = BoundedCache(self._name, 1_000)
        self._mark = object()
        self._glyphs: BoundedCache[tuple[Font, bool], BoundedCache[Glyph, bytes]] = BoundedCache(
            lambda key: BoundedCache(partial(self._glyph, harfbuzz_font(key[0]), *key), 20_000), 200
        )

    def words(self, words: tuple[Word, ...]) -> list[bytes]:
        """Returns the encoded form of each word: a part of the array of a `TJ` operator."""
        mark = self._mark
        return [word.encoded if word.encoded_for is mark else self._new(word) for word in words]

    def _new(self, word: Word) -> bytes:
        if word.simple:
            glyphs = map(self._glyphs[word.font, True].__getitem__, word.glyphs)
            word.encoded = b"".join(glyphs).replace(b")(", b"")
        else:
            word.encoded = self._word(word)
        word.encoded_for = self._mark
        return word.encoded

    def _name(self, font: Font) -> str:
        # The name comes from the font's content, since its path differs between machines.
        face = harfbuzz_font(font).face
        tables = (face.reference_table(tag).data for tag in ("head", "name", "hmtx"))
        name = content_name("F", repr((font.face, font.axes)).encode(), *tables)[:9]
        self._resources.fonts.setdefault(name, FontUse(font, {}))
        return name

    def _word(self, word: Word) -> bytes:
        glyphs, texts = word.glyphs, list(map(_TEXT, word.glyphs))
        # Viewers take a line's text to run from left to right, and reverse it themselves.
        text = word.text[::-1] if word.rtl else word.text
        # A font maps each glyph to one text, so clusters and mirrored brackets need ActualText.
        maps_to_text = all(texts) and "".join(texts) == text and not word.spaced
        maps_to_text = maps_to_text and not (word.rtl and any(map(mirrored, text)))
        if not maps_to_text:
            glyphs = _text_on_bases(glyphs)
        shown = b"".join(map(self._glyphs[word.font, maps_to_text].__getitem__, glyphs))
        shown = shown.replace(b")(", b"")
        if maps_to_text or not word.text.strip():
            return shown
        return b"]TJ%b[%b]TJ EMC[" % (actual_text(text), shown)

    def _glyph(self, opened: Any, font: Font, maps_to_text: bool, glyph: Glyph) -> bytes:
        use = self._resources.fonts[self.font_names[font]]
        use.add(glyph.id, GlyphText(not maps_to_text, len(glyph.text) or 99, glyph.text))
        code = b"(%b)" % b"".join(map(_escaped, glyph.id.to_bytes(2)))
        before = -glyph.dx * EM
        after = glyph_width(opened, glyph.id) - (glyph.advance - glyph.dx) * EM
        shown = _shift(before) + code + _shift(after)
        return b"]TJ %.4f Ts[%b]TJ 0 Ts[" % (glyph.dy, shown) if glyph.dy else shown


def actual_text(text: str) -> bytes:
    """Returns the operator that says what the glyphs up to the next `EMC` read as."""
    return b"/Span<</ActualText<FEFF%b>>>BDC" % text.encode("utf-16-be", "replace").hex().encode()


def _text_on_bases(glyphs: tuple[Glyph, ...]) -> tuple[Glyph, ...]:
    """Moves a cluster's text from a mark to its letter. PDFium reverses the word otherwise."""
    moved = list(glyphs)
    for index in range(len(moved) - 1):
        mark, after = moved[index : index + 2]
        if mark.text and not mark.advance and not after.text:
            moved[index : index + 2] = replace(mark, text=""), replace(after, text=mark.text)
    return tuple(moved)


def glyph_width(opened: Any, glyph: int) -> int:
    """Returns a glyph's width in whole thousandths of an em, as some viewers drop fractions."""
    width: float = opened.get_glyph_h_advance(glyph) * EM / opened.scale[0]
    return round(width)


def _shift(by: float) -> bytes:
    return b"%g " % round(by, 1) if abs(by) >= _NEGLIGIBLE else b""


def _escaped(byte: int) -> bytes:
    # In octal, so that `)(` is only ever the seam between two strings.
    return b"\\%03o" % byte if byte in b"()\\\r\n" else bytes((byte,))
