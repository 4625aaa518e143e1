"""Reads a game's glossary: each term in the kit's language, with its style and icon."""

from __future__ import annotations

from collections.abc import Callable, Collection

from kitpress.content import Game, Phrase, limits, quoted
from kitpress.content.game import GlossaryTerm
from kitpress.findings import Findings, did_you_mean
from kitpress.layout.unknown_icons import icon_hint
from kitpress.text import SpanStyle
from kitpress.text.style import NO_STYLE
from kitpress.text.terms import Term, TermFinder
from kitpress.translate import Translator
from kitpress.translate.proofreading import TERM


def term_phrase(entry: GlossaryTerm) -> Phrase:
    """Returns a term as the translator sees it. It has one translation, wherever it is used."""
    return Phrase(entry.term, entry.at("term"), TERM)


def read_glossary(
    game: Game,
    translator: Translator,
    find_style: Callable[[str], SpanStyle | None],
    is_icon: Callable[[str], bool],
    icons: Collection[str],
) -> TermFinder:
    """Returns the finder of the terms that have a style or an icon. Faulty ones are reported."""
    findings, terms = translator.findings, []
    for entry in _usable(game, findings):
        words = translator.phrase(term_phrase(entry))[: limits.TERM_LENGTH]
        style, icon = find_style(entry.style) if entry.style else None, entry.icon.strip(":")
        if entry.style and style is None:
            hint = did_you_mean(entry.style, game.styles, "define its keys under `styles`")
            message = f"there is no style named {quoted(entry.style)}"
            findings.error("bad-value", message, entry.at("style"), hint)
        if icon and not is_icon(icon):
            hint = icon_hint(icon, icons)
            message = f"there is no icon named {quoted(icon)}"
            findings.error("bad-value", message, entry.at("icon"), hint)
        elif style or icon:
            forms = (form[: limits.TERM_LENGTH] for form in translator.forms(words).values())
            terms += [Term(each, style or NO_STYLE, icon) for each in (words, *forms)]
    return TermFinder(terms)


def _usable(game: Game, findings: Findings) -> list[GlossaryTerm]:
    """Returns the entries that are within the limits and do not repeat a term."""
    if len(game.glossary) > limits.TERMS:
        message = f"a glossary has more than {limits.TERMS:,} terms"
        findings.error("limit", message, game.at("glossary"), "keep those that the game prints")
        return []
    entries: dict[str, GlossaryTerm] = {}
    for entry in game.glossary:
        if len(entry.term) > limits.TERM_LENGTH:
            message = f"a term has more than {limits.TERM_LENGTH} characters"
            findings.error("limit", message, entry.at("term"), "put its meaning under `text`")
        elif entries.setdefault(" ".join(entry.term.split()), entry) is not entry:
            message = f"the glossary already has {quoted(entry.term)}"
            findings.error("duplicate-key", message, entry.at("term"), "remove or rename one")
    return list(entries.values())
