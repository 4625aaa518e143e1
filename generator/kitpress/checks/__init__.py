"""Checks what a game declares must hold, proofreads its tables, and counts what its decks hold."""
