"""Plays the worked examples of a rulebook, and checks the outcomes that they claim."""

from kitpress.engines.routes.examples.runner import play_example

__all__ = ["play_example"]
