"""Shapes break units with HarfBuzz. All lengths are ems, so a unit serves every size."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from operator import attrgetter
from typing import ClassVar, NamedTuple

import uharfbuzz as hb
from unicode_segmentation_rs import graphemes

from kitpress.scene import Color, Drawing, Font, Glyph, Word
from kitpress.text.fonts import Family, FontMatch, cut_of, fallbacks, harfbuzz_font
from kitpress.text.scripts import ALPHABETS, CJK, Script, only_alphabets, script_of

ICON_HEIGHT = 1.05
ICON_BEARING = 0.06

_KEPT_UNITS = 40_000
_FEATURES = {"lnum": True, "chws": True}
"""Lining figures, which sit well in a circle; and less space between CJK punctuation marks."""
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]")
"""What has done its work once lines and directions are known."""
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f]")
_JOINERS = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]")
_ID, _ADVANCE = attrgetter("id"), attrgetter("advance")
_CODEPOINT, _CLUSTER, _POSITION = map(attrgetter, ("codepoint", "cluster", "position"))
_EMOJI_STYLE = "\ufe0f"
_WIDE_IN_CJK = "‘’“”…—"


class FontStyle(NamedTuple):
    family: Family
    bold: bool
    italic: bool
    color: Color | None
    level: int = 0
    """The bidi embedding level: odd is right to left."""


class Pen(NamedTuple):
    """All that the words of one glyph run have in common."""

    color: Color | None
    level: int
    font: Font | None = None
    thicken: bool = False
    slant: bool = False


class Icon(NamedTuple):
    drawing: Drawing
    advance: float


Part = tuple[Pen, Word | Icon]


@dataclass(eq=False, slots=True)
class PlainUnit:
    """A unit that the named font draws whole. Decks have very many, so it is kept small."""

    word: Word
    advance: float
    width: float
    shaper: Shaper
    text: str
    missing: ClassVar[str] = ""

    @property
    def parts(self) -> tuple[Part, ...]:
        return ((self.shaper.pen, self.word),)

    @property
    def source(self) -> Source:
        return ((self.shaper, self.text),)


@dataclass(eq=False, slots=True)
class MixedUnit:
    parts: tuple[Part, ...]
    advance: float
    width: float
    missing: str
    source: Source
    word: ClassVar[None] = None


Unit = PlainUnit | MixedUnit
"""Text with no place to break a line, and the spaces after it, which `width` leaves out."""


class Face:
    """A font that is open for shaping."""

    def __init__(self, font: Font, language: str) -> None:
        self.font, self._language = font, language
        self._harfbuzz = harfbuzz_font(font)
        self._em: int = self._harfbuzz.face.upem
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self._glyph = lru_cache(maxsize=_KEPT_UNITS)(self._new_glyph)

    @cached_property
    def middle(self) -> float:
        """How far above the baseline the middle of a digit is."""
        for glyph in self.shape("8").glyphs + self.shape("H").glyphs:
            extents = self._harfbuzz.get_glyph_extents(glyph.id)
            if glyph.id and extents and extents.height:
                return float(extents.y_bearing + extents.height / 2) / self._em
        return 0.35

    def covers(self, cluster: str) -> bool:
        return all(map(_ID, self.shape(cluster).glyphs))

    def shape(self, text: str, rtl: bool = False, before: str = "", after: str = "") -> Word:
        """`before` and `after` are the neighbours that Arabic letters join."""
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(before + text + after, len(before), len(text))
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = self._language
        buffer.guess_segment_properties()
        hb.shape(self._harfbuzz, buffer, _FEATURES)
        if not text.isascii():
            # Whatever space was printed, a search types an ordinary one.
            text = _SPACES.sub(" ", text)
        infos = buffer.glyph_infos
        texts = _cluster_texts(text, list(map(_CLUSTER, infos)), len(before))
        positions = map(_POSITION, buffer.glyph_positions or ())
        glyphs = tuple(map(self._glyph, map(_CODEPOINT, infos), positions, texts))
        return Word(self.font, glyphs, sum(map(_ADVANCE, glyphs)), text, rtl)

    def _new_glyph(self, number: int, position: tuple[int, ...], text: str) -> Glyph:
        dx, dy, advance, _ = position
        return Glyph(number, advance / self._em, dx / self._em, dy / self._em, text)


def _cluster_texts(text: str, clusters: list[int], first: int) -> str | list[str]:
    """The characters that each glyph stands for, given where each glyph's cluster starts."""
    if clusters == list(range(len(text))):
        return text
    clusters = [start - first for start in clusters]
    texts = {start: text[start:end] for start, end in pairwise([*sorted(set(clusters)), len(text)])}
    return [texts.pop(start, "") for start in clusters]


class Shaper(dict[str, Unit]):
    """The units of one manner by their text, each shaped when it is first asked for."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, manner: FontStyle, language: str, face: Callable[[Font], Face]) -> None:
        self.manner, self._language, self._face = manner, language, face
        self._pens: dict[tuple[FontMatch, bool], tuple[Pen, Face]] = {}
        self._cut = lru_cache(maxsize=None)(self._new_cut)
        self._choose = lru_cache(maxsize=_KEPT_UNITS)(self._new_choice)
        self.pen, self.face = self._pen_for(self._cut(manner.family, 0), True)

    def __missing__(self, text: str) -> Unit:
        if len(self) >= _KEPT_UNITS:
            self.clear()
        unit = self[text] = self.shape(text)
        return unit

    def shape(self, text: str, before: str = "", after: str = "") -> Unit:
        shown = text if text.isascii() else _INVISIBLE.sub("", text)
        # Spaces are parts of their own in bidi text, where a line's last may fall in its middle.
        if shown and not self.manner.level and only_alphabets(shown):
            word = self.face.shape(shown)
            if all(map(_ID, word.glyphs)):
                width = word.advance - _hanging(word) if shown[-1] == " " else word.advance
                return PlainUnit(word, word.advance, width, self, text)
        parts = tuple(self._parts(shown, before, after))
        advance = sum(word.advance for _, word in parts)
        hanging = _hanging(parts[-1][1]) if parts else 0
        missing = "".join(
            self._lacking(word) for _, word in parts if not all(map(_ID, word.glyphs))
        )
        return MixedUnit(parts, advance, advance - hanging, missing, ((self, text),))

    def _parts(self, text: str, before: str, after: str) -> Iterator[tuple[Pen, Word]]:
        """Cuts the text where its font or script changes."""
        rtl = bool(self.manner.level & 1)
        ink = text.rstrip(" ") if self.manner.level else text
        clusters = graphemes(ink, True)
        scripts = [script_of(cluster[0]) for cluster in clusters]
        script = next(filter(None, scripts), ALPHABETS)
        choices = []
        for cluster, own in zip(clusters, scripts, strict=True):
            script = own or script
            choices.append((*self._choose(cluster, script), script))
        start, pen, face = 0, self.pen, self.face
        for (pen, face, _), run in groupby(zip(choices, clusters, strict=True), lambda c: c[0]):
            end = start + sum(len(cluster) for _, cluster in run)
            yield pen, face.shape(ink[start:end], rtl, before + ink[:start], ink[end:] + after)
            start = end
        if spaces := text[len(ink) :]:
            pen, face = self._choose(" ", script)
            yield pen, face.shape(spaces, rtl)

    def _new_choice(self, cluster: str, script: Script) -> tuple[Pen, Face]:
        """The first font that has the whole cluster; if none has, the named one."""
        emoji = _EMOJI_STYLE in cluster
        named = (self.manner.family, 0)
        others = list(fallbacks(script, self._language, emoji))
        # A script's own font also has the right width of space, and of some punctuation.
        borrowed = cluster == " " or (script is CJK and cluster in _WIDE_IN_CJK)
        if borrowed and script.name and not self._has_script(script):
            others.insert(1, named)
        else:
            others.insert(0, named)
        for family, index in others:
            pen, face = self._pen_for(self._cut(family, index), script.slants and not emoji)
            if face.covers(cluster):
                return pen, face
        return self.pen, self.face

    def _has_script(self, script: Script) -> bool:
        first = ord(script.ranges[0])
        letters = ("一",) if script is CJK else map(chr, range(first + 0x20, first + 0x50))
        return any(self.face.covers(letter) for letter in letters if letter.isalpha())

    def _lacking(self, word: Word) -> str:
        characters = _JOINERS.sub("", word.text)
        lacking = [c for c in characters if not self._choose(c, ALPHABETS)[1].covers(c)]
        # Otherwise some font has each character, but no font has a letter and its marks together.
        return "".join(lacking or (c for c in characters if unicodedata.category(c)[0] == "M"))

    def _new_cut(self, family: Family, face: int) -> FontMatch:
        return cut_of(family, self.manner.bold, self.manner.italic, face)

    def _pen_for(self, cut: FontMatch, may_slant: bool) -> tuple[Pen, Face]:
        key = cut, cut.slant and may_slant
        if key not in self._pens:
            pen = Pen(self.manner.color, self.manner.level, cut.font, cut.thicken, key[1])
            self._pens[key] = pen, self._face(cut.font)
        return self._pens[key]


def _hanging(word: Word) -> float:
    """The width of the spaces that end a word."""
    width = 0.0
    for glyph in reversed(word.glyphs):
        if glyph.text != " ":
            break
        width += glyph.advance
    return width


@dataclass(frozen=True, eq=False)
class IconShaper:
    """Stands where a shaper would, for the character that marks an icon."""

    drawing: Drawing
    level: int

    def shape(self, text: str, before: str = "", after: str = "") -> Unit:
        width, height = self.drawing.size
        advance = ICON_HEIGHT * width / height + 2 * ICON_BEARING
        part = Pen(None, self.level), Icon(self.drawing, advance)
        return MixedUnit((part,), advance, advance, "", ((self, text),))

    __getitem__ = shape


Source = tuple[tuple[Shaper | IconShaper, str], ...]
"""A unit's text, cut where its manner changes."""


def shape_source(source: Source) -> Unit:
    if len(source) == 1:
        return source[0][0][source[0][1]]
    texts = ["", *(text for _, text in source), ""]
    units = [
        shaper[text] if only_alphabets(text) else shaper.shape(text, before, after)
        for (shaper, text), before, after in zip(source, texts, texts[2:], strict=False)
    ]
    advance = sum(unit.advance for unit in units)
    return MixedUnit(
        tuple(part for unit in units for part in unit.parts),
        advance,
        advance - (units[-1].advance - units[-1].width),
        "".join(unit.missing for unit in units),
        source,
    )


def cut_source(source: Source, offset: int) -> tuple[Source, Source]:
    """The text before an offset, and the text after it."""
    for index, (shaper, text) in enumerate(source):
        if offset < len(text):
            head = ((shaper, text[:offset]),) if offset else ()
            return source[:index] + head, ((shaper, text[offset:]), *source[index + 1 :])
        offset -= len(text)
    return source, ()
