"""Adds the objects of a page from another PDF file to the resources of a build."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

from kitpress.export.pdf.resources import Reference, Resources, Stream
from kitpress.scene import PT, Group, Matrix, Node, PdfObject, PdfPicture, Shared, Size


def split_backdrop(node: Node, size: Size) -> tuple[PdfPicture, Node] | None:
    """Returns the copied page that fills a face and is drawn first, and all that is over it."""
    if isinstance(node, PdfPicture):
        fills = all(abs(a - b) < 0.001 for a, b in zip(node.box.size, size, strict=True))
        return (node, Group(())) if fills else None
    if isinstance(node, Shared):
        return split_backdrop(node.node, size)
    if not isinstance(node, Group) or not node.children or node.clip or node.opacity < 1:
        return None
    is_in_place = node.transform is None or node.transform == Matrix()
    found = is_in_place and split_backdrop(node.children[0], size)
    return (found[0], Group((found[1], *node.children[1:]))) if found else None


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

    def as_page(self, picture: PdfPicture) -> bytes:
        """Returns the operators that draw a copied page in points, with no rounding to move it."""
        to_points, operators = Matrix(1 / PT, 0, 0, -1 / PT, 0, picture.box.height / PT), b""
        for copied, matrix in picture.forms:
            place = b"q %.6f %.6f %.6f %.6f %.6f %.6f cm" % matrix.then(to_points)
            operators += b"%b /%b Do Q\n" % (place, self.name(copied).encode())
        return operators

    def _value(self, value: Any) -> Any:
        if isinstance(value, PdfObject):
            return Reference(self.name(value))
        if isinstance(value, dict):
            return {key: self._value(item) for key, item in value.items()}
        return list(map(self._value, value)) if isinstance(value, list) else value
