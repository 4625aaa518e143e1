"""Compiles an element's keys. Each is read once, or for each row if it holds an expression."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from kitpress.content import (
    Field,
    Folder,
    MappingNode,
    Model,
    Phrase,
    Scalar,
    SequenceNode,
    Value,
    fields,
)
from kitpress.expressions import Cell, Names, Scope, Template, compile_template
from kitpress.findings import Findings, Origin, Problem
from kitpress.translate import show

M = TypeVar("M", bound=Model)

_MAX_BOUND, _MAX_BUILT_IN = 256, 20_000
_built_in_values: dict[tuple[int, int], tuple[Value, Field, Any]] = {}
"""What each constant in a built-in layout reads as, for the editor compiles after every key. The
value and the field are kept, so that nothing else takes their ids."""


class ValueTemplate:
    """A value whose scalars, at any depth, may be expressions."""

    def __init__(self, source: Value, names: Names) -> None:
        self.source = source
        self._parts: Template | list[ValueTemplate] | dict[str, ValueTemplate]
        if isinstance(source, SequenceNode):
            self._parts = [ValueTemplate(item, names) for item in source]
        elif isinstance(source, MappingNode):
            self._parts = {key: ValueTemplate(item, names) for key, item in source.items()}
        else:
            self._parts = compile_template(source, names)
        self.template: Template | None = None
        self.names: frozenset[str]
        self.computed: bool
        if isinstance(parts := self._parts, Template):
            self.template, self.names = parts, parts.names
            self.computed = type(parts) is not Template
        else:
            inner = parts if isinstance(parts, list) else parts.values()
            self.names = frozenset().union(*[each.names for each in inner])
            self.computed = any(each.computed for each in inner)

    def value(self, scope: Scope) -> object:
        """Returns the value for other expressions to use."""
        if isinstance(self._parts, list):
            return [part.value(scope) for part in self._parts]
        if isinstance(self._parts, dict):
            return {str(key): part.value(scope) for key, part in self._parts.items()}
        return self._parts.value(scope)

    def written(self, scope: Scope) -> Value:
        """Returns the value as if the results of its expressions had been typed in."""
        at = self.source.at
        if isinstance(self._parts, list):
            return SequenceNode([part.written(scope) for part in self._parts], at)
        if isinstance(self._parts, dict):
            return MappingNode(
                [(key, part.written(scope)) for key, part in self._parts.items()], at
            )
        return _as_written(self._parts.value(scope), self._parts.origin(scope))


def _as_written(value: object, at: Origin) -> Value:
    if isinstance(value, list | tuple):
        return SequenceNode([_as_written(item, at) for item in value], at)
    if isinstance(value, Cell) and value.context:
        return Phrase(value, at, value.context)
    if isinstance(value, dict):
        places = {key: each.at if isinstance(each, Cell) else at for key, each in value.items()}
        return MappingNode(
            [(Scalar(key, at), _as_written(value[key], place)) for key, place in places.items()], at
        )
    return Scalar(show(value), at)


class Keys(Generic[M]):
    """Makes a model, for any row, from those of an element's entries that it has fields for."""

    def __init__(
        self,
        model: type[M],
        entries: MappingNode,
        names: Names,
        folder: Folder,
        findings: Findings,
        private: Mapping[str, object],
    ) -> None:
        self._model, self._entries, self._folder = model, entries, folder
        self._origins = {"": entries.at} | {key: value.at for key, value in entries.items()}
        self.fixed: dict[str, Any] = dict(private)
        self._computed: list[tuple[Field, ValueTemplate]] = []
        self.templates: dict[str, Template] = {}
        self.usable = True
        for key, field in fields(model).items():
            if key not in entries and not field.required:
                continue
            try:
                self._compile(key, field, names, findings)
            except Problem as problem:
                findings.report(problem, entries.get(key, entries).at)
                self.usable = False
        self.names = frozenset(name for _, tree in self._computed for name in tree.names)
        self._built_in = all(tree.source.at.built_in for _, tree in self._computed)
        self._bound: dict[object, M] = {}
        self._constant = None if self._computed or not self.usable else self._make({})

    def _compile(self, key: str, field: Field, names: Names, findings: Findings) -> None:
        value = self._entries.get(key)
        if value is None:
            kind = self._entries.get("type")
            raise Problem("bad-value", f'this {kind} has no "{key}"', f"add `{key}: ...`")
        if value == "" and not field.required:
            return
        if known := _built_in_values.get((id(value), id(field))):
            self.fixed[field.name] = known[-1]
        elif key == getattr(self._model, "text_key", ""):
            self.fixed[field.name] = field.read(value, self._folder, findings)
        elif (tree := ValueTemplate(value, names)).computed:
            self._computed.append((field, tree))
            if tree.template:
                self.templates[key] = tree.template
        else:
            self.fixed[field.name] = read = field.read(value, self._folder, findings)
            if value.at.built_in and len(_built_in_values) < _MAX_BUILT_IN:
                _built_in_values[id(value), id(field)] = value, field, read

    def has(self, key: str) -> bool:
        """Returns whether the element or its style gives this key."""
        return key in self._entries

    def signature(self, scope: Scope) -> tuple[object, ...]:
        """Returns a value that is equal for rows whose keys have equal values."""
        return tuple(
            [
                tree.template.text(scope) if tree.template else repr(tree.written(scope))
                for _, tree in self._computed
            ]
        )

    def bind(self, scope: Scope) -> M:
        """Returns the model for one row. Raises `Problem`."""
        if self._constant is not None:
            return self._constant
        key = scope.plain_values(self.names) if self._built_in else None
        if key is None:
            return self._bind(scope)
        if key not in self._bound:
            if len(self._bound) > _MAX_BOUND:
                self._bound.clear()
            self._bound[key] = self._bind(scope)
        return self._bound[key]

    def _bind(self, scope: Scope) -> M:
        values = {}
        for field, tree in self._computed:
            value = tree.written(scope)
            if field.required or not isinstance(value, str) or value.strip():
                try:
                    values[field.name] = field.read(value, self._folder, scope.evaluation.findings)
                except Problem as problem:
                    problem.at = problem.at or value.at
                    raise
        return self._make(values)

    def _make(self, values: Mapping[str, Any]) -> M:
        return self._model(**self.fixed, **values, _origins=self._origins)
