"""Copies the objects that a page draws with into plain data, and leaves out all that can act."""

from __future__ import annotations

from typing import Any

from pypdf import generic

from kitpress.scene import PdfObject

_MAX_DEPTH, _MAX_VALUES = 100, 5_000_000
_NOT_IN_STREAMS = {
    "/A",
    "/AA",
    "/AF",
    "/Alternates",
    "/F",
    "/FDecodeParms",
    "/FFilter",
    "/Length",
    "/Metadata",
    "/OC",
    "/OPI",
    "/PieceInfo",
    "/Ref",
    "/StructParent",
    "/StructParents",
}
"""Keys that lead to other files, to actions, or to an editor's own copy of the text."""
_NOT_DRAWN = {
    "/Action",
    "/Annot",
    "/Catalog",
    "/EmbeddedFile",
    "/Filespec",
    "/Page",
    "/Pages",
    "/PS",
}


def entry(owner: Any, key: str, default: Any = None) -> Any:
    """Returns a dictionary's value with its reference followed, or else the default."""
    value = owner.get(key) if isinstance(owner, dict) else None
    value = None if value is None else value.get_object()
    return default if value is None or isinstance(value, generic.NullObject) else value


def numbers(values: Any) -> list[float]:
    """Returns an array of numbers, any of which may be a reference."""
    return [float(v.get_object() if hasattr(v, "get_object") else v) for v in values]


def plain_key(name: str) -> str:
    """Returns a name without its slash, with one character for each byte."""
    return generic.NameObject.unnumber(generic.NameObject(name).renumber())[1:].decode("latin-1")


def syntax(value: Any) -> str:
    """Returns a name, number or string as PDF writes it."""
    if isinstance(value, generic.NameObject):
        return value.renumber().decode("latin-1")
    if isinstance(value, generic.BooleanObject):
        return "true" if value.value else "false"
    if isinstance(value, generic.TextStringObject | generic.ByteStringObject):
        return f"<{value.original_bytes.hex()}>"
    if isinstance(value, int | float):
        return f"{value:.10f}".rstrip("0").rstrip(".")
    return "null"


class ObjectCopier:
    """Copies the objects of one file, each once. Raises `ValueError` for too many."""

    def __init__(self) -> None:
        self._copies: dict[int, tuple[Any, Any]] = {}
        self._count = 0

    def copy(self, value: Any, depth: int = 0) -> Any:
        self._count += 1
        if depth > _MAX_DEPTH or self._count > _MAX_VALUES:
            raise ValueError("too many objects")
        shared = isinstance(value, generic.IndirectObject | generic.StreamObject)
        value = value.get_object() if shared else value
        if isinstance(value, list):
            return [self.copy(item, depth + 1) for item in value]
        if not isinstance(value, dict):
            return syntax(value)
        if _acts(value):
            return "null"
        if not shared:
            return self.entries(value, depth)
        if id(value) not in self._copies:
            self._copies[id(value)] = value, "null"  # An object that leads back here gets nothing.
            data = value._data if isinstance(value, generic.StreamObject) else None
            self._copies[id(value)] = value, PdfObject(self.entries(value, depth), data)
        return self._copies[id(value)][1]

    def entries(self, owner: Any, depth: int = 0, without: tuple[str, ...] = ()) -> dict[str, Any]:
        """Returns the copied entries of a dictionary or a stream."""
        dropped = {*without, *(_NOT_IN_STREAMS if isinstance(owner, generic.StreamObject) else ())}
        return {
            plain_key(key): self.copy(value, depth + 1)
            for key, value in owner.items()
            if key not in dropped
        }


def _acts(owner: Any) -> bool:
    kinds = (str(entry(owner, key)) for key in ("/Type", "/Subtype"))
    return not _NOT_DRAWN.isdisjoint(kinds) or ("/JS" in owner and "/S" in owner) or "/EF" in owner
