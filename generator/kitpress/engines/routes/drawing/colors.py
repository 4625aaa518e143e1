"""Chooses the colours of cards, roles and players, and checks them for colour blindness."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple, cast

from kitpress.content import Game, Phrase, Scalar, origin, quoted, templates
from kitpress.engines.routes.model import Board
from kitpress.engines.routes.names import plain
from kitpress.engines.routes.network import ANY, Network
from kitpress.findings import Findings, Origin, did_you_mean
from kitpress.scene import Color
from kitpress.scene.color_blindness import confusion

GREY_SPACE = "#c4c1ba"
_PLAYERS = ("#1f4396", "#c2185b", "#00796b", "#b35c00", "#4a4a55", "#6a3fb5")
_SPARE_COLORS = ("#16a5a5", "#b5c928", "#8c1d4b", "#86c9f0", "#c9a66b", "#24407e", "#f2745f")
_SPARE_SYMBOLS = (
    "plus", "bolt", "crown", "sun", "flag", "key", "shield", "gem", "diamond", "hexagon", "paw",
    "gear", "eye", "fire", "lock", "cross",
)  # fmt: skip


class CardColor(NamedTuple):
    """One colour of wagon cards. `color` is as a layout would write it."""

    name: Phrase
    color: Scalar
    symbol: Scalar


@cache
def _usual() -> Mapping[str, Mapping[str, Scalar]]:
    usual = templates().yaml("engines/routes/colors.yaml", Origin(""), Findings())
    return cast("Mapping[str, Mapping[str, Scalar]]", usual)


def from_palette(game: Game, name: str, otherwise: str) -> str:
    """Returns the palette's own spelling of a name, or `otherwise` if it has no such colour.

    A theme's colours do not count: they are too dark and too alike to tell routes apart.
    """
    own = (key for key, value in game.palette.items() if not origin(value, game.at()).built_in)
    return next((key for key in own if plain(key) == name), otherwise)


def player_color(game: Game, seat: int) -> str:
    return from_palette(game, f"player{seat + 1}", _PLAYERS[seat % len(_PLAYERS)])


def role_color(index: int) -> str:
    return _PLAYERS[index % len(_PLAYERS)]


def card_colors(game: Game, network: Network, board: Board) -> dict[str, CardColor]:
    """Returns the colours of the wagon cards. By default, each has a different symbol."""
    at, usual = network.params.at("colors"), _usual()
    symbols = {color: usual[color]["symbol"] for color in network.colors if color in usual}
    for color, symbol in board.symbols.items():
        symbols[plain(color)] = Scalar(symbol.strip(), getattr(symbol, "at", board.at("symbols")))
    spare = (Scalar(symbol, at) for symbol in _SPARE_SYMBOLS if symbol not in symbols.values())
    found = {}
    for index, color in enumerate(network.colors):
        if color in usual:
            name, paint = usual[color]["name"], str(usual[color]["color"])
        else:
            name = Scalar(color.capitalize(), at)
            paint = color if Color.parse(color) else _SPARE_COLORS[index % len(_SPARE_COLORS)]
        symbol = symbols[color] if color in symbols else next(spare, Scalar("", at))
        found[color] = CardColor(
            Phrase(name, name.at, "label"),
            Scalar(from_palette(game, color, paint), at),
            Scalar("", symbol.at) if plain(symbol) in ("none", "no") else symbol,
        )
    return found


def rainbow(names: Collection[str]) -> list[str]:
    """Returns the colours of a locomotive card's stripes: not white or black, if possible."""
    return [name for name in names if name not in ("white", "black")] or list(names)


def check_symbols(
    card_colors: Mapping[str, CardColor],
    paints: Mapping[str, Color],
    board: Board,
    findings: Findings,
) -> None:
    """Reports colours that look alike to a colour-blind player and do not differ in symbol."""
    for color in board.symbols:
        if plain(color) not in card_colors:
            at = getattr(color, "at", board.at("symbols"))
            message = f"no wagon card is {quoted(color)}"
            findings.error("unknown-key", message, at, did_you_mean(color, card_colors))
    symbols = {ANY: Scalar("", board.at())} | {
        name: card_color.symbol for name, card_color in card_colors.items()
    }
    for first, second in combinations(paints, 2):
        if symbols[first] == symbols[second] and (
            sight := confusion(paints[first], paints[second])
        ):
            shared = "they have the same symbol" if symbols[second] else "neither has a symbol"
            message = f"{first or 'grey'} and {second} look alike with {sight}, and {shared}"
            at = board.at("symbols") if symbols[second].at.built_in else symbols[second].at
            hint = "give each its own icon in `board.symbols`, or make one much darker in `palette`"
            findings.warning("color-blind", message, at, hint)
