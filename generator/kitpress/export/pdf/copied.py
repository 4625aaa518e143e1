"""Adds the objects of a page from another PDF file to the resources of a build."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

from kitpress.export.pdf.resources import Reference, Resources, Stream
from kitpress.scene import PdfObject


class CopiedObjects:
    """Names each copied object by its content, so that pages share their fonts and pictures."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._names: WeakKeyDictionary[PdfObject, str] = WeakKeyDictionary()

    def name(self, copied: PdfObject) -> str:
        if copied not in self._names:
            entries = self._value(copied.entries)
            content = entries if copied.data is None else Stream(entries, copied.data)
            self._names[copied] = self._resources.add("X", content)
            self._resources.has_copies = True
        return self._names[copied]

    def _value(self, value: Any) -> Any:
        if isinstance(value, PdfObject):
            return Reference(self.name(value))
        if isinstance(value, dict):
            return {key: self._value(item) for key, item in value.items()}
        return list(map(self._value, value)) if isinstance(value, list) else value
