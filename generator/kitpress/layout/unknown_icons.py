"""Finds misspelt icons in markup, such as `:wod:`, and suggests icons for an unknown name."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator

from kitpress.findings import nearest
from kitpress.icons.emoji_icons import emoji_by_name
from kitpress.layout.assets import Assets

_WRITTEN = re.compile(r"(?<!\\):([\w-]{2,40}):")
_MIN_LIKENESS = 0.75
_MIN_EMOJI_LIKENESS = 0.85
"""Stricter, since among so many names most short words are close to one."""


def icon_hint(name: str, known: Collection[str]) -> str:
    """Returns what to write for a name that is no icon: a near spelling, or else the same thing."""
    from kitpress.icons.search import find_icons

    names = {each.casefold(): each for each in known}
    spelt = nearest(name.casefold(), names, _MIN_EMOJI_LIKENESS)
    spelt = spelt or nearest(name.casefold(), names.keys() - emoji_by_name(), _MIN_LIKENESS)
    if near := names[spelt] if spelt else next((m.name for m in find_icons(name, "en")), ""):
        return f'did you mean "{near}"? `kitpress icons WORD` finds others'
    return "find one with `kitpress icons WORD`, or add it under `icons`"


def misspelt_icons(
    markup: str, is_icon: Callable[[str], bool], assets: Assets
) -> Iterator[tuple[str, str]]:
    """Yields each `:name:` that is no icon but is close to a known one, with that one."""
    for match in _WRITTEN.finditer(markup):
        name, start, end = match[1], *match.span()
        # In `12:30:45` or `Type:Sword:Rare`, the colons only separate.
        separates = re.fullmatch(
            "[A-Za-z0-9]{2}", markup[start - 1 : start] + markup[end : end + 1]
        )
        if not (separates or name.isdigit() or is_icon(name)):
            names = {each.casefold(): each for each in assets.icon_files}
            if near := nearest(name.casefold(), names, _MIN_LIKENESS):
                yield name, names[near]
            elif near := nearest(name.casefold(), assets.icon_names, _MIN_EMOJI_LIKENESS):
                yield name, near
