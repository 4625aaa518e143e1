"""Saves new text over a file, changing only the lines that differ."""

from __future__ import annotations

from difflib import SequenceMatcher
from itertools import accumulate
from os.path import commonprefix

from kitpress.content import SourceText


def with_text(source: SourceText, text: str) -> bytes:
    """Returns the file's bytes with this text. Unchanged lines keep their bytes."""
    old, new = (each.splitlines(keepends=True) for each in (source.text, text))
    starts, splices = [0, *accumulate(map(len, old))], []
    for tag, first, last, new_first, new_last in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            before, after = "".join(old[first:last]), "".join(new[new_first:new_last])
            head = len(commonprefix([before, after]))  # noqa: RUF071 (these are not paths)
            tail = len(commonprefix([before[head:][::-1], after[head:][::-1]]))  # noqa: RUF071
            where = source.range(starts[first] + head, starts[last] - tail)
            splices.append((where, after[head : len(after) - tail]))
    return source.splice_all(splices)
