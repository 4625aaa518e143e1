"""The element types that every game has, by name."""

from kitpress.layout.boards.grid import Grid
from kitpress.layout.boards.road import Road
from kitpress.layout.boards.table import TableElement
from kitpress.layout.boards.track import Track
from kitpress.layout.element import Element
from kitpress.layout.elements.containers import ColumnElement, GroupElement, RowElement
from kitpress.layout.elements.page import PageElement
from kitpress.layout.elements.pictures import Icon, Image, Qr
from kitpress.layout.elements.shapes import Ellipse, Line, Path, Polygon, Rect
from kitpress.layout.elements.text import Text
from kitpress.layout.elements.use import UseElement

ELEMENTS: dict[str, type[Element]] = {
    "group": GroupElement,
    "row": RowElement,
    "column": ColumnElement,
    "use": UseElement,
    "rect": Rect,
    "ellipse": Ellipse,
    "line": Line,
    "polygon": Polygon,
    "path": Path,
    "text": Text,
    "image": Image,
    "page": PageElement,
    "icon": Icon,
    "qr": Qr,
    "grid": Grid,
    "track": Track,
    "table": TableElement,
    "road": Road,
}
