"""Saves new text over a file, changing only the lines that differ."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate, compress, count
from operator import ne

from kitpress.content import SourceText


def with_text(source: SourceText, text: str, start: int = 0, end: int | None = None) -> bytes:
    """Returns the file's bytes with this text, in place of all of it or of `start` to `end`.

    Unchanged lines keep their bytes.
    """
    old, new = (each.splitlines(keepends=True) for each in (source.text[start:end], text))
    # Matching lines is slow, so those that are the same at either end are left out of it.
    same = _alike_at_start(old, new)
    offset, old, new = start + sum(map(len, old[:same])), old[same:], new[same:]
    same = _alike_at_start(old[::-1], new[::-1])
    old, new = old[: len(old) - same], new[: len(new) - same]
    starts, splices = list(accumulate(map(len, old), initial=offset)), []
    for tag, first, last, new_first, new_last in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            before, after = "".join(old[first:last]), "".join(new[new_first:new_last])
            head = _alike_at_start(before, after)
            tail = _alike_at_start(before[head:][::-1], after[head:][::-1])
            where = source.range(starts[first] + head, starts[last] - tail)
            splices.append((where, after[head : len(after) - tail]))
    return source.splice_all(splices)


def _alike_at_start(first: Sequence[str], second: Sequence[str]) -> int:
    differing = compress(count(), map(ne, first, second))
    return next(differing, min(len(first), len(second)))
