"""The families of games that kitpress can play, and their simulation."""
