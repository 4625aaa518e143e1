"""Reads rules in Markdown into the same nodes as rules in YAML, with their line numbers."""

from kitpress.rulebook.markdown.reader import read_markdown

SUFFIXES = (".md", ".markdown")

__all__ = ["SUFFIXES", "read_markdown"]
