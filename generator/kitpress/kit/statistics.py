"""Gathers what a game's decks hold, for `kitpress stats` and the editor."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from kitpress.checks.deck import Deck
from kitpress.checks.stats import MAX_HAND, Finder, Record, deck_stats
from kitpress.content import fold, limits
from kitpress.kit.document import compile
from kitpress.kit.project import Project
from kitpress.press import PrintOptions
from kitpress.text import parse_markup
from kitpress.text.terms import Term, TermFinder

DEFAULT_HAND = 5


def game_stats(project: Project, hand: int | None = None) -> Record:
    """Returns the figures of every deck, as plain data. It draws nothing.

    With no `hand`, a deck's is the `draw` of its first check, or else 5. Bad counts go to the
    project's findings.
    """
    game, finders, decks = project.game, _finders(project), []
    draws = {fold(check.deck): check.draw for check in reversed(game.checks) if check.deck}
    for deck, title in _decks(project):
        size = min(hand or draws.get(fold(deck.name), DEFAULT_HAND), MAX_HAND)
        if any(deck.copies):
            decks.append(deck_stats(deck, title, size, finders))
        project.findings.merge(deck.count_faults)
    return {"title": str(game.title), "pieces": project.facts["pieces"], "decks": decks}


def _decks(project: Project) -> Iterator[tuple[Deck, str]]:
    """Yields each component that has rows, after each table that several are picked from."""
    components = {n: c for n, c in project.components.items() if c.rows and not (c.fold or c.board)}
    drawn = {fold(check.deck) for check in project.game.checks}
    for name, table in project.game.tables.items():
        parts = [len(c.rows.rows) for c in components.values() if c.rows and c.rows.at == table.at]
        if (len(parts) > 1 or fold(name) in drawn) and len(table.rows) not in parts:
            yield Deck(str(name), table), _title(name)
    for name, component in components.items():
        assert component.rows is not None
        yield Deck(name, component.rows, component), str(component.title or _title(name))


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _finders(project: Project) -> dict[str, Finder]:
    context = compile(project, project.game.language, PrintOptions()).context
    is_icon = cache(lambda name: context.icon(name) is not None)
    terms = TermFinder(Term(str(entry.term)) for entry in project.game.glossary[: limits.TERMS])

    def icons(text: str) -> list[str]:
        spans = parse_markup(text, is_icon) if ":" in text or "{" in text else ()
        return [str(span.icon) for span in spans if span.icon]

    return {"icons": icons, "terms": lambda text: [term.words for *_, term in terms.find(text)]}
