"""Turns a field's type annotation into a description of how to read and document it."""

from __future__ import annotations

import dataclasses
import types
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from kitpress.content import scalars
from kitpress.content.model import AS_TABLE, Between, Doc, Model, Parser
from kitpress.content.scalars import Measure, quoted
from kitpress.content.table import Table
from kitpress.content.values import MappingNode, Scalar, SequenceNode
from kitpress.findings import Problem, did_you_mean
from kitpress.scene import Size

Parse = Callable[[str], Any]


@dataclass(frozen=True, eq=False, repr=False)
class FieldType:
    """A field's type, analysed once so that reading does not inspect annotations."""

    form: Literal["scalar", "raw", "list", "tuple", "mapping", "model", "table", "rows", "either"]
    expects: str = ""
    parse: Parse | None = None
    parts: tuple[FieldType, ...] = ()
    model: type[Model] = Model
    choices: tuple[str, ...] = ()
    doc: str = ""


def _as_typed(text: str) -> str:
    return text


_SCALARS: dict[object, tuple[Parse, str]] = {
    str: (_as_typed, "text"),
    Scalar: (_as_typed, "text"),
    int: (scalars.read_int, "a whole number"),
    float: (scalars.read_float, "a number"),
    bool: (scalars.read_bool, "true or false"),
    Measure: (scalars.read_measure, "a length or a percentage"),
    Size: (scalars.read_size, "a size"),
}
_SYNONYMS = {
    **dict.fromkeys(("center", "centre", "middle"), ("center", "middle")),
    **dict.fromkeys(("left", "top"), ("start",)),
    **dict.fromkeys(("right", "bottom"), ("end",)),
    **dict.fromkeys(("fill", "crop"), ("cover",)),
    **dict.fromkeys(("round", "disc"), ("circle",)),
    **dict.fromkeys(("square", "rect"), ("rectangle",)),
    "hexagon": ("hex",),
    "rounded": ("card",),
}
"""Synonyms of choices, used in the hint for a wrong choice."""


def field_type(annotation: Any, markers: tuple[object, ...] = ()) -> FieldType:
    """Returns the type that an annotation describes. `markers` come from `Annotated`."""
    generic, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if generic is Annotated:
        return field_type(arguments[0], (*arguments[1:], *markers))
    if generic in (typing.Union, types.UnionType):
        options = [option for option in arguments if option is not types.NoneType]
        if len(options) == 1:
            return field_type(options[0], markers)
    parser = next((marker for marker in markers[::-1] if isinstance(marker, Parser)), None)
    if parser:
        kind = FieldType("scalar", parser.expects, parser.read)
    elif AS_TABLE in markers:
        kind = FieldType("rows", "a table", model=arguments[0])
    else:
        kind = _plain(annotation, generic, arguments)
    for marker in markers:
        if isinstance(marker, Between) and kind.parse:
            kind = dataclasses.replace(kind, parse=_bounded(kind.parse, marker))
        elif isinstance(marker, Doc):
            kind = dataclasses.replace(kind, doc=marker.text)
    return kind


def _plain(annotation: Any, generic: Any, arguments: tuple[Any, ...]) -> FieldType:
    if generic is Literal:
        choices = tuple(map(str, arguments))
        return FieldType("scalar", " or ".join(choices), _choice(arguments), choices=choices)
    if generic in (typing.Union, types.UnionType):
        return _either([option for option in arguments if option is not types.NoneType])
    if generic is tuple and arguments[-1] is Ellipsis:
        return FieldType("list", "a list", parts=(field_type(arguments[0]),))
    if generic is tuple:
        return FieldType(
            "tuple", f"a list of {len(arguments)}", parts=tuple(map(field_type, arguments))
        )
    if generic in (Mapping, dict):
        return FieldType("mapping", "a mapping", parts=tuple(map(field_type, arguments)))
    if annotation in _SCALARS:
        parse, expects = _SCALARS[annotation]
        return FieldType("scalar", expects, parse)
    if annotation is Table:
        return FieldType("table", "a table")
    if annotation in (Any, object):
        return FieldType("raw")
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return FieldType("model", "a mapping", model=annotation)
    raise TypeError(f"content cannot be read as {annotation}")


def _either(options: list[Any]) -> FieldType:
    if {Scalar, SequenceNode, MappingNode}.issubset(options):
        return FieldType("raw")
    parts = tuple(map(field_type, options))
    expects = " or ".join(part.expects for part in parts)
    parsers = [part.parse for part in parts if part.parse]
    if len(parsers) < len(parts):
        return FieldType("either", expects, parts=parts)

    def parse(text: str) -> Any:
        for parser in parsers:
            try:
                return parser(text)
            except Problem:
                continue
        raise Problem("bad-value", f"{quoted(text)} does not fit here", f"write {expects}")

    return FieldType("scalar", expects, parse)


def _choice(choices: tuple[Any, ...]) -> Parse:
    by_name = {str(choice).casefold(): choice for choice in choices}

    def parse(text: str) -> Any:
        name = text.strip().casefold()
        if name not in by_name:
            message = f"{quoted(text)} is not one of: {', '.join(by_name)}"
            meant = next((other for other in _SYNONYMS.get(name, ()) if other in by_name), name)
            raise Problem("bad-value", message, did_you_mean(meant, by_name))
        return by_name[name]

    return parse


def _bounded(parse: Parse, bounds: Between) -> Parse:
    def bounded(text: str) -> Any:
        number = parse(text)
        if not bounds.low <= number <= bounds.high:
            hint = f"use a number from {bounds.low:.10g} to {bounds.high:.10g}"
            if number > max(10_000, 10 * bounds.high):
                raise Problem("limit", f"{quoted(text)} is far too large", hint)
            raise Problem("bad-value", f"{quoted(text)} is out of range", hint)
        return number

    return bounded
