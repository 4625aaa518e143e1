"""Turns the messages that a game printed into the entries of its catalogue."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from kitpress.translate.catalogue import OWN, CatalogueEntry, Key, own_words
from kitpress.translate.translator import Message

PLACEHOLDER_FLAG = "icu-message-format"
"""Weblate checks it and Poedit keeps it. gettext's brace formats would refuse a plural."""
WHERE, ROOM = "Printed in: ", "Room: "

_ANY_KIT = ("/kit/", "/press/captions.py", "/press/print_order.py", "/press/tiling.py")
_WITH_A_COVER = ("/press/", "/rulebook/")
_MAX_PLACES = 5
_NUMBER = re.compile(r"\d+")


@dataclass
class _Usage:
    """Where one text is printed."""

    parts: dict[str, None] = field(default_factory=dict)
    places: dict[str, None] = field(default_factory=dict)
    rooms: dict[str, None] = field(default_factory=dict)
    has_placeholders: bool = False


def catalogue_entries(
    printed: Mapping[str, Iterable[Message]], *, cover: bool
) -> list[CatalogueEntry]:
    """Returns the game's words in the order of printing, and then kitpress's own.

    `printed` holds the messages of each part of the kit. Sheets are not drawn to list words, so
    kitpress's words on them are found by the source file that they are written in.
    """
    usages: dict[Key, _Usage] = {}
    for part, messages in printed.items():
        for key, at, room, has_placeholders in messages:
            usage = usages.setdefault(key, _Usage())
            usage.parts[part] = None
            usage.has_placeholders |= has_placeholders
            if room:
                usage.rooms[room] = None
            if not at.built_in and len(usage.places) < _MAX_PLACES:
                usage.places[f"{'_'.join(at.file.split())}:{at.line}"] = None
    sources = (*_ANY_KIT, *(_WITH_A_COVER if cover else ()))
    entries = {key: _entry(key, usage) for key, usage in usages.items()}
    for entry in own_words().entries:
        places = [place for place in entry.places if "/calibrat" not in place]
        if any(source in place for source in sources for place in places):
            entries.setdefault(entry.key, CatalogueEntry(*entry.key, flags=entry.flags))
    return sorted(entries.values(), key=lambda entry: entry.context == OWN)


def _entry(key: Key, usage: _Usage) -> CatalogueEntry:
    notes = [WHERE + " ".join(", ".join(usage.parts).split())]
    if usage.rooms:
        notes.append(ROOM + min(usage.rooms, key=lambda r: [*map(int, _NUMBER.findall(r))]))
    flags = [PLACEHOLDER_FLAG] if usage.has_placeholders else []
    return CatalogueEntry(*key, flags=flags, notes=notes, places=list(usage.places))
