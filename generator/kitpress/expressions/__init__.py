"""Evaluates the expressions in layouts: sandboxed Jinja over a row."""

from kitpress.expressions.about_game import about_game
from kitpress.expressions.cell import Cell, as_cells
from kitpress.expressions.compiler import (
    compile_expression,
    compile_message,
    compile_template,
    is_computed,
)
from kitpress.expressions.scope import PIECE, ROW, Evaluation, Names, Scope
from kitpress.expressions.table_values import TABLES, RowValue, TablesValue, TableValue
from kitpress.expressions.template import Template

__all__ = [
    "PIECE", "ROW", "TABLES", "Cell", "Evaluation", "Names", "RowValue", "Scope", "TableValue",
    "TablesValue", "Template", "about_game", "as_cells", "compile_expression", "compile_message",
    "compile_template", "is_computed",
]  # fmt: skip
