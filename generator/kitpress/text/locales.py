"""Answers questions about a language from CLDR's data: its script, parents, name and comma."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Literal

# Loading CLDR's tables takes longer than drawing a small deck, so these tags do without them.
_COMMON = {"en": "Latn", "de": "Latn", "es": "Latn", "fr": "Latn", "ja": "Jpan", "pseudo": "Latn"}
_COMMAS = {
    "Arab": "، ", "Ethi": "፣ ", "Hans": "、", "Hant": "、", "Jpan": "、", "Mymr": "၊ ", "Thaa": "، "
}  # fmt: skip


@cache
def script_of(language: str) -> str:
    """Returns the script that a BCP 47 tag names or implies: `Hant` for `zh-TW`."""
    if language in _COMMON:
        return _COMMON[language]
    base, script, rest = _subtags(language)
    if script:
        return script
    likely, alias = _table("likely_subtags"), _table("language_aliases").get(base, base)
    for tag in ("_".join([base, *rest[:1]]), base, alias, alias.partition("_")[0]):
        if tag in likely:
            return likely[tag].split("_")[1]
    return "Latn"


@cache
def parents(language: str) -> tuple[str, ...]:
    """Returns the languages that one inherits from, nearest first: `es-419` and `es` for `es-MX`.

    Nothing is inherited across scripts, so `zh-TW` has `zh-Hant` and never `zh`.
    """
    if language in _COMMON:
        return ()
    (base, _, rest), script = _subtags(language), script_of(language)
    is_usual = script == script_of(base)
    parts, found = [base, *([] if is_usual else [script]), *rest], []
    while parts:
        if parts == [base] and is_usual and rest:
            found.append(f"{base}-{script}")
        found.append("-".join(parts))
        parent = _table("parent_exceptions").get("_".join(parts))
        if parent == "root" or (not parent and parts == [base, script]):
            break
        parts = parent.split("_") if parent else parts[:-1]
    return tuple(tag for tag in found if tag != language)


def list_comma(language: str) -> str:
    """Returns what stands between the items of a list, with any space after it."""
    return _COMMAS.get(script_of(language), ", ")


def english_name(language: str) -> str:
    """Returns a language's name in English, or its tag if CLDR has none."""
    from babel import Locale

    english, (base, script, rest) = Locale("en"), _subtags(language)
    details = [english.scripts.get(script), *(english.territories.get(part) for part in rest)]
    name = english.languages.get(base)
    return ", ".join(filter(None, [name, *details])) if name else language


def _subtags(language: str) -> tuple[str, str, list[str]]:
    """Returns a tag's language, its script or else a blank, and its other parts."""
    base, *rest = language.replace("_", "-").split("-")
    script = rest.pop(0).title() if rest and len(rest[0]) == 4 and rest[0].isalpha() else ""
    return base.lower(), script, [part.upper() if len(part) == 2 else part for part in rest]


def _table(
    name: Literal["language_aliases", "likely_subtags", "parent_exceptions"],
) -> Mapping[str, str]:
    from babel.core import get_global

    return get_global(name)
