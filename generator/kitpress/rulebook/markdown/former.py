"""Gives the text by which catalogues know a paragraph when they hold no links or pictures.

Catalogues of format 1 may be written either way, so this wording must not change.
"""

from __future__ import annotations

from collections.abc import Iterable
from urllib.parse import unquote

from kitpress.rulebook.markdown.tree import Element
from kitpress.text import escape_markup

_MARKS = {"em": "*", "strong": "**", "s": "~~"}


def former_text(elements: Iterable[Element]) -> str:
    """Returns the words, with addresses in brackets, HTML as typed, and no pictures."""
    return "".join(map(_former, elements))


def _former(element: Element) -> str:
    inner = former_text(element.children)
    if element.tag == "br":
        return "\n"
    if element.opening:
        return element.opening.strip() + inner + element.closing
    match element.tag:
        case "img":
            return ""
        case "softbreak":
            return "\r"
        case "footnote_ref":
            return f"[^{element.attrs['label']}]"
        case "a":
            address = unquote(element.attrs["href"])
            return f"{inner} ({_literal(address)})" if "://" in address != inner else inner
        case "literal" | "fence":
            return _literal(element.text)
    mark = _MARKS.get(element.tag, "")
    return mark + (element.text or inner) + mark


def _literal(text: str) -> str:
    return escape_markup(text).replace("{", "{{").replace("}", "}}")
