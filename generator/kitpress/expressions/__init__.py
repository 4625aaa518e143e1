"""Evaluates the expressions in layouts: sandboxed Jinja over a row."""

from kitpress.expressions.cell import Cell, as_cells
from kitpress.expressions.compiler import (
    compile_expression,
    compile_message,
    compile_template,
    is_computed,
)
from kitpress.expressions.scope import ROW, Evaluation, Names, Scope
from kitpress.expressions.template import Template

__all__ = [
    "ROW", "Cell", "Evaluation", "Names", "Scope", "Template", "as_cells", "compile_expression",
    "compile_message", "compile_template", "is_computed",
]  # fmt: skip
