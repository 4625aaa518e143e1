"""Creates new games from starters or bundled games, and makes the schema of `game.yaml`."""
