"""Finds the lines of text in a scene, for searching it and for clicking on its words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitpress.scene import Box, GlyphRun, Group, Matrix, Node, Shared

_ASCENT, _LINE = 0.92, 1.22
_NOT_LETTERS = re.compile(r"[\W_]+")
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_MIN_SHARE = 0.5


class PrintedRun(NamedTuple):
    """Words of one font on one line."""

    words: list[str]
    box: Box


def searchable(text: str) -> str:
    """Returns only the letters and digits, in lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return _NOT_LETTERS.sub("", letters)


def printed_runs(node: Node | None, transform: Matrix | None = None) -> Iterator[PrintedRun]:
    """Yields each run of words in a scene, in reading order."""
    if isinstance(node, GlyphRun) and node.words:
        width = sum(word.advance for word in node.words) * node.size
        box = Box(node.x, node.y - _ASCENT * node.size, width, _LINE * node.size)
        words = [word.text for word in node.words][:: -1 if node.words[0].rtl else 1]
        yield PrintedRun(words, Box.around(map(transform.apply, box.corners)) if transform else box)
    elif isinstance(node, Shared):
        yield from printed_runs(node.node, transform)
    elif isinstance(node, Group):
        if node.transform:
            transform = node.transform.then(transform) if transform else node.transform
        for child in node.children:
            yield from printed_runs(child, transform)


def boxes_of_texts(node: Node | None, texts: Sequence[str]) -> dict[int, list[Box]]:
    """Returns where each of the texts is printed, by its index. Lines are matched by wording."""
    known, boxes = [searchable(text) for text in texts], dict[int, list[Box]]()
    runs = [(run, searchable("".join(run.words))) for run in printed_runs(node)]
    runs = [(run, letters) for run, letters in runs if letters and not letters.isdigit()]
    last = -1
    for position, (run, letters) in enumerate(runs):
        found = [index for index, text in enumerate(known) if letters in text] or _alike(run, known)
        before = runs[position - 1][1] if position else ""
        after = runs[position + 1][1] if position + 1 < len(runs) else ""
        if last in found and before + letters in known[last]:
            found = [last]
        elif len(found) > 1:
            found = [index for index in found if letters + after in known[index]] or found
        if found:
            last = min(found, key=lambda index: len(known[index]))
            _add_box(boxes.setdefault(last, []), run.box)
    return boxes


def _add_box(boxes: list[Box], box: Box) -> None:
    """Adds a run's box. Those of one paragraph become one."""
    if boxes and boxes[-1].overlaps(box.grown(1.5 * min(box.size))):
        box = Box.around((*boxes.pop().corners, *box.corners))
    boxes.append(box)


def _alike(run: PrintedRun, known: Sequence[str]) -> list[int]:
    """Returns the texts that have most of a run's words, as one with a placeholder does."""
    words = [word for word in map(searchable, run.words) if word and not word.isdigit()]
    pairs = [first + second for first, second in zip(words, words[1:], strict=False)]  # noqa: RUF007
    shares = [sum(len(part) for part in (*words, *pairs) if part in text) for text in known]
    best = max(shares, default=0)
    enough = best and best >= _MIN_SHARE * sum(map(len, (*words, *pairs)))
    return [index for index, share in enumerate(shares) if enough and share == best]
