"""The value of `game` in an expression."""

from __future__ import annotations

from kitpress.content import Game, Phrase, origin
from kitpress.text import is_rtl


def about_game(game: Game, language: str) -> dict[str, object]:
    """Returns what an expression can read of a game that is printed in this language."""
    return {
        "title": Phrase(game.title, game.at("title"), "title"),
        "tagline": Phrase(game.tagline, game.at("tagline"), "tagline"),
        "credits": [Phrase(c, origin(c, game.at("credits")), "credit") for c in game.credits],
        "language": language,
        "rtl": is_rtl(language),
        "players": {"min": game.players.min, "max": game.players.max},
        **{key: getattr(game, key) for key in ("version", "age", "minutes")},
    }
