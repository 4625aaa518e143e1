"""Sets text in a width, or fits it to a box."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple

from kitpress.findings import Problem, did_you_mean
from kitpress.scene import BLACK, PT, Box, Color, Drawing, Node
from kitpress.text.bidi import is_rtl
from kitpress.text.fonts import BUILT_IN_FONTS, Family, built_in_family
from kitpress.text.lines import Block, Line, Setting
from kitpress.text.paragraphs import Paragraph, ParagraphShaper
from kitpress.text.scripts import Script, tallest_script
from kitpress.text.shaping import Shaper
from kitpress.text.style import Span, Style
from kitpress.text.wrapping import TOLERANCE, Hyphens, Row, wrap

_DEFAULT_FONTS = {"body": "noto-sans", "display": "alegreya-sans"}
_TEXT, _WIDTH = attrgetter("text"), itemgetter(1)
_STEP = 0.25
"""Points by which text shrinks."""
_SHARE_ABOVE = {"middle": 0.5, "bottom": 1.0}


class Fitted(NamedTuple):
    nodes: tuple[Node, ...]
    size: float
    """In points."""
    overflow: bool
    missing: str
    bounds: Box
    """What the lines cover."""


class _Copy:
    """Shaped text, which can be tried at any size. `tight` text breaks words if it must."""

    __slots__ = ("base", "hyphens", "leading", "paragraphs", "script", "style", "trim")

    def __init__(
        self, paragraphs: list[Paragraph], base: Shaper, style: Style, hyphens: Hyphens
    ) -> None:
        self.paragraphs, self.base, self.style, self.hyphens = paragraphs, base, style, hyphens
        self.script: Script = tallest_script("".join(map(_TEXT, paragraphs)))
        self.leading = style.line_height + self.script.leading
        # The space above the first line and below the last gives way before the text shrinks.
        self.trim = max(0.0, self.leading - self.script.extent)

    def attempt(self, size: float, width: float, height: float) -> tuple[list[Row], float, bool]:
        """The lines at this size, the widest's width, and whether they fit."""
        em = size * PT
        rows = wrap(self.paragraphs, width / em, self.hyphens)
        widest = max(map(_WIDTH, rows)) if rows else 0.0
        tall = len(rows) * self.leading - self.trim
        return rows, widest * em, max(widest - width / em, tall - height / em) <= TOLERANCE

    def largest_size(self, box: Box, least: float) -> float | None:
        """The largest size below the style's that fits, found by halving."""
        low, high = 0, math.ceil((self.style.size - least) / _STEP)
        if high <= 0 or not self.attempt(least, box.width, box.height)[2]:
            return None
        while high - low > 1:
            step = (low + high) // 2
            if self.attempt(least + step * _STEP, box.width, box.height)[2]:
                low = step
            else:
                high = step
        return least + low * _STEP

    def setting(self, size: float, measure: float) -> Setting:
        em = size * PT
        middle = self.script.middle or self.base.face.middle
        return Setting(self.style, em, measure, self.leading * em, middle * em)

    def missing(self) -> str:
        missing = ""
        for paragraph in self.paragraphs:
            if not paragraph.pen:
                missing += "".join([unit.missing for unit in paragraph.units])
        return missing and "".join(dict.fromkeys(missing))


class Typesetter:
    """Sets the text of one game in one language. A font is a family, or a built-in font's name."""

    def __init__(
        self,
        language: str,
        fonts: Mapping[str, Family | str],
        icon: Callable[[str, Color], Drawing | None],
    ) -> None:
        self.language, self.rtl = language, is_rtl(language)
        self._fonts = {**{name: name for name in BUILT_IN_FONTS}, **_DEFAULT_FONTS, **fonts}
        self.font_names = tuple(self._fonts)
        self._compositor = ParagraphShaper(language, icon)
        self._base = cache(self._new_base)
        # Costs, types and keywords come back card after card.
        self._fit = lru_cache(maxsize=512)(self._fit_anew)
        self._hyphens = cache(lambda tight, any_word: Hyphens(language, tight, any_word))

    def set(self, text: str | Sequence[Span], style: Style, width: float = math.inf) -> Block:
        for tight in (False, True):
            copy = self._copy(text, style, tight)
            rows, widest, fits = copy.attempt(style.size, width, math.inf)
            if fits:
                break
        setting = copy.setting(style.size, widest if math.isinf(width) else width)
        lines = tuple(Line(row, setting) for row in rows)
        return Block(lines, widest, len(rows) * setting.leading, copy.missing(), not fits)

    def fit(
        self,
        text: str | Sequence[Span],
        style: Style,
        box: Box,
        min_size: float,
        valign: str = "top",
    ) -> Fitted:
        """Shrinks the text until it fits; failing that, tries again, breaking long words."""
        return self._fit(
            text if isinstance(text, str) else tuple(text), style, box, min_size, valign
        )

    def _fit_anew(
        self, text: str | Sequence[Span], style: Style, box: Box, min_size: float, valign: str
    ) -> Fitted:
        x, y, width, height = box
        min_size = max(min_size, _STEP)
        for tight in (False, True):
            copy, size = self._copy(text, style, tight), style.size
            rows, widest, fits = copy.attempt(size, width, height)
            if not fits and min_size < size:
                size = copy.largest_size(box, min_size) or min_size
                rows, widest, fits = copy.attempt(size, width, height)
            if fits:
                break
        setting = copy.setting(size, width)
        tall = len(rows) * setting.leading
        spare = height - tall
        top = y + spare * (0.5 if fits and spare < 0 else _SHARE_ABOVE.get(valign, 0))
        nodes = setting.draw(rows, x, top)
        if style.align == "justify" and len(rows) > len(copy.paragraphs):
            widest = max(widest, width)
        left, widest = setting.span(copy.paragraphs, widest)
        if fits and spare < 0:
            top, tall = y, height
        bounds = Box(x + left, top, widest, tall)
        return Fitted(nodes, size, not fits, copy.missing(), bounds)

    def tidy(self, spans: Sequence[Span]) -> list[Span]:
        """The characters that would be printed, for a page that a browser sets."""
        return self._compositor.cleaned(spans, BLACK)

    def _copy(self, text: str | Sequence[Span], style: Style, tight: bool) -> _Copy:
        base = self._base(style.font, style.bold, style.italic)
        paragraphs = self._compositor.paragraphs(text, base, style, tight)
        return _Copy(paragraphs, base, style, self._hyphens(tight, style.hyphenate))

    def _new_base(self, font: str, bold: bool, italic: bool) -> Shaper:
        family = self._fonts.get(font, font)
        if isinstance(family, str):
            if family not in BUILT_IN_FONTS:
                hint = did_you_mean(family, self.font_names)
                raise Problem("bad-value", f'no font is named "{family}"', hint)
            family = built_in_family(family)
        return self._compositor.shaper(family, bold, italic)
