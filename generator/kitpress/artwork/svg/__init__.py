"""Reads SVG files as scene nodes."""
