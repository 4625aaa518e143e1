"""Shapes break units, in the fonts that have them. Lengths are ems, so they hold at every size."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import ClassVar, NamedTuple

from unicode_segmentation_rs import graphemes

from kitpress.lazy_regex import lazy_regex
from kitpress.scene import Color, Drawing, Font, Word
from kitpress.text.fonts import Family, FontMatch, fallbacks, harfbuzz_font, match_font
from kitpress.text.scripts import ALPHABETS, CJK, Script, joins_letters, only_alphabets, script_of
from kitpress.text.shaping_font import ShapingFont

ICON_HEIGHT = 1.05
ICON_BEARING = 0.06

_MAX_CACHED_UNITS = 40_000
_INVISIBLE = lazy_regex("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]")
"""Characters that only control line breaks and direction. They are removed before shaping."""
_JOINERS = lazy_regex("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]")
_ID = attrgetter("id")
_EMOJI_STYLE = "\ufe0f"
_WIDE_IN_CJK = "‘’“”…—"


class Effects(NamedTuple):
    """What is done to words after they are shaped."""

    scale: float = 1
    """Their size, as a share of the whole text's."""
    background: Color | None = None
    link: str = ""


class FontStyle(NamedTuple):
    """The style that a text asks for, before a font is chosen for each character."""

    family: Family
    bold: bool
    italic: bool
    color: Color | None
    level: int = 0
    """The bidi embedding level: odd is right to left."""
    spacing: float = 0
    """The space added after each letter."""
    effects: Effects | None = None


class RunStyle(NamedTuple):
    """The colour, direction and font that all the words of one glyph run share."""

    color: Color | None
    level: int
    font: Font | None = None
    thicken: bool = False
    slant: bool = False
    effects: Effects | None = None
    layered: bool = False
    """Whether the font has glyphs made of colour layers."""


class Icon(NamedTuple):
    """An inline icon or picture, with the width that it takes in a line, and its height."""

    drawing: Drawing
    advance: float
    height: float


Part = tuple[RunStyle, Word | Icon]


@dataclass(eq=False, slots=True)
class PlainUnit:
    """A break unit drawn wholly in the requested font. It is kept small, as decks have many."""

    word: Word
    advance: float
    width: float
    shaper: Shaper
    text: str
    missing: ClassVar[str] = ""

    @property
    def parts(self) -> tuple[Part, ...]:
        return ((self.shaper.run_style, self.word),)

    @property
    def source(self) -> UnitSource:
        return ((self.shaper, self.text),)


@dataclass(eq=False, slots=True)
class MixedUnit:
    """A break unit that needs fallback fonts, icons or several styles."""

    parts: tuple[Part, ...]
    advance: float
    width: float
    missing: str
    source: UnitSource
    word: ClassVar[None] = None


Unit = PlainUnit | MixedUnit
"""Shaped text with no line break in it. `advance` counts its trailing spaces; `width` does not."""


class Shaper(dict[str, Unit]):
    """Maps text to its shaped unit in one font style. Each unit is shaped on first use."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(
        self, font_style: FontStyle, language: str, open_font: Callable[[Font], ShapingFont]
    ) -> None:
        self.font_style, self._language, self._open_font = font_style, language, open_font
        self._run_styles: dict[tuple[FontMatch, bool], tuple[RunStyle, ShapingFont]] = {}
        self.effects = font_style.effects
        self._plain = not (font_style.level or font_style.spacing or font_style.effects)
        self.is_all_plain = True
        """Whether every unit that it has shaped is a `PlainUnit`."""
        self._match = lru_cache(maxsize=None)(self._match_font)
        self._choose = lru_cache(maxsize=_MAX_CACHED_UNITS)(self._choose_font)
        self.run_style, self.font = self._style_and_font(self._match(font_style.family, 0), True)

    def __missing__(self, text: str) -> Unit:
        if len(self) >= _MAX_CACHED_UNITS:
            self.clear()
        unit = self[text] = self.shape(text)
        return unit

    def shape(self, text: str, before: str = "", after: str = "") -> Unit:
        shown = text if text.isascii() else _INVISIBLE.sub("", text)
        # Spaces are parts of their own in bidi text, where a line's last may fall in its middle.
        if shown and self._plain and (shown.isascii() or only_alphabets(shown)):
            word = self.font.shape(shown)
            if word.simple or all(map(_ID, word.glyphs)):
                width = word.advance - trailing_space(word) if shown[-1] == " " else word.advance
                return PlainUnit(word, word.advance, width, self, text)
        self.is_all_plain = False
        parts = tuple(self._parts(shown, before, after))
        advance = sum(word.advance for _, word in parts)
        trailing = trailing_space(parts[-1][1]) if parts else 0
        if self.font_style.spacing and shown.strip(" "):
            trailing += self._spacing(shown)
        if effects := self.effects:
            advance, trailing = advance * effects.scale, trailing * effects.scale
        missing = "".join(
            self._missing_characters(word) for _, word in parts if not all(map(_ID, word.glyphs))
        )
        return MixedUnit(parts, advance, advance - trailing, missing, ((self, text),))

    def _spacing(self, text: str) -> float:
        spacing = self.font_style.spacing
        return 0 if spacing and joins_letters(text) else spacing

    def _parts(self, text: str, before: str, after: str) -> Iterator[tuple[RunStyle, Word]]:
        """Splits the text where its font or script changes, and shapes each part."""
        rtl = bool(self.font_style.level & 1)
        visible = text.rstrip(" ") if self.font_style.level else text
        clusters = graphemes(visible, True)
        scripts = [script_of(cluster[0]) for cluster in clusters]
        script = next(filter(None, scripts), ALPHABETS)
        choices = []
        for cluster, own in zip(clusters, scripts, strict=True):
            script = own or script
            choices.append((*self._choose(cluster, script), script))
        start, run_style, font = 0, self.run_style, self.font
        for (run_style, font, _), run in groupby(
            zip(choices, clusters, strict=True), lambda c: c[0]
        ):
            end = start + sum(len(cluster) for _, cluster in run)
            own_text, around = visible[start:end], (before + visible[:start], visible[end:] + after)
            yield run_style, font.shape(own_text, rtl, *around, self._spacing(own_text))
            start = end
        if spaces := text[len(visible) :]:
            run_style, font = self._choose(" ", script)
            yield run_style, font.shape(spaces, rtl, spacing=self.font_style.spacing)

    def _choose_font(self, cluster: str, script: Script) -> tuple[RunStyle, ShapingFont]:
        """Returns the first font that has the whole cluster, or else the requested font."""
        emoji = _EMOJI_STYLE in cluster
        named = (self.font_style.family, 0)
        others = list(fallbacks(script, self._language, emoji))
        # A script's own font also has the right width of space, and of some punctuation.
        borrowed = cluster == " " or (script is CJK and cluster in _WIDE_IN_CJK)
        if borrowed and script.name and not self._has_script(script):
            others.insert(1, named)
        else:
            others.insert(0, named)
        for family, index in others:
            run_style, font = self._style_and_font(
                self._match(family, index), script.slants and not emoji
            )
            if font.covers(cluster):
                return run_style, font
        return self.run_style, self.font

    def _has_script(self, script: Script) -> bool:
        first = ord(script.ranges[0])
        letters = ("一",) if script is CJK else map(chr, range(first + 0x20, first + 0x50))
        return any(self.font.covers(letter) for letter in letters if letter.isalpha())

    def _missing_characters(self, word: Word) -> str:
        """Returns the characters of a word that no font can draw."""
        characters = _JOINERS.sub("", word.text)
        lacking = [c for c in characters if not self._choose(c, ALPHABETS)[1].covers(c)]
        # Otherwise some font has each character, but no font has a letter and its marks together.
        return "".join(lacking or (c for c in characters if unicodedata.category(c)[0] == "M"))

    def _match_font(self, family: Family, index: int) -> FontMatch:
        return match_font(family, self.font_style.bold, self.font_style.italic, index)

    def _style_and_font(self, match: FontMatch, may_slant: bool) -> tuple[RunStyle, ShapingFont]:
        key = match, match.slant and may_slant
        if key not in self._run_styles:
            _, _, _, color, level, _, effects = self.font_style
            layered = harfbuzz_font(match.font).face.has_color_layers
            run_style = RunStyle(color, level, match.font, match.thicken, key[1], effects, layered)
            self._run_styles[key] = run_style, self._open_font(match.font)
        return self._run_styles[key]


def trailing_space(word: Word) -> float:
    """Returns the width of the spaces that end a word."""
    width = 0.0
    for glyph in reversed(word.glyphs):
        if glyph.text != " ":
            break
        width += glyph.advance
    return width


@dataclass(frozen=True, eq=False)
class IconShaper:
    """Shapes an icon's placeholder character. It is used in place of a `Shaper`."""

    drawing: Drawing
    level: int
    effects: Effects | None
    height: float

    def shape(self, text: str, before: str = "", after: str = "") -> Unit:
        width, height = self.drawing.size
        icon = Icon(self.drawing, self.height * width / height + 2 * ICON_BEARING, self.height)
        advance = icon.advance * (self.effects.scale if self.effects else 1)
        part = RunStyle(None, self.level, effects=self.effects), icon
        return MixedUnit((part,), advance, advance, "", ((self, text),))

    __getitem__ = shape


UnitSource = tuple[tuple[Shaper | IconShaper, str], ...]
"""A unit's text, split where its style changes, with the shaper for each part."""


def shape_source(source: UnitSource) -> Unit:
    """Shapes a break unit whose parts may be in different styles."""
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


def split_source(source: UnitSource, offset: int) -> tuple[UnitSource, UnitSource]:
    """Splits a unit's styled text in two at an offset."""
    for index, (shaper, text) in enumerate(source):
        if offset < len(text):
            head = ((shaper, text[:offset]),) if offset else ()
            return source[:index] + head, ((shaper, text[offset:]), *source[index + 1 :])
        offset -= len(text)
    return source, ()
