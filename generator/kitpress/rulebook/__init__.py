"""Turns a game's rules, written in YAML or Markdown, into printed pages and a web page."""

from kitpress.rulebook.assemble import Rulebook, compose
from kitpress.rulebook.player_needs import needs
from kitpress.rulebook.title_block import draw_title

__all__ = ["Rulebook", "compose", "draw_title", "needs"]
