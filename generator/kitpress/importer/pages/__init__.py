"""Imports a PDF as a game of its pages, to be translated in place."""
