"""Chooses the icon of each card of a deck that has no picture of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitpress.icons.words import is_icon
from kitpress.import_base.sheets import Column
from kitpress.importer.design.choose_icon import (
    clearer,
    icon_for,
    icon_of_card,
    icon_of_rules,
    illustration_for,
)
from kitpress.importer.design.type_looks import is_jewel

if TYPE_CHECKING:
    from kitpress.importer.design.card_design import CardDesign

_Icons = tuple[Column | None, dict[str, str]]
_FEW_KNOWN = 1 / 3
"""Where a smaller share of the names find an icon, they are taken for proper names."""


def card_icons(design: CardDesign) -> _Icons:
    """Returns the column that chooses a card's icon, and the icon for each of its values.

    With no icons by value, the column's cells are the icons' names.
    """
    deck = design.deck
    stated = deck.icons or (None if deck.pictures else deck.roles.get("picture"))
    if stated and stated.values and all(map(is_icon, stated.values)):
        return stated, {}
    if design.is_sentence:
        return None, {}  # One word says too little of a sentence.
    if (key := design.title or stated) is None:
        return _by_text(design)
    icons = _by_name(design, key, stated)
    return (key, icons) if icons else _by_type(design)


def _by_name(design: CardDesign, names: Column, stated: Column | None) -> dict[str, str]:
    deck = design.deck
    picture, paths = deck.roles.get("picture"), deck.pictures.paths if deck.pictures else {}
    rows: dict[str, list[int]] = {}
    for row, name in enumerate(names.cells):
        if name and not (picture and picture.cells[row] in paths):
            rows.setdefault(name, []).append(row)
    icons = {
        name: icon_of_card(name, _cell(design.type, row), _cell(stated, row), design.language)
        for name, (row, *_) in rows.items()
    }
    if len(icons) > 8 and sum(map(bool, icons.values())) < _FEW_KNOWN * len(icons):
        icons = dict.fromkeys(icons, "")  # A cat called Noodle is no bowl of them.
    for name, own in rows.items():
        # Cards of one name share an icon, so the rest of their words must agree.
        icon, *more = {icons[name] or _icon_of_other_words(design, row) for row in own}
        icons[name] = "" if more else clearer(icon)
    return {name: icon for name, icon in icons.items() if icon}


def _cell(column: Column | None, row: int) -> str:
    return column.cells[row] if column else ""


def _icon_of_other_words(design: CardDesign, row: int) -> str:
    """Returns an icon from a card's short subtitle, or else from its rules."""
    subtitle = _cell(design.subtitle, row)
    icon = icon_for(subtitle, design.language) if len(subtitle.split()) < 3 else ""
    return icon or icon_of_rules(" . ".join(column.cells[row] for column in design.texts))


def _by_text(design: CardDesign) -> _Icons:
    """Returns an icon for each short text, where cards have a cost but no names."""
    text = design.text if design.cost and not design.deck.pictures else None
    found = {cell: icon_of_rules(cell) for cell in text.values if len(cell) < 80} if text else {}
    icons = {cell: icon for cell, icon in found.items() if icon}
    return (text if icons else None), icons


def _by_type(design: CardDesign) -> _Icons:
    """Returns the icon of each type that shares one, and so cannot have it as its symbol."""
    found = {
        name: "gem" if is_jewel(name) else illustration_for(name, design.language)
        for name in design.types
    }
    wishes = [icon for icon in found.values() if icon]
    shared = {name: clearer(icon) for name, icon in found.items() if wishes.count(icon) > 1}
    return (design.type, shared) if shared and not design.deck.pictures else (None, {})
