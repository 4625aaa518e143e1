"""Compiles a formula with Jinja, rewritten to count its work and translate its words."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from jinja2 import Template as JinjaTemplate
from jinja2 import TemplateSyntaxError, nodes
from jinja2.visitor import NodeTransformer

from kitpress.expressions.arithmetic import FUNCTIONS
from kitpress.expressions.colors import quote_color_names
from kitpress.expressions.sandbox import sandbox
from kitpress.findings import Problem, did_you_mean
from kitpress.translate import escape_braces, has_words

_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_COUNTING = ("length", "count", "first", "last")
_ALLOW_ABSENCE = ("defined", "undefined", "default", "d")
_BY_COLUMN = ("selectattr", "rejectattr")


class Parsed(NamedTuple):
    """What a formula's text gives, whichever layout it is in."""

    template: Callable[[], JinjaTemplate]
    is_lone: bool
    """Whether it is one expression, with no text around it."""
    names: dict[str, bool]
    """Each name that it uses, and whether it allows for its absence."""
    owners: frozenset[str]
    """The names whose members it reads."""


def _parse(source: str) -> nodes.Template:
    tree: nodes.Template = _FunctionsAsFilters().visit(sandbox().parse(source))
    return tree


@lru_cache(maxsize=2048)
def names_in(source: str) -> frozenset[str]:
    return frozenset(node.name for node in _parse(source).find_all(nodes.Name))


@lru_cache(maxsize=2048)
def parse_built_in(source: str) -> Parsed:
    """Compiles a formula of a built-in layout. They repeat many of theirs."""
    return _compile(_parse(source), limited=False)


@lru_cache(maxsize=2048)
def parse_own(source: str, known: frozenset[str]) -> Parsed:
    """Compiles a game's formula. A colour's name that is not `known` is quoted."""
    quote_color_names(tree := _parse(source), known.__contains__)
    return _compile(tree, limited=True)


def _compile(tree: nodes.Template, *, limited: bool) -> Parsed:
    """Checks and compiles a tree, which it changes. Raises `Problem`, with no origin."""
    every, optional, owners = list(tree.find_all(nodes.Node)), set(), set()
    for node in every:
        _check_allowed(node)
        inner = getattr(node, "node", None)
        if isinstance(node, nodes.Name) and node.ctx != "load":
            optional.add(node.name)
        elif isinstance(inner, nodes.Name) and isinstance(node, nodes.Getattr | nodes.Getitem):
            owners.add(inner.name)
        elif isinstance(node, nodes.Filter | nodes.Test) and node.name in _ALLOW_ABSENCE:
            optional.add(getattr(inner, "name", ""))
    names = {node.name: node.name in optional for node in every if isinstance(node, nodes.Name)}
    output = tree.body[0] if len(tree.body) == 1 else None
    is_lone = isinstance(output, nodes.Output) and len(output.nodes) == 1

    rewritten = _Rewriter(limited).visit(tree).set_environment(sandbox()).set_lineno(1)
    template = cache(partial(sandbox().from_string, rewritten))
    if limited:
        template()  # A game's own formula may be faulty. A built-in one waits until it is used.
    return Parsed(template, is_lone, names, frozenset(owners))


def _check_allowed(node: nodes.Node) -> None:
    if isinstance(node, nodes.Stmt):
        if not isinstance(node, _STATEMENTS) or getattr(node, "recursive", False):
            hint = "a layout's values may use {{ }}, {% if %}, {% for %} and {% set %}"
            raise Problem("syntax", "this kind of statement is not allowed", hint)
    elif isinstance(node, nodes.Filter | nodes.Test):
        known = sandbox().filters if isinstance(node, nodes.Filter) else sandbox().tests
        if node.name not in known:
            message = f'there is no {type(node).__name__.lower()} named "{node.name}"'
            raise Problem("bad-value", message, did_you_mean(node.name, known))


def _hook(name: str, *args: nodes.Node) -> nodes.Expr:
    return nodes.Call(nodes.Name(name, "load"), list(args), [], None, None)


class _FunctionsAsFilters(NodeTransformer):
    """Turns `floor(x)` into `x|floor`, so that a column may still be named `floor`."""

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        self.generic_visit(node)
        if isinstance(node.node, nodes.Name) and node.node.name == "range":
            node.node.name = "_range"  # A column may be named `range` too.
        if isinstance(node.node, nodes.Name) and node.node.name in FUNCTIONS:
            if len(node.args) != 1 or node.kwargs:
                raise TemplateSyntaxError(f"{node.node.name} takes one number", 1)
            return nodes.Filter(node.args[0], node.node.name, [], [], None, None)
        return node


class _Rewriter(NodeTransformer):
    def __init__(self, limited: bool) -> None:
        self._limited = limited
        """Whether to count each operation. The turns of a loop are always counted."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _hook("_turns", node.iter)
        if not self._limited:
            return node
        if isinstance(node, nodes.Filter) and node.node and node.name not in _COUNTING:
            node.node = _hook("_scan", node.node)
        makers = (nodes.BinExpr, nodes.Concat, nodes.Filter, nodes.Call, nodes.List, nodes.Dict)
        if isinstance(node, (*makers, nodes.Compare, nodes.Test)) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _hook("_work", node)
        return node

    def visit_Output(self, node: nodes.Output) -> nodes.Node:
        """Turns words and expressions into one sentence with placeholders, to translate whole."""
        sentence, arguments = "", {}
        for part in node.nodes:
            if isinstance(part, nodes.TemplateData):
                sentence += escape_braces(part.data)
                continue
            name = _placeholder(part)
            while name in arguments:
                name += "_"
            names_a_style = sentence.endswith("]{{.")
            arguments[name] = self.visit(part if names_a_style else _translated(part))
            sentence += f"{{{name}}}"
        pairs = [nodes.Pair(nodes.Const(name), value) for name, value in arguments.items()]
        if has_words(sentence):
            return nodes.Output([_hook("_sentence", nodes.Const(sentence), nodes.Dict(pairs))])
        values = iter(arguments.values())
        parts = (
            nodes.Const(part.data) if isinstance(part, nodes.TemplateData) else next(values)
            for part in node.nodes
        )
        return nodes.Output([_hook("_print", part) for part in parts])


def _placeholder(node: nodes.Expr) -> str:
    if isinstance(node, nodes.Getattr):
        return node.attr
    found = (name.name for name in (node, *node.find_all(nodes.Name)) if type(name) is nodes.Name)
    return next((name for name in found if name != "_"), "value")


def _translated(node: Any) -> Any:
    """Wraps each printed value so that it is translated. Conditions still see the source text."""
    if isinstance(node, nodes.CondExpr):
        node.expr1, node.expr2 = _translated(node.expr1), _translated(node.expr2 or nodes.Const(""))
    elif isinstance(node, nodes.Concat):
        node.nodes = [_hook("_print", _translated(part)) for part in node.nodes]
    elif isinstance(node, nodes.Add):
        node.left, node.right = _translated(node.left), _translated(node.right)
    elif isinstance(node, nodes.Filter) and (node.name in _BY_COLUMN or _picks_column(node)):
        return _hook("_words", node)
    elif isinstance(node, nodes.Filter) and node.name not in ("length", "count", "wordcount"):
        node.node = _translated(node.node)
        node.args = [_translated(argument) for argument in node.args]
    elif isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr):
        node.node.node = _translated(node.node.node)
    elif not isinstance(node, nodes.Const):
        return _hook("_words", node)
    return node


def _picks_column(node: nodes.Filter) -> bool:
    return node.name == "map" and any(pair.key == "attribute" for pair in node.kwargs)
