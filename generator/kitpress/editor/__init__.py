"""The live preview: a page on the loopback address that shows a game as it is saved."""
