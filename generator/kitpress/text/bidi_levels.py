"""Computes a paragraph's embedding levels by Unicode's bidirectional algorithm (UAX #9).

Labels such as W1 are the numbers of its rules. The tests compare the results with ICU's. ICU itself
is not used here because it is optional.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

_MAX_DEPTH = 125
_MAX_BRACKETS = 63
_ISOLATES = ("LRI", "RLI", "FSI")
_EMBEDDINGS = {"LRE": "", "RLE": "", "LRO": "L", "RLO": "R"}
"""The embedding controls, each with the direction, if any, that it forces on its content."""
_REMOVED = frozenset({*_EMBEDDINGS, "PDF", "BN"})
_NEUTRAL = frozenset({"B", "S", "WS", "ON", "PDI", *_ISOLATES})
_STRONG = {"L": "L", "R": "R", "AL": "R", "EN": "R", "AN": "R"}
"""Numbers count as right-to-left for the neutrals around them."""


class _Status(NamedTuple):
    level: int
    override: str = ""
    isolate: bool = False


def resolve_levels(text: str, rtl: bool) -> tuple[int, list[int]]:
    """Returns the level of the paragraph and of each character.

    Unless `rtl` is true, the first letter decides the paragraph's direction.
    """
    written = [unicodedata.bidirectional(character) or "L" for character in text]
    ends = _isolate_ends(written)
    base = int(rtl or _begins_rtl(written, ends, 0, len(text)))
    kinds, explicit = _resolve_explicit(written, ends, base)
    levels = list(explicit)
    for indexes, before, after in _sequences(written, explicit, ends, base):
        level = explicit[indexes[0]]
        resolved = [before, *(kinds[index] for index in indexes), after]
        _resolve_weak(resolved)
        _resolve_brackets(
            resolved, " " + "".join(text[index] for index in indexes) + " ", "LR"[level & 1]
        )
        _resolve_neutral(resolved, "LR"[level & 1])
        for index, kind in zip(indexes, resolved[1:], strict=False):  # I1, I2
            levels[index] += kind != "R" if level & 1 else {"L": 0, "R": 1}.get(kind, 2)
    trailing = True
    for index, kind in reversed(list(enumerate(written))):  # L1
        blank = kind in _REMOVED or (kind in _NEUTRAL and kind != "ON")
        if trailing := kind in ("S", "B") or (trailing and blank):
            levels[index] = base
        elif kind in _REMOVED:
            levels[index] = -1
    for index, level in enumerate(levels):  # A joiner must stay in the run of what it joins.
        if level < 0:
            levels[index] = levels[index - 1] if index else base
    return base, levels


def _isolate_ends(kinds: list[str]) -> dict[int, int]:
    """Returns where each isolate closes, or the end of the text if it does not (BD9)."""
    ends, opened = {}, []
    for index, kind in enumerate(kinds):
        if kind in _ISOLATES:
            ends[index] = len(kinds)
            opened.append(index)
        elif kind == "PDI" and opened:
            ends[opened.pop()] = index
    return ends


def _begins_rtl(kinds: list[str], ends: dict[int, int], index: int, end: int) -> bool:
    """Returns whether the first strong character is right-to-left (P2, P3)."""
    while index < end and kinds[index] not in ("L", "R", "AL"):
        index = ends.get(index, index + 1)
    return index < end and kinds[index] != "L"


def _resolve_explicit(
    written: list[str], ends: dict[int, int], base: int
) -> tuple[list[str], list[int]]:
    """Returns the types after overrides, and the levels that control characters set (X1 to X8)."""
    kinds, levels, stack = [], [], [_Status(base)]
    lost_isolates = lost_embeddings = 0
    for index, kind in enumerate(written):
        if kind == "PDI" and lost_isolates:
            lost_isolates -= 1
        elif kind == "PDI" and any(status.isolate for status in stack):
            lost_embeddings = 0
            while not stack.pop().isolate:
                pass
        level, override, isolate = stack[-1]
        kinds.append(override or kind)
        levels.append(level)
        if kind in _ISOLATES or kind in _EMBEDDINGS:
            odd = kind[0] == "R"
            if kind == "FSI":
                odd = _begins_rtl(written, ends, index + 1, ends[index])
            deeper = (level + 1) | 1 if odd else (level + 2) & ~1
            if deeper <= _MAX_DEPTH and not lost_isolates and not lost_embeddings:
                stack.append(_Status(deeper, _EMBEDDINGS.get(kind, ""), kind in _ISOLATES))
            elif kind in _ISOLATES:
                lost_isolates += 1
            elif not lost_isolates:
                lost_embeddings += 1
        elif kind == "PDF" and not lost_isolates:
            if lost_embeddings:
                lost_embeddings -= 1
            elif len(stack) > 1 and not isolate:
                stack.pop()
    return kinds, levels


def _sequences(
    written: list[str], levels: list[int], ends: dict[int, int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """Yields each isolating run sequence, with the directions at its two ends (X9, X10)."""
    kept = [index for index, kind in enumerate(written) if kind not in _REMOVED]
    before = dict(zip(kept[1:], (levels[index] for index in kept), strict=False))
    after = dict(zip(kept, (levels[index] for index in kept[1:]), strict=False))
    runs = {run[0]: run for run in (list(run) for _, run in groupby(kept, levels.__getitem__))}
    for first in list(runs):
        if indexes := runs.pop(first, None):
            while ends.get(indexes[-1]) in runs:
                indexes += runs.pop(ends[indexes[-1]])
            last = indexes[-1]
            edges = before.get(first, base), base if last in ends else after.get(last, base)
            start, end = ("LR"[max(edge, levels[first]) & 1] for edge in edges)
            yield indexes, start, end


def _resolve_weak(kinds: list[str]) -> None:
    """Resolves weak types in place (W1 to W7).

    The first and last items are the ends' directions.
    """
    inner, strong = range(1, len(kinds) - 1), kinds[0]
    for index in inner:
        if kinds[index] == "NSM":
            previous = kinds[index - 1]
            kinds[index] = "ON" if previous in (*_ISOLATES, "PDI") else previous
        elif kinds[index] in ("L", "R", "AL"):
            strong = kinds[index]
        kinds[index] = {"AL": "R", "EN": "AN" if strong == "AL" else "EN"}.get(
            kinds[index], kinds[index]
        )
    for index in inner:
        around = tuple(kinds[index - 1 : index + 2])
        if around in (("EN", "ES", "EN"), ("EN", "CS", "EN"), ("AN", "CS", "AN")):
            kinds[index] = around[0]
    for start, end in _stretches(kinds, frozenset({"ET"})):
        if "EN" in (kinds[start - 1], kinds[end]):
            kinds[start:end] = ["EN"] * (end - start)
    strong = kinds[0]
    for index in inner:
        if kinds[index] in ("ES", "ET", "CS"):
            kinds[index] = "ON"
        elif kinds[index] in ("L", "R"):
            strong = kinds[index]
        elif kinds[index] == "EN" and strong == "L":
            kinds[index] = "L"


def _resolve_brackets(kinds: list[str], text: str, embedding: str) -> None:
    """Gives each bracket pair the direction of its content, or else of the text before it (N0)."""
    for start, end in _bracket_pairs(kinds, text):
        inside = {_STRONG[kind] for kind in kinds[start:end] if kind in _STRONG}
        if not inside:
            continue
        leading = next(_STRONG[kinds[at]] for at in range(start, -1, -1) if kinds[at] in _STRONG)
        for index in (start, end):
            kinds[index] = embedding if embedding in inside else leading
            while unicodedata.bidirectional(text[index + 1]) == "NSM":
                index += 1
                kinds[index] = kinds[index - 1]


def _bracket_pairs(kinds: list[str], text: str) -> list[tuple[int, int]]:
    """Returns the positions of matching brackets (BD16)."""
    pairs, closers, starts = [], list[str](), list[int]()
    for index, character in enumerate(text):
        if kinds[index] != "ON":
            continue
        if closer := _closer(character):
            if len(closers) == _MAX_BRACKETS:
                return []
            closers.insert(0, closer)
            starts.insert(0, index)
        elif character in closers:
            depth = closers.index(character)
            pairs.append((starts[depth], index))
            del closers[: depth + 1], starts[: depth + 1]
    return sorted(pairs)


@cache
def _closer(character: str) -> str:
    """Returns the bracket that closes this one, or "". Unicode puts it one or two places later."""
    if unicodedata.category(character) != "Ps" or not unicodedata.mirrored(character):
        return ""
    following = (chr(ord(character) + step) for step in (1, 2))
    return next((each for each in following if unicodedata.category(each) == "Pe"), "")


def _resolve_neutral(kinds: list[str], embedding: str) -> None:
    """Resolves neutral types in place (N1, N2)."""
    for start, end in _stretches(kinds, _NEUTRAL):
        left, right = _STRONG[kinds[start - 1]], _STRONG[kinds[end]]
        kinds[start:end] = [left if left == right else embedding] * (end - start)


def _stretches(kinds: list[str], wanted: frozenset[str]) -> list[tuple[int, int]]:
    """Returns the start and end of each run of the wanted types."""
    runs = groupby(range(len(kinds)), lambda index: kinds[index] in wanted)
    return [(run[0], run[-1] + 1) for run in (list(run) for found, run in runs if found)]
