"""The elements that draw boards: grids, tracks, tables, and roads that join from tile to tile."""
