"""Plays one game by the rules, from the deal to the last turn."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from typing import TypeVar

from kitpress.engines.routes.network import Path, Ticket
from kitpress.engines.routes.play.cards import Piles, Shuffler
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
from kitpress.engines.routes.play.state import (
    LAST_TRAINS,
    STARTING_HAND,
    TUNNEL_CARDS,
    GameState,
    MapRules,
    Phase,
    Tunnel,
)
from kitpress.engines.routes.play.view import PlayerView

T = TypeVar("T")


class Match:
    """One game. It starts with nothing dealt: call `deal`, or set a position up directly."""

    def __init__(self, rules: MapRules, chance: Shuffler) -> None:
        self.rules = rules
        self.state = GameState(rules)
        self.views = [PlayerView(self.state, seat) for seat in range(rules.players)]
        self.piles = Piles(rules.wagon_cards(), self.state.row, rules.locomotive, chance)
        self.ticket_deck: deque[Ticket] = deque(rules.network.tickets_of(None))
        """The top ticket is first."""
        self.boxed: list[Ticket] = [ticket for ticket in rules.network.tickets if ticket.role]
        """The tickets that are out of the game."""
        self._chance = chance
        self._dealing = False
        self._passes = 0
        self.count_piles()

    def deal(self) -> Match:
        """Deals cards, roles and tickets."""
        self._chance.shuffle(self.piles.deck)
        for view in self.views:
            for card in self.piles.draw_up_to(STARTING_HAND):
                view.hand[card] += 1
        self.piles.refill()
        if self.rules.network.deals_roles:
            self._deal_roles()
        self.ticket_deck = deque(self._shuffled(self.ticket_deck))
        for view in self.views:
            view.offer += self._draw_tickets(self.rules.params.tickets_dealt)
        self._dealing = True
        self._next_to_choose()
        self.count_piles()
        return self

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def view(self) -> PlayerView:
        """Returns the view of the player who is to move."""
        return self.views[self.state.seat]

    def apply(self, move: Move) -> None:
        """Plays a move for the player who is to move, or raises `IllegalMove`."""
        phase, view = self.state.phase, self.views[self.state.seat]
        if isinstance(move, Take) and (phase is Phase.TURN or phase is Phase.SECOND_CARD):
            self._take(view, move.card)
        elif isinstance(move, Claim) and phase is Phase.TURN:
            self._claim(view, move)
        elif isinstance(move, DrawTickets) and phase is Phase.TURN:
            self._offer_tickets(view)
        elif isinstance(move, Keep) and phase is Phase.TICKETS:
            self._keep(view, move.tickets)
        elif isinstance(move, PayExtra) and self.state.tunnel:
            self._pay_extra(view, self.state.tunnel, move.cards)
        elif isinstance(move, Withdraw) and self.state.tunnel:
            self._withdraw(view, self.state.tunnel)
        elif isinstance(move, Pass) and phase is Phase.TURN:
            self._pass(view)
        else:
            raise IllegalMove(f"the player must now {phase.value}")
        self.count_piles()

    def count_piles(self) -> None:
        """Copies the sizes of the piles into the public game state."""
        self.state.cards_left = self.piles.face_down
        self.state.tickets_left = len(self.ticket_deck)

    def _shuffled(self, things: Iterable[T]) -> list[T]:
        shuffled = list(things)
        self._chance.shuffle(shuffled)
        return shuffled

    def _deal_roles(self) -> None:
        roles = self._shuffled(self.rules.network.roles)
        for view, role in zip(self.views, roles, strict=False):
            own = self._shuffled(self.rules.network.tickets_of(role))
            view.role, view.offer = role, own[: self.rules.params.role_tickets_dealt]
        dealt = {ticket.index for view in self.views for ticket in view.offer}
        self.boxed = [ticket for ticket in self.boxed if ticket.index not in dealt]

    def _draw_tickets(self, count: int) -> list[Ticket]:
        return [self.ticket_deck.popleft() for _ in range(min(count, len(self.ticket_deck)))]

    def _next_to_choose(self) -> None:
        if waiting := next((view for view in self.views if view.offer), None):
            self.state.seat = waiting.seat
            self._ask_to_keep(waiting, self.rules.params.tickets_kept_at_start)
        else:
            self._dealing = False
            self.state.seat, self.state.phase = 0, Phase.TURN

    def _ask_to_keep(self, view: PlayerView, least: int) -> None:
        self.state.phase, self.state.must_keep = Phase.TICKETS, min(least, len(view.offer))

    def _offer_tickets(self, view: PlayerView) -> None:
        if not self.ticket_deck:
            raise IllegalMove("no ticket is left")
        view.offer = self._draw_tickets(self.rules.params.tickets_drawn)
        self._ask_to_keep(view, self.rules.params.tickets_kept)

    def _keep(self, view: PlayerView, chosen: tuple[int, ...]) -> None:
        kept = [ticket for ticket in view.offer if ticket.index in chosen]
        if len(kept) != len(chosen):
            raise IllegalMove("only the tickets just taken can be kept, each once")
        if len(kept) < self.state.must_keep:
            raise IllegalMove(f"the player must keep at least {self.state.must_keep}")
        pile = self.boxed if self._dealing and self.rules.network.deals_roles else self.ticket_deck
        pile.extend(ticket for ticket in view.offer if ticket.index not in chosen)
        view.tickets += kept
        view.offer = []
        if self._dealing:
            self._next_to_choose()
        else:
            self._end_turn()

    def _take(self, view: PlayerView, card: int) -> None:
        state, piles, wild = self.state, self.piles, self.rules.locomotive
        second = state.phase is Phase.SECOND_CARD
        if card == BLIND:
            if not state.cards_left:
                raise IllegalMove("the deck and the discards are empty")
            view.hand[piles.draw()] += 1
        elif card not in state.row:
            raise IllegalMove("no such card lies face up")
        elif second and card == wild:
            raise IllegalMove("a face-up locomotive cannot be the second card")
        else:
            state.row.remove(card)
            view.hand[card] += 1
            piles.refill()
        if second or card == wild or not (piles.face_down or set(state.row) - {wild}):
            self._end_turn()
        else:
            state.phase = Phase.SECOND_CARD

    def _claim(self, view: PlayerView, claim: Claim) -> None:
        view.check_claim(claim)
        path = self.rules.network.paths[claim.path]
        for card in claim.cards:
            view.hand[card] -= 1
        if path.tunnel:
            self._start_tunnel(Tunnel(path, claim.cards, 0))
        else:
            self._build(path, claim.spaces or range(path.length), claim.cards)

    def _start_tunnel(self, tunnel: Tunnel) -> None:
        turned = self.state.turned = tuple(self.piles.draw_up_to(TUNNEL_CARDS))
        if extra := sum(card in (tunnel.card, self.rules.locomotive) for card in turned):
            self.state.tunnel, self.state.phase = tunnel._replace(extra=extra), Phase.TUNNEL
        else:
            self._build(tunnel.path, range(tunnel.path.length), tunnel.paid + turned)

    def _pay_extra(self, view: PlayerView, tunnel: Tunnel, cards: tuple[int, ...]) -> None:
        view.check_held(cards)
        if len(cards) != tunnel.extra:
            raise IllegalMove(f"the tunnel costs {tunnel.extra} more, not {len(cards)}")
        if set(cards) - {tunnel.card, self.rules.locomotive}:
            raise IllegalMove("the extra cards must be of the colour played, or locomotives")
        for card in cards:
            view.hand[card] -= 1
        spent = tunnel.paid + cards + self.state.turned
        self._build(tunnel.path, range(tunnel.path.length), spent)

    def _withdraw(self, view: PlayerView, tunnel: Tunnel) -> None:
        for card in tunnel.paid:
            view.hand[card] += 1
        self.piles.discard(self.state.turned)
        self._end_turn()

    def _build(self, path: Path, spaces: Iterable[int], spent: tuple[int, ...]) -> None:
        self.state.place(self.state.seat, path, spaces)
        self.piles.discard(spent)
        self._end_turn()

    def _pass(self, view: PlayerView) -> None:
        if view.legal_moves() != [Pass()]:
            raise IllegalMove("only a player who can do nothing else passes")
        self._end_turn(passed=True)

    def _end_turn(self, passed: bool = False) -> None:
        state, players = self.state, self.rules.players
        state.turns[state.seat] += 1
        state.tunnel = None
        self._passes = self._passes + 1 if passed else 0
        if state.last_turns is not None:
            state.last_turns -= 1
        elif state.trains[state.seat] <= LAST_TRAINS:
            state.last_turns = players
        state.seat = (state.seat + 1) % players
        ended = state.last_turns == 0 or self._passes == players
        state.phase = Phase.OVER if ended else Phase.TURN
