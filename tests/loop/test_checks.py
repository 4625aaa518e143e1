"""Tests the loop engine's checks: a fault is put in a valid game, and must be found on its line."""

import pytest

SIDES = "sides:\n  - {id: a, name: Amber, color: orange}\n  - {id: b, name: Blue, color: navy}\n"


def test_a_sound_game_has_no_findings_and_its_facts(yard, check):
    found, report = check(yard())
    assert found == []
    assert report["facts"] == {
        "pieces": {"boards": 3, "tiles": 45, "jokers": 4, "pawns": 7, "aid": 1, "dice": 2},
        "curves": 30,
        "straights": 15,
        "circuits": 16,
        "shortest_circuit": 7,
        "longest_circuit": 11,
    }


@pytest.mark.parametrize(
    ("changes", "code", "line"),
    [
        ({"side: west": "side: south"}, "unclosable-circuit", 10),
        ({"side: east": "side: west"}, "unclosable-circuit", 11),
        ({". . . . .": ". . x . ."}, "unclosable-circuit", 6),
        ({"count: 30": "count: 3"}, "unclosable-circuit", 13),
        ({"count: 30": "count: 8"}, "stalemate", 13),
        ({"x B .": "x B"}, "bad-value", 9),
        ({"x B .": "? B ."}, "bad-value", 9),
        ({"x B .": "S B ."}, "bad-value", 9),
        ({"x B .": "x . ."}, "bad-value", 6),
        ({"side: west": "side: left"}, "bad-value", 10),
        ({"15, sleepers: 4}": "15, sleepers: 4}\n  - {shape: bridge}"}, "bad-value", 15),
        ({"30, sleepers: 3": "30, sleepers: 3}\n  - {shape: curve, sleepers: 0"}, "bad-value", 14),
        ({"shape: curve": "shape: curv"}, "bad-value", 13),
        ({"count: 30": "count: lots"}, "bad-value", 13),
        ({"|\n    . . . . .": "|\n    . . . ."}, "bad-value", 7),
        ({"max: 6": "max: 7"}, "bad-value", 4),
        ({". . . . .": ". " * 31}, "limit", 6),
    ],
)
def test_a_fault_is_found_on_its_line(yard, check, changes, code, line):
    found, report = check(yard(changes))
    assert found == [(code, line)]
    assert report["findings"][0]["hint"]


@pytest.mark.parametrize(
    ("more", "code", "line"),
    [
        ("  - {shape: curve, count: 1000}\n", "limit", 13),
        (SIDES, "bad-value", 16),
        (SIDES + "  - {id: c, name: Cyan}\n", "bad-value", 18),
        (SIDES + "  - {id: a, name: Cyan, color: teal}\n", "duplicate-key", 18),
        (SIDES + "  - {id: c, name: Cyan, color: tael}\n", "bad-value", 18),
        (SIDES + "  - {id: c, name: Cyan, color: teal, icon: hart}\n", "bad-value", 18),
        ("components:\n  tiles: {size: 50 x 60}\n", "bad-value", 16),
        ("components:\n  jokers: {size: 60 x 60}\n", "bad-value", 16),
        ("components:\n  boards: {size: 200 x 200}\n", "bad-value", 16),
        ("box:\n  curves: 27\n", "box-count", 16),
    ],
)
def test_a_fault_in_an_optional_section_is_found_on_its_line(yard, check, more, code, line):
    assert check(yard(more=more))[0] == [(code, line)]


def test_facts_survive_a_board_that_cannot_close(yard, check):
    facts = check(yard({". . . . .": ". . x . ."}))[1]["facts"]
    assert (facts["circuits"], facts["pieces"]["tiles"]) == (0, 45)
    assert "shortest_circuit" not in facts


def test_an_unreadable_grid_leaves_the_tiles_counted_and_the_box_unjudged(yard, check):
    found, report = check(yard({"x B .": "x . ."}, "box: {circuits: 16}\n"))
    assert (found, report["facts"]["curves"]) == ([("bad-value", 6)], 30)


def test_rule_text_does_not_echo_a_board_that_cannot_close(yard, check):
    rules = "rules: [{title: Play, body: ['Lay {shortest_circuit} tiles or more.']}]\n"
    assert check(yard({". . . . .": ". . x . ."}, rules))[0] == [("unclosable-circuit", 6)]


def test_a_plain_check_sums_the_circuits_up(yard, run):
    exact = run("check", yard()).stdout
    assert exact.endswith("16 circuits; the shortest takes 7 tiles, and the longest 11\n")
    bounded = run("check", yard(grid=["." * 7] * 6 + ["..SxB.."])).stdout.splitlines()[-1]
    assert bounded.count("at least") == 2


def test_a_stalemate_is_reported_only_for_the_player_counts_at_risk(yard, check):
    (finding,) = check(yard({"count: 30": "count: 18"}))[1]["findings"]
    assert "with 3 players" in finding["message"] and "with 2" not in finding["message"]
    assert "30 curves and 15 straights" in finding["hint"]
    assert check(yard({"count: 30": "count: 18", "max: 6": "max: 2"}))[0] == []


def test_a_stalemate_can_be_accepted(yard, check):
    assert check(yard({"count: 30": "count: 8"}, "accept: [stalemate]\n"))[0] == []


def test_ample_tiles_need_no_trial_games(yard, check, monkeypatch):
    monkeypatch.delattr("kitpress.engines.loop.checks.Race")
    assert check(yard())[0] == []


def test_a_large_open_grid_gives_lower_bounds(yard, check):
    folder = yard(grid=["." * 12] * 11 + ["....SxB....."])
    found, report = check(folder)
    assert {code for code, _ in found} == {"stalemate"}
    assert report["facts"]["at_least"] == ["circuits", "longest_circuit"]
    assert report["facts"]["shortest_circuit"] == 7
    assert f"at least {report['facts']['circuits']}" in report["findings"][0]["hint"]


def test_curves_alone_are_proved_not_to_close_a_large_grid(yard, check):
    folder = yard({"count: 15": "count: 0"}, grid=["." * 12] * 11 + ["....SxB....."])
    assert check(folder)[0] == [("unclosable-circuit", 22)]
