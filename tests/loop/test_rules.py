"""Tests each rule of play of the loop engine. Spaces count from 0, the start."""

from dataclasses import replace
from random import Random

import pytest

from kitpress.engines.loop.grid import TrackGrid
from kitpress.engines.loop.moves import (
    DISCARD,
    PLAY_JOKER,
    ROLL,
    IllegalMove,
    advance,
    give,
    lay,
)
from kitpress.engines.loop.race import Race
from kitpress.engines.loop.state import (
    JOKER,
    GameState,
    LoopRules,
    SeededDice,
    Tile,
    seating,
    set_up,
)

A, B = 0, 1
CURVE, STRAIGHT = Tile("curve", 3), Tile("straight", 4)
RULES = LoopRules(
    TrackGrid([".....", ".....", ".SxB."], "west", "east"), 4, 3, (CURVE,) * 28 + (STRAIGHT,) * 10
)
TURNS = {"l": "left", "s": "straight", "r": "right"}
CLOSED = "rrsssrr"
"""The shortest circuit, whose buffer is space 30."""


class Loaded:
    def __init__(self, dice):
        self.left = list(dice)

    def die(self):
        return self.left.pop(0)


def race(*sides, dice=(), deck=(), players=2, jokers=0, rules=RULES):
    """Each side is its track, as initials, and its two pawns. `deck` lies on a full one."""
    state = GameState(rules, players, () if deck is None else [*deck, *rules.tiles])
    for line, (track, *pawns) in zip(state.lines, sides, strict=False):
        for letter in track:
            line.lay(STRAIGHT if letter == "s" else CURVE, TURNS[letter])
        line.pawns[:] = pawns
    state.jokers[0] = jokers
    return Race(state, Loaded(dice))


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game.state.lines[0]


def refused(game, move, reason):
    legal = game.legal
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert game.legal == legal


def test_v1_pawns_start_together_and_the_deck_is_shuffled_without_jokers():
    state = set_up(RULES, 3, SeededDice(Random(1)))
    assert [(line.pawns, line.laid) for line in state.lines] == [([0, 0], [])] * 3
    assert sorted(state.deck) == sorted(RULES.tiles)
    assert list(state.deck) != list(set_up(RULES, 3, SeededDice(Random(2))).deck)
    assert Race(state, Loaded([])).player == 0


@pytest.mark.parametrize(("move", "pawns"), [(advance(A, 3), [3, 5]), (advance(B, 3), [5, 3])])
def test_v2_each_die_moves_a_different_pawn_as_the_player_chooses(move, pawns):
    game = race(("rr", 0, 0), dice=[3, 5])
    play(game, ROLL)
    refused(game, advance(A, 4), "no die shows 4")
    assert play(game, move).pawns == pawns
    assert game.player == 1


def test_v2_the_player_chooses_which_pawn_moves_first():
    assert play(race(("rr", 0, 0), dice=[4, 4]), ROLL, advance(A, 4)).pawns == [4, 3]
    assert play(race(("rr", 0, 0), dice=[4, 4]), ROLL, advance(B, 4)).pawns == [3, 4]


def test_v3_pawns_jump_but_stop_short_of_each_other():
    assert play(race(("rr", 2, 4), dice=[5, 1]), ROLL, advance(A, 5)).pawns == [7, 5]
    assert play(race(("rr", 2, 4), dice=[5, 3]), ROLL, advance(B, 3)).pawns == [6, 7]


def test_v4_tiles_are_drawn_until_the_move_fits():
    game = race(("", 3, 0), dice=[6, 1], deck=[CURVE, STRAIGHT, CURVE])
    line = play(game, ROLL, advance(A, 6), lay("right"), lay("straight"))
    assert ([laid.tile for laid in line.laid], line.pawns) == ([CURVE, STRAIGHT], [9, 1])


def test_v4_a_move_to_the_last_sleeper_draws_nothing():
    assert play(race(("", 0, 0), dice=[3, 1]), ROLL, advance(A, 3)).laid == []


def test_v5_the_buffer_takes_an_exact_count_and_then_one_die_is_rolled():
    game = race((CLOSED, 26, 25), dice=[4, 6, 1, 2, 2])
    assert play(game, ROLL, advance(A, 4)).pawns == [30, 25]
    play(game, ROLL, advance(A, 1), ROLL)
    assert game.dice == (2,)
    refused(game, advance(A, 2), "that pawn is home")
    assert play(game, advance(B, 2)).pawns == [30, 27]


def test_v6_an_unusable_tile_may_go_to_any_rival_who_can_lay_it():
    game = race(("rs", 9, 2), ("", 0, 0), ("r", 0, 0), dice=[4, 1], deck=[STRAIGHT], players=3)
    play(game, ROLL, advance(A, 4))
    assert game.legal == (give(2), DISCARD)
    refused(game, lay("straight"), "cannot be laid")
    refused(game, give(1), "side 2 is not a rival who can lay a straight")
    game.play(give(2))
    assert game.chooser == 2
    refused(game, DISCARD, "must be")
    game.play(lay("straight"))
    assert len(game.state.lines[2].laid) == 2


def test_v6_a_way_of_laying_that_leads_to_free_cells_but_not_to_the_buffer_is_refused():
    game = race(("rrsss", 21, 0), dice=[1, 1], deck=[CURVE])
    play(game, ROLL, advance(A, 1))
    refused(game, lay("left"), "no way to close the circuit")
    assert game.legal == (lay("right"),)


def gift(pawns, pips, track="rs", deck=(STRAIGHT,), laying=()):
    """A gives a straight away. B, in a team of two, stays where it is."""
    game = race((track, *pawns), ("r", 0, 0), dice=[pips], deck=deck, players=4)
    return game, play(game, ROLL, advance(A, pips), *laying, give(1), lay("straight"))


def test_v7_the_giver_goes_back_and_returns_the_tile_that_it_leaves():
    game, line = gift((9, 2), 4)
    assert (line.pawns, len(line.laid), line.end) == ([5, 2], 1, 6)
    assert len(game.state.deck) == len(RULES.tiles) + 1


def test_v8_a_tile_not_given_goes_under_the_deck_and_the_pawn_to_the_end():
    odd = Tile("straight", 4, design=7)
    game = race(("rs", 8, 3), dice=[6, 1], deck=[odd])
    assert play(game, ROLL, advance(A, 6), DISCARD).pawns == [10, 4]
    assert game.state.deck[-1] == odd


def test_v9_the_first_side_with_both_pawns_on_the_buffer_wins():
    game = race((CLOSED, 29, 28), dice=[1, 2])
    play(game, ROLL, advance(A, 1))
    assert (game.winner, game.legal) == (0, ())
    refused(game, ROLL, "the game is over")


@pytest.mark.parametrize(("players", "jokers"), [(2, 2), (3, 3), (4, 4), (6, 4)])
def test_v10_one_joker_a_player_is_shuffled_in_four_at_most(players, jokers):
    state = set_up(replace(RULES, jokers=4), players, SeededDice(Random(0)))
    assert state.deck.count(JOKER) == jokers


def test_v10_a_drawn_joker_is_kept_and_another_tile_drawn():
    game = race(("", 0, 0), dice=[5], deck=[JOKER, CURVE], players=4)
    assert play(game, ROLL, advance(A, 5), lay("right")).pawns == [5, 0]
    assert game.state.jokers == [1, 0, 0, 0]


def test_v11_a_joker_is_announced_first_and_gives_three_rolls():
    game = race(("rrs", 9, 1), dice=[4, 2, 3], jokers=2)
    play(game, PLAY_JOKER, advance(B, 4))
    refused(game, PLAY_JOKER, "a die is waiting")
    assert play(game, advance(A, 2), advance(B, 3)).pawns == [11, 8]
    assert (game.player, game.state.jokers[0], game.state.deck[-1]) == (1, 1, JOKER)
    refused(game, PLAY_JOKER, "holds no joker")


def test_v11_a_joker_drawn_in_one_turn_is_played_from_the_next():
    game = race(dice=[4, 1, 1, 2], deck=[JOKER, CURVE])
    play(game, ROLL, advance(A, 4), lay("right"))
    assert (game.player, game.legal) == (1, (ROLL,))
    play(game, ROLL, advance(A, 1))
    assert (game.player, game.legal) == (0, (ROLL, PLAY_JOKER))


def test_v12_team_mates_have_one_pawn_and_one_die_each():
    game = race(dice=[1, 2, 3, 1], players=4)
    play(game, ROLL)
    refused(game, advance(B, 1), "not this player's")
    play(game, advance(A, 1), ROLL, advance(A, 2), ROLL, advance(B, 3), ROLL, advance(B, 1))
    assert [line.pawns for line in game.state.lines] == [[1, 3], [2, 1]]
    assert (game.round, game.player) == (2, 0)


def test_teams_sit_alternately_and_the_lone_player_has_both_pawns():
    assert seating(5) == ((0, (A,)), (1, (A,)), (2, (A, B)), (0, (B,)), (1, (B,)))
    assert [seat.side for seat in seating(6)] == [0, 1, 2, 0, 1, 2]


def test_a_team_mate_whose_pawn_is_home_passes():
    assert race((CLOSED, 30, 20), players=4).player == 1


def test_a_joker_moves_only_its_holders_pawn_and_ends_when_that_is_home():
    game = race((CLOSED, 27, 3), dice=[3], players=4, jokers=1)
    play(game, PLAY_JOKER)
    assert game.legal == (advance(A, 3),)
    play(game, advance(A, 3))
    assert (game.player, game.state.deck[-1]) == (1, JOKER)


def test_a_blocked_pawn_spends_its_die():
    assert play(race(("rr", 3, 4), dice=[1, 2]), ROLL, advance(A, 1)).pawns == [3, 6]


def test_a_curve_turns_either_way_that_stays_closable():
    game = race(("rr", 9, 0), dice=[1, 1], deck=[CURVE])
    play(game, ROLL, advance(A, 1))
    assert game.legal == (lay("left"),)
    refused(game, lay("straight"), "a curve cannot lead straight")
    open_field = replace(RULES, grid=TrackGrid(["...", "...", "xSB"], "north", "north"))
    assert race(rules=open_field).state.lines[0].ways["curve"].keys() == {"left", "right"}


def test_the_closing_tile_stays_when_the_roll_overshoots():
    short = replace(RULES, buffer_sleepers=1)
    game = race((CLOSED[:-1], 24, 0), dice=[6], deck=[CURVE], players=4, rules=short)
    line = play(game, ROLL, advance(A, 6), lay("right"))
    assert (line.pawns, line.buffer) == ([24, 0], 28)


def test_the_second_die_is_played_after_a_gift():
    game = race(("rs", 9, 2), ("r", 0, 0), dice=[4, 1], deck=[STRAIGHT])
    assert play(game, ROLL, advance(A, 4), give(1), lay("straight")).pawns == [5, 3]


@pytest.mark.parametrize(
    ("pawns", "pips", "after", "tiles"),
    [
        ((9, 5), 4, [6, 5], 1),  # stops short of its fellow
        ((9, 8), 4, [5, 8], 2),  # its fellow keeps the tile
        ((10, 2), 1, [9, 2], 2),  # has not left the tile
        ((6, 2), 6, [0, 2], 2),  # never stood on the last tile
    ],
)
def test_where_a_giver_stops_and_whether_its_tile_goes(pawns, pips, after, tiles):
    _, line = gift(pawns, pips)
    assert (line.pawns, len(line.laid)) == (after, tiles)


def test_a_giver_goes_no_further_than_the_start_which_holds_both_pawns():
    assert gift((2, 0), 6, track="")[1].pawns == [0, 0]


def test_a_tile_laid_earlier_in_the_move_stays_after_a_gift():
    _, line = gift((6, 0), 5, "r", (STRAIGHT, STRAIGHT), [lay("straight")])
    assert (line.pawns, len(line.laid)) == ([1, 0], 2)


def test_an_empty_deck_takes_a_pawn_as_far_as_it_can_go():
    game = race(("r", 2, 1), dice=[6, 6], deck=None)
    assert play(game, ROLL, advance(A, 6)).pawns == [6, 5]


@pytest.mark.parametrize(("left", "drawn"), [([STRAIGHT] * 9, True), ([CURVE] * 2, False)])
def test_a_round_ends_in_a_draw_if_the_deck_can_close_no_circuit(left, drawn):
    game = race((CLOSED[:-2], 0, 0), dice=[1, 2, 1, 2], deck=left, rules=replace(RULES, tiles=()))
    play(game, ROLL, advance(A, 1))
    assert game.legal
    play(game, ROLL, advance(A, 1))
    assert (not game.legal, game.winner) == (drawn, None)


def test_a_closed_circuit_rules_out_a_draw():
    game = race((CLOSED, 0, 0), dice=[1, 2, 1, 2], deck=None)
    play(game, ROLL, advance(A, 1), ROLL, advance(A, 1))
    assert game.round == 2


def test_in_the_fair_variant_the_lone_player_has_no_choice_of_dice():
    game = race(dice=[1, 1, 3, 2], players=5, rules=replace(RULES, fair_five=True))
    play(game, ROLL, advance(A, 1), ROLL, advance(A, 1), ROLL)
    assert game.legal == (advance(A, 3),)
    game.play(advance(A, 3))
    assert game.state.lines[2].pawns == [3, 2]
