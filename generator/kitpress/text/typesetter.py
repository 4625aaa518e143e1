"""Wraps text to a width, or shrinks it to fit a box."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from kitpress.findings import Problem, did_you_mean
from kitpress.scene import BLACK, PT, Box, Color, Drawing, Font, Node
from kitpress.text.arcs import ArcText
from kitpress.text.bidi import is_rtl
from kitpress.text.cleaning import ONE_LETTER_LANGUAGES, ONE_LETTER_WORD
from kitpress.text.fitting import STEP, ShapedText, Wrapped
from kitpress.text.flow import FlowedText
from kitpress.text.fonts import BUILT_IN_FONTS, GENERAL_FONTS, Family, built_in_family
from kitpress.text.lines import Block, TextLine
from kitpress.text.paragraphs import ParagraphShaper
from kitpress.text.shaping import Shaper
from kitpress.text.style import Span, Style
from kitpress.text.wrapping import HyphenationRules

_DEFAULT_FONTS = {"body": "noto-sans", "display": "alegreya-sans"}


class Fitted(NamedTuple):
    """The result of fitting text to a box."""

    nodes: tuple[Node, ...]
    size: float
    """In points."""
    overflow: bool
    missing: str
    bounds: Box
    """The area that the lines cover."""
    needs_icu: bool = False
    """Whether its lines may break inside words because ICU is not installed."""


class Typesetter:
    """Typesets one game's text in one language.

    `fonts` maps each name to a family of files, or to the name of a built-in font.
    """

    def __init__(
        self,
        language: str,
        fonts: Mapping[str, Family | str],
        icon: Callable[[str, Color], Drawing | None],
    ) -> None:
        self.language, self.rtl = language, is_rtl(language)
        self._fonts = {**{name: name for name in BUILT_IN_FONTS}, **_DEFAULT_FONTS, **fonts}
        self.font_names = tuple(self._fonts)
        self.artwork_font_names = (*GENERAL_FONTS, *_DEFAULT_FONTS, *fonts)
        """Those that an SVG file can name. The themes' fonts count once a game declares them."""
        self._paragraph_shaper = ParagraphShaper(language, icon, self._family)
        self._base = cache(self._new_base)
        # Cached, since many cards repeat the same costs, types and keywords.
        self._fit = lru_cache(maxsize=512)(self._fit_uncached)
        self._height = lru_cache(maxsize=512)(self._height_uncached)
        # A text of natural height is measured at several sizes before it is drawn.
        self._shape_cached = lru_cache(maxsize=256)(self._shape)
        self._hyphens = cache(lambda tight, any_word: HyphenationRules(language, tight, any_word))

    def set(self, text: str | Sequence[Span], style: Style, width: float = math.inf) -> Block:
        """Wraps text to a width, at the style's size."""
        for tight in (False, True):
            shaped = self._shape(text, style, tight)
            rows, widest, fits = shaped.wrap_at(style.size, width, math.inf)
            if fits:
                break
        layout = shaped.layout(style.size, widest if math.isinf(width) else width)
        lines = tuple(TextLine(row, layout) for row in rows)
        height = layout.height(rows)
        return Block(lines, widest, height, shaped.missing(), not fits, shaped.needs_icu)

    def fit(
        self,
        text: str | Sequence[Span],
        style: Style,
        box: Box,
        min_size: float,
        valign: str = "top",
        size: float | None = None,
    ) -> Fitted:
        """Shrinks text, from `size` or else the style's, until it fits the box."""
        text = text if isinstance(text, str) else tuple(text)
        return self._fit(text, style, box, min_size, valign, size)

    def height(
        self, text: str | Sequence[Span], style: Style, width: float, min_size: float, size: float
    ) -> float:
        """Returns the height of box that `fit` needs, when it is given the same `size`."""
        text = text if isinstance(text, str) else tuple(text)
        return self._height(text, style, width, min_size, size)

    def _height_uncached(
        self, text: str | Sequence[Span], style: Style, width: float, min_size: float, size: float
    ) -> float:
        shaped, size, wrapped = self._fitted(
            text, style, Box(0, 0, width, math.inf), min_size, size
        )
        return shaped.height(wrapped, size, width)

    def _fit_uncached(
        self,
        text: str | Sequence[Span],
        style: Style,
        box: Box,
        min_size: float,
        valign: str,
        size: float | None,
    ) -> Fitted:
        shaped, size, wrapped = self._fitted(text, style, box, min_size, size)
        nodes, bounds = shaped.draw(wrapped, size, box, valign)
        return Fitted(nodes, size, not wrapped[2], shaped.missing(), bounds, shaped.needs_icu)

    def _fitted(
        self,
        text: str | Sequence[Span],
        style: Style,
        box: Box,
        min_size: float,
        largest: float | None,
    ) -> tuple[ShapedText, float, Wrapped]:
        """Shrinks the text. If that fails, tries with hyphenation, and last breaks long words."""
        shape = self._shape if largest is None else self._shape_cached
        largest, min_size = largest or style.size, max(min_size, STEP)
        for tight in (False, True):
            shaped, size = shape(text, style, tight), largest
            wrapped = shaped.wrap_at(size, box.width, box.height)
            if not wrapped[2] and min_size < size:
                size = shaped.largest_size(box, min_size, size) or min_size
                wrapped = shaped.wrap_at(size, box.width, box.height)
            if wrapped[2]:
                return shaped, size, wrapped
        if wrapped[1] > box.width or isinstance(shaped, FlowedText):
            # The text may grow again, as long as no word breaks that was whole at `min_size`.
            broken = shaped.breaking_words_over(box.width / (size * PT))
            larger = broken.largest_size(box, size, largest + STEP)
            shaped = broken if larger else shaped.breaking_words_over(0)
            size = min(larger or size, largest)
            wrapped = shaped.wrap_at(size, box.width, box.height)
        return shaped, size, wrapped

    def tidy(self, spans: Sequence[Span]) -> list[Span]:
        """Returns the spans normalised as for print, for use in a web page."""
        cleaned = self._paragraph_shaper.cleaned(spans, BLACK)
        if self.language.partition("-")[0] not in ONE_LETTER_LANGUAGES:
            return cleaned
        return [span._replace(text=ONE_LETTER_WORD.sub("\\1\u00a0", span.text)) for span in cleaned]

    def _shape(self, text: str | Sequence[Span], style: Style, tight: bool) -> ShapedText:
        base = self._base(style.font, style.bold, style.italic)
        paragraphs = self._paragraph_shaper.paragraphs(text, base, style, tight)
        flows = style.lists or style.paragraph_gap or style.avoid
        kind = ArcText if style.arc else FlowedText if flows else ShapedText
        return kind(paragraphs, base, style, self._hyphens(tight, style.hyphenate))

    def font(self, style: Style) -> Font:
        """Returns the font that a style names. Characters that it lacks are set in others."""
        return self._base(style.font, style.bold, style.italic).font.font

    def _new_base(self, font: str, bold: bool, italic: bool) -> Shaper:
        return self._paragraph_shaper.shaper(self._family(font), bold, italic)

    def _family(self, font: str) -> Family:
        family = self._fonts.get(font, font)
        if isinstance(family, str):
            if family not in BUILT_IN_FONTS:
                hint = did_you_mean(family, self.font_names)
                raise Problem("bad-value", f'no font is named "{family}"', hint)
            family = built_in_family(family)
        return family
