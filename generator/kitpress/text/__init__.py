"""Typesets text into glyph runs: fonts, shaping, line breaking and fitting to a box."""

from kitpress.text.bidi import is_rtl
from kitpress.text.breaks import warn_without_icu
from kitpress.text.fonts import BUILT_IN_FONTS, Family, check_font, harfbuzz_font
from kitpress.text.lines import Block, TextLine
from kitpress.text.markup import RUN_END, escape_markup, parse_markup
from kitpress.text.scripts import has_italics
from kitpress.text.style import Span, SpanStyle, Style
from kitpress.text.typesetter import Fitted, Typesetter

__all__ = [
    "BUILT_IN_FONTS",
    "RUN_END",
    "Block",
    "Family",
    "Fitted",
    "Span",
    "SpanStyle",
    "Style",
    "TextLine",
    "Typesetter",
    "check_font",
    "escape_markup",
    "harfbuzz_font",
    "has_italics",
    "is_rtl",
    "parse_markup",
    "warn_without_icu",
]  # fmt: skip
