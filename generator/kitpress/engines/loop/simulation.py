"""Plays the loop engine's games with bots, counts their events, and analyses the counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from kitpress.engines.interface import Analysis, Bars, Chart, Histogram, Outcome, Rate, Setup
from kitpress.engines.loop.bots import BOTS, play_out
from kitpress.engines.loop.moves import Event, Moved, Rolled
from kitpress.engines.loop.race import Race
from kitpress.engines.loop.state import PAWNS, LoopRules, SeededDice, count_sides, set_up
from kitpress.engines.simulation.statistics import mean, percent, surely_above

EARLY_TILES = 3
"""An unusable tile is early if it is among this many that a side draws first."""

_TILE_MESSAGES = {
    "laid": "side {side} lays a {shape}",
    "given": "side {side} is given a {shape}, and lays it",
    "discarded": "side {side} cannot lay a {shape}; it goes under the deck",
    "returned": "side {side} puts its last {shape} under the deck",
    "kept": "side {side} draws a joker",
}


class LoopSimulation:
    """The loop engine's `Simulation`."""

    bots = tuple(BOTS)
    default_bots = ("sensible",)

    def __init__(self, rules: LoopRules, jokers: int) -> None:
        self.variants = ("jokers", "fair-five") if jokers else ("fair-five",)
        self._rules = {
            (with_jokers, fair): replace(rules, jokers=jokers * with_jokers, fair_five=fair)
            for with_jokers, fair in product((False, True), repeat=2)
        }

    def play(self, setup: Setup, chance: Random, log: Callable[[str], None] | None) -> Outcome:
        rules = self._rules["jokers" in setup.variants, "fair-five" in setup.variants]
        seeded = SeededDice(chance)
        race = Race(set_up(rules, setup.players, seeded), seeded, [] if log else None)
        play_out(race, [BOTS[name](rules, chance) for name in setup.bots])
        if log:
            for event in race.log or ():
                log(_describe(event))
        seats = range(setup.players)
        sides = count_sides(setup.players)
        teams = ["+".join(str(seat + 1) for seat in seats[side::sides]) for side in range(sides)]
        last = setup.players if race.winner is None else race.player
        return Outcome(
            winners=() if race.winner is None else tuple(seats[race.winner :: sides]),
            turns=tuple(race.round - (seat > last) for seat in seats),
            counts=Counter(_count_events(race)),
            teams=tuple(teams[seat % sides] for seat in seats) if sides < setup.players else (),
        )

    def analyse(self, setup: Setup, games: int, counts: Counter[Hashable]) -> Analysis:
        closed, won = _histogram(counts, "closed"), _histogram(counts, "won")
        gifts = _histogram(counts, "gifts")
        with_gift = Rate(games - gifts.get(0, 0), games)
        first_unusable = _histogram(counts, "first unusable")
        early = Rate(
            sum(sides for tile, sides in first_unusable.items() if tile <= EARLY_TILES),
            games * count_sides(setup.players),
        )
        data: dict[str, object] = {
            "circuits": [
                {"tiles": tiles, "closed": times, "wins": won.get(tiles, 0)}
                for tiles, times in closed.items()
            ],
            "gifts": {"total": counts["gift"], "games": with_gift.hits},
            "early_unusable": {"sides": early.hits, "of": early.tries},
        }
        figures = [
            ("Games with a gift", percent(with_gift.share)),
            (f"Sides with an unusable tile among their first {EARLY_TILES}", percent(early.share)),
        ]
        if won:
            figures.insert(0, ("Tiles in the winning circuit", f"{mean(won):.1f} on average"))
        by_length = [(f"{n} tiles", [Rate(won.get(n, 0), times)]) for n, times in closed.items()]
        charts: list[Chart] = [
            Histogram("Closed circuits", "By the number of tiles laid.", closed),
            Bars("Wins by circuit", "Of the sides that closed one this long.", ["Won"], by_length),
            Histogram("Gifts", "Games, by the number of tiles given to a rival.", gifts),
            _wins_by_action(counts, setup),
        ]
        if first_unusable:
            note = "Sides that drew one, by which of their tiles it was."
            charts.append(Histogram("The first unusable tile", note, first_unusable))
        if "jokers" in setup.variants:
            jokers = _histogram(counts, "jokers")
            data["jokers"] = {"total": counts["joker"], "games": games - jokers.get(0, 0)}
            figures.append(("Jokers played", f"{mean(jokers):.2f} a game"))
            charts.append(Histogram("Jokers", "Games, by the number of jokers played.", jokers))
        shown = charts if closed else charts[2:]
        return Analysis(data, figures, shown, list(_remarks(setup, games, counts)))


def _count_events(race: Race) -> Iterator[Hashable]:
    gifts, jokers = sum(race.gifts), sum(race.jokers_played)
    yield from (("gifts", gifts), ("jokers", jokers), *["gift"] * gifts, *["joker"] * jokers)
    yield from (("first unusable", tile) for tile in race.first_unusable.values())
    lines = race.state.lines
    for side, line in enumerate(lines):
        won = side == race.winner
        if line.buffer is not None:
            yield "closed", len(line.laid)
        if won:
            yield "won", len(line.laid)
            if len(race.state.seats[side].pawns) == 2:
                yield "won alone"
        if race.gifts[side]:
            yield "gave", won
        if race.jokers_played[side]:
            yield "joked", won


def _histogram(counts: Counter[Hashable], name: str) -> dict[int, int]:
    keys = sorted(key for key in counts if isinstance(key, tuple) and key[0] == name)
    return {key[1]: counts[key] for key in keys}


def _wins_by_action(counts: Counter[Hashable], setup: Setup) -> Bars:
    rows: list[tuple[str, Sequence[Rate]]] = []
    for label, name in (("Gave a tile away", "gave"), ("Played a joker", "joked")):
        if tries := counts[name, True] + counts[name, False]:
            rows.append((label, [Rate(counts[name, True], tries)]))
    note = "How often a side that did this went on to win."
    return Bars("Wins by action", note, ["Won"], rows, [1 / count_sides(setup.players)])


def _remarks(setup: Setup, games: int, counts: Counter[Hashable]) -> Iterator[str]:
    alone = Rate(counts["won alone"], games)
    if setup.players == 5 and "fair-five" not in setup.variants and surely_above(alone, 1 / 3):
        yield (
            "The lone player gains by choosing which die moves which pawn; "
            "the variant fair-five takes that choice away."
        )


def _describe(event: Event) -> str:
    if isinstance(event, Rolled):
        dice = " and ".join(map(str, event.dice))
        return f"player {event.player + 1} rolls {dice}" + " for a joker" * event.joker
    if isinstance(event, Moved):
        went = f"goes from {event.start} to" if event.start != event.stop else "stays on"
        return f"  pawn {PAWNS[event.pawn]} of side {event.side + 1} {went} {event.stop}"
    return "  " + _TILE_MESSAGES[event.kind].format(side=event.side + 1, shape=event.tile.shape)
