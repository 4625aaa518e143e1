"""The printable area of home paper, which engines use to choose the size of a board."""

SHEET = (197, 266)
"""What both A4 and Letter can print, in millimetres."""
