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

_MAX_BOUND, _MAX_SHARED = 256, 20_000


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
        self.reads: frozenset[str]
        self.computed: bool
        if isinstance(parts := self._parts, Template):
            self.template, self.names, self.reads = parts, parts.names, parts.reads
            self.computed = type(parts) is not Template
        else:
            inner = parts if isinstance(parts, list) else parts.values()
            self.names = frozenset().union(*[each.names for each in inner])
            self.reads = frozenset().union(*[each.reads for each in inner])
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


class _CompiledKeys:
    """Those of an element's entries that a model has fields for: read, or ready to work out."""

    def __init__(
        self,
        model: type[Model],
        entries: MappingNode,
        names: Names,
        folder: Folder,
        findings: Findings,
    ) -> None:
        self.entries = entries
        self.origins = {"": entries.at} | {key: value.at for key, value in entries.items()}
        self.fixed: dict[str, Any] = {}
        self.computed: list[tuple[Field, ValueTemplate]] = []
        self.templates: dict[str, Template] = {}
        self.usable = True
        for key, field in fields(model).items():
            if key not in entries and not field.required:
                continue
            try:
                value = self._given(key)
                if value == "" and not field.required:
                    continue
                is_words = key == getattr(model, "text_key", "")
                if not is_words and (tree := ValueTemplate(value, names)).computed:
                    self.computed.append((field, tree))
                    self.templates |= {key: tree.template} if tree.template else {}
                else:
                    self.fixed[field.name] = field.read(value, folder, findings)
            except Problem as problem:
                findings.report(problem, entries.get(key, entries).at)
                self.usable = False
        self.names = frozenset(name for _, tree in self.computed for name in tree.names)
        self.reads = frozenset(name for _, tree in self.computed for name in tree.reads)
        self.is_built_in = all(tree.source.at.built_in for _, tree in self.computed)
        self.values: dict[object, dict[str, Any]] = {}
        """In a built-in layout: what the computed keys have come to, by their inputs."""

    def _given(self, key: str) -> Value:
        if (value := self.entries.get(key)) is None:
            kind = self.entries.get("type")
            raise Problem("bad-value", f'this {kind} has no "{key}"', f"add `{key}: ...`")
        return value


_shared: dict[object, _CompiledKeys] = {}
"""The keys of built-in elements that read only local names, as the editor compiles after every key.
Each keeps its entries, so that no other values take their ids."""


def _compile_keys(
    model: type[Model], entries: MappingNode, names: Names, folder: Folder, findings: Findings
) -> _CompiledKeys:
    key = model, *map(id, entries.values())
    if (known := _shared.get(key)) and known.reads <= names.locals:
        return known
    compiled = _CompiledKeys(model, entries, names, folder, findings)
    is_built_in = all(at.built_in for at in compiled.origins.values())
    if is_built_in and compiled.usable and compiled.reads <= names.locals:
        if len(_shared) >= _MAX_SHARED:
            _shared.clear()
        _shared[key] = compiled
    return compiled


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
        self._compiled = compiled = _compile_keys(model, entries, names, folder, findings)
        self._computed, self.names, self.usable = compiled.computed, compiled.names, compiled.usable
        self.fixed: dict[str, Any] = {**private, **compiled.fixed}
        self.templates = dict(compiled.templates)
        self._bound: dict[object, M] = {}
        self._constant = None if self._computed or not self.usable else self._make({})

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
        key = scope.plain_key(self.names) if self._compiled.is_built_in else None
        if key is None:
            return self._make(self._values(scope))
        if (model := self._bound.get(key)) is None:
            known = self._compiled.values
            for cache in (known, self._bound):
                if len(cache) > _MAX_BOUND:
                    cache.clear()
            values = known[key] = known.get(key) or self._values(scope)
            model = self._bound[key] = self._make(values)
        return model

    def _values(self, scope: Scope) -> dict[str, Any]:
        values = {}
        for field, tree in self._computed:
            value = tree.written(scope)
            if field.required or not isinstance(value, str) or value.strip():
                try:
                    values[field.name] = field.read(value, self._folder, scope.evaluation.findings)
                except Problem as problem:
                    problem.at = problem.at or value.at
                    raise
        return values

    def _make(self, values: Mapping[str, Any]) -> M:
        return self._model(**self.fixed, **values, _origins=self._compiled.origins)
