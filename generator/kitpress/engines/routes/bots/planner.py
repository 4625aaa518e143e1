"""A bot that plans its routes, collects their colours and watches for the end of the game."""

from __future__ import annotations

from math import inf
from random import Random

from kitpress.engines.routes.bots.budget import HandBudget
from kitpress.engines.routes.bots.pathfinding import Pathfinder, RoutePlan
from kitpress.engines.routes.bots.styles import BotStyle
from kitpress.engines.routes.network import Path, Ticket
from kitpress.engines.routes.play import (
    BLIND,
    GREY,
    Claim,
    DrawTickets,
    Keep,
    Move,
    Pass,
    Phase,
    PlayerView,
    Take,
    Withdraw,
)
from kitpress.engines.routes.play.scoring import split_tickets

BLIND_TAKE = Take(BLIND)
ENDGAME_SHARE = 0.2
"""Once anyone is down to this share of their trains, the end is near."""
MAX_TRAIN_SHARE = 0.8
"""New tickets may need this share of the trains left; the rest is for detours."""
MAX_CHOICES = 32
"""The most selections that are compared at a time, when choosing among many tickets."""


class PlanningBot:
    """A bot that claims the cheapest routes for its tickets, and replans when blocked."""

    def __init__(
        self,
        view: PlayerView,
        chance: Random,
        style: BotStyle,
        pathfinder: Pathfinder | None = None,
    ) -> None:
        self._view, self._state, self._style = view, view.state, style
        self._pathfinder = pathfinder or Pathfinder(view, style, chance)
        self._wanted: list[int] = []
        """The routes that its tickets still need, longest first."""
        self._claims_seen = len(view.state.claimed)
        self._spare = [0] * view.rules.locomotive
        """The spare cards of each colour, from this turn's budget."""
        self._withdrew = False
        self.blocked: set[int] = set()

    def move(self) -> Move:
        phase = self._state.phase
        if phase is Phase.SECOND_CARD:
            return self._take(first=False)
        if phase is Phase.TUNNEL:
            extra = next(self._view.extras(), None)
            self._withdrew = extra is None
            return extra or Withdraw()
        self._update_costs()
        return self._keep() if phase is Phase.TICKETS else self._turn()

    @property
    def _trains(self) -> int:
        return self._state.trains[self._view.seat]

    def _update_costs(self) -> None:
        claimed, pathfinder, stale = self._state.claimed, self._pathfinder, False
        for path in claimed[self._claims_seen :]:
            pathfinder.update(path.route)
            if path.route not in self._wanted:
                # A family path that someone has begun may now be the cheaper way.
                stale |= path.family and bool(self._wanted) and pathfinder.costs[path.route] < inf
            elif pathfinder.costs[path.route] == inf:
                self.blocked.add(path.route)
                stale = True
            elif not pathfinder.costs[path.route]:
                self._wanted.remove(path.route)
        self._claims_seen = len(claimed)
        if stale:
            self._adopt(self._plan())

    def _plan(self) -> RoutePlan:
        paths = self._state.paths_serving(self._view.seat)
        return self._pathfinder.plan(split_tickets(self._view.tickets, paths)[1], self._trains)

    def _adopt(self, plan: RoutePlan) -> None:
        self._wanted = sorted(plan.routes, key=lambda route: -self._pathfinder.trains[route])

    def _keep(self) -> Keep:
        """Keeps the tickets that earn the most points for the trains that they need."""
        offer = sorted(self._view.offer, key=lambda ticket: -ticket.points)
        reach = int(min(self._trains, self._time_left()) * MAX_TRAIN_SHARE)
        choices: list[tuple[tuple[Ticket, ...], RoutePlan]] = [((), self._plan())]
        for done, ticket in enumerate(offer, 1):
            choices += [
                ((*kept, ticket), self._pathfinder.extended(plan, ticket, self._trains))
                for kept, plan in choices
            ]
            least = self._state.must_keep - (len(offer) - done)
            choices = [choice for choice in choices if len(choice[0]) >= least]
            choices.sort(key=lambda choice: -self._worth(choice[1], reach))
            del choices[MAX_CHOICES:]
        kept, plan = choices[0]
        self._adopt(plan)
        return Keep(tuple(ticket.index for ticket in kept))

    def _worth(self, plan: RoutePlan, reach: int) -> float:
        cost = self._style.train_value * (plan.trains + len(plan.routes)) / 1.4
        return plan.points - cost - 4 * max(0, plan.trains - reach)

    def _time_left(self) -> float:
        """Estimates how many trains the bot can still place before the game ends."""
        if self._state.last_turns is not None:
            return 0
        return min(self._state.trains) + sum(self._view.hand) / 3

    def _turn(self) -> Move:
        view, state = self._view, self._state
        if state.last_turns is not None:
            return self._last_claim() or self._fallback_move()
        can_take = bool(state.cards_left or state.row)
        if not self._wanted and self._wants_tickets():
            return DrawTickets()
        budget = HandBudget(view, self._targets() or self._best_scoring_path())
        endgame = min(state.trains) <= ENDGAME_SHARE * view.rules.params.trains + 2
        # After a failed tunnel it draws first, so that it cannot retry for ever.
        retrying, self._withdrew = self._withdrew and can_take, False
        if not retrying and (claim := budget.claim(endgame or not can_take)):
            return claim
        self._spare = budget.spare
        if can_take:
            return self._take(True, endgame or budget.ferry_locomotives > view.hand[-1])
        # With no card left to draw, it spends some, and plans again with the trains that remain.
        if claim := self._best_claim():
            self._adopt(self._pathfinder.plan(view.tickets, self._trains - len(claim.cards)))
        return claim or self._fallback_move()

    def _targets(self) -> list[list[Path]]:
        """Returns the open paths of each route that it is collecting cards for."""
        return [self._pathfinder.options[route] for route in self._wanted]

    def _wants_tickets(self) -> bool:
        least = self._style.trains_for_tickets * self._view.rules.params.trains
        return (
            self._state.tickets_left > 0
            and self._trains >= max(least, 6)
            and min(self._state.trains) >= max(0.7 * least, 6)
        )

    def _best_scoring_path(self) -> list[list[Path]]:
        """Returns the path that scores the most per turn, for when no ticket needs one."""
        view, trains = self._view, self._trains
        hand, rules, open_ = view.hand, view.rules, self._state.open[view.seat]
        longest, wild, cost_factors = max(hand[:-1]), hand[-1], self._pathfinder.cost_factors
        turns_left = min(self._state.trains) / 2 + 1
        best, best_rate = [], 0.0
        for path in rules.network.paths:
            if open_[path.index] and path.length <= trains and not path.family:
                color = rules.colors[path.index][0]
                missing = path.length - wild - (longest if color == GREY else hand[color])
                missing = max(missing, 2 * (path.locomotives - wild), 0)
                rate = rules.points(path, path.length) / (2 + missing) / cost_factors[path.route]
                if rate > best_rate and missing < turns_left:
                    best, best_rate = [[path]], rate
        return best

    def _take(self, first: bool, wants_locomotive: bool = False) -> Take:
        state, wild = self._state, self._view.rules.locomotive
        spare = self._spare
        if useful := [card for card in state.row if card != wild and spare[card] < 0]:
            card = min(useful, key=spare.__getitem__)
            spare[card] += 1
            return Take(card)
        if first and wants_locomotive and wild in state.row:
            return Take(wild)
        return BLIND_TAKE if state.cards_left else self._view.takes()[0]

    def _affordable(self) -> list[Claim]:
        view = self._view
        claims = (next(view.claims(path), None) for path in view.rules.network.paths)
        return [claim for claim in claims if claim]

    def _points(self, claim: Claim) -> int:
        rules = self._view.rules
        return rules.points(rules.network.paths[claim.path], len(claim.cards))

    def _best_claim(self) -> Claim | None:
        return max(self._affordable(), key=self._points, default=None)

    def _last_claim(self) -> Claim | None:
        """Returns the claim that scores the most, counting the tickets that it completes."""
        view, paths = self._view, self._view.rules.network.paths
        held = self._state.paths_serving(view.seat)
        open_tickets = split_tickets(view.tickets, held)[1]
        if not open_tickets:
            return self._best_claim()

        def gain(claim: Claim) -> int:
            path = paths[claim.path]
            fills = not path.family or len(claim.cards) == self._pathfinder.trains[path.route]
            completed = split_tickets(open_tickets, [*held, path])[0] if fills else ()
            return self._points(claim) + 2 * sum(ticket.points for ticket in completed)

        family = [claim for path in paths if path.family for claim in view.claims(path)]
        return max(self._affordable() + family, key=gain, default=None)

    def _fallback_move(self) -> Move:
        """Returns a move when nothing can be claimed: a card, else tickets, else a pass."""
        if takes := self._view.takes():
            return takes[0]
        return DrawTickets() if self._state.tickets_left else Pass()
