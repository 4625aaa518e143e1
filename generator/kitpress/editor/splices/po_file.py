"""Sets one translation in a PO file."""

from __future__ import annotations

import re

from kitpress.content import SourceText
from kitpress.editor.splices.text_file import with_text
from kitpress.translate.catalogue import Catalogue, CatalogueEntry

_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"}
_STRIDE = 10_000
_SOURCE_LINE = re.compile(r'\s*(msgctxt|msgid|")')


def with_translation(source: SourceText, saved: CatalogueEntry, translation: str) -> bytes:
    """Returns the file with another translation in an entry, which no longer needs review."""
    offset, lines, first = _lines_around(source.text, saved.at.line - 1)
    last = top = first
    while last + 1 < len(lines) and lines[last + 1].lstrip().startswith('"'):
        last += 1
    while top and _SOURCE_LINE.match(lines[top - 1]):
        top -= 1
    comments = top
    while comments and lines[comments - 1].lstrip().startswith("#"):
        comments -= 1
    written = f'msgstr "{translation.translate(str.maketrans(_ESCAPES))}"'
    new = [*filter(None, map(_reviewed, lines[comments:top])), *lines[top:first], written]
    start = offset + sum(map(len, lines[:comments])) + comments
    end = start + len("\n".join(lines[comments : last + 1]))
    return with_text(source, "\n".join(new), start, end)


def _lines_around(text: str, index: int) -> tuple[int, list[str], int]:
    """Returns the offset and lines of the paragraph that holds a line, and its index there."""
    start = 0
    while index > (count := text.count("\n", start, start + _STRIDE)) and start < len(text):
        start, index = start + _STRIDE, index - count
    for _ in range(index):
        start = text.find("\n", start) + 1
    offset, end = text.rfind("\n\n", 0, start) + 1, text.find("\n\n", start)
    return (
        offset,
        text[offset : None if end < 0 else end].split("\n"),
        text.count("\n", offset, start),
    )


def with_entry(source: SourceText, entry: CatalogueEntry) -> bytes:
    """Returns the file with a new entry at its end."""
    written = Catalogue(entries=[entry]).as_po().split("\n\n", 1)[1]
    end = len(source.text)
    gap = "\n" if source.text.endswith("\n") else "\n\n"
    return source.splice(source.range(end, end), gap + written)


def _reviewed(comment: str) -> str:
    """Returns a comment without the marks of a fuzzy entry, or blank if nothing is left."""
    if comment.startswith("#|"):
        return ""
    if not comment.startswith("#,") or "fuzzy" not in comment:
        return comment
    flags = [flag for flag in map(str.strip, comment[2:].split(",")) if flag != "fuzzy"]
    return f"#, {', '.join(flags)}" if flags else ""
