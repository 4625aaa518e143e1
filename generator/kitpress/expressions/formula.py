"""`Formula`: a value that Jinja computes for each row."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError, Undefined, UndefinedError

from kitpress.content import Scalar
from kitpress.expressions.cell import Cell, ComputedColor, LookedUpCell
from kitpress.expressions.parsing import Parsed, names_in, parse_built_in, parse_own
from kitpress.expressions.sandbox import MAX_SIZE, MAX_WORK, Hooks, sandbox, too_large, weight
from kitpress.expressions.scope import PIECE, Names, Scope
from kitpress.expressions.table_values import TABLES, TableValue
from kitpress.expressions.template import Template, require_piece_column
from kitpress.findings import Origin, Problem
from kitpress.scene import Color
from kitpress.text import RUN_END
from kitpress.translate import show

_RUN_END = re.compile(RUN_END)

_MAX_SOURCE = 10_000
_MAX_RESULTS = 256
_PROVIDED = ("_", "range", "_range", "loop")
_HOOKS = ("_work", "_turns", "_words", "_print", "_sentence", "_color", "_scan")
_FAILURES = (
    TemplateError,
    ArithmeticError,
    AssertionError,  # Jinja's `truncate` asserts that its length is enough.
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)
_SYNTAX_HINTS = (
    (r"&&|\|\||!(?=[\w(])", "write `and`, `or` and `not`"),
    (r"\{\{[^}]*[^=!<>]=[^=]", "compare with ==, as in type == 'Spell'"),
    (r"\{\{[^}]*\?[^}]*:", "write {{ 'a' if cost > 2 else 'b' }}"),
    (r"\d ?%\s*(?:\}\}|\)|and\b|or\b)", "write a share as a decimal: 0.9 for 90%"),
    ("", "an expression reads like {{ cost + 1 }}; write row['my column'] for an odd name"),
)


class Formula(Template):
    """Text with expressions in it. Raises `Problem` for bad syntax or an unknown name."""

    def __init__(self, source: Scalar, names: Names) -> None:
        super().__init__(source)
        self._failure: Problem | None = None
        self._results: dict[object, object] = {}
        """For a built-in layout, which needs no limit on its work: the results by their inputs."""
        try:
            if len(source) > _MAX_SOURCE:
                raise RecursionError
            if source.at.built_in:
                parsed = parse_built_in(str(source))
            else:
                used = names_in(str(source))
                known = frozenset(n for n in used if names.varies(n) or n in names.constants)
                parsed = parse_own(str(source), known)
            self._parsed, self._free = parsed, _free_names(parsed, source, names)
        except Problem as problem:
            problem.at = problem.at or source.at
            raise
        except TemplateSyntaxError as error:
            raise _syntax_problem(source, names, error) from None
        except (RecursionError, SyntaxError, MemoryError, ValueError):
            message = "this expression is too long, or nests too deep"
            raise Problem("limit", message, "split it up", source.at) from None
        self.names = frozenset(filter(names.varies, self._free))
        self.reads = frozenset(self._free)
        groups = names.table.groups if names.table else {}
        self._looks_up = any(n == TABLES or names.column(n) in groups for n in self._free)

    def value(self, scope: Scope) -> object:
        key = scope.plain_key(self.names) if self.source.at.built_in else None
        if (known := self._results.get(key)) is not None:
            return known
        run = _Run(self.source, scope, None)
        text = self._render(run)
        is_text = isinstance(run.printed, str) and type(run.printed) is not ComputedColor
        if self._parsed.is_lone and not is_text:
            if key is not None:
                if len(self._results) >= _MAX_RESULTS:
                    self._results.clear()
                self._results[key] = run.printed
            return run.printed
        cell = Cell(text, self._origin(run))
        cell.translate_in = partial(self.translate, scope)
        return cell

    def result(self, scope: Scope) -> object:
        run = _Run(self.source, scope, None)
        text = self._render(run)
        if self._parsed.is_lone and (
            isinstance(run.printed, Cell) or not isinstance(run.printed, str)
        ):
            return run.printed
        return Cell(text, self._origin(run))

    def origin(self, scope: Scope) -> Origin:
        run = _Run(self.source, scope, None)
        if self._looks_up or self.source.at.built_in:
            with suppress(Problem):
                self._render(run)
        # A built-in layout also reads settings, such as an alignment, which are not at fault.
        if self.source.at.built_in and run.longest_cell:
            return scope.with_accept(run.longest_cell.at)
        return self._origin(run)

    def _origin(self, run: _Run) -> Origin:
        """Returns a looked-up cell if it is printed first, or else the usual place."""
        if isinstance(run.first_cell, LookedUpCell):
            return run.scope.with_accept(run.first_cell.at)
        return super().origin(run.scope)

    def text(self, scope: Scope) -> str:
        return self._render(_Run(self.source, scope, None))

    def translate(self, scope: Scope, room: str) -> str:
        """Returns the text in the kit's language. It is kept from measuring until drawing."""
        is_tracked = scope.evaluation.columns_read is not None
        if is_tracked or not self.source.at.built_in or not scope.locals.keys() >= self.names:
            return self._render(_Run(self.source, scope, room))
        inputs = (scope.evaluation.translator, *map(scope.locals.get, self.names))
        key, known = (self, room, *map(id, inputs)), scope.evaluation.translations
        if key not in known:
            # The inputs are kept, so that no other object takes their ids.
            known[key] = self._render(_Run(self.source, scope, room)), inputs
        return known[key][0]

    def _render(self, run: _Run) -> str:
        # One row past a limit is enough: a thousand more must not each spend as long.
        if self._failure:
            raise self._failure.with_traceback(None)
        values: dict[str, object] = {hook: getattr(run, hook[1:]) for hook in _HOOKS}
        values.update(sandbox().globals)
        values["_"] = lambda text: Cell(show(text), self.source.at, "label")
        for name, optional in self._free.items():
            if (value := run.scope.get(name)) is not None:
                values[name] = value
            elif not optional:
                values[name] = Cell("", self.source.at)
        try:
            template = self._parsed.template()
            return "".join(template.root_render_func(template.new_context(values, shared=True)))
        except Problem as problem:
            problem.at = problem.at or self.source.at
            is_lasting = problem.code == "limit" and not self.source.at.built_in
            self._failure = problem if is_lasting else None
            raise
        except UndefinedError as error:
            message, _, hint = str(error).partition("; ")
            raise Problem("unknown-key", message, hint, self.source.at) from None
        except _FAILURES as error:
            message = f"{self.source[:60]} cannot be worked out: {error}"
            hint = "check the values that it uses"
            raise Problem("bad-value", message, hint, super().origin(run.scope)) from None


def _syntax_problem(source: Scalar, names: Names, error: TemplateSyntaxError) -> Problem:
    """Returns the problem of an expression that cannot be read, with the likely slip."""
    hint = next(hint for slip, hint in _SYNTAX_HINTS if re.search(slip, source))
    reason = (error.message or "").replace("expected token ", "expected ")
    reason = reason.replace("'end of print statement'", "end")
    code = " ".join(re.findall(r"\{[{%](.*?)[%}]\}", re.sub(r"'[^']*'|\"[^\"]*\"", "", source)))
    for header in sorted(names.table.columns if names.table else (), key=len, reverse=True):
        name = "_".join(header.lower().split())
        typed = rf"(?<!\w){re.escape(header)}(?!\w)"
        if " " in header and name.isidentifier() and re.search(typed, code, re.I):
            reason, hint = f'the name "{header}" has a space', f"write {name}"
            break
    return Problem("syntax", f"this expression cannot be read: {reason}", hint, source.at)


def _free_names(parsed: Parsed, source: Scalar, names: Names) -> dict[str, bool]:
    """Returns the names that the template reads, and for each whether it allows for its absence."""
    at, free = source.at, {}
    for name, is_optional in parsed.names.items():
        if name in _HOOKS:
            raise names.unknown(name, at)
        if name in (PIECE, TABLES) and name not in parsed.owners and names.column(name) is None:
            if is_optional and name not in names.locals:
                continue  # As in `piece|default('')`, which means a column that this table lacks.
            if name == PIECE and name in names.constants:
                require_piece_column(names, at)
        if name not in _PROVIDED or names.varies(name):
            if not is_optional:
                names.require(name, at)
            free[name] = is_optional
    return free


def _with_doubled_braces(found: re.Match[str]) -> str:
    return found[0].replace("{", "{{").replace("}", "}}")


class _Run(Hooks):
    """One evaluation of a formula. If `room` is None, it stays in the source language."""

    def __init__(self, source: Scalar, scope: Scope, room: str | None) -> None:
        self.source, self.scope, self.room = source, scope, room
        self.printed: object = None
        self.first_cell: Cell | None = None
        self.longest_cell: Cell | None = None
        self._evaluation, self._length = scope.evaluation, 0

    def work(self, value: Any) -> Any:
        self._evaluation.steps += 1 + weight(value) // 20
        if self._evaluation.steps > MAX_WORK:
            message = f"the expressions of one piece take more than {MAX_WORK:,} steps"
            raise Problem("limit", message, "make the loops shorter, or repeat less")
        return value

    def color(self, name: Any) -> Color:
        if isinstance(name, Undefined):
            name._fail_with_undefined_error()
        at = name.at if isinstance(name, Cell) else self.source.at
        return self._evaluation.color(Scalar(show(name), at))

    def scan(self, value: Any) -> Any:
        """Counts the work of a filter that reads every row of a table."""
        if isinstance(value, TableValue):
            self._evaluation.steps += len(value) // 2
            self.work(None)
        return value

    def turns(self, items: Iterable[Any]) -> Iterator[Any]:
        return map(self.work, items)

    def words(self, value: Any) -> Any:
        if self.room is None or not isinstance(value, Cell | list):
            return value
        if isinstance(value, list):
            return [self.words(item) for item in value]
        return Cell(self.scope.translate(value, self.room), value.at)

    def print(self, value: Any) -> str:
        if isinstance(value, Undefined):
            value._fail_with_undefined_error()
        if isinstance(value, Callable):  # type: ignore[arg-type]
            raise TypeError("a function cannot be printed")
        self.printed = value
        if self.first_cell is None and isinstance(value, Cell):
            self.first_cell = value
        if isinstance(value, Cell) and len(value) > len(self.longest_cell or ""):
            self.longest_cell = value
        text = show(self.work(value))
        if self.room is not None and isinstance(value, list | tuple):
            text = self._evaluation.translator.join(map(show, value))
        self._length += len(text)
        if self._length > 4 * MAX_SIZE:
            raise too_large()
        return text

    def sentence(self, sentence: str, arguments: dict[str, Any]) -> str:
        values = {name: self.print(value) for name, value in arguments.items()}
        if self.room is None:
            return self.print(_RUN_END.sub(_with_doubled_braces, sentence).format_map(values))
        # The spaces at its ends join it to its neighbours, and a translator could not see them.
        words = sentence.strip()
        before, _, after = sentence.partition(words)
        translator = self.scope.evaluation.translator
        translated = translator.message(
            words, "label", self.source.at, values, self.room, escape=str
        )
        return self.print(f"{before}{translated}{after}")
