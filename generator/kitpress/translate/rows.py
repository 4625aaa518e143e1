"""`TranslationRow`: one text with all that its translator needs, for a sheet or for the editor."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from kitpress.content import Game
from kitpress.content.scalars import shortened
from kitpress.findings import Findings, Origin
from kitpress.translate.catalogue import OWN, Catalogue, CatalogueEntry, Key
from kitpress.translate.lookup import Lookup, Use, is_english
from kitpress.translate.recorder import Usage
from kitpress.translate.translator import has_words

_MAX_VALUE = 60
_EXAMPLES = {
    "minutes": "45", "names": "Dice, Tokens", "number": "3", "option": "--with dice",
    "pages": "3–5, 8", "paper": "A4", "sheet": "Cards", "sheets": "12", "version": "1.0",
}  # fmt: skip
"""Typical values for kitpress's own words on sheets, which are not drawn to list them."""


class TranslationRow(NamedTuple):
    """One text. `where`, `section` and `values` are in the `--via` language, if there is one."""

    entry: CatalogueEntry
    """Its `context`, `source`, `translation`, `fuzzy`, `previous` and `comments`."""
    reference: str
    """The text in the `--via` language. Blank if there is none."""
    inherited: str
    """What a regional language prints if its own translation is blank."""
    where: str
    """The parts of the kit that print it."""
    section: str
    """The heading that it stands under, or the name of the first piece that prints it."""
    room: str
    values: tuple[tuple[str, str], ...]
    """Each placeholder, and what it becomes."""

    @property
    def values_text(self) -> str:
        return "\n".join(f"{{{name}}} = {value}" for name, value in self.values)


class RowMaker:
    """Makes the rows of one catalogue. Faults of the catalogues behind it go to `findings`."""

    def __init__(
        self,
        game: Game,
        language: str,
        catalogue: Catalogue,
        usages: Mapping[Key, Usage],
        findings: Findings,
    ) -> None:
        self._usages = usages
        lookup = Lookup(game, language, findings, own=catalogue)
        self._fallbacks, self._via = lookup.fallbacks, lookup.via
        self.via = lookup.fallbacks.via if lookup.via else ""
        self.parents = [layer.language for layer in lookup.fallbacks.layers[1:]]
        if lookup.fallbacks.inherits_source and game.language not in self.parents:
            self.parents.append(game.language)
        self._keys = {key[1]: key for key in reversed(list(usages))}

    def row(self, entry: CatalogueEntry) -> TranslationRow:
        usage = self._usages.get(entry.key) or Usage()
        values = tuple((name, self._readable(text)) for name, text in usage.values)
        if entry.context == OWN and not values:
            named = dict.fromkeys(re.findall(r"\{(\w+)[,}]", entry.source))
            values = tuple((name, f"e.g. {_EXAMPLES[name]}") for name in named if name in _EXAMPLES)
        return TranslationRow(
            entry=entry,
            reference=self._reference(entry.key),
            inherited=self.inherited(entry.key),
            where=usage.where,
            section=self._readable(usage.section),
            room=usage.room,
            values=values,
        )

    def notes(self, entry: CatalogueEntry) -> list[str]:
        """Returns an entry's notes for a PO editor: other languages, its place, and its values."""
        row = self.row(entry)
        others = {next(iter(self.parents), ""): row.inherited, self.via: row.reference}
        notes = [f"{tag}: {text}" for tag, text in others.items() if text not in ("", entry.source)]
        notes += [*entry.notes, *([f"Under: {row.section}"] if row.section else [])]
        return [line for note in (*notes, row.values_text) for line in note.splitlines()]

    def inherited(self, key: Key) -> str:
        for _, entries in self._fallbacks.layers[1:]:
            if (entry := entries.get(key)) and entry.done:
                return entry.translation
        return key[1] if self._fallbacks.inherits_source and key[0] != OWN else ""

    def _reference(self, key: Key) -> str:
        if self._via is None:
            return ""
        if found := self._via.find(key, Origin(""), Findings(), Use(is_message=False)):
            return found.entry.translation
        is_source = is_english(self.via) if key[0] == OWN else self._via.fallbacks.inherits_source
        return key[1] if is_source else ""

    def _readable(self, text: str) -> str:
        """Returns a name or a heading in the `--via` language, on one short line."""
        if has_words(text) and (key := self._keys.get(text.strip())):
            text = CatalogueEntry(*key, self._reference(key)).words or text
        return shortened(text, _MAX_VALUE)
