"""Rule blocks, from YAML or Markdown, to printed pages and to a web page."""

from kitpress.rulebook.book import Rulebook, compose
from kitpress.rulebook.inventory import needs
from kitpress.rulebook.masthead import masthead

__all__ = ["Rulebook", "compose", "masthead", "needs"]
