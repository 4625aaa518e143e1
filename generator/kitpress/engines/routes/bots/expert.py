"""A bot that weighs tickets, paths and bonuses in points."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from math import exp
from random import Random

from kitpress.engines.routes.bots.budget import HandBudget
from kitpress.engines.routes.bots.estimates import (
    PointsPathfinder,
    expected_gain,
    turn_value,
    turns_left,
)
from kitpress.engines.routes.bots.pathfinding import RoutePlan
from kitpress.engines.routes.bots.planner import MAX_CHOICES, PlanningBot
from kitpress.engines.routes.bots.styles import LONG_ROUTES_FIRST
from kitpress.engines.routes.network import Path, Ticket
from kitpress.engines.routes.play import GREY, DrawTickets, Keep, Move, PlayerView, Take

MAX_SAMPLE = 30
"""The most unseen tickets that are tried, to judge whether drawing would pay."""
DRAW_COST = 1.3
"""In turns: the one that a draw of tickets takes, and part of the one that rivals gain."""
CARDS_A_TURN = 1.8
"""The useful cards that a turn of drawing brings."""
ROUTE_RISK = 0.015
"""The chance, for each route still needed, that a rival takes it and the ticket fails."""
TICKET_BONUS_SHARE = 0.2
"""The share of the bonus for most tickets that each completed ticket is worth."""
LINE_BONUS_SHARE = 0.08
"""The share of the bonus for the longest line that each space added to a line is worth."""
MAX_EXTRA_PATHS = 3
"""The most paths that it collects cards for, besides those of its tickets."""
SAFE_ODDS = 0.6
"""It adds such a path only if the chance of finishing everything stays above this."""
SPARE_TRAINS = 4
"""The trains that it keeps for detours, while a ticket is open."""
FEW_COLORS = 2
"""When it lacks no more colours than this, a face-up locomotive beats two blind cards."""


class ExpertBot(PlanningBot):
    """A planning bot that draws tickets when it expects a gain, and plays for the bonuses."""

    def __init__(self, view: PlayerView, chance: Random) -> None:
        self._prices = PointsPathfinder(view, chance, turn_value(view.rules))
        super().__init__(view, chance, LONG_ROUTES_FIRST, self._prices)
        self._unseen = view.rules.network.tickets_of(None)
        chance.shuffle(self._unseen)
        self._whole_paths = [path for path in view.rules.network.paths if not path.family]
        self._best_paths = [p for p in self._whole_paths if not self._prices.losses[p.route]]
        self._declined_at = -1
        """How many trains it had when it last chose not to draw tickets."""

    def _turn(self) -> Move:
        if self._state.last_turns is not None and not self._wanted:
            claim = self._best_claim()
            if self._gain_from_drawing() > (self._points(claim) if claim else 0):
                return DrawTickets()
        return super()._turn()

    def _keep(self) -> Keep:
        """Keeps the tickets that are expected to gain the most together."""
        offer = sorted(self._view.offer, key=lambda ticket: -ticket.points)
        offered = {ticket.index for ticket in offer}
        self._unseen = [ticket for ticket in self._unseen if ticket.index not in offered]
        turns = turns_left(self._state, self._view.seat)
        choices: list[tuple[float, tuple[int, ...], RoutePlan]] = [(0.0, (), self._plan())]
        for done, ticket in enumerate(offer, 1):
            for total, kept, plan in choices[:]:
                gain, longer = self._gain(plan, ticket, turns)
                choices.append((total + gain, (*kept, ticket.index), longer))
            least = self._state.must_keep - (len(offer) - done)
            choices = [choice for choice in choices if len(choice[1]) >= least]
            choices.sort(key=lambda choice: -choice[0])
            del choices[MAX_CHOICES:]
        _, kept, plan = choices[0]
        self._adopt(plan)
        return Keep(kept)

    def _gain(self, plan: RoutePlan, ticket: Ticket, turns: float) -> tuple[float, RoutePlan]:
        """Returns the points that one more ticket is expected to gain, and the plan with it."""
        longer = self._prices.extended(plan, ticket, self._trains)
        if longer.points < plan.points:
            return -ticket.points, longer
        loss = sum([self._prices.losses[route] for route in longer.routes[len(plan.routes) :]])
        bonus = TICKET_BONUS_SHARE * self._view.rules.params.most_tickets_bonus
        # To beat the best of several rivals takes a high score, so it accepts more risk.
        rivals = self._view.rules.players - 1
        odds = self._odds(longer, turns) ** (1 / rivals)
        return odds * (ticket.points + bonus) - (1 - odds) * ticket.points - loss, longer

    def _odds(self, plan: RoutePlan, turns: float) -> float:
        """Estimates the chance of claiming all the routes of a plan in this many turns."""
        if not plan.routes or not turns:
            return float(not plan.routes)
        # About 60% of a hand is of use, and some cards are nearly always missing.
        cards = max(plan.trains - 0.6 * sum(self._view.hand), 0.3 * plan.trains)
        needed = cards / CARDS_A_TURN + sum([self._prices.claims[r] for r in plan.routes])
        # The further off the end is, the less sure its estimate.
        lateness = (needed + 1 - turns) / (0.7 + 0.06 * turns)
        # A lost route matters most when no trains are left for a detour.
        risk = ROUTE_RISK * len(plan.routes) * (1 + 6 / (2 + max(0, self._trains - plan.trains)))
        return max(0.0, 1 - risk) / (1 + exp(min(lateness, 50)))

    def _gain_from_drawing(self) -> float:
        """Estimates the gain from drawing tickets, once those in hand need no more routes."""
        params, state = self._view.rules.params, self._state
        if not state.tickets_left or not self._unseen:
            return 0.0
        turns = turns_left(state, self._view.seat)
        gains = [self._gain(RoutePlan(), t, turns)[0] for t in self._unseen[:MAX_SAMPLE]]
        drawn = min(params.tickets_drawn, state.tickets_left)
        return expected_gain(gains, drawn, params.tickets_kept)

    def _wants_tickets(self) -> bool:
        if self._declined_at == self._trains:
            return False
        if self._gain_from_drawing() > DRAW_COST * self._prices.turn:
            return True
        self._declined_at = self._trains
        return False

    def _trains_wanted(self) -> int:
        return sum([self._prices.trains[route] for route in self._wanted])

    def _targets(self) -> list[list[Path]]:
        """Returns the routes of its tickets and, while time allows, paths that score well."""
        if not (targets := super()._targets()):
            return []
        plan, most = RoutePlan(tuple(self._wanted), self._trains_wanted()), self._trains
        most -= SPARE_TRAINS
        fitting = [path for path in self._best_paths if plan.trains + path.length <= most]
        if not fitting:
            return targets
        turns = turns_left(self._state, self._view.seat)
        for path in self._ranked(fitting, [*HandBudget(self._view, targets).spare, 0]):
            if path.route not in plan.routes:
                plan = RoutePlan((*plan.routes, path.route), plan.trains + path.length)
                full = len(targets) == len(self._wanted) + MAX_EXTRA_PATHS
                if full or plan.trains > most or self._odds(plan, turns) < SAFE_ODDS:
                    break
                targets.append([path])
        return targets

    def _best_scoring_path(self) -> list[list[Path]]:
        return [[path] for path in self._ranked(self._whole_paths, self._view.hand)[:1]]

    def _ranked(self, paths: Iterable[Path], hand: Sequence[int]) -> list[Path]:
        """Returns the paths that it has time to claim, those with the most points a turn first."""
        view, trains = self._view, self._trains
        rules, open_ = view.rules, self._state.open[view.seat]
        line_bonus = LINE_BONUS_SHARE * rules.params.longest_path_bonus
        line_ends = self._line_ends() if line_bonus else set()
        longest, wild, turns = max(hand[:-1]), hand[-1], turns_left(self._state, view.seat)
        ranked = []
        for path in paths:
            if open_[path.index] and path.length <= trains:
                color = rules.colors[path.index][0]
                missing = path.length - wild - (longest if color == GREY else hand[color])
                missing = max(missing, 2 * (path.locomotives - wild), 0)
                points: float = rules.points(path, path.length)
                if not line_ends.isdisjoint(path.ends):
                    points += line_bonus * path.length
                if missing <= turns:
                    ranked.append((-points / (2 + missing), path.index))
        return [rules.network.paths[index] for _, index in sorted(ranked)]

    def _line_ends(self) -> set[int]:
        """Returns the places where a line will end: an odd number of its routes meet there."""
        held = [*self._state.paths_serving(self._view.seat)]
        planned = [self._view.rules.network.routes[route].paths[0] for route in self._wanted]
        meeting = Counter(end for path in held + planned for end in path.ends)
        return {place for place, count in meeting.items() if count % 2}

    def _take(self, first: bool, wants_locomotive: bool = False) -> Take:
        lacking = sum([held < 0 for held in self._spare])
        return super()._take(first, wants_locomotive or 0 < lacking <= FEW_COLORS)
