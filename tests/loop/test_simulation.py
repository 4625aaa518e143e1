import json
from math import isclose

import pytest


@pytest.fixture
def simulate(yard, run):
    def simulated(*options, games=1000):
        result = run("simulate", yard(), "--json", "--jobs", 1, "--games", games, *options)
        return json.loads(result.stdout)

    return simulated


def test_the_sensible_bot_beats_the_random_one(simulate):
    report = simulate("--players", 2, "--bots", "sensible,random")
    assert report["bots"]["sensible"]["wins"] > 0.56 * report["games"]


def test_circuits_and_gifts_add_up(simulate):
    report = simulate("--players", 3, games=300)
    circuits = report["circuits"]
    assert [row["tiles"] for row in circuits] == [7, 9, 11]
    assert sum(row["wins"] for row in circuits) == sum(report["wins"]) == 300
    assert all(row["wins"] <= row["closed"] for row in circuits)
    assert 0 < report["gifts"]["games"] < report["gifts"]["total"]
    assert "jokers" not in report


def test_jokers_are_played_only_in_their_variant(simulate):
    jokers = simulate("--players", 2, "--variant", "jokers", games=200)["jokers"]
    assert 0 < jokers["games"] < jokers["total"]


def test_the_fair_variant_takes_away_the_lone_players_edge(simulate):
    usual = simulate("--players", 5)
    fair = simulate("--players", 5, "--variant", "fair-five")
    assert usual["wins"][2] > 390
    assert any("fair-five" in remark for remark in usual["remarks"])
    assert isclose(fair["wins"][2], 333, abs_tol=40)
    assert fair["wins"][:2] == fair["wins"][3:]


def test_one_game_is_told_move_by_move(yard, run):
    told = run("simulate", yard(), "--players", 2, "--show", 1).stdout
    assert "player 1 rolls" in told
    assert "pawn B of side 2 goes from 0 to" in told
    assert "side 1 lays a curve" in told


@pytest.mark.parametrize(
    ("grid", "share"),
    [
        # In a corridor of straights, a side goes on only if each of its first three tiles is one.
        (["B....S"], 1 - (15 / 45) * (14 / 44) * (13 / 43)),
        (["B.S"], 30 / 45),
    ],
)
def test_early_unusable_tiles_are_counted_by_side(yard, run, grid, share):
    folder = yard({"min: 2, max: 6": "min: 1, max: 1"}, grid=grid)
    result = run("simulate", folder, "--json", "--jobs", 1, "--games", 400)
    early = json.loads(result.stdout)["early_unusable"]
    assert early["of"] == 400
    assert isclose(early["sides"] / 400, share, abs_tol=0.05)
