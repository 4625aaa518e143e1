"""Ways to begin a game: from a starter, from a bundled game, or from someone's own tables."""
