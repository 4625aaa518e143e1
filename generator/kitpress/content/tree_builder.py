"""Builds values from the events of a YAML or JSON parser, without recursion and within limits."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from kitpress.content import limits
from kitpress.content.scalars import quoted
from kitpress.content.values import MappingNode, Scalar, SequenceNode, Value
from kitpress.findings import Findings, Origin, Problem


class AnchoredValue(NamedTuple):
    """A value with a YAML anchor, and the size and depth that each alias of it adds."""

    value: Value
    values: int
    depth: int


@dataclass(slots=True, eq=False, repr=False)
class _OpenCollection:
    """A list or mapping whose end has not been read yet."""

    value: SequenceNode | MappingNode
    anchor: str | None
    values_before: int
    depth: int = 1
    key: Scalar | None = None


class TreeBuilder:
    """Builds `root` from calls to `scalar`, `open`, `close` and `repeat`."""

    def __init__(self, file: str, findings: Findings) -> None:
        self.root: Value = Scalar("", Origin(file))
        self.anchors: dict[str, AnchoredValue] = {}
        self._findings = findings
        self._open: list[_OpenCollection] = []
        self._values = 0

    @property
    def key(self) -> Scalar | None:
        """Returns the key whose value comes next, if any."""
        return self._open[-1].key if self._open else None

    def scalar(self, value: Scalar, anchor: str | None = None) -> None:
        self._count(1, value.at)
        if anchor:
            self.anchors[anchor] = AnchoredValue(value, 1 + len(value) // 100, 0)
        self._add(value)

    def open(self, value: SequenceNode | MappingNode, anchor: str | None = None) -> None:
        self._nest(1, value.at)
        self._open.append(_OpenCollection(value, anchor, self._values))
        self._count(1, value.at)

    def close(self) -> None:
        done = self._open.pop()
        if isinstance(done.value, MappingNode) and "<<" in done.value:
            _merge(done.value)
        if done.anchor:
            size = self._values - done.values_before
            self.anchors[done.anchor] = AnchoredValue(done.value, size, done.depth)
        self._add_nested(done.value, done.depth)

    def repeat(self, anchored: AnchoredValue, at: Origin) -> None:
        """Adds the value of an alias."""
        self._count(anchored.values, at)
        self._nest(anchored.depth, at)
        self._add_nested(anchored.value, anchored.depth)

    def _count(self, values: int, at: Origin) -> None:
        self._values += values
        if self._values > limits.VALUES:
            raise limits.exceeded(
                f"this file holds more than {limits.VALUES:,} values, once aliases are expanded",
                at,
                "use fewer aliases, and keep long tables in CSV files",
            )

    def _nest(self, depth: int, at: Origin) -> None:
        if len(self._open) + depth > limits.NESTING:
            raise limits.too_deep(at)

    def _add_nested(self, value: Value, depth: int) -> None:
        if self._open:
            self._open[-1].depth = max(self._open[-1].depth, depth + 1)
        self._add(value)

    def _add(self, value: Value) -> None:
        if not self._open:
            self.root = value
            return
        parent = self._open[-1]
        if isinstance(parent.value, SequenceNode):
            parent.value.append(value)
        elif parent.key is not None:
            if parent.key in parent.value:
                self._report_duplicate(parent.key, parent.value)
            else:
                parent.value[parent.key] = value
            parent.key = None
        elif isinstance(value, Scalar):
            parent.key = value
        else:
            raise Problem(
                "syntax",
                "YAML reads these brackets as a mapping, not as text",
                'put the whole value in quotes: "{{ name }}"',
                parent.value.at,
            )

    def _report_duplicate(self, key: Scalar, entries: MappingNode) -> None:
        message = f"the key {quoted(key)} is given twice"
        hint = f"it already has a value on line {entries[key].at.line}: remove or rename one"
        self._findings.error("duplicate-key", message, key.at, hint)


def _merge(entries: MappingNode) -> None:
    merged = entries.pop("<<")
    for source in merged if isinstance(merged, SequenceNode) else [merged]:
        if not isinstance(source, MappingNode):
            raise Problem("syntax", "`<<` merges only mappings", "write `<<: *name`", entries.at)
        for key, value in source.items():
            entries.setdefault(key, value)
