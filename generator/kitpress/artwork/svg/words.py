"""Finds and replaces the words of an SVG file, before either renderer sees them."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from kitpress.artwork.svg.tree import Element, Tree

Reword = Callable[[str, str, int], str]
"""Gives the words to print, from the words as written, the file's name and the line."""


def as_written(words: str, _file: str, _line: int) -> str:
    return words


def replace_words(tree: Tree, reword: Reword) -> None:
    """Passes each run of words in a `text` through `reword`. Spaces around a run are kept."""
    for text in (element for element in tree.elements if element.tag == "text"):
        for holder, index, run in text_runs(text):
            words = " ".join(run.split())
            if words and (new := reword(words, tree.name, holder.line)) != words:
                holder.content[index] = run.replace(run.strip(), new, 1)


def text_runs(element: Element) -> Iterator[tuple[Element, int, str]]:
    """Yields each string within an element, with its holder and its index there."""
    for index, item in enumerate(element.content):
        if isinstance(item, str):
            yield element, index, item
        else:
            yield from text_runs(item)
