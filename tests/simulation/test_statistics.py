from random import Random

import pytest

from kitpress.engines.interface import Analysis, Outcome, Rate
from kitpress.engines.simulation.page import bins, midpoint
from kitpress.engines.simulation.report import Report
from kitpress.engines.simulation.runner import Series, run
from kitpress.engines.simulation.statistics import interval, median, surely_above, surely_below


class Lottery:
    """A game that each side wins with a known chance."""

    def __init__(self, weights, teams=()):
        self.weights, self.teams = weights, teams

    def play(self, setup, chance, log):
        (side,) = chance.choices(range(len(self.weights)), self.weights)
        winners = tuple(range(side, setup.players, len(self.weights)))
        return Outcome(winners, (1,) * setup.players, {}, teams=self.teams)

    def analyse(self, setup, games, counts):
        return Analysis({})


def report(lottery, players, games, seed=0):
    series = Series(lottery, players, ("any",), seed=seed)
    return Report("Lottery", series, run(series, games), {})


def test_the_interval_is_wilsons():
    assert interval(Rate(8, 10)) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert interval(Rate(0, 20)) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_few_tries_prove_nothing():
    assert not surely_above(Rate(3, 3), 0.25)
    assert not surely_below(Rate(0, 0), 0.6)
    assert surely_below(Rate(0, 30), 0.6)


def test_the_more_rates_are_looked_at_the_more_evidence_each_needs():
    assert surely_above(Rate(560, 1000), 0.5)
    assert not surely_above(Rate(560, 1000), 0.5, among=100)


def test_a_fair_game_draws_no_remark():
    assert not any(report(Lottery([1] * 5), 5, 100, seed).remarks() for seed in range(40))


def test_a_short_run_says_so_and_how_many_games_would_tell():
    short = report(Lottery([1, 1]), 2, 200)
    (verdict,) = short.verdict()
    assert "too short to tell" in verdict
    assert "--games 1900" in verdict
    assert short.data()["too_short"]
    assert surely_above(Rate(1026, 1900), 0.5, among=2)
    assert not surely_above(Rate(972, 1800), 0.5, among=2)
    enough = report(Lottery([1, 1]), 2, 1900)
    assert enough.verdict() == ["In 1,900 games, nothing is out of balance beyond noise."]
    assert not enough.data()["too_short"]


def test_an_unfair_seat_is_named():
    first, *_ = report(Lottery([4, 2, 2, 2]), 4, 500).remarks()
    assert first.startswith("Seat 1 has a clear advantage")


def test_teams_are_held_to_an_even_share_of_the_sides():
    result = report(Lottery([1, 1, 2], teams=("1+4", "2+5", "3", "1+4", "2+5")), 5, 500)
    data = result.data()
    assert sum(team["wins"] for team in data["teams"].values()) == 500
    assert data["wins"][0] == data["wins"][3] == data["teams"]["1+4"]["wins"]
    assert "Team 3 has a clear advantage" in result.remarks()[-1]
    assert "33.3% would be even" in result.remarks()[-1]


def test_median_and_bins_agree_with_the_values():
    chance = Random(0)
    values = sorted(chance.randint(-150, 150) for _ in range(101))
    counts = {value: values.count(value) for value in values}
    assert median(counts) == values[50]
    for low, high, share in bins(counts):
        assert share * 101 == pytest.approx(sum(low <= value <= high for value in values))


def test_a_label_stands_half_way_along_its_line():
    assert midpoint([(0, 0), (2, 0), (2, 6)]) == (2, 2)
    assert midpoint([(1, 1), (1, 1)]) == (1, 1)


def test_one_game_is_spoken_of_in_the_singular():
    result = report(Lottery([1]), 1, 1)
    assert result.conditions.startswith("1 game; 1 player;")
    assert "in 1 game," in result.verdict()[0]


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("bots", ["a", "ab", "abc"])
def test_no_seat_has_better_bots_or_weaker_rivals(players, bots):
    series = Series(None, players, tuple(bots))
    tables = [series.setup(number).bots for number in range(players * len(bots))]
    seen_from = [sorted(t[seat:] + t[:seat] for t in tables) for seat in range(players)]
    assert seen_from == [seen_from[0]] * players
    assert {table[0] for table in tables} == set(bots)
