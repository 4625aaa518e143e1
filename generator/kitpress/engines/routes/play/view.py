"""One player's view of a game: their own cards, the public state, and their legal moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from kitpress.engines.routes.network import Path, Role, Ticket
from kitpress.engines.routes.play.moves import (
    BLIND,
    Claim,
    DrawTickets,
    IllegalMove,
    Keep,
    Move,
    Pass,
    PayExtra,
    Take,
    Withdraw,
)
from kitpress.engines.routes.play.state import FREE, GREY, GameState, Phase


class PlayerView:
    """What one player may know. It has no reference to a deck or to another player's hand."""

    def __init__(self, state: GameState, seat: int) -> None:
        self.state, self.rules, self.seat = state, state.rules, seat
        self.hand = [0] * len(self.rules.card_names)
        """How many of each card."""
        self.role: Role | None = None
        self.tickets: list[Ticket] = []
        self.offer: list[Ticket] = []
        """Tickets drawn or dealt, and not yet kept."""

    def legal_moves(self) -> list[Move]:
        state = self.state
        if state.phase is Phase.OVER or state.seat != self.seat:
            return []
        if state.phase is Phase.TICKETS:
            return [*self.keeps()]
        if state.phase is Phase.TUNNEL:
            return [*self.extras(), Withdraw()]
        if state.phase is Phase.SECOND_CARD:
            return [*self.takes()]
        claims = [claim for path in self.rules.network.paths for claim in self.claims(path)]
        tickets = [DrawTickets()] if state.tickets_left else []
        return [*self.takes(), *claims, *tickets] or [Pass()]

    def takes(self) -> list[Take]:
        state = self.state
        barred = self.rules.locomotive if state.phase is Phase.SECOND_CARD else None
        face_up = [Take(card) for card in sorted(set(state.row)) if card != barred]
        return [Take(BLIND), *face_up] if state.cards_left else face_up

    def keeps(self) -> Iterator[Keep]:
        offered = [ticket.index for ticket in self.offer]
        for count in range(self.state.must_keep, len(offered) + 1):
            yield from map(Keep, combinations(offered, count))

    def extras(self) -> Iterator[PayExtra]:
        if tunnel := self.state.tunnel:
            yield from map(PayExtra, self._payments(tunnel.card, tunnel.extra, 0))

    def claims(self, path: Path) -> Iterator[Claim]:
        """Yields every way to claim a path; for each colour, with the fewest locomotives first."""
        if not self.state.open[self.seat][path.index]:
            return
        if path.family:
            yield from self._family_claims(path)
        elif path.length <= self.state.trains[self.seat]:
            color = self.rules.colors[path.index][0]
            for cards in self._payments(color, path.length, path.locomotives):
                yield Claim(path.index, cards)

    def _payments(self, color: int, count: int, locomotives: int) -> Iterator[tuple[int, ...]]:
        hand, wild = self.hand, self.rules.locomotive
        fewest = max(1, count - hand[wild])
        for card in range(wild) if color == GREY else () if color == wild else (color,):
            for plain in range(min(hand[card], count - locomotives), fewest - 1, -1):
                yield (card,) * plain + (wild,) * (count - plain)
        if hand[wild] >= count:
            yield (wild,) * count

    def _family_claims(self, path: Path) -> Iterator[Claim]:
        colors = self.rules.colors[path.index]
        free = [space for space, who in enumerate(self.state.occupants[path.index]) if who == FREE]
        for count in range(1, min(self.rules.family_spaces, self.state.trains[self.seat]) + 1):
            for spaces in combinations(free, count):
                choices = ([card for (card,) in self._payments(colors[s], 1, 0)] for s in spaces)
                for cards in product(*choices):
                    if all(cards.count(card) <= self.hand[card] for card in cards):
                        yield Claim(path.index, cards, spaces)

    def check_claim(self, claim: Claim) -> None:
        if not 0 <= claim.path < len(self.rules.network.paths):
            raise IllegalMove("there is no such path")
        path = self.rules.network.paths[claim.path]
        if not self.state.open[self.seat][path.index]:
            raise IllegalMove(self.state.why_closed(self.seat, path))
        self.check_held(claim.cards)
        if path.family:
            self._check_family_claim(path, claim)
        else:
            self._check_whole_claim(path, claim)
        if len(claim.cards) > (trains := self.state.trains[self.seat]):
            raise IllegalMove(f"it takes {len(claim.cards)} trains, and the player has {trains}")

    def check_held(self, cards: Sequence[int]) -> None:
        for card, count in Counter(cards).items():
            if not 0 <= card < len(self.hand):
                raise IllegalMove("there is no such card")
            if count > self.hand[card]:
                name = self.rules.card_names[card]
                raise IllegalMove(f"the player holds {self.hand[card]} {name}, not {count}")

    def _check_whole_claim(self, path: Path, claim: Claim) -> None:
        wild, color = self.rules.locomotive, self.rules.colors[path.index][0]
        if claim.spaces:
            raise IllegalMove("only a family path is taken space by space")
        if len(claim.cards) != path.length:
            raise IllegalMove(f"the path costs {path.length}, not {len(claim.cards)}")
        played = set(claim.cards) - {wild}
        if color != GREY and played - {color}:
            raise IllegalMove(f"the path takes {self.rules.card_names[color]} cards or locomotives")
        if len(played) > 1:
            raise IllegalMove("a grey path takes cards of one colour")
        if claim.cards.count(wild) < path.locomotives:
            raise IllegalMove(f"locomotives must pay for {path.locomotives} of the ferry's spaces")

    def _check_family_claim(self, path: Path, claim: Claim) -> None:
        rules, spaces = self.rules, claim.spaces
        if not 1 <= len(spaces) <= rules.family_spaces:
            allowed = "one space" if rules.family_spaces == 1 else "one or two spaces"
            raise IllegalMove(f"with {rules.players} players, a family claim takes {allowed}")
        if len(set(spaces)) < len(spaces) or not all(0 <= s < path.length for s in spaces):
            raise IllegalMove("the path has no such spaces")
        if any(self.state.occupants[path.index][space] != FREE for space in spaces):
            raise IllegalMove("the space is already taken")
        asked = [rules.colors[path.index][space] for space in spaces]
        if len(claim.cards) != len(spaces) or not any(
            all(a in (GREY, c) or c == rules.locomotive for a, c in zip(asked, cards, strict=True))
            for cards in permutations(claim.cards)
        ):
            raise IllegalMove("each space takes one card of its own colour, or a locomotive")
