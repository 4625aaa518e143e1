"""Brings a catalogue up to date with its source, and loses no translation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from kitpress.translate.catalogue import Catalogue, Entry, Key
from kitpress.translate.recorder import PLACEHOLDER_FLAG

_ALIKE, _ALIKE_IN_PLACE = 0.6, 0.4
"""How alike two sources must be for one to be a rewording: anywhere, and on the same line."""
_SHORTLIST = 8
_COMMON = 200
"""Three letters that occur in more sources than this tell nothing."""
_COMPARED = 1000
"""Characters. Comparing takes a time that grows with their square."""


def updated(old: Catalogue, wanted: list[Entry], language: str, title: str) -> Catalogue:
    """An entry for each of `wanted`; after them, as obsolete, the translations left over."""
    known = _by_key(old.entries)
    entries = {new.key: _carried(known.pop(new.key, None), new) for new in wanted}
    blank = [entry for entry in entries.values() if not entry.translation]
    for entry, former in _rewordings(blank, [e for e in known.values() if e.translation]):
        del known[former.key]
        _adopt(entry, former)
    left = [
        replace(entry, obsolete=True, notes=[], places=[])
        for entry in known.values()
        if entry.translation or entry.comments
    ]
    headers = {
        "Project-Id-Version": " ".join(title.split()),
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        **old.headers,
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    return Catalogue(headers, old.comments, [*entries.values(), *left])


def _by_key(entries: list[Entry]) -> dict[Key, Entry]:
    """gettext allows a key once, obsolete or not: a second translation is kept as a comment."""
    known: dict[Key, Entry] = {}
    for entry in sorted(entries, key=lambda entry: (not entry.translation, entry.obsolete)):
        if (first := known.setdefault(entry.key, entry)) is not entry:
            other = entry.translation not in ("", first.translation)
            earlier = f"Earlier: {entry.translation}".split("\n") if other else []
            known[entry.key] = replace(first, comments=[*first.comments, *entry.comments, *earlier])
    return known


def _carried(old: Entry | None, new: Entry) -> Entry:
    if old is None:
        return replace(new)
    dropped = (PLACEHOLDER_FLAG, "" if old.fuzzy else "fuzzy")
    return replace(
        new,
        translation=old.translation,
        flags=[*(flag for flag in old.flags if flag not in dropped), *new.flags],
        comments=old.comments,
        previous=old.previous if old.fuzzy else None,
    )


def _adopt(entry: Entry, former: Entry) -> None:
    entry.translation, entry.comments = former.translation, [*former.comments, *entry.comments]
    entry.previous = former.previous if former.fuzzy and former.previous else former.source
    entry.flags = ["fuzzy", *entry.flags]
    if entry.previous == entry.source and entry.context == former.context:
        entry.confirm()  # The rewording was undone.


def _rewordings(blank: list[Entry], unused: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Pairs new sources with the old ones that they are most like, each at most once."""
    index: dict[str, list[int]] = {}
    for number, former in enumerate(unused):
        for clue in _clues(former):
            index.setdefault(clue, []).append(number)
    pairs = []
    for place, entry in enumerate(blank if unused else ()):
        holders = (index.get(clue, ()) for clue in _clues(entry))
        shared = Counter(number for held in holders if len(held) <= _COMMON for number in held)
        best = shared.most_common(_SHORTLIST)
        shortlist = [number for number, count in best if 2 * count >= best[0][1]]
        for number in {*shortlist, *(n for at in entry.places for n in index.get(at, ())[:20])}:
            if likeness := _likeness(entry, unused[number]):
                pairs.append((-likeness, place, number))
    filled, taken = set(), set()
    for _, place, number in sorted(pairs):
        if place not in filled and number not in taken:
            filled.add(place)
            taken.add(number)
            yield blank[place], unused[number]


def _clues(entry: Entry) -> list[str]:
    text = f" {entry.source[:_COMPARED].casefold()} "
    return list(dict.fromkeys([*entry.places, *(text[i : i + 3] for i in range(len(text) - 2))]))


def _likeness(entry: Entry, former: Entry) -> float:
    """0 unless one could be a rewording of the other."""
    if entry.context != former.context:
        # A renamed column changes the context of all its cells, and none of their words.
        return _ALIKE if entry.source == former.source else 0
    new, old = (each.source[:_COMPARED].casefold() for each in (entry, former))
    matcher = SequenceMatcher(None, new, old, autojunk=False)
    least = _ALIKE if set(entry.places).isdisjoint(former.places) else _ALIKE_IN_PLACE
    return ratio if matcher.quick_ratio() >= least and (ratio := matcher.ratio()) >= least else 0
