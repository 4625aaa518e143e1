"""Updates a catalogue to match the game's current text, without losing any translation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from kitpress.translate.catalogue import Catalogue, CatalogueEntry, Key
from kitpress.translate.flags import FORMAT_FLAGS, format_flag

_MIN_SIMILARITY, _MIN_SIMILARITY_IN_PLACE = 0.6, 0.4
"""The similarity at which one source counts as a rewording of another: anywhere, or in place."""
_SHORTLIST = 8
_MAX_SOURCES_PER_TRIGRAM = 200
"""A trigram that occurs in more sources than this is ignored."""
_SHORT_TEXT = 40
_MAX_COMPARED = 1000
"""How many characters of a source are compared. The time grows with the square of this."""


def updated(old: Catalogue, wanted: list[CatalogueEntry], language: str, title: str) -> Catalogue:
    """Returns a catalogue with an entry for each of `wanted`, then unused ones as obsolete."""
    known = _by_key(old.entries)
    # A text that has gained links or pictures keeps the translation of its `previous` wording.
    found = [known.get(new.key) or known.get((new.context, new.previous or "")) for new in wanted]
    entries = {new.key: _with_old_translation(o, new) for o, new in zip(found, wanted, strict=True)}
    for entry in filter(None, found):
        known.pop(entry.key, None)
    blank = [entry for entry in entries.values() if not entry.translation]
    for entry, former in _rewordings(blank, [e for e in known.values() if e.translation]):
        del known[former.key]
        _reuse_translation(entry, former)
    for entry in entries.values():
        refresh_flag(entry)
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


def refresh_flag(entry: CatalogueEntry) -> None:
    """Gives an entry that has placeholders the format flag that suits its texts."""
    entry.flags = [
        format_flag(entry.source, entry.translation) if flag in FORMAT_FLAGS else flag
        for flag in entry.flags
    ]


def _by_key(entries: list[CatalogueEntry]) -> dict[Key, CatalogueEntry]:
    """Returns one entry for each key, as gettext requires. Other translations become comments."""
    known: dict[Key, CatalogueEntry] = {}
    for entry in sorted(entries, key=lambda entry: (not entry.translation, entry.obsolete)):
        if (first := known.setdefault(entry.key, entry)) is not entry:
            other = entry.translation not in ("", first.translation)
            earlier = f"Earlier: {entry.translation}".split("\n") if other else []
            known[entry.key] = replace(first, comments=[*first.comments, *entry.comments, *earlier])
    return known


def _with_old_translation(old: CatalogueEntry | None, new: CatalogueEntry) -> CatalogueEntry:
    """Returns the new entry with the translation and comments of the old one."""
    if old is None:
        return replace(new, previous=None)
    dropped = (*FORMAT_FLAGS, "" if old.fuzzy else "fuzzy")
    return replace(
        new,
        translation=old.translation,
        flags=[*(flag for flag in old.flags if flag not in dropped), *new.flags],
        comments=old.comments,
        previous=old.previous if old.fuzzy else None,
    )


def _reuse_translation(entry: CatalogueEntry, former: CatalogueEntry) -> None:
    """Gives a reworded entry its former translation, marked for review."""
    entry.translation, entry.comments = former.translation, [*former.comments, *entry.comments]
    entry.previous = former.previous if former.fuzzy and former.previous else former.source
    entry.flags = ["fuzzy", *entry.flags]
    if entry.previous == entry.source and entry.context == former.context:
        entry.confirm()  # The rewording was undone.


def _rewordings(
    blank: list[CatalogueEntry], unused: list[CatalogueEntry]
) -> Iterator[tuple[CatalogueEntry, CatalogueEntry]]:
    """Pairs new sources with the most similar old ones, each at most once."""
    index: dict[str, list[int]] = {}
    for number, former in enumerate(unused):
        for term in _search_terms(former):
            index.setdefault(term, []).append(number)
    pairs = []
    for place, entry in enumerate(blank if unused else ()):
        holders = (index.get(term, ()) for term in _search_terms(entry))
        shared = Counter(
            number for held in holders if len(held) <= _MAX_SOURCES_PER_TRIGRAM for number in held
        )
        best = shared.most_common(_SHORTLIST)
        shortlist = [number for number, count in best if 2 * count >= best[0][1]]
        for number in {*shortlist, *(n for at in entry.places for n in index.get(at, ())[:20])}:
            if similarity := _similarity(entry, unused[number]):
                pairs.append((-similarity, place, number))
    filled, taken = set(), set()
    for _, place, number in sorted(pairs):
        if place not in filled and number not in taken:
            filled.add(place)
            taken.add(number)
            yield blank[place], unused[number]


def _search_terms(entry: CatalogueEntry) -> list[str]:
    """Returns an entry's places and trigrams, which are used to find similar entries."""
    text = f" {entry.source[:_MAX_COMPARED].casefold()} "
    return list(dict.fromkeys([*entry.places, *(text[i : i + 3] for i in range(len(text) - 2))]))


def _similarity(entry: CatalogueEntry, former: CatalogueEntry) -> float:
    """Returns the similarity of two sources, or 0 if one cannot be a rewording of the other."""
    from rapidfuzz.distance import Indel

    if entry.context != former.context:
        # A renamed column changes the context of all its cells, and none of their words.
        return _MIN_SIMILARITY if entry.source == former.source else 0
    new, old = (each.source[:_MAX_COMPARED].casefold() for each in (entry, former))
    minimum = (
        _MIN_SIMILARITY if set(entry.places).isdisjoint(former.places) else _MIN_SIMILARITY_IN_PLACE
    )
    # Runs of one or two letters match by chance, so in a long text they do not count.
    shortest = 3 if min(len(new), len(old)) > _SHORT_TEXT else 1
    runs = (block.size for block in Indel.editops(new, old).as_matching_blocks())
    ratio = 2 * sum(size for size in runs if size >= shortest) / max(1, len(new) + len(old))
    return ratio if ratio >= minimum else 0
