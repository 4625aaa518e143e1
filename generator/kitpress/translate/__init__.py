"""Translates a game's text: messages, catalogues, spreadsheet exchange and checks."""

from kitpress.translate.catalogue import catalogue_files
from kitpress.translate.message import escape as escape_braces
from kitpress.translate.translator import Message, Translator, has_words, show

__all__ = ["Message", "Translator", "catalogue_files", "escape_braces", "has_words", "show"]
