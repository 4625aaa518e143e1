"""Fonts, shaping, line breaking and fitting: text goes in, and glyph runs come out."""

from kitpress.text.bidi import is_rtl
from kitpress.text.fonts import BUILT_IN_FONTS, Family, check_font, harfbuzz_font
from kitpress.text.lines import Block, Line
from kitpress.text.markup import escape_markup, parse_markup
from kitpress.text.scripts import has_italics
from kitpress.text.style import Span, Style
from kitpress.text.typesetter import Fitted, Typesetter

__all__ = [
    "BUILT_IN_FONTS", "Block", "Family", "Fitted", "Line", "Span", "Style", "Typesetter",
    "check_font", "escape_markup", "harfbuzz_font", "has_italics", "is_rtl", "parse_markup",
]  # fmt: skip
