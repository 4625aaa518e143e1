"""Rule blocks, from YAML or Markdown, to printed pages and to a web page."""

from kitpress.rulebook.blocks import Entry
from kitpress.rulebook.book import Rulebook, compose
from kitpress.rulebook.inventory import component_list, needs
from kitpress.rulebook.masthead import masthead

__all__ = ["Entry", "Rulebook", "component_list", "compose", "masthead", "needs"]
