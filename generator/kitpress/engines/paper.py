"""The paper that the engines size their boards for."""

SHEET = (197, 266)
"""What both A4 and Letter can print, in millimetres."""
