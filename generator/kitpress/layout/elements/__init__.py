"""The element types that every game has."""

from kitpress.layout.element import Element
from kitpress.layout.elements.pictures import Icon, Image, Qr
from kitpress.layout.elements.shapes import Ellipse, Line, Path, Polygon, Rect
from kitpress.layout.elements.text import Text

ELEMENTS: dict[str, type[Element]] = {
    element.__name__.lower(): element
    for element in (Rect, Ellipse, Line, Polygon, Path, Text, Image, Icon, Qr)
}
