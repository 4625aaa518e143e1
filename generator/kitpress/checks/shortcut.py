"""Runs a simple condition over many rows, about ten times faster than a template does.

It calls the sandbox's own operators and filters, but only those whose result cannot grow. For any
other expression, and for any row on which it fails, the caller asks the template.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any, cast

from jinja2 import TemplateError, nodes

from kitpress.checks.deck import Deck
from kitpress.expressions import Cell, is_computed
from kitpress.expressions.sandbox import sandbox
from kitpress.findings import Origin, Problem

RowFunction = Callable[[int], Any]
"""Gives a value for the row with this index."""

FAILURES = (
    Problem,
    TemplateError,
    ArithmeticError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)
_MAX_NODES = 100
_LARGEST = 2**64
_NOWHERE = Origin("")
_FILTERS = {
    "ceil",
    "floor",
    "round",
    "abs",
    "count",
    "float",
    "int",
    "length",
    "lower",
    "trim",
    "upper",
    "wordcount",
}
_TESTS = {"even", "filled", "integer", "number", "odd"}
_METHODS = {"endswith", "isdigit", "lower", "startswith", "strip", "upper"}
_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda item, items: item in items,
    "notin": lambda item, items: item not in items,
}


class _UnsuitableError(Exception):
    """The expression needs the template."""


class _KeptCell(Cell):
    """A cell that reads its number once."""

    @cached_property
    def number(self) -> float | None:
        return super().number


class Columns:
    """The columns of a deck as an expression sees them. Equal cells share one object."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._made: dict[int, list[Cell]] = {}

    def __getitem__(self, column: int) -> list[Cell]:
        if column not in self._made:
            texts = self.deck.cells(column)
            keys = [(text, getattr(text, "plain", None)) for text in texts]
            cells = {key: _KeptCell(key[0], _NOWHERE) for key in dict.fromkeys(keys)}
            self._made[column] = [cells[key] for key in keys]
        return self._made[column]


class _Compiler:
    def __init__(
        self, columns: Columns, constants: Mapping[str, object], extra: Mapping[str, RowFunction]
    ) -> None:
        self._columns, self._constants, self._extra = columns, constants, extra

    def compile(self, node: nodes.Node | None) -> RowFunction:
        match node:
            case nodes.Const(value=value):
                return lambda _: value
            case nodes.Name(name=name):
                return self._name(name)
            case nodes.List(items=items):
                listed = [self.compile(item) for item in items]
                return lambda row: [item(row) for item in listed]
            case nodes.Not():
                inner = self.compile(node.node)
                return lambda row: not inner(row)
            case nodes.BinExpr():
                return self._binary(
                    node.operator, self.compile(node.left), self.compile(node.right)
                )
            case nodes.Neg(node=nodes.Const(value=int() | float() as number)):
                return lambda _: -number
            case nodes.Compare():
                return self._chain(self.compile(node.expr), node.ops)
            case nodes.CondExpr():
                test, then, otherwise = map(self.compile, (node.test, node.expr1, node.expr2))
                return lambda row: then(row) if test(row) else otherwise(row)
        return self._call(node)

    def _call(self, node: nodes.Node | None) -> RowFunction:
        """Compiles a member, a filter, a test or a method."""
        match node:
            case nodes.Getattr(attr=name):
                owner, read = self.compile(node.node), sandbox().getattr
                return lambda row: read(owner(row), name)
            case nodes.Getitem():
                return self._apply(sandbox().getitem, node.node, node.arg)
            case nodes.Filter(
                name="max" | "min" | "sum",
                node=nodes.List(),
                args=[],
                kwargs=[],
                dyn_args=None,
                dyn_kwargs=None,
            ):
                return self._apply(partial(sandbox().call_filter, node.name), node.node)
            case nodes.Filter(
                name="default", args=[otherwise], kwargs=[], dyn_args=None, dyn_kwargs=None
            ):
                return self._apply(cast(Any, sandbox().filters["default"]), node.node, otherwise)
            case nodes.Filter(args=[], kwargs=[], dyn_args=None, dyn_kwargs=None):
                if node.name in _FILTERS:
                    return self._apply(cast(Any, sandbox().filters[node.name]), node.node)
            case nodes.Test(args=[], kwargs=[], dyn_args=None, dyn_kwargs=None):
                if node.name in _TESTS:
                    return self._apply(cast(Any, sandbox().tests[node.name]), node.node)
            case nodes.Call(
                node=nodes.Getattr(attr=name), kwargs=[], dyn_args=None, dyn_kwargs=None
            ):
                if name in _METHODS:
                    return self._apply(operator.call, node.node, *node.args)
        raise _UnsuitableError

    def _name(self, name: str) -> RowFunction:
        table = self._columns.deck.table
        if name in self._extra:
            return self._extra[name]
        column = table.find(name)
        if column is None and name == "index":
            return lambda row: row
        if column is None and name in self._constants:
            return lambda _: self._constants[name]
        if column is None or name in self._constants or name == "row" or column in table.groups:
            raise _UnsuitableError
        return self._columns[column].__getitem__

    def _apply(self, function: Callable[..., Any], *operands: nodes.Node | None) -> RowFunction:
        first, *rest = map(self.compile, operands)
        if not rest:
            return lambda row: function(first(row))
        return lambda row: function(first(row), *[other(row) for other in rest])

    def _binary(self, sign: str, left: RowFunction, right: RowFunction) -> RowFunction:
        if sign == "and":
            return lambda row: left(row) and right(row)
        if sign == "or":
            return lambda row: left(row) or right(row)
        if sign == "**":
            raise _UnsuitableError
        function = sandbox().binop_table[sign]
        return lambda row: function(_number(left(row)), _number(right(row)))

    def _chain(self, left: RowFunction, operands: list[nodes.Operand]) -> RowFunction:
        compare, right = _COMPARISONS[operands[0].op], self.compile(operands[0].expr)
        if len(operands) == 1:
            return lambda row: compare(left(row), right(row))
        rest = self._chain(right, operands[1:])
        return lambda row: compare(left(row), right(row)) and rest(row)


def _number(value: Any) -> Any:
    number = value.number if isinstance(value, Cell) else value
    if not isinstance(number, int | float) or not -_LARGEST < number < _LARGEST:
        raise TypeError
    return number


def compile_shortcut(
    source: str, columns: Columns, constants: Mapping[str, object], extra: Mapping[str, RowFunction]
) -> RowFunction | None:
    """Returns a quick form of a valid expression, or None. It may raise any of `FAILURES`."""
    if source.strip().lower() in ("yes", "no"):
        return None
    try:
        tree = sandbox().parse(source if is_computed(source) else f"{{{{ {source} }}}}")
        match tree.body:
            case [nodes.Output(nodes=[node])] if len(list(tree.find_all(nodes.Node))) <= _MAX_NODES:
                return _Compiler(columns, constants, extra).compile(node)
    except (_UnsuitableError, TemplateError):
        pass
    return None
