"""The public state of a game: its rules, the board, the face-up cards and the turn."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from kitpress.engines.routes.network import ANY, LOCOMOTIVE, Network, Path

STARTING_HAND = 4
LAST_TRAINS = 2
"""A player who ends a turn with no more than this begins the last round."""
TUNNEL_CARDS = 3
MIN_PLAYERS, MAX_PLAYERS = 2, 5

FREE = -1
"""The occupant of an empty space."""
GREY = -1
"""The colour of a space that takes any card."""


class Phase(Enum):
    """Each value ends the sentence "the player must now ..."."""

    TURN = "take cards, claim a path or take tickets"
    SECOND_CARD = "take a second card"
    TICKETS = "choose which tickets to keep"
    TUNNEL = "pay for the tunnel or withdraw"
    OVER = "stop: the game is over"


class MapRules:
    """Values that follow from a map and a number of players, computed once for many games."""

    def __init__(self, network: Network, players: int) -> None:
        self.network, self.params, self.players = network, network.params, players
        self.card_names = (*network.colors, LOCOMOTIVE)
        self.locomotive = len(network.colors)
        cards = {ANY: GREY} | {color: card for card, color in enumerate(network.colors)}
        self.colors = [tuple(cards[color] for color in path.colors) for path in network.paths]
        """For each path, the card that each space asks for."""
        self.family_spaces = 2 if players == 2 else 1
        """How many spaces of a family path one claim may take."""
        self.doubles_open = players >= self.params.doubles_from
        self._scores = self.params.score_by_length

    def wagon_cards(self) -> list[int]:
        colored = [*range(self.locomotive)] * self.params.cards_per_color
        return colored + [self.locomotive] * self.params.locomotives

    def points(self, path: Path, spaces: int) -> int:
        """Returns the score for claiming this many spaces of the path."""
        return spaces if path.family else self._scores.get(spaces, 0)

    def name(self, cards: Iterable[int]) -> str:
        return ", ".join(self.card_names[card] for card in cards) or "nothing"


class Tunnel(NamedTuple):
    """A claim that waits for its player to pay more, or withdraw."""

    path: Path
    paid: tuple[int, ...]
    extra: int

    @property
    def card(self) -> int:
        """Returns the colour that was played, or the locomotive if only those were."""
        return min(self.paid)


class GameState:
    """The part of a game that all players see. Lists are by seat, unless noted."""

    def __init__(self, rules: MapRules) -> None:
        paths, seats = rules.network.paths, range(rules.players)
        self.rules = rules
        self.occupants = [[FREE] * path.length for path in paths]
        """By path, then by space."""
        self.open = [[True] * len(paths) for _ in seats]
        """Whether the player may still put a train on each path."""
        self.claimed: list[Path] = []
        """The path of each claim so far."""
        self.trains = [rules.params.trains for _ in seats]
        self.scores = [0 for _ in seats]
        self.turns = [0 for _ in seats]
        self.row: list[int] = []
        self.turned: tuple[int, ...] = ()
        """The cards turned for the latest tunnel."""
        self.tunnel: Tunnel | None = None
        self.cards_left = 0
        """In the deck and the discards."""
        self.tickets_left = 0
        self.seat = 0
        self.phase = Phase.TURN
        self.must_keep = 0
        self.last_turns: int | None = None
        """Once the last round has begun, how many turns remain."""

    def place(self, seat: int, path: Path, spaces: Iterable[int]) -> None:
        """Puts trains on a path, scores them, and closes the paths that are no longer available."""
        occupants, placed = self.occupants[path.index], 0
        for space in spaces:
            occupants[space] = seat
            placed += 1
        self.trains[seat] -= placed
        self.scores[seat] += self.rules.points(path, placed)
        self.claimed.append(path)
        siblings = self.rules.network.routes[path.route].paths
        closes = len(siblings) == 2 and not self.rules.doubles_open
        for player, open_ in enumerate(self.open):
            if FREE not in occupants:
                open_[path.index] = False
            if closes or player == seat:
                for sibling in siblings:
                    if sibling is not path:
                        open_[sibling.index] = False

    def why_closed(self, seat: int, path: Path) -> str:
        if FREE not in self.occupants[path.index]:
            return "the path is already taken"
        siblings = self.rules.network.routes[path.route].paths
        if any(seat in self.occupants[other.index] for other in siblings if other is not path):
            return "a player never takes two paths of the same route"
        return f"with {self.rules.players} players, one path of a double route closes the other"

    def serves(self, seat: int, path: Path) -> bool:
        """Returns whether the path is full and this player has a train on it."""
        occupants = self.occupants[path.index]
        return seat in occupants and FREE not in occupants

    def paths_serving(self, seat: int) -> list[Path]:
        claimed = {path.index: path for path in self.claimed}
        return [path for path in claimed.values() if self.serves(seat, path)]
