"""Wraps text to a width, or shrinks it to fit a box."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple

from kitpress.findings import Problem, did_you_mean
from kitpress.scene import BLACK, PT, Box, Color, Drawing, Node
from kitpress.text.bidi import is_rtl
from kitpress.text.breaks import needs_icu
from kitpress.text.fonts import BUILT_IN_FONTS, Family, built_in_family
from kitpress.text.lines import Block, LineLayout, TextLine
from kitpress.text.paragraphs import Paragraph, ParagraphShaper
from kitpress.text.scripts import ALPHABETS, Script, tallest_script
from kitpress.text.shaping import Shaper
from kitpress.text.style import Span, Style
from kitpress.text.wrapping import TOLERANCE, HyphenationRules, WrappedLine, wrap

_DEFAULT_FONTS = {"body": "noto-sans", "display": "alegreya-sans"}
_TEXT, _HAS_EFFECTS, _WIDTH = attrgetter("text"), attrgetter("has_effects"), itemgetter(1)
_STEP = 0.25
"""Points by which text shrinks."""
_SHARE_ABOVE = {"middle": 0.5, "bottom": 1.0}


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


class _ShapedText:
    """Shaped text that can be wrapped at any size."""

    __slots__ = (
        "base",
        "has_effects",
        "hyphens",
        "leading",
        "needs_icu",
        "paragraphs",
        "script",
        "style",
        "trim",
    )

    def __init__(
        self, paragraphs: list[Paragraph], base: Shaper, style: Style, hyphens: HyphenationRules
    ) -> None:
        self.paragraphs, self.base, self.style, self.hyphens = paragraphs, base, style, hyphens
        text = "".join(map(_TEXT, paragraphs))
        self.script: Script = tallest_script(text)
        self.has_effects = any(map(_HAS_EFFECTS, paragraphs))
        self.needs_icu = self.script is not ALPHABETS and needs_icu(text)
        self.leading = style.line_height + self.script.leading
        # The spacing above the first line and below the last may fall outside the box.
        self.trim = max(0.0, self.leading - self.script.extent)

    def wrap_at(
        self, size: float, width: float, height: float
    ) -> tuple[list[WrappedLine], float, bool]:
        """Wraps at this size. Returns the lines, the widest one's width, and whether they fit."""
        em = size * PT
        rows = wrap(self.paragraphs, width / em, self.hyphens)
        widest = max(map(_WIDTH, rows)) if rows else 0.0
        tall = len(rows) * self.leading - self.trim
        if self.has_effects:
            tall = self.layout(size, width).height(rows) / em - self.trim
        return rows, widest * em, max(widest - width / em, tall - height / em) <= TOLERANCE

    def largest_size(self, box: Box, min_size: float) -> float | None:
        """Returns the largest size below the style's that fits the box, by binary search."""
        low, high = 0, math.ceil((self.style.size - min_size) / _STEP)
        if high <= 0 or not self.wrap_at(min_size, box.width, box.height)[2]:
            return None
        while high - low > 1:
            step = (low + high) // 2
            if self.wrap_at(min_size + step * _STEP, box.width, box.height)[2]:
                low = step
            else:
                high = step
        return min_size + low * _STEP

    def layout(self, size: float, line_width: float) -> LineLayout:
        em = size * PT
        middle = self.script.middle or self.base.font.middle
        return LineLayout(self.style, em, line_width, self.leading * em, middle * em)

    def missing(self) -> str:
        """Returns the characters that no font has, each once."""
        missing = ""
        for paragraph in self.paragraphs:
            if not paragraph.run_style:
                missing += "".join([unit.missing for unit in paragraph.units])
        return missing and "".join(dict.fromkeys(missing))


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
        self._paragraph_shaper = ParagraphShaper(language, icon, self._family)
        self._base = cache(self._new_base)
        # Cached, since many cards repeat the same costs, types and keywords.
        self._fit = lru_cache(maxsize=512)(self._fit_uncached)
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
    ) -> Fitted:
        """Shrinks text until it fits the box. If it never does, tries again with hyphenation."""
        return self._fit(
            text if isinstance(text, str) else tuple(text), style, box, min_size, valign
        )

    def _fit_uncached(
        self, text: str | Sequence[Span], style: Style, box: Box, min_size: float, valign: str
    ) -> Fitted:
        x, y, width, height = box
        min_size = max(min_size, _STEP)
        for tight in (False, True):
            shaped, size = self._shape(text, style, tight), style.size
            rows, widest, fits = shaped.wrap_at(size, width, height)
            if not fits and min_size < size:
                size = shaped.largest_size(box, min_size) or min_size
                rows, widest, fits = shaped.wrap_at(size, width, height)
            if fits:
                break
        layout = shaped.layout(size, width)
        tall = layout.height(rows) if shaped.has_effects else len(rows) * layout.leading
        spare = height - tall
        top = y + spare * (0.5 if fits and spare < 0 else _SHARE_ABOVE.get(valign, 0))
        nodes = layout.draw(rows, x, top)
        if style.align == "justify" and len(rows) > len(shaped.paragraphs):
            widest = max(widest, width)
        left, widest = layout.horizontal_extent(shaped.paragraphs, widest)
        if fits and spare < 0:
            top, tall = y, height
        bounds = Box(x + left, top, widest, tall)
        return Fitted(nodes, size, not fits, shaped.missing(), bounds, shaped.needs_icu)

    def tidy(self, spans: Sequence[Span]) -> list[Span]:
        """Returns the spans normalised as for print, for use in a web page."""
        return self._paragraph_shaper.cleaned(spans, BLACK)

    def _shape(self, text: str | Sequence[Span], style: Style, tight: bool) -> _ShapedText:
        base = self._base(style.font, style.bold, style.italic)
        paragraphs = self._paragraph_shaper.paragraphs(text, base, style, tight)
        return _ShapedText(paragraphs, base, style, self._hyphens(tight, style.hyphenate))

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
