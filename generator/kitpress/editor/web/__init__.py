"""Serves the page and the operations over HTTP, to one browser on this computer."""
