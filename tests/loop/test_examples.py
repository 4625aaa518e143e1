"""Tests the loop engine's worked examples: each mistake must be an error on its line."""

import pytest

RULES = """\
rules:
  - title: Giving
    body:
      - example: A gift.
        position:
          players: 2
          sides:
            - {track: [right, straight], pawns: [9, 2]}
            - {track: [right]}
          deck: [joker, straight]
        moves:
          - {roll: [4, 1]}
          - {move: A, by: 4}
          - {give: 2}
        outcome:
          sides:
            - {pawns: [5, 3], tiles: 1, closed: false}
            - {tiles: 2}
          under: [straight]
          jokers: 1
          winner: none
"""
FIRST_LINE = 15


def test_a_true_example_passes(yard, check):
    assert check(yard(more=RULES))[0] == []


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("pawns: [5, 3]", "pawns: [5, 4]", "claims `pawns: [5, 4]`, but play gives [5, 3]"),
        ("tiles: 2", "tiles: 1", "play gives 2"),
        ("closed: false", "closed: true", "play gives false"),
        ("under: [straight]", "under: [curve]", "play gives [straight]"),
        ("jokers: 1", "jokers: 0", "play gives 1"),
        ("winner: none", "winner: 1", "play gives none"),
        ("{move: A, by: 4}", "{move: A, by: 5}", "no die shows 5"),
        ("{give: 2}", "{give: 1}", "not a rival"),
        ("{give: 2}", "{lay: left}", "cannot be laid"),
        ("{give: 2}", "{give: 2, lay: left}", "exactly one move"),
        ("{roll: [4, 1]}", "{roll: [4, 1], by: 4}", "exactly one move"),
        ("{roll: [4, 1]}", "{roll: [4, 7]}", "out of range"),
        ("[right, straight]", "[rigth, straight]", "not one of"),
        ("winner: none", "winer: none", "not a key"),
        ("{roll: [4, 1]}", "{roll: [4]}", "more dice"),
        ("{roll: [4, 1]}", "{roll: [4, 1, 3]}", "fewer dice"),
        ("{roll: [4, 1]}", "{joker: [4, 1, 1]}", "holds no joker"),
        ("{move: A, by: 4}\n          - {give: 2}", "{move: A, by: 4}", "choice still to make"),
        ("track: [right]", "track: [left]", "tile 1 of this track (left)"),
        ("pawns: [9, 2]", "pawns: [11, 2]", "beyond the track"),
        ("pawns: [9, 2]", "pawns: [9, 9]", "hold two pawns"),
        ("[joker, straight]", "[joker, joker, joker]", "more jokers than the game has"),
        ("players: 2", "players: 1", "not for 1 players"),
    ],
)
def test_a_fault_in_an_example_is_an_error_on_its_line(yard, check, old, new, says):
    found, report = check(yard(more=RULES.replace(old, new)))
    assert found == [("example", FIRST_LINE + RULES[: RULES.index(old)].count("\n"))]
    assert says in report["findings"][0]["message"]


def test_an_example_follows_the_content(yard, check):
    found, _ = check(yard({"15, sleepers: 4": "15, sleepers: 8"}, RULES))
    assert found and {code for code, _ in found} == {"example"}


def test_moves_that_leave_no_choice_may_be_left_out(yard, check):
    rules = """\
rules:
  - title: Teams
    body:
      - example: A curve that turns one way only, then a straight.
        position: {players: 4, sides: [{pawns: [3, 0]}], deck: [curve, straight]}
        moves: [{roll: 6}, {roll: 1}, {roll: 2}, {move: B}]
        outcome: {sides: [{pawns: [9, 2], tiles: 2}, {pawns: [1, 0]}]}
"""
    assert check(yard(more=rules))[0] == []
