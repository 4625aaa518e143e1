"""Worked examples: the engine sets a position up, plays the moves and holds the text to them."""

from kitpress.engines.routes.examples.playing import play_example

__all__ = ["play_example"]
