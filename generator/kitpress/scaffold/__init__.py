"""Starts a game from a starter or a bundled game, and writes the schema of `game.yaml`."""
