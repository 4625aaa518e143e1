"""Draws the loop engine's pieces and figures."""
