"""Makes a game of routes from a map's tables."""
