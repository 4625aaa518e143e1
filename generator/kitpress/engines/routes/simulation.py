"""Lets bots play a map, and counts what happened to each ticket and route."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from random import Random

from kitpress.engines.interface import Analysis, Outcome, Setup
from kitpress.engines.routes import game_log
from kitpress.engines.routes.analysis import HeatMapGeometry, analyse
from kitpress.engines.routes.bots import BOTS, Bot
from kitpress.engines.routes.network import Network
from kitpress.engines.routes.play import FREE, MapRules, Match, Score, final_scores, winners
from kitpress.engines.routes.play.scoring import split_tickets


@dataclass(frozen=True)
class RoutesSimulation:
    """The routes engine's `Simulation`."""

    network: Network
    geometry: HeatMapGeometry
    _rules: dict[int, MapRules] = field(default_factory=dict)

    bots = tuple(BOTS)
    default_bots = ("tickets", "long")
    variants = ()

    def play(self, setup: Setup, chance: Random, log: Callable[[str], None] | None) -> Outcome:
        if setup.players not in self._rules:
            self._rules[setup.players] = MapRules(self.network, setup.players)
        match = Match(self._rules[setup.players], chance).deal()
        # Bots have their own random generator, so that they learn nothing of the shuffles.
        bot_random = Random(chance.getrandbits(64))
        bots = [
            BOTS[name](view, bot_random) for name, view in zip(setup.bots, match.views, strict=True)
        ]
        if log:
            _play_with_log(match, bots, setup, log)
        while not match.over:
            match.apply(bots[match.state.seat].move())
        scores = final_scores(match)
        best = winners(scores)
        won = best if len(best) == 1 else ()
        counts = _ticket_counts(scores, won) + _route_counts(match, bots)
        counts.update(_family_counts(match, scores, won))
        counts["stalled"] = match.state.last_turns is None
        roles = tuple(view.role.id for view in match.views if view.role)
        totals = tuple(score.total for score in scores)
        return Outcome(won, tuple(match.state.turns), counts, totals, roles)

    def analyse(self, setup: Setup, games: int, counts: Counter[Hashable]) -> Analysis:
        return analyse(self.network, self.geometry, setup.players, games, counts)


def _play_with_log(
    match: Match, bots: Sequence[Bot], setup: Setup, log: Callable[[str], None]
) -> None:
    for line in game_log.describe_deal(match, setup.bots):
        log(line)
    while not match.over:
        log(game_log.play_and_describe(match, bots[match.state.seat].move()))
    for line in game_log.describe_scores(match.rules.network, final_scores(match)):
        log(line)


def _ticket_counts(scores: Sequence[Score], won: tuple[int, ...]) -> Counter[Hashable]:
    counts: Counter[Hashable] = Counter()
    for seat, score in enumerate(scores):
        kept = score.completed + score.failed
        counts.update(("kept", ticket.index) for ticket in kept)
        counts.update(("completed", ticket.index) for ticket in score.completed)
        if seat in won:
            counts.update(("won", ticket.index) for ticket in kept)
    return counts


def _route_counts(match: Match, bots: Sequence[Bot]) -> Counter[Hashable]:
    state = match.state
    used = {path.route for path in state.claimed if FREE not in state.occupants[path.index]}
    blocked = {route for bot in bots for route in bot.blocked}
    return Counter([*(("used", r) for r in used), *(("blocked", r) for r in blocked)])


def _family_counts(match: Match, scores: Sequence[Score], won: tuple[int, ...]) -> list[str]:
    state = match.state
    begun = {path.index for path in state.claimed if path.family}
    if not begun:
        return []
    full = [state.occupants[path] for path in begun if FREE not in state.occupants[path]]
    events = ["family begun"] * len(begun) + ["family full"] * len(full)
    events += ["family shared" for occupants in full if len(set(occupants)) > 1]
    for seat, score in enumerate(scores):
        ordinary = [path for path in state.paths_serving(seat) if not path.family]
        _, relying = split_tickets(score.completed, ordinary)
        events += ["family ticket"] * len(relying)
        if relying and seat in won:
            events.append("family winner")
    return events
