"""The base of every schema, and the markers that refine a field's type."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypeVar

from kitpress.content.scalars import read_length
from kitpress.content.values import MappingNode, Value
from kitpress.findings import Origin

_TOP = Origin("game.yaml")


@dataclass(frozen=True, kw_only=True)
class Model:
    """A mapping or a row, typed by its fields. A trailing underscore is not part of a key."""

    _origins: Mapping[str, Origin] = field(default_factory=dict, compare=False, repr=False)
    """Of each key that was given; that of the whole is under the empty key."""
    _faulty: frozenset[str] = field(default=frozenset(), compare=False, repr=False)

    def at(self, key: str = "") -> Origin:
        """Where the value of `key` was written, or else the whole mapping or row."""
        return self._origins.get(key.removesuffix("_")) or self._origins.get("", _TOP)

    @classmethod
    def expand(cls, value: Value) -> Value:
        """Spells out a short form, such as a bare name, as the mapping that it stands for."""
        return value

    def given(self, key: str) -> bool:
        return key.removesuffix("_") in self._origins

    def faulty(self, *keys: str) -> bool:
        """Whether one of these keys has its default because what was written has been reported."""
        return not self._faulty.isdisjoint(keys)

    def left_out(self, key: str) -> tuple[MappingNode, ...]:
        """The rows of a table that were reported and could not be used, as they were written."""
        rows = getattr(self, key)
        return rows.left_out if isinstance(rows, UsableRows) else ()


class UsableRows(tuple[Model, ...]):
    left_out: tuple[MappingNode, ...] = ()


M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Between:
    """Bounds a number, both ends included."""

    low: float
    high: float


@dataclass(frozen=True)
class Parser:
    """Reads a field from text in a way of its own. `read` raises `Problem`."""

    read: Callable[[str], Any]
    expects: str


@dataclass(frozen=True)
class Doc:
    """Says what a key is for, in the JSON Schema."""

    text: str


AS_TABLE = "table"

Length = Annotated[float, Parser(read_length, "a length")]
Rows = Annotated[tuple[M, ...], AS_TABLE]


def overlay(base: M, override: M) -> M:
    """`base`, with just the keys that `override` was given."""
    changes: dict[str, Any] = {
        name: value for name, value in vars(override).items() if override.given(name)
    }
    origins = {**base._origins, **override._origins}
    return replace(base, **changes, _origins=origins, _faulty=override._faulty)
