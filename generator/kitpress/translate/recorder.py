"""Lists a game's messages by noting each that is printed."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from kitpress.content import Game, Scalar
from kitpress.findings import Findings, Origin
from kitpress.translate.catalogue import OWN, Entry, Key, own_words
from kitpress.translate.translator import Translator, message_key

PLACEHOLDER_FLAG = "icu-message-format"
"""Weblate checks it and Poedit keeps it. gettext's brace formats would refuse a plural."""
WHERE, ROOM = "Printed in: ", "Room: "

_ANY_KIT = ("/kit/", "/press/binding.py", "/press/tiling.py")
_WITH_A_COVER = ("/press/", "/rulebook/")
_MAX_PLACES = 5
_NUMBER = re.compile(r"\d+")


@dataclass
class _Sighting:
    parts: dict[str, None] = field(default_factory=dict)
    places: dict[str, None] = field(default_factory=dict)
    rooms: dict[str, None] = field(default_factory=dict)
    has_placeholders: bool = False


class Recorder(Translator):
    """Passes the source language through. `part` names what is being drawn."""

    def __init__(self, game: Game, findings: Findings) -> None:
        super().__init__(game, game.language, Findings())
        self.findings, self.active, self.part = findings, True, ""
        self._seen: dict[Key, _Sighting] = {}

    def entries(self, *, cover: bool) -> list[Entry]:
        """The game's words in the order of printing, and then kitpress's own.

        Those of a build's sheets are not drawn here, so they are known by where they are written.
        """
        printers = (*_ANY_KIT, *(_WITH_A_COVER if cover else ()))
        entries = {key: _entry(key, sighting) for key, sighting in self._seen.items()}
        for entry in own_words().entries:
            places = [p for p in entry.places if "/calibrat" not in p]
            if any(printer in place for printer in printers for place in places):
                entries.setdefault(entry.key, Entry(*entry.key, flags=entry.flags))
        return sorted(entries.values(), key=lambda entry: entry.context == OWN)

    def _find(
        self, source: str, context: str, at: Origin, room: str, *, is_message: bool
    ) -> Scalar | None:
        seen = self._seen.setdefault(message_key(source, context, at), _Sighting())
        seen.parts[self.part] = None
        seen.has_placeholders |= is_message and "{" in source.replace("{{", "")
        if room:
            seen.rooms[room] = None
        if not at.built_in and len(seen.places) < _MAX_PLACES:
            seen.places[f"{'_'.join(at.file.split())}:{at.line}"] = None
        return None


def _entry(key: Key, sighting: _Sighting) -> Entry:
    notes = [WHERE + " ".join(", ".join(sighting.parts).split())]
    if sighting.rooms:
        notes.append(ROOM + min(sighting.rooms, key=lambda r: [*map(int, _NUMBER.findall(r))]))
    flags = [PLACEHOLDER_FLAG] if sighting.has_placeholders else []
    return Entry(*key, flags=flags, notes=notes, places=list(sighting.places))
