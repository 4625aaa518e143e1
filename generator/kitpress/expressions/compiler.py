"""Compiles one value of a layout. Only a value that is more than a bare name needs Jinja."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import wraps

from kitpress.content import Scalar
from kitpress.expressions.scope import Names
from kitpress.expressions.template import BareName, Template

_BARE = re.compile(r"\{\{\s*([^\W\d]\w*(?:\.[^\W\d]\w*)*)\s*\}\}\n?")
_KEYWORDS = frozenset({"true", "false", "none", "True", "False", "None"})
_MAX_SHARED = 20_000

_Compile = Callable[[Scalar, Names], Template]


def is_computed(text: str) -> bool:
    return "{{" in text or "{%" in text


def _shared(compile_: _Compile) -> _Compile:
    """Makes games share a built-in value that reads only local names.

    The editor compiles after every key, and this keeps the results that formulas have worked out.
    """
    known: dict[int, tuple[Scalar, Template]] = {}

    @wraps(compile_)
    def shared(source: Scalar, names: Names) -> Template:
        if (found := known.get(id(source))) and found[1].reads <= names.locals:
            return found[1]
        template = compile_(source, names)
        if source.at.built_in and template.reads <= names.locals:
            if len(known) >= _MAX_SHARED:
                known.clear()
            known[id(source)] = source, template  # It is kept, so that no other takes its id.
        return template

    return shared


@_shared
def compile_template(source: Scalar, names: Names) -> Template:
    """Compiles text that may hold expressions. Raises `Problem` for bad syntax or names."""
    if not is_computed(source):
        return Template(source)
    if (bare := _BARE.fullmatch(source)) and bare[1] not in _KEYWORDS:
        return BareName(source, bare[1], names)
    from kitpress.expressions.formula import Formula

    return Formula(source, names)


def compile_message(source: Scalar, names: Names) -> Template:
    """Compiles rule text. It has braces of its own, so its only expression is one bare name."""
    return compile_template(source, names) if _BARE.fullmatch(source) else Template(source)


@_shared
def compile_expression(source: Scalar, names: Names) -> Template:
    """Compiles the value of `if` or `repeat`, whose braces may be left out."""
    if is_computed(source) or source.strip().lower() in ("", "yes", "no"):
        return compile_template(source, names)
    if source.strip().isdecimal():
        return Template(source)
    return compile_template(Scalar(f"{{{{ {source} }}}}", source.at), names)
