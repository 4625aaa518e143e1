"""Copies the drawing of a PDF page as vectors, without the words that are replaced."""
