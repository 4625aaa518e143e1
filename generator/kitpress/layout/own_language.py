"""Lays a language's own fonts, styles, icons and pictures over the game's."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from kitpress.artwork.pdf_page import split_page
from kitpress.content import Game, MappingNode, Value, origin, quoted, read_language
from kitpress.content.game import LanguageKeys
from kitpress.content.themes import merge_styles
from kitpress.findings import Findings, Problem, did_you_mean
from kitpress.text.locales import parents


def in_language(game: Game, language: str, findings: Findings) -> tuple[Game, Mapping[str, str]]:
    """Returns the game as one language prints it, and the pictures that replace others there.

    A regional language has its parents' keys too.
    """
    by_tag: dict[str, LanguageKeys] = {}
    for tag, keys in game.languages.items():
        with findings.catching(origin(tag, keys.at())):
            by_tag[read_language(tag)] = keys
    pictures: dict[str, str] = {}
    for tag in (*reversed(parents(language)), language) if by_tag else ():
        if own := by_tag.get(tag):
            _check_names(game, own, findings)
            pictures |= _found_pictures(game, own, findings)
            game = replace(
                game,
                fonts={**game.fonts, **own.fonts},
                icons={**game.icons, **own.icons},
                styles=merge_styles(game.styles, own.styles),
            )
    return game, pictures


def _check_names(game: Game, own: LanguageKeys, findings: Findings) -> None:
    """Warns of a style or a font that replaces none of the game's, as nothing may use it."""
    known = {"styles": [*game.styles], "fonts": [*game.fonts, "body", "display"]}
    for key, names in known.items():
        for name in getattr(own, key):
            if name not in names and name not in _named_fonts(own):
                message = f"the game's `{key}` have no {quoted(name)} for this one to replace"
                hint = did_you_mean(name, names, f"add it under the game's own `{key}` too")
                findings.warning("ignored", message, origin(name, own.at(key)), hint)


def _named_fonts(own: LanguageKeys) -> list[Value | None]:
    return [style.get("font") for style in own.styles.values() if isinstance(style, MappingNode)]


def _found_pictures(game: Game, own: LanguageKeys, findings: Findings) -> dict[str, str]:
    """Returns the replacements whose two files are there, and reports the rest."""
    found = {}
    for old, new in own.pictures.items():
        try:
            for name in (old, new):
                game.folder.path(split_page(name)[0], origin(name, own.at("pictures")))
            found[old] = new
        except Problem as problem:
            findings.report(problem, own.at("pictures"))
    return found
