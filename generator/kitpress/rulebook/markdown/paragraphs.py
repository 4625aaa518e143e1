"""Parts an element's children into blocks and paragraphs, and takes the figures out of these."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from kitpress.rulebook.markdown.text import picture_keys
from kitpress.rulebook.markdown.tokens import BLOCK_TAGS
from kitpress.rulebook.markdown.tree import Element

_BLOCKS = BLOCK_TAGS | {"fence", "note", "footnote", "definition"}
_BREAKS = ("softbreak", "br")


def parts(element: Element) -> list[Element]:
    """Returns the blocks within an element. Words and pictures between them become a `line`."""
    found: list[Element] = []
    for is_block, group in groupby(element.children, _is_block):
        children = list(group)
        if is_block:
            for child in children:
                is_plain = child.tag == "p" and not child.opening
                found += parts(child) if is_plain else [child]
        elif shown := [
            child
            for child in children
            if _shows(child) or child.attrs.get("name") or child.attrs.get("id")
        ]:
            found.append(Element("line", shown[0].line, children=children))
    return found


def _is_block(element: Element) -> bool:
    return element.tag in _BLOCKS or any(map(_is_block, element.children))


def _shows(element: Element) -> bool:
    return any(e.text.strip() or e.tag in ("img", "footnote_ref") for e in element.walk())


def has_words(elements: Sequence[Element]) -> bool:
    return any(
        e.tag != "img" and (e.text.strip() or e.tag == "footnote_ref" or has_words(e.children))
        for e in elements
    )


def pictures_in(elements: Sequence[Element]) -> list[Element]:
    return [inner for element in elements for inner in element.walk() if inner.tag == "img"]


def split_figures(paragraph: Element) -> tuple[list[Element], list[Element], list[Element]]:
    """Returns the figures before a paragraph, what is left of it, and the figures after it.

    A picture is a figure if it floats, or has no words on its line. Several pictures that are
    given a size stay side by side.
    """
    pictures = pictures_in(paragraph.children)
    sized = [picture for picture in pictures if picture_keys(picture)]
    before = [picture for picture in pictures if "float" in picture_keys(picture)]
    after: list[Element] = []
    started = False
    for line in _lines(paragraph.children):
        if has_words(line):
            started = True
            continue
        for picture in pictures_in(line):
            if not picture_keys(picture) or (len(sized) == 1 and not _among(picture, before)):
                (after if started else before).append(picture)
    return before, _without(paragraph.children, before + after), after


def _lines(elements: Sequence[Element]) -> Iterator[list[Element]]:
    return (list(line) for ends, line in groupby(elements, lambda e: e.tag in _BREAKS) if not ends)


def _among(element: Element, others: Sequence[Element]) -> bool:
    return any(element is other for other in others)


def _without(elements: Sequence[Element], removed: Sequence[Element]) -> list[Element]:
    if not removed:
        return list(elements)
    kept = (element for element in elements if not _among(element, removed))
    return [replace(element, children=_without(element.children, removed)) for element in kept]
