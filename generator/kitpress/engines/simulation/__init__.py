"""Plays a game many times with any engine's bots, and reports on its balance."""
