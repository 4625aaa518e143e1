"""A Jinja sandbox with limits on time and memory. Jinja's own only keeps code out."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache, wraps
from typing import Any, cast

from jinja2 import StrictUndefined, Undefined
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment

from kitpress.expressions.arithmetic import FUNCTIONS
from kitpress.expressions.cell import Cell
from kitpress.expressions.colors import COLOR_FILTERS
from kitpress.expressions.scope import members
from kitpress.expressions.table_values import TablesValue, TableValue
from kitpress.findings import Problem, did_you_mean
from kitpress.translate import show

MAX_SIZE = 50_000
"""Characters in a value, or items in a list."""
MAX_WORK = 100_000
"""Loop turns and operations, for all the values of one piece."""
_MAX_BITS = 256

_FILTERS = """abs capitalize center count first float format int join last length list
    lower map max min reject replace reverse round select sort string sum title trim truncate unique
    upper wordcount selectattr rejectattr"""
_METHODS = """capitalize center count endswith isdigit join ljust lower lstrip replace rjust rstrip
    split splitlines startswith strip title upper zfill"""
_MAPPING_METHODS = ("get", "items", "keys", "values")
_LOOP = ("index", "index0", "revindex", "revindex0", "first", "last", "length")
_NUMERIC = ("abs", "float", "format", "int", "max", "min", "round", "sum")
_PADDING = ("center", "ljust", "rjust", "zfill", "round")


def too_large() -> Problem:
    message = f"this expression makes a value of more than {MAX_SIZE:,} characters or items"
    return Problem("limit", message, "make it smaller")


def weight(value: object) -> int:
    """Returns the size of a value, in bounded time however often it holds the same list."""
    total, pending = 0, [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str | range):
            total += len(item)
        elif isinstance(item, list | tuple | dict):
            total += len(item)
            pending += [*item, *item.values()] if isinstance(item, dict) else item
        if total > MAX_SIZE or (isinstance(item, int) and item.bit_length() > _MAX_BITS):
            raise too_large()
    return total


def _number(value: Any) -> Any:
    """Returns a cell's number if it has one, and any other value as it is."""
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(_number, value))
    return value.number if isinstance(value, Cell) and value.number is not None else value


def _check_result_size(name: str, subject: Any, args: tuple[Any, ...]) -> None:
    """Refuses a call whose result would be too large, before it is made."""
    size = 0
    if name in _PADDING:
        size = max((abs(n) for n in map(_number, args) if isinstance(n, int)), default=0)
    elif name == "replace" and len(args) > 1:
        size = str(subject).count(str(args[0])) * len(str(args[1]))
    elif name == "join" and args:
        size = len(subject) * len(args[0])
    elif name == "format":
        widths = re.findall(r"\d+|\*", "".join(re.findall(r"%[^a-zA-Z%]*", str(subject))))
        size = sum(MAX_SIZE + 1 if width == "*" else int(width[:9]) for width in widths)
        size += MAX_SIZE + 1 if "%(" in str(subject) else 0
    if size > MAX_SIZE:
        raise too_large()


def _bounded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    skip = 1 if hasattr(function, "jinja_pass_arg") else 0

    @wraps(function)
    def call(*args: Any, **keywords: Any) -> Any:
        passed, (subject, *rest) = args[:skip], args[skip:]
        if name in _NUMERIC:
            subject, rest = subject if name == "format" else _number(subject), _number(rest)
        elif name == "truncate":
            rest[:1] = map(_operand, rest[:1])
        _check_result_size(name, subject, (*rest, *keywords.values()))
        result = function(*passed, subject, *rest, **keywords)
        # `map` and its kin are lazy, and what is lazy cannot be weighed.
        if hasattr(result, "__next__"):
            items, size = [], 0
            for item in result:
                items.append(item)
                if (size := size + weight(item)) > MAX_SIZE:
                    raise too_large()
            return items
        return result

    return call


def _range(*bounds: Any) -> range:
    numbers = range(*map(int, _number(bounds)))
    if numbers[MAX_SIZE:]:
        raise too_large()
    return numbers


def _is_filled(value: object) -> bool:
    return not isinstance(value, Undefined) and bool(show(value).strip())


def _default(value: object, default_value: object = "", boolean: bool = False) -> object:
    """The `default` filter. Unlike Jinja's, it treats a blank cell as absent."""
    return value if _is_filled(value) and (value or not boolean) else default_value


class Hooks:
    """An object whose methods are called by rewritten templates."""


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%", "**"])
    intercepted_unops = frozenset(["+", "-"])

    def __init__(self) -> None:
        # `{#` opens a plural's branch in rule text, so Jinja's comments are out of reach.
        super().__init__(undefined=StrictUndefined, optimized=False, comment_start_string="\0")
        self.filters = {name: _bounded(name, self.filters[name]) for name in _FILTERS.split()}
        self.filters.update(COLOR_FILTERS)
        self.filters["string"] = show
        for name, function in FUNCTIONS.items():
            self.filters[name] = lambda value, function=function: function(_operand(value))
        self.filters["default"] = self.filters["d"] = _default
        self.globals = {"range": _range, "_range": _range}
        for name in ("odd", "even", "divisibleby"):
            self.tests[name] = lambda *args, test=self.tests[name]: test(*map(_operand, args))
        for name in ("number", "integer"):
            self.tests[name] = lambda v, test=self.tests[name]: _is_filled(v) and test(_number(v))
        self.tests["filled"] = _is_filled

    def call(self, context: Context, function: Any, /, *args: Any, **keywords: Any) -> Any:
        """Calls a function. A method of a `Hooks` object is ours, and needs no checks."""
        if isinstance(getattr(function, "__self__", None), Hooks):
            return function(*args)
        return super().call(context, function, *args, **keywords)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Undefined):
            return obj
        if isinstance(obj, TableValue):
            if attribute == "get" and obj.find(attribute) is None:
                return lambda key, otherwise="": obj.find(key) or otherwise
            return self._row(obj, attribute)
        if (within := members(obj)) is not None and not _is_method(obj, attribute, within):
            if attribute in _MAPPING_METHODS and attribute not in within:
                return self._mapping_method(within, attribute)
            return self._member(within, attribute)
        if isinstance(obj, str) and attribute in _METHODS.split():
            return _method(obj, attribute)
        if isinstance(obj, LoopContext) and attribute in _LOOP:
            return getattr(obj, attribute)
        hint = f"write it as a filter: value|{attribute}"
        if attribute == "format":
            hint = "write '%02d'|format(value)"
        elif attribute not in self.filters:
            hint = did_you_mean(attribute, _METHODS.split())
        return self.undefined(f'"{attribute}" cannot be read from this value; {hint}')

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Undefined):
            return obj
        if isinstance(obj, TableValue):
            return self._row(obj, argument)
        is_letter = isinstance(obj, str) and isinstance(argument, int)
        if (within := members(obj)) is not None and not is_letter:
            return self._member(within, argument)
        try:
            return obj[argument]
        except LookupError:
            return self.undefined(f"there is no item {show(argument)}")

    def _row(self, table: TableValue, key: object) -> Any:
        """Returns a table's row, or else a value that fails when it is used without a default."""
        if (row := table.find(key)) is not None:
            return row
        return self.undefined(exc=cast("Any", lambda _: table.missing(key)))

    def _member(self, within: Mapping[object, object], key: object) -> Any:
        if isinstance(within, TablesValue) and key not in within:
            return self.undefined(exc=cast("Any", lambda _: within.missing(key)))
        for candidate in (str(key) if isinstance(key, str) else key, _number(key), show(key)):
            if candidate in within:
                return within[candidate]
        hint = did_you_mean(show(key), map(str, within))
        return self.undefined(f'there is no "{show(key)}"; {hint}')

    def _mapping_method(self, within: Mapping[object, object], name: str) -> Callable[..., Any]:
        if name == "get":
            return lambda key, otherwise="": _default(self._member(within, key), otherwise)
        return lambda: list(getattr(within, name)())

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        joins = operator == "+" and isinstance(left, str) and isinstance(right, str)
        if joins and (isinstance(_number(left), str) or isinstance(_number(right), str)):
            return f"{left}{right}"
        if operator in "*%":
            left, right = _operand(left, strict=False), _operand(right, strict=False)
        else:
            left, right = _operand(left), _operand(right)
        if operator == "**" and abs(right) > _MAX_BITS:
            raise too_large()
        if operator == "%" and isinstance(left, str):
            _check_result_size("format", left, ())
        if operator == "*":
            for items, times in ((left, right), (right, left)):
                if isinstance(times, int) and weight(items) * times > MAX_SIZE:
                    raise too_large()
        return super().call_binop(context, operator, left, right)

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return super().call_unop(context, operator, _operand(arg))


def _is_method(obj: object, attribute: str, within: Mapping[object, object]) -> bool:
    """Returns whether a cell that has members is asked for a method of its text."""
    return isinstance(obj, str) and attribute not in within and attribute in _METHODS.split()


def _operand(value: Any, *, strict: bool = True) -> Any:
    if isinstance(value, Cell) and (strict or value.number is not None):
        return value.require_number()
    return value


def _method(text: str, name: str) -> Callable[..., Any]:
    def call(*args: Any) -> Any:
        _check_result_size(name, text, args)
        result = getattr(str, name)(text, *args)
        if isinstance(text, Cell) and isinstance(result, list):
            return [Cell(part, text.at, text.context) for part in result]
        return result

    return call


@cache
def sandbox() -> Sandbox:
    return Sandbox()
