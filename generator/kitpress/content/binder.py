"""Converts parsed values to typed models, and reports every value that does not fit its model."""

from __future__ import annotations

import dataclasses
import typing
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import MISSING, dataclass
from functools import cache
from typing import Any

from kitpress.content.field_types import FieldType, field_type
from kitpress.content.folder import Folder
from kitpress.content.key_guesses import guess_hint
from kitpress.content.model import M, Model, ValidRows
from kitpress.content.scalars import quoted
from kitpress.content.table import Row, Table, fold, split_list
from kitpress.content.table_reader import USUAL_HEADERS, inline_table, read_table_file
from kitpress.content.table_source import TableSource
from kitpress.content.values import ListCell, MappingNode, Scalar, SequenceNode, Value, origin
from kitpress.findings import Findings, Origin, Problem, did_you_mean

_UNUSABLE: Any = object()
"""The result for a value whose errors are already reported."""


@dataclass(frozen=True, eq=False, repr=False)
class Field:
    """One key of a model. `name` is its attribute."""

    name: str
    required: bool
    kind: FieldType

    @property
    def parse(self) -> Callable[[str], Any] | None:
        """Returns the function that reads this field from text, or None if it is not a scalar."""
        return self.kind.parse

    def read(self, value: Value, folder: Folder, findings: Findings) -> Any:
        """Returns the value converted to this field's type. Raises `Problem`."""
        found = Findings()
        typed = _Binder(folder, found).read(self.kind, value)
        findings.extend(found)
        if typed is _UNUSABLE:
            raise _first_error(found)
        return typed


def _first_error(found: Findings) -> Problem:
    """Returns a problem that repeats a finding, so that reporting it adds nothing."""
    first = next(finding for finding in found if finding.severity == "error")
    at = Origin(first.file, first.line, first.column, first._width)
    return Problem(first.code, first.message, first.hint, at)


def fields(model: type[Model]) -> Mapping[str, Field]:
    """Returns a model's fields, by key."""
    return _fields(model)  # type: ignore[arg-type]  # mypy thinks a dataclass is unhashable


@cache
def _fields(model: type[Model]) -> Mapping[str, Field]:
    hints = typing.get_type_hints(model, include_extras=True)
    return {
        field.name.removesuffix("_"): Field(
            field.name,
            field.default is MISSING and field.default_factory is MISSING,
            field_type(hints[field.name]),
        )
        for field in dataclasses.fields(model)
        if field.init and not field.name.startswith("_")
    }


def bind(model: type[M], value: Value, folder: Folder, findings: Findings) -> M | None:
    """Returns the value as a model, or None if a required key is bad.

    A bad optional key is reported, and takes its default.
    """
    bound = _Binder(folder, findings).attempt(FieldType("model", "a mapping", model=model), value)
    return None if bound is _UNUSABLE else typing.cast(M, bound)


def read_table_source(value: Value, folder: Folder, findings: Findings) -> TableSource | None:
    """Returns where a table comes from, or None if its rows are inline. Raises `Problem`."""
    if isinstance(value, SequenceNode):
        return None
    if isinstance(value, Scalar):
        value = MappingNode([("file", value)], value.at)
    known = fields(TableSource)
    if not any(
        key in known or (key not in USUAL_HEADERS and guess_hint(key, known)) for key in value
    ):
        hint = "write a list of rows, each after a dash, or the path of a file"
        raise Problem("bad-value", "this is not a table", hint)
    found = Findings()
    source = bind(TableSource, value, folder, found)
    findings.merge(found)
    if source is None or found.failed:
        raise _first_error(found)
    source.check()
    return source


def is_blank(value: Value) -> bool:
    return isinstance(value, Scalar) and not value


def unknown_key(key: str, known: Collection[str], at: Origin) -> Problem:
    """Returns the error for an unknown key, with the closest known key as its hint."""
    if hint := guess_hint(key, known):
        return Problem("unknown-key", f"{quoted(key)} is not a key here", hint, origin(key, at))
    hint = did_you_mean(key, known)
    if " " in key and not hint.startswith("did you mean"):
        hint = "quote text that holds a colon"
    return Problem("unknown-key", f"{quoted(key)} is not a key here", hint, origin(key, at))


class _Binder:
    """Converts values to types. It has one method for each `FieldType.form`."""

    def __init__(self, folder: Folder, findings: Findings) -> None:
        self._folder, self._findings = folder, findings

    def attempt(self, kind: FieldType, value: Value) -> Any:
        """Like `read`, but reports a problem and returns `_UNUSABLE` instead of raising it."""
        try:
            return self.read(kind, value)
        except Problem as problem:
            self._findings.report(problem, value.at)
            return _UNUSABLE

    def read(self, kind: FieldType, value: Value) -> Any:
        try:
            return value if kind.form == "raw" else getattr(self, f"_{kind.form}")(kind, value)
        except Problem as problem:
            problem.at = problem.at or value.at
            raise

    def _scalar(self, kind: FieldType, value: Value) -> Any:
        assert kind.parse
        if isinstance(value, Scalar):
            return kind.parse(value)
        pair = [item for item in value if isinstance(item, Scalar)]
        if (
            kind.expects == "a size"
            and isinstance(value, SequenceNode)
            and len(pair) == len(value) == 2
        ):
            return kind.parse(" x ".join(pair))
        raise _mismatch(kind, value)

    def _list(self, kind: FieldType, value: Value) -> tuple[Any, ...]:
        (part,) = kind.parts
        if isinstance(value, SequenceNode):
            items: Iterable[Value] = value
        elif isinstance(value, Scalar) and part.form == "scalar":
            items = split_list(value)
        else:
            items = [value]
        typed = (self.attempt(part, item) for item in items if not is_blank(item))
        return tuple(item for item in typed if item is not _UNUSABLE)

    def _tuple(self, kind: FieldType, value: Value) -> Any:
        items = split_list(value) if isinstance(value, Scalar) else value
        if isinstance(items, MappingNode) or len(items) != len(kind.parts):
            hint = f"write {len(kind.parts)} values between [ and ], separated by commas"
            hint += f": {kind.doc}" if kind.doc else ""
            raise Problem("bad-value", f"this must be {kind.expects}", hint)
        typed = tuple(self.read(part, item) for part, item in zip(kind.parts, items, strict=True))
        return _UNUSABLE if any(item is _UNUSABLE for item in typed) else typed

    def _mapping(self, kind: FieldType, value: Value) -> dict[Any, Any]:
        entries = self._entries(kind, value)
        key_kind, value_kind = kind.parts
        typed = (
            (
                self.attempt(key_kind, Scalar(key, origin(key, entries.at))),
                self.attempt(value_kind, item),
            )
            for key, item in entries.items()
            if value_kind.form in ("raw", "model") or not is_blank(item)
        )
        return {key: item for key, item in typed if key is not _UNUSABLE and item is not _UNUSABLE}

    def _either(self, kind: FieldType, value: Value) -> Any:
        shapes = {
            SequenceNode: ("list", "tuple", "rows", "table"),
            MappingNode: ("mapping", "model"),
        }
        forms = shapes.get(type(value), ("scalar",))
        return self.read(next((p for p in kind.parts if p.form in forms), kind.parts[0]), value)

    def _entries(self, kind: FieldType, value: Value) -> MappingNode:
        value = self._folder.inline_or_file(value, self._findings)
        if is_blank(value):
            return MappingNode((), value.at)
        if not isinstance(value, MappingNode):
            raise _mismatch(kind, value)
        return value

    def _model(self, kind: FieldType, value: Value) -> Any:
        value = kind.model.expand(value)
        entries = self._entries(kind, value)
        known = fields(kind.model)
        misspelt = set()
        for key in entries:
            if key not in known:
                problem = unknown_key(key, known, entries.at)
                self._findings.report(problem, entries.at)
                misspelt |= {name for name in known if f'"{name}"' in problem.hint}
        return self._build(kind.model, entries, misspelt)

    def _build(
        self, model: type[Model], entries: MappingNode, already_reported: Collection[str] = ()
    ) -> Any:
        """Builds a model from a mapping. Reports missing keys, except the `already_reported`."""
        values: dict[str, Any] = {}
        origins = {"": entries.at}
        usable = True
        for key, field in fields(model).items():
            value = entries.get(key)
            typed = _UNUSABLE
            if value is not None and not is_blank(value):
                typed = self.attempt(field.kind, value)
            elif field.required and key not in already_reported:
                at = entries.at if value is None else value.at
                hint = f"give it {field.kind.expects or 'a value'}"
                self._findings.error("bad-value", f'"{key}" is missing', at, hint)
            if typed is not _UNUSABLE and value is not None:
                values[field.name], origins[key] = typed, value.at
            elif field.required:
                usable = False
        written = (key for key, value in entries.items() if not is_blank(value))
        faulty = frozenset({*written, *already_reported} - origins.keys())
        return model(**values, _origins=origins, _faulty=faulty) if usable else _UNUSABLE

    def _table(self, kind: FieldType, value: Value) -> Any:
        expected = tuple(fields(kind.model)) or USUAL_HEADERS
        if self._folder.tables:
            return self._folder.tables.read(value, self._findings, expected)
        if source := read_table_source(value, self._folder, self._findings):
            return read_table_file(source, self._folder, self._findings, expected)
        return inline_table(value, self._findings)

    def _rows(self, kind: FieldType, value: Value) -> Any:
        table = self._table(kind, value)
        known = fields(kind.model)
        columns = {key: column for key in known if (column := table.find(key)) is not None}
        mapped = isinstance(value, MappingNode) and "columns" in value
        misspelt = set() if mapped else self._check_headers(table, known.keys() - columns, known)
        absent = [key for key, field in known.items() if field.required and key not in columns]
        if absent and table.open:
            for key in absent:
                if key not in misspelt:
                    hint = f"add one, or name the one that holds it: columns: {{{key}: HEADER}}"
                    message = f'this table has no column "{key}"'
                    self._findings.error("bad-value", message, table.at, hint)
            return _UNUSABLE
        rows = [self._row(kind.model, row, columns, misspelt) for row in table.rows]
        usable = ValidRows(row for row in rows if isinstance(row, Model))
        usable.left_out = tuple(row for row in rows if isinstance(row, MappingNode))
        return usable

    def _check_headers(self, table: Table, unused: set[str], known: Collection[str]) -> set[str]:
        """Reports unknown columns, and returns the keys of which they are misspellings."""
        meant = set()
        for index, header in enumerate(table.columns):
            if fold(header) in known or fold(header) == "accept":
                continue
            from difflib import get_close_matches

            near = get_close_matches(fold(header), sorted(unused), n=1, cutoff=0.75)
            if near or not table.open:
                at = table.heading_at(index)
                self._findings.report(unknown_key(header, near or known, at), at)
                meant.update(near)
        return meant

    def _row(
        self, model: type[Model], row: Row, columns: Mapping[str, int], already_reported: set[str]
    ) -> Any:
        cells = ((key, _cell(row, column)) for key, column in columns.items())
        entries = MappingNode(cells, row.at())
        try:
            bound = self._build(model, entries, already_reported)
        except Problem as problem:
            self._findings.report(problem, entries.at)
            return entries
        return entries if bound is _UNUSABLE else bound


def _cell(row: Row, column: int) -> Scalar:
    cell, at = row.cells[column], row.at(column)
    return ListCell(cell.items, at) if isinstance(cell, ListCell) else Scalar(cell, at)


def _mismatch(kind: FieldType, value: Value) -> Problem:
    if isinstance(value, Scalar):
        found, hint = quoted(value), "write its keys, or the path of a YAML file that holds them"
    elif isinstance(value, SequenceNode):
        found = "a list"
        hint = "quote text that begins with [" if kind.form == "scalar" else "remove the dashes"
    else:
        found, hint = "a mapping", "quote text that begins with { or holds a colon"
    return Problem("bad-value", f"this must be {kind.expects}, not {found}", hint, value.at)
