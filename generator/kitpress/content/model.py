"""Defines the base class of all content models, and the markers that annotate their fields."""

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
    """The origin of each given key. The empty key holds the origin of the whole mapping."""
    _faulty: frozenset[str] = field(default=frozenset(), compare=False, repr=False)

    def at(self, key: str = "") -> Origin:
        """Returns the origin of a key's value, or else of the whole mapping or row."""
        return self._origins.get(key.removesuffix("_")) or self._origins.get("", _TOP)

    @classmethod
    def expand(cls, value: Value) -> Value:
        """Converts a short form, such as a bare name, to the full mapping."""
        return value

    def given(self, key: str) -> bool:
        """Returns whether the file has a valid value for this key."""
        return key.removesuffix("_") in self._origins

    def faulty(self, *keys: str) -> bool:
        """Returns whether any of these keys had a bad value, and so has its default."""
        return not self._faulty.isdisjoint(keys)

    def left_out(self, key: str) -> tuple[MappingNode, ...]:
        """Returns the rows of a table that had errors, as they were written."""
        rows = getattr(self, key)
        return rows.left_out if isinstance(rows, ValidRows) else ()


class ValidRows(tuple[Model, ...]):
    """The valid rows of a table. `left_out` holds those that had errors."""

    left_out: tuple[MappingNode, ...] = ()


M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Between:
    """Bounds a number, both ends included."""

    low: float
    high: float


@dataclass(frozen=True)
class Parser:
    """Gives a field its own function for reading text. `read` raises `Problem`."""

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
    """Returns `base` with the values of the keys that were given in `override`."""
    changes: dict[str, Any] = {
        name: value for name, value in vars(override).items() if override.given(name)
    }
    origins = {**base._origins, **override._origins}
    return replace(base, **changes, _origins=origins, _faulty=override._faulty)
