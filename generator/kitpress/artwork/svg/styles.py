"""Reads the properties of a simplified tree's elements, for the vector reader."""

from __future__ import annotations

from kitpress.artwork.svg import known
from kitpress.artwork.svg.tree import Element
from kitpress.artwork.svg.values import NotVector, length

Properties = dict[str, str]


def declared(element: Element) -> Properties:
    """Returns an element's own properties. Raises `NotVector` unless all of it is known.

    The properties of text are checked only when they reach some text.
    """
    if (attributes := known.VECTOR_ATTRIBUTES.get(element.tag)) is None:
        raise NotVector
    own = {name: value for name, value in element.attributes.items() if name not in attributes}
    for name, value in own.items():
        if name not in known.TEXT_PROPERTIES and not (
            name in known.PAINT_PROPERTIES and known.is_vector(name, value)
        ):
            raise NotVector
    return own


def inherited(element: Element, name: str, default: str) -> str:
    """Returns a property from the element, or from its nearest ancestor that sets it."""
    holder: Element | None = element
    while holder and name not in holder.attributes:
        holder = holder.parent
    return holder.attributes[name] if holder else default


def inherit(outer: Properties, own: Properties) -> Properties:
    """Returns the inherited properties of an element, given its parent's and its own."""
    style = outer | {key: value for key, value in own.items() if known.PROPERTIES[key].inherited}
    if own.get("font-size", "").endswith(("%", "em", "ex")):
        em = length(outer.get("font-size", "16"))
        style["font-size"] = str(length(own["font-size"], em, em))
    return style
