"""The element types that every game has, by name. Each is imported when it is first used."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from importlib import import_module

from kitpress.layout.element import Element

_HOMES = {
    "group": "elements.containers:GroupElement",
    "row": "elements.containers:RowElement",
    "column": "elements.containers:ColumnElement",
    "use": "elements.use:UseElement",
    "rect": "elements.shapes:Rect",
    "ellipse": "elements.shapes:Ellipse",
    "line": "elements.shapes:Line",
    "polygon": "elements.shapes:Polygon",
    "path": "elements.shapes:Path",
    "text": "elements.text:Text",
    "image": "elements.pictures:Image",
    "page": "elements.page:PageElement",
    "icon": "elements.pictures:Icon",
    "qr": "elements.pictures:Qr",
    "grid": "boards.grid:Grid",
    "track": "boards.track:Track",
    "table": "boards.table:TableElement",
    "road": "boards.road:Road",
}


class _Elements(Mapping[str, type[Element]]):
    def __getitem__(self, name: str) -> type[Element]:
        module, _, attribute = _HOMES[name].partition(":")
        element: type[Element] = getattr(import_module(f"kitpress.layout.{module}"), attribute)
        return element

    def __iter__(self) -> Iterator[str]:
        return iter(_HOMES)

    def __len__(self) -> int:
        return len(_HOMES)


ELEMENTS: Mapping[str, type[Element]] = _Elements()
