"""Makes a game's tables: those with names, and those that are computed from others."""

from kitpress.tables.game_tables import GameTables, tables_of
from kitpress.tables.row_expression import RowExpression

__all__ = ["GameTables", "RowExpression", "tables_of"]
