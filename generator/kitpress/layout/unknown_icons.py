"""Finds misspelt icons in markup, such as `:wod:`, which would print as typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator

from kitpress.findings import nearest

_WRITTEN = re.compile(r"(?<!\\):([\w-]{2,40}):")
_MIN_LIKENESS = 0.75


def misspelt_icons(
    markup: str, is_icon: Callable[[str], bool], known: Collection[str]
) -> Iterator[tuple[str, str]]:
    """Yields each `:name:` that is no icon but is close to a `known` one, with that one."""
    for match in _WRITTEN.finditer(markup):
        name, start, end = match[1], *match.span()
        # In `12:30:45` or `Type:Sword:Rare`, the colons only separate.
        separates = re.fullmatch(
            "[A-Za-z0-9]{2}", markup[start - 1 : start] + markup[end : end + 1]
        )
        if not (separates or name.isdigit() or is_icon(name)):
            names = {each.casefold(): each for each in known}
            if near := nearest(name.casefold(), names, _MIN_LIKENESS):
                yield name, names[near]
