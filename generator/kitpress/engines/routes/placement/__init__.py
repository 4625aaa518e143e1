"""Computes where a map's places, spaces and labels lie on the board."""
