"""The local web app that shows a game as it is saved."""
