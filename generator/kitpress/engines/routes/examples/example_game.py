"""Sets up an example's starting position, and refuses one that no game could reach."""

from __future__ import annotations

from typing import Any

from kitpress.content import origin, quoted
from kitpress.engines.routes.examples.script import PathRef, PlacePair, Player, StartPosition
from kitpress.engines.routes.names import NameIndex, plain
from kitpress.engines.routes.network import Ends, Network, Path
from kitpress.engines.routes.play import FREE, MapRules, Match, PlayerView
from kitpress.engines.routes.play.cards import FACE_UP, ROW_LOCOMOTIVES
from kitpress.findings import Origin, Problem, did_you_mean


class NoShuffle:
    def shuffle(self, things: list[Any], /) -> None:
        """Does nothing, because an example gives the order of its cards."""


def example_error(message: str, hint: str, at: Origin) -> Problem:
    return Problem("example", message, hint, at)


class ExampleGame:
    """A match set up as an example describes. It finds cards and paths by their written names."""

    def __init__(self, network: Network, start: StartPosition, players: int) -> None:
        self.network = network
        self.match = Match(MapRules(network, players), NoShuffle())
        self.paths: dict[int, Path] = {}
        """The paths that the example has named, by index."""
        self._places = NameIndex(network.places, "place", "example")
        for view, player in zip(self.match.views, start.players, strict=False):
            self._set_up_player(view, player)
        self._lay_cards(start)
        if start.turn > players:
            hint = f"use 1 to {players}, or add to `players`"
            raise example_error(f"there is no player {start.turn}", hint, start.at("turn"))
        self.match.state.seat = start.turn - 1
        self.match.count_piles()

    def card(self, name: str, at: Origin) -> int:
        names = self.match.rules.card_names
        if plain(name) not in names:
            raise example_error(
                f"no wagon card is {quoted(name)}", did_you_mean(name, names), origin(name, at)
            )
        return names.index(plain(name))

    def cards(self, names: tuple[str, ...], at: Origin) -> tuple[int, ...]:
        return tuple(self.card(name, at) for name in names)

    def find_path(self, path_ref: PathRef) -> tuple[Path, tuple[int, ...]]:
        """Returns the path, and the named spaces counted in the path's own direction."""
        ends = self._ends(path_ref)
        name = self.network.between(ends)
        route = next((r for r in self.network.routes if set(r.ends) == set(ends)), None)
        if route is None:
            raise example_error(
                f"there is no route {name}", "name neighbouring places", path_ref.at()
            )
        if path_ref.path > len(route.paths):
            hint = f"use a number up to {len(route.paths)}"
            raise example_error(f"{name} has no path {path_ref.path}", hint, path_ref.at("path"))
        path = route.paths[path_ref.path - 1]
        if max(path_ref.spaces, default=0) > path.length:
            hint = f"use numbers up to {path.length}"
            raise example_error(
                f"{name} has no space {max(path_ref.spaces)}", hint, path_ref.at("spaces")
            )
        self.paths[path.index] = path
        return path, tuple(n - 1 if ends == path.ends else path.length - n for n in path_ref.spaces)

    def _ends(self, pair: PlacePair) -> Ends:
        find = self._places.find
        return find(pair.from_, pair.at("from")).index, find(pair.to, pair.at("to")).index

    def _set_up_player(self, view: PlayerView, player: Player) -> None:
        state = self.match.state
        for card in self._take_from_deck(player.hand, player.at("hand")):
            view.hand[card] += 1
        for path_ref in player.paths:
            self._occupy(view.seat, path_ref)
        for pair in player.tickets:
            self._give_ticket(view, pair)
        left = state.trains[view.seat]
        if (player.trains or 0) > left:
            placed, hint = self.network.params.trains - left, "give the player fewer"
            message = f"a player has {self.network.params.trains} trains, and {placed} are placed"
            raise example_error(message, hint, player.at("trains" if player.trains else "paths"))
        if player.trains is not None:
            state.trains[view.seat] = player.trains

    def _occupy(self, seat: int, path_ref: PathRef) -> None:
        state, (path, named) = self.match.state, self.find_path(path_ref)
        spaces = sorted(set(named)) or range(path.length)
        if named and not path.family:
            hint = "remove `spaces`"
            raise example_error(
                "only a family path is taken space by space", hint, path_ref.at("spaces")
            )
        if not state.open[seat][path.index]:
            raise example_error(state.why_closed(seat, path), "change the position", path_ref.at())
        if any(state.occupants[path.index][space] != FREE for space in spaces):
            raise example_error("the space is already taken", "change `spaces`", path_ref.at())
        state.place(seat, path, spaces)

    def _give_ticket(self, view: PlayerView, pair: PlacePair) -> None:
        ends = self._ends(pair)
        for pile in (self.match.ticket_deck, self.match.boxed):
            if ticket := next((t for t in pile if set(t.ends) == set(ends)), None):
                pile.remove(ticket)
                view.tickets.append(ticket)
                return
        hint = "name one of the game's `tickets` that no other player holds"
        raise example_error(f"there is no ticket {self.network.between(ends)}", hint, pair.at())

    def _take_from_deck(self, names: tuple[str, ...], at: Origin) -> tuple[int, ...]:
        cards, deck = self.cards(names, at), self.match.piles.deck
        for name, card in zip(names, cards, strict=True):
            if card not in deck:
                raise example_error(f"the game has too few {name} cards for this", "use fewer", at)
            deck.remove(card)
        return cards

    def _lay_cards(self, start: StartPosition) -> None:
        piles = self.match.piles
        row = self._take_from_deck(start.row, start.at("row"))
        top = self._take_from_deck(start.deck, start.at("deck"))
        if len(row) > FACE_UP or row.count(self.match.rules.locomotive) >= ROW_LOCOMOTIVES:
            hint = f"give up to {FACE_UP} cards, with fewer than {ROW_LOCOMOTIVES} locomotives"
            raise example_error("these cards cannot lie face up together", hint, start.at("row"))
        # Locomotives go to the bottom, so that no card that the example leaves open is one.
        piles.deck.reverse()
        piles.row.extend(row)
        piles.refill()
        piles.deck.extend(reversed(top))
