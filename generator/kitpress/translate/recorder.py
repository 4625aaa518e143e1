"""Turns the messages that a game printed into the entries of its catalogue."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from kitpress.translate.catalogue import OWN, CatalogueEntry, Key, own_words
from kitpress.translate.flags import ICU_FLAG
from kitpress.translate.translator import Message

WHERE, ROOM = "Printed in: ", "Room: "

_ANY_KIT = ("/kit/", "/press/captions.py", "/press/print_order.py", "/press/tiling.py")
_WITH_A_COVER = ("/press/", "/rulebook/")
_IN_NO_SECTION = ("title", "tagline", "credit", "component", "heading", OWN)
_MAX_PLACES = 5
_NUMBER = re.compile(r"\d+")


@dataclass
class Usage:
    """Where one text is printed."""

    parts: dict[str, None] = field(default_factory=dict)
    places: dict[str, None] = field(default_factory=dict)
    rooms: dict[str, None] = field(default_factory=dict)
    has_placeholders: bool = False
    section: str = ""
    """The source of the heading that it first stands under, or the name of its first piece."""
    values: tuple[tuple[str, str], ...] = ()
    """What its placeholders first printed."""
    former: str = ""

    @property
    def where(self) -> str:
        return " ".join(", ".join(self.parts).split())

    @property
    def room(self) -> str:
        """The least room that it has anywhere."""
        return min(self.rooms, key=lambda room: [*map(int, _NUMBER.findall(room))], default="")


def find_usages(printed: Mapping[str, Iterable[Message]]) -> dict[Key, Usage]:
    """Returns each text's uses, in the order of printing, from the messages of each part."""
    usages: dict[Key, Usage] = {}
    for part, messages in printed.items():
        heading = ""
        for key, at, room, has_placeholders, kind, values, former in messages:
            if key not in usages:
                section = "" if kind in _IN_NO_SECTION else heading
                usages[key] = Usage(section=section, values=values, former=former)
            heading = key[1] if kind == "heading" else heading
            usage = usages[key]
            usage.parts[part] = None
            usage.has_placeholders |= has_placeholders
            if room:
                usage.rooms[room] = None
            if not at.built_in and len(usage.places) < _MAX_PLACES:
                usage.places[f"{'_'.join(at.file.split())}:{at.line}"] = None
    return usages


def catalogue_entries(usages: Mapping[Key, Usage], *, cover: bool) -> list[CatalogueEntry]:
    """Returns the game's words in the order of printing, and then kitpress's own.

    Sheets are not drawn to list words, so kitpress's words on them are found by the source file
    that they are written in.
    """
    sources = (*_ANY_KIT, *(_WITH_A_COVER if cover else ()))
    entries = {key: _entry(key, usage) for key, usage in usages.items()}
    for entry in own_words().entries:
        places = [place for place in entry.places if "/calibrat" not in place]
        if any(source in place for source in sources for place in places):
            entries.setdefault(entry.key, CatalogueEntry(*entry.key, flags=entry.flags))
    return sorted(entries.values(), key=lambda entry: entry.context == OWN)


def _entry(key: Key, usage: Usage) -> CatalogueEntry:
    notes = [WHERE + usage.where, *([ROOM + usage.room] if usage.room else [])]
    flags = [ICU_FLAG] if usage.has_placeholders else []  # `refresh_flag` may change it.
    former = usage.former or None
    return CatalogueEntry(
        *key, flags=flags, notes=notes, places=list(usage.places), previous=former
    )
