"""Defines the base class of all content models, and the markers that annotate their fields."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, dataclass_transform

from kitpress.content.scalars import read_length
from kitpress.content.values import MappingNode, Value
from kitpress.findings import Origin

_TOP = Origin("game.yaml")


C = TypeVar("C")


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
def keyed(cls: type[C]) -> type[C]:
    """Makes a subclass of `Model` a frozen dataclass with keyword arguments.

    Its methods come from `Model`. Generating them for every class took a tenth of a small build.
    """
    cls.__doc__, given = "-", cls.__doc__  # A class with no docstring would have one computed.
    dataclass(cls, init=False, repr=False, eq=False, frozen=True, kw_only=True)
    cls.__doc__ = given
    return cls


class _Constructor(NamedTuple):
    names: frozenset[str]
    defaults: dict[str, object]
    factories: dict[str, Callable[[], object]]


@cache
def _constructor(cls: type[Any]) -> _Constructor:
    listed = fields(cls)
    return _Constructor(
        frozenset(each.name for each in listed),
        {each.name: each.default for each in listed if each.default is not MISSING},
        {each.name: each.default_factory for each in listed if each.default_factory is not MISSING},
    )


@keyed
class Model:
    """A mapping or a row, typed by its fields. A trailing underscore is not part of a key."""

    _origins: Mapping[str, Origin] = field(default_factory=dict, compare=False, repr=False)
    """The origin of each given key. The empty key holds the origin of the whole mapping."""
    _faulty: frozenset[str] = field(default=frozenset(), compare=False, repr=False)

    def __init__(self, **values: Any) -> None:
        names, defaults, factories = _constructor(type(self))  # type: ignore[arg-type]
        state = vars(self)
        state.update(defaults, **values)
        state.update({name: make() for name, make in factories.items() if name not in values})
        if state.keys() != names:
            raise TypeError(f"{type(self).__name__}: missing or unknown {state.keys() ^ names}")
        self.__post_init__()

    def __post_init__(self) -> None:
        """Checks or completes the fields, where a subclass needs to."""

    def _compared(self) -> dict[str, object]:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.compare}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._compared() == other._compared()

    def __hash__(self) -> int:
        return hash(tuple(self._compared().values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._compared()})"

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
