"""A game's words in any language: messages, catalogues, spreadsheet exchange and checks."""

from kitpress.translate.message import escape as escape_braces
from kitpress.translate.translator import Translator, has_words, show

__all__ = ["Translator", "escape_braces", "has_words", "show"]
