"""`ShapingFont`: shapes text in one font with HarfBuzz. Lengths are ems."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import attrgetter

import uharfbuzz as hb

from kitpress.lazy_regex import lazy_regex
from kitpress.scene import Font, Glyph, Word
from kitpress.text.fonts import harfbuzz_font

_MAX_CACHED_GLYPHS = 40_000
_FEATURES = {"lnum": True, "chws": True}
"""Lining figures, which sit well in a circle; and less space between CJK punctuation marks."""
_SPACED_FEATURES = _FEATURES | {"liga": False, "clig": False}
_SPACES = lazy_regex("[\u00a0\u2000-\u200a\u202f\u205f]")
_AS_TEXT = hb.BufferSerializeFormat.TEXT
_IDS_AND_PLACES = hb.BufferSerializeFlags.NO_GLYPH_NAMES | hb.BufferSerializeFlags.NO_CLUSTERS
_CODEPOINT, _POSITION = attrgetter("codepoint"), attrgetter("position")
_ID, _ADVANCE = attrgetter("id"), attrgetter("advance")


class ShapingFont:
    """An open font that shapes text into glyphs."""

    def __init__(self, font: Font, language: str) -> None:
        self.font, self._language = font, language
        self._harfbuzz = harfbuzz_font(font)
        self._em: int = self._harfbuzz.face.upem
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self._simple: dict[tuple[str, str], Glyph] = {}
        """The glyphs seen in simple words, by HarfBuzz's notation for them and their character."""
        self._glyph = lru_cache(maxsize=_MAX_CACHED_GLYPHS)(self._new_glyph)

    @cached_property
    def middle(self) -> float:
        """The height of a digit's centre above the baseline."""
        for glyph in self.shape("8").glyphs + self.shape("H").glyphs:
            extents = self._harfbuzz.get_glyph_extents(glyph.id)
            if glyph.id and extents and extents.height:
                return float(extents.y_bearing + extents.height / 2) / self._em
        return 0.35

    def covers(self, cluster: str) -> bool:
        """Returns whether the font has glyphs for the whole cluster."""
        return all(map(_ID, self.shape(cluster).glyphs))

    def shape(
        self, text: str, rtl: bool = False, before: str = "", after: str = "", spacing: float = 0
    ) -> Word:
        """Shapes text as one word. Arabic letters join to the text in `before` and `after`."""
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(before + text + after, len(before), len(text))
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = self._language
        buffer.guess_segment_properties()
        hb.shape(self._harfbuzz, buffer, _SPACED_FEATURES if spacing else _FEATURES)
        if not text.isascii():
            # Whatever space was printed, a search types an ordinary one.
            text = _SPACES.sub(" ", text)
        written: list[str] = []
        if text and not (rtl or spacing):
            written = buffer.serialize(self._harfbuzz, _AS_TEXT, _IDS_AND_PLACES)[1:-1].split("|")
        if len(written) == len(text):
            # Reading each glyph from the buffer takes longer than shaping does.
            try:
                glyphs = tuple(map(self._simple.__getitem__, zip(written, text)))  # noqa: B905
                advance = sum(map(_ADVANCE, glyphs))
                return Word(self.font, glyphs, advance, text, False, False, True)
            except KeyError:
                pass
        infos = buffer.glyph_infos
        clusters = [info.cluster for info in infos]
        texts = _cluster_texts(text, clusters, len(before))
        positions = map(_POSITION, buffer.glyph_positions or ())
        glyphs = tuple(map(self._glyph, map(_CODEPOINT, infos), positions, texts))
        if spacing:
            glyphs = _spaced(glyphs, clusters, spacing)
        elif written and texts is text and text.isascii() and all(map(_ID, glyphs)):
            self._simple.update(zip(zip(written, text, strict=True), glyphs, strict=True))
        return Word(self.font, glyphs, sum(map(_ADVANCE, glyphs)), text, rtl, spacing > 0)

    def _new_glyph(self, number: int, position: tuple[int, ...], text: str) -> Glyph:
        dx, dy, advance, _ = position
        return Glyph(number, advance / self._em, dx / self._em, dy / self._em, text)


def _spaced(glyphs: tuple[Glyph, ...], clusters: list[int], spacing: float) -> tuple[Glyph, ...]:
    """Adds space on the right of each cluster."""
    return tuple(
        glyph if own == following else replace(glyph, advance=glyph.advance + spacing)
        for glyph, (own, following) in zip(glyphs, pairwise([*clusters, -1]), strict=True)
    )


def _cluster_texts(text: str, clusters: list[int], first: int) -> str | list[str]:
    """Returns the characters that each glyph stands for, given where its cluster starts."""
    if clusters == list(range(len(text))):
        return text
    clusters = [start - first for start in clusters]
    texts = {start: text[start:end] for start, end in pairwise([*sorted(set(clusters)), len(text)])}
    return [texts.pop(start, "") for start in clusters]
