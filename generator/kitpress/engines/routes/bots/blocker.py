"""A bot that also claims the routes that a rival seems to need."""

from __future__ import annotations

from math import inf
from random import Random

from kitpress.engines.routes.bots.estimates import PointsPathfinder
from kitpress.engines.routes.bots.expert import SPARE_TRAINS, ExpertBot
from kitpress.engines.routes.network import joined_places
from kitpress.engines.routes.play import Claim, Move, PlayerView

MAX_HARM = 8
"""The turns that a rival loses when no way round is left."""
GAP_ODDS = 0.6
"""The chance that a rival needs a route that would join two groups of its paths."""


class Rival:
    """Guesses which routes another player needs, from the board alone."""

    def __init__(self, view: PlayerView, chance: Random, turn: float) -> None:
        self._view = view
        self._prices = PointsPathfinder(view, chance, turn)
        self._claims_seen = 0
        self.gaps: list[int] = []
        """The open routes that would join two groups of its paths."""

    def update(self) -> None:
        """Reads the latest claims, and finds the gaps again."""
        state, prices = self._view.state, self._prices
        if claims := state.claimed[self._claims_seen :]:
            self._claims_seen = len(state.claimed)
            for path in claims:
                prices.update(path.route)
            groups = joined_places(path.ends for path in state.paths_serving(self._view.seat))
            self.gaps = [
                route
                for place, group in groups.items()
                for other, route in state.rules.network.exits[place]
                if place < other and other in groups and other not in group
                if prices.options[route]
            ]

    def harm(self, route: int) -> float:
        """Returns the points that the way round would cost the rival, if it lost this route."""
        prices, state = self._prices, self._view.state
        costs, most = prices.costs[:], MAX_HARM * prices.turn
        costs[route] = inf
        way = prices.cheapest(state.rules.network.routes[route].ends, costs)
        if way is None or sum([prices.trains[r] for r in way]) > state.trains[self._view.seat]:
            return most
        return min(most, sum([costs[r] for r in way]) - prices.costs[route])


class BlockingBot(ExpertBot):
    """An expert bot that claims a route when that costs a rival more than it costs the bot."""

    def __init__(self, view: PlayerView, chance: Random) -> None:
        super().__init__(view, chance)
        # A new view has no cards or tickets, so it tells only what everyone can see.
        self._rivals = [
            Rival(PlayerView(view.state, seat), chance, self._prices.turn)
            for seat in range(view.rules.players)
            if seat != view.seat
        ]

    def _turn(self) -> Move:
        if self._state.last_turns is None and (claim := self._best_block()):
            return claim
        return super()._turn()

    def _best_block(self) -> Claim | None:
        prices, best, best_gain = self._prices, None, 0.0
        spare = self._trains - self._trains_wanted() - SPARE_TRAINS * bool(self._wanted)
        for rival in self._rivals:
            rival.update()
            for route in rival.gaps:
                wanted = route in self._wanted
                if (wanted or prices.trains[route] <= spare) and (claim := self._closing(route)):
                    harm = GAP_ODDS * rival.harm(route) / len(self._rivals)
                    gain = harm - (0 if wanted else prices.costs[route])
                    if gain > best_gain:
                        best, best_gain = claim, gain
        return best

    def _closing(self, route: int) -> Claim | None:
        """Returns a claim that closes the route to the others, paid with the least useful cards."""
        view, options = self._view, self._prices.options[route]
        paths = view.rules.network.routes[route].paths
        closes = len(options) == 1 or (len(paths) == 2 and not view.rules.doubles_open)
        claims = [
            claim
            for path in options
            if closes and not path.family and not path.tunnel
            for claim in view.claims(path)
        ]
        spare = [*self._spare, -len(view.hand)]
        return max(claims, key=lambda claim: sum([spare[c] for c in claim.cards]), default=None)
