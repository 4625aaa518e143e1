"""Lays an example's position out on the table, refusing one that no game could reach."""

from __future__ import annotations

from typing import Any

from kitpress.content import origin, quoted
from kitpress.engines.routes.examples.script import Pair, Player, Start, Stretch
from kitpress.engines.routes.names import Directory, plain
from kitpress.engines.routes.network import Ends, Network, Path
from kitpress.engines.routes.play import FREE, Match, Rules, View
from kitpress.engines.routes.play.cards import FACE_UP, ROW_LOCOMOTIVES
from kitpress.findings import Origin, Problem, did_you_mean


class NoChance:
    def shuffle(self, things: list[Any], /) -> None:
        """An example scripts its cards, so they stay in order."""


def wrong(message: str, hint: str, at: Origin) -> Problem:
    return Problem("example", message, hint, at)


class Stage:
    def __init__(self, network: Network, start: Start, players: int) -> None:
        self.network = network
        self.match = Match(Rules(network, players), NoChance())
        self.paths: dict[int, Path] = {}
        """Those that the example has named."""
        self._places = Directory(network.places, "place", "example")
        for view, player in zip(self.match.views, start.players, strict=False):
            self._seat(view, player)
        self._lay_cards(start)
        if start.turn > players:
            hint = f"use 1 to {players}, or add to `players`"
            raise wrong(f"there is no player {start.turn}", hint, start.at("turn"))
        self.match.table.seat = start.turn - 1
        self.match.count_piles()

    def card(self, name: str, at: Origin) -> int:
        names = self.match.rules.card_names
        if plain(name) not in names:
            raise wrong(
                f"no wagon card is {quoted(name)}", did_you_mean(name, names), origin(name, at)
            )
        return names.index(plain(name))

    def cards(self, names: tuple[str, ...], at: Origin) -> tuple[int, ...]:
        return tuple(self.card(name, at) for name in names)

    def stretch(self, stretch: Stretch) -> tuple[Path, tuple[int, ...]]:
        """A path, and the spaces named on it in the path's own direction."""
        ends = self._ends(stretch)
        name = self.network.between(ends)
        route = next((r for r in self.network.routes if set(r.ends) == set(ends)), None)
        if route is None:
            raise wrong(f"there is no route {name}", "name neighbouring places", stretch.at())
        if stretch.path > len(route.paths):
            hint = f"use a number up to {len(route.paths)}"
            raise wrong(f"{name} has no path {stretch.path}", hint, stretch.at("path"))
        path = route.paths[stretch.path - 1]
        if max(stretch.spaces, default=0) > path.length:
            hint = f"use numbers up to {path.length}"
            raise wrong(f"{name} has no space {max(stretch.spaces)}", hint, stretch.at("spaces"))
        self.paths[path.index] = path
        return path, tuple(n - 1 if ends == path.ends else path.length - n for n in stretch.spaces)

    def _ends(self, pair: Pair) -> Ends:
        find = self._places.find
        return find(pair.from_, pair.at("from")).index, find(pair.to, pair.at("to")).index

    def _seat(self, view: View, player: Player) -> None:
        table = self.match.table
        for card in self._out_of_deck(player.hand, player.at("hand")):
            view.hand[card] += 1
        for stretch in player.paths:
            self._occupy(view.seat, stretch)
        for pair in player.tickets:
            self._hand_ticket(view, pair)
        left = table.trains[view.seat]
        if (player.trains or 0) > left:
            placed, hint = self.network.params.trains - left, "give the player fewer"
            message = f"a player has {self.network.params.trains} trains, and {placed} are placed"
            raise wrong(message, hint, player.at("trains" if player.trains else "paths"))
        if player.trains is not None:
            table.trains[view.seat] = player.trains

    def _occupy(self, seat: int, stretch: Stretch) -> None:
        table, (path, named) = self.match.table, self.stretch(stretch)
        spaces = sorted(set(named)) or range(path.length)
        if named and not path.family:
            hint = "remove `spaces`"
            raise wrong("only a family path is taken space by space", hint, stretch.at("spaces"))
        if not table.open[seat][path.index]:
            raise wrong(table.why_closed(seat, path), "change the position", stretch.at())
        if any(table.occupants[path.index][space] != FREE for space in spaces):
            raise wrong("the space is already taken", "change `spaces`", stretch.at())
        table.place(seat, path, spaces)

    def _hand_ticket(self, view: View, pair: Pair) -> None:
        ends = self._ends(pair)
        for pile in (self.match.ticket_deck, self.match.boxed):
            if ticket := next((t for t in pile if set(t.ends) == set(ends)), None):
                pile.remove(ticket)
                view.tickets.append(ticket)
                return
        hint = "name one of the game's `tickets` that no other player holds"
        raise wrong(f"there is no ticket {self.network.between(ends)}", hint, pair.at())

    def _out_of_deck(self, names: tuple[str, ...], at: Origin) -> tuple[int, ...]:
        cards, deck = self.cards(names, at), self.match.piles.deck
        for name, card in zip(names, cards, strict=True):
            if card not in deck:
                raise wrong(f"the game has too few {name} cards for this", "use fewer", at)
            deck.remove(card)
        return cards

    def _lay_cards(self, start: Start) -> None:
        piles = self.match.piles
        row = self._out_of_deck(start.row, start.at("row"))
        top = self._out_of_deck(start.deck, start.at("deck"))
        if len(row) > FACE_UP or row.count(self.match.rules.locomotive) >= ROW_LOCOMOTIVES:
            hint = f"give up to {FACE_UP} cards, with fewer than {ROW_LOCOMOTIVES} locomotives"
            raise wrong("these cards cannot lie face up together", hint, start.at("row"))
        # Locomotives go to the bottom, so that no card that the example leaves open is one.
        piles.deck.reverse()
        piles.row.extend(row)
        piles.refill()
        piles.deck.extend(reversed(top))
