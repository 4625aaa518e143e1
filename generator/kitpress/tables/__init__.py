"""Makes a game's tables: those with names, and those that are computed from others."""

from kitpress.tables.game_tables import GameTables, tables_of

__all__ = ["GameTables", "tables_of"]
