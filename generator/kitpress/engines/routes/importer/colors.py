"""Reads the colour of a route from its name, a translation of it, or a letter."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from kitpress.findings import UsageError
from kitpress.import_base.vocabulary import COLORS, simplified
from kitpress.scene import Color

GREY = "grey"

_BY_NAME = {name: color for color, names in COLORS.items() for name in names}


def color_named(text: str) -> str | None:
    name = simplified(text)
    if not name:
        return GREY
    return _BY_NAME.get(name) or (name if Color.parse(name) else None)


def color_key(written: Iterable[str], stated: Mapping[str, str]) -> dict[str, str | None]:
    """What each spelling means; None where that cannot be told."""
    spellings = sorted(set(written))
    letters = {spelling.casefold() for spelling in spellings}
    # Where U is blue, as on many cards, B is black.
    meant = {"b": "black"} if "u" in letters and "k" not in letters else {}
    for spelling, name in stated.items():
        if (color := color_named(name)) is None:
            raise UsageError(f'--color: "{name}" is not a colour; use a name such as red or grey')
        meant[spelling.casefold()] = color
    return {each: meant.get(each.casefold()) or color_named(each) for each in spellings}
