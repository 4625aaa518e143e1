"""Defines parsed values: text, lists and mappings that know their file and line."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from kitpress.findings import Origin


class FormattedNumber(str):
    """A workbook's number as it is shown, such as `$3`. It calculates as `plain`: `3`."""

    __slots__ = ("plain",)
    plain: str

    def __new__(cls, text: str, plain: str) -> Self:
        self = str.__new__(cls, text)
        self.plain = plain
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return FormattedNumber, (str(self), self.plain)


def unformatted(text: str) -> str:
    """Returns the plain number of text that came from a `FormattedNumber`, or else the text."""
    return getattr(text, "plain", None) or text


class Scalar(str):
    """Text exactly as typed. The schema, not the file format, says whether it is a number."""

    __slots__ = ("at", "plain")
    at: Origin
    plain: str | None

    def __new__(cls, text: str, at: Origin) -> Self:
        self = str.__new__(cls, text)
        self.at, self.plain = at, getattr(text, "plain", None)
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Scalar, (str(self), self.at)


class Phrase(Scalar):
    """Text that is translated when it is printed. `context` is its gettext context."""

    __slots__ = ("context",)
    context: str

    def __new__(cls, text: str, at: Origin, context: str) -> Self:
        self = super().__new__(cls, text, at)
        self.context = context
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Phrase, (str(self), self.at, self.context)


class ListCell(Scalar):
    """A YAML or JSON list in a cell. Its text is its `items`, joined by commas."""

    __slots__ = ("items",)
    items: tuple[Scalar, ...]

    def __new__(cls, items: tuple[Scalar, ...], at: Origin) -> Self:
        self = super().__new__(cls, ", ".join(items), at)
        self.items = items
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return ListCell, (self.items, self.at)


class SequenceNode(list["Value"]):
    def __init__(self, items: Iterable[Value], at: Origin) -> None:
        super().__init__(items)
        self.at = at


class MappingNode(dict[str, "Value"]):
    """A mapping. Its keys are `Scalar`s, so they know their origin too."""

    def __init__(self, entries: Iterable[tuple[str, Value]], at: Origin) -> None:
        super().__init__(entries)
        self.at = at


Value = Scalar | SequenceNode | MappingNode


def origin(text: str, otherwise: Origin) -> Origin:
    """Returns the origin of a `Scalar`, or `otherwise` for plain text such as a default."""
    return text.at if isinstance(text, Scalar) else otherwise
