"""An element's keys, compiled: each is read once, or for each row if it holds an expression."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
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


class Tree:
    """A value whose scalars, at any depth, may be expressions."""

    def __init__(self, source: Value, names: Names) -> None:
        self.source = source
        self._parts: Template | list[Tree] | dict[str, Tree]
        if isinstance(source, SequenceNode):
            self._parts = [Tree(item, names) for item in source]
        elif isinstance(source, MappingNode):
            self._parts = {key: Tree(item, names) for key, item in source.items()}
        else:
            self._parts = compile_template(source, names)
        self.template = self._parts if isinstance(self._parts, Template) else None
        self.names = frozenset(name for each in self._templates() for name in each.names)
        self.computed = any(type(each) is not Template for each in self._templates())

    def _templates(self) -> Iterator[Template]:
        if isinstance(self._parts, Template):
            yield self._parts
        else:
            for part in self._parts if isinstance(self._parts, list) else self._parts.values():
                yield from part._templates()

    def value(self, scope: Scope) -> object:
        """For other expressions to use."""
        if isinstance(self._parts, list):
            return [part.value(scope) for part in self._parts]
        if isinstance(self._parts, dict):
            return {str(key): part.value(scope) for key, part in self._parts.items()}
        return self._parts.value(scope)

    def written(self, scope: Scope) -> Value:
        """As if the designer had typed what its expressions give."""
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
        return MappingNode([(Scalar(k, at), _as_written(v, at)) for k, v in value.items()], at)
    return Scalar(show(value), at)


class Keys(Generic[M]):
    """Makes a model from the entries that are its own, for any row."""

    def __init__(
        self, model: type[M], entries: MappingNode, names: Names, folder: Folder, findings: Findings
    ) -> None:
        self._model, self._entries, self._folder, self._findings = model, entries, folder, findings
        self._origins = {"": entries.at} | {key: value.at for key, value in entries.items()}
        self.fixed: dict[str, Any] = {}
        self._computed: list[tuple[Field, Tree]] = []
        self.templates: dict[str, Template] = {}
        self.usable = True
        for key, field in fields(model).items():
            try:
                self._compile(key, field, names)
            except Problem as problem:
                findings.report(problem, entries.get(key, entries).at)
                self.usable = False
        self.names = frozenset(name for _, tree in self._computed for name in tree.names)
        self._constant = None if self._computed or not self.usable else self._make({})

    def _compile(self, key: str, field: Field, names: Names) -> None:
        value = self._entries.get(key)
        if value is None and field.required:
            kind = self._entries.get("type")
            raise Problem("bad-value", f'this {kind} has no "{key}"', f"add `{key}: ...`")
        if value is None or (value == "" and not field.required):
            return
        if key == getattr(self._model, "spoken", ""):
            self.fixed[field.name] = field.read(value, self._folder, self._findings)
        elif (tree := Tree(value, names)).computed:
            self._computed.append((field, tree))
            if tree.template:
                self.templates[key] = tree.template
        else:
            self.fixed[field.name] = field.read(value, self._folder, self._findings)

    def signature(self, scope: Scope) -> tuple[object, ...]:
        """Equal for rows whose keys have equal values."""
        return tuple(
            tree.template.text(scope) if tree.template else repr(tree.written(scope))
            for _, tree in self._computed
        )

    def bind(self, scope: Scope) -> M:
        if self._constant is not None:
            return self._constant
        values = {}
        for field, tree in self._computed:
            value = tree.written(scope)
            if field.required or not isinstance(value, str) or value.strip():
                try:
                    values[field.name] = field.read(value, self._folder, self._findings)
                except Problem as problem:
                    problem.at = problem.at or value.at
                    raise
        return self._make(values)

    def _make(self, values: Mapping[str, Any]) -> M:
        return self._model(**self.fixed, **values, _origins=self._origins)
