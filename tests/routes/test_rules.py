"""A test or two for each rule of play in docs/routes.md."""

from collections import Counter
from random import Random

import pytest

from kitpress.engines.routes.examples.example_game import NoShuffle
from kitpress.engines.routes.play import (
    DrawTickets,
    IllegalMove,
    Keep,
    MapRules,
    Match,
    Pass,
    PayExtra,
    Phase,
    Take,
    Withdraw,
    final_scores,
    winners,
)
from routes.village import cards, claim, hands, held, idle, network, position, take


def dealt(players=2, seed=0, roles=False, **params):
    return Match(MapRules(network(roles, **params), players), Random(seed)).deal()


def keep(match, count):
    match.apply(Keep(tuple(ticket.index for ticket in match.view.offer[:count])))


def leave_only(match, deck="", row=""):
    match.piles.deck[:] = cards(match, deck)[::-1]
    match.piles.row[:] = cards(match, row)
    match.count_piles()


def refused(reason):
    return pytest.raises(IllegalMove, match=reason)


def totals(match):
    return [score.total for score in final_scores(match)]


def test_r1_deals_four_each_and_five_face_up_from_110_cards():
    match = dealt(players=3)
    assert [sum(view.hand) for view in match.views] == [4, 4, 4]
    assert len(match.state.row) == 5
    assert match.state.cards_left == 110 - 12 - 5
    assert sorted(Counter(match.rules.wagon_cards()).values()) == [12] * 8 + [14]


def test_r1_three_face_up_locomotives_sweep_the_row():
    match = position(
        "{row: [locomotive, locomotive, red, blue, blue],"
        " deck: [locomotive, green, green, white, white, black]}"
    )
    take(match, "red")
    assert match.rules.name(match.state.row) == "green, green, white, white, black"
    assert Counter(match.piles.discards) == Counter(
        cards(match, "locomotive locomotive locomotive blue blue")
    )


def test_r1_the_row_stays_when_fewer_than_three_other_cards_are_left():
    match = position()
    leave_only(match, "locomotive green green", "locomotive locomotive red blue blue")
    take(match, "red")
    assert match.state.row.count(match.rules.locomotive) == 3
    assert not match.piles.discards


def test_r1_an_empty_deck_is_remade_from_the_discards():
    match = hands("red, red, red", "")
    leave_only(match, row="blue blue blue blue blue")
    claim(match, "Ash Bay", "red red red")
    idle(match)
    assert held(match, 1) == {"red": 2}


def test_r2_a_turn_is_one_action():
    match = hands("red, red, red")
    match.apply(Take())
    with refused("must now take a second card"):
        claim(match, "Ash Bay", "red red red")
    with refused("must now take a second card"):
        match.apply(DrawTickets())


def test_r2_only_a_stuck_player_passes_and_the_game_ends_when_all_do_in_a_row():
    match = hands("", "red")
    with refused("nothing else"):
        match.apply(Pass())
    match.ticket_deck.clear()
    leave_only(match)
    match.apply(Pass())
    claim(match, "Cove Dell", "red")
    leave_only(match)
    match.apply(Pass())
    assert not match.over
    assert match.view.legal_moves() == [Pass()]
    match.apply(Pass())
    assert match.over


def test_r3_two_cards_with_the_row_refilled_after_each():
    match = position("{row: [red, red, red, red, red], deck: [blue, green, locomotive]}")
    take(match, "red")
    take(match, "blue")
    assert held(match, 0) == {"red": 1, "blue": 1}
    match.apply(Take())
    assert held(match, 1) == {"locomotive": 1}
    assert match.state.phase is Phase.SECOND_CARD


def test_r3_a_face_up_locomotive_is_both_cards_and_never_the_second():
    match = position("{row: [locomotive, locomotive, red, red, red]}")
    take(match, "locomotive")
    assert match.state.seat == 1
    take(match, "red")
    with refused("cannot be the second"):
        take(match, "locomotive")


def test_r3_one_card_when_no_second_is_legal():
    match = position()
    leave_only(match, row="red locomotive")
    take(match, "red")
    assert (match.state.seat, match.state.phase) == (1, Phase.TURN)
    with refused("empty"):
        match.apply(Take())


@pytest.mark.parametrize(
    ("ends", "pay", "points"),
    [
        ("Cove Dell", "purple", 1),
        ("Bay Cove", "blue locomotive", 2),
        ("Ash Bay", "locomotive " * 3, 4),
        ("Glen Cove", "orange " * 4, 7),
        ("Glen Elm", "black " * 5, 10),
        ("Ash Glen", "white " * 6, 15),
    ],
)
def test_r4_a_claim_pays_places_and_scores_by_length(ends, pay, points):
    match = hands(", ".join(pay.split()))
    claim(match, ends, pay)
    assert match.state.scores == [points, 0]
    assert match.state.trains == [16 - len(pay.split()), 16]
    assert held(match, 0) == {}


@pytest.mark.parametrize(
    ("ends", "pay", "reason"),
    [
        ("Ash Bay", "red red", "costs 3, not 2"),
        ("Ash Bay", "red red blue", "takes red cards"),
        ("Ash Bay", "red red red", "holds 2 red, not 3"),
        ("Fen Ash", "red blue", "one colour"),
        ("Ash Bay", "red red locomotive", "takes 3 trains, and the player has 2"),
    ],
)
def test_r4_a_wrong_claim_is_refused_and_changes_nothing(ends, pay, reason):
    match = position("{players: [{hand: [red, red, blue, locomotive], trains: 2}]}")
    with refused(reason):
        claim(match, ends, pay)
    assert held(match, 0) == {"red": 2, "blue": 1, "locomotive": 1}
    assert (match.state.seat, match.state.claimed) == (0, [])


def test_r4_a_taken_path_stays_taken():
    match = hands("red", "red")
    claim(match, "Cove Dell", "red")
    with refused("already taken"):
        claim(match, "Cove Dell", "red")


def test_r5_a_player_never_takes_two_paths_of_a_route():
    match = hands("blue, blue, green, green", players=4)
    claim(match, "Bay Cove", "blue blue")
    idle(match, 3)
    with refused("never takes two paths"):
        claim(match, "Bay Cove", "green green", path=2)


def test_r6_three_tickets_at_least_one_kept_and_the_rest_go_under():
    match = position()
    match.apply(DrawTickets())
    assert [ticket.index for ticket in match.view.offer] == [0, 1, 2]
    with refused("at least 1"):
        match.apply(Keep(()))
    with refused("just taken"):
        match.apply(Keep((5,)))
    match.apply(Keep((1,)))
    assert [ticket.index for ticket in match.ticket_deck] == [3, 4, 5, 6, 7, 8, 9, 0, 2]


def test_r6_the_last_tickets_are_taken_and_then_none():
    match = position()
    for offered in (3, 3, 3, 1):
        match.apply(DrawTickets())
        assert len(match.view.offer) == offered
        keep(match, offered)
    with refused("no ticket"):
        match.apply(DrawTickets())


def test_r7_two_trains_left_gives_everyone_one_last_turn():
    match = position("{players: [{hand: [red], trains: 4}, {hand: [red], trains: 3}]}", players=3)
    claim(match, "Cove Dell", "red")
    claim(match, "Cove Dell", "red", path=2)
    idle(match, 2)
    assert (match.over, match.state.seat) == (False, 1)
    idle(match)
    assert match.over
    with refused("over"):
        match.apply(Take())


def test_r7_a_second_player_who_runs_low_does_not_begin_the_last_round_again():
    match = position("{players: [{hand: [red], trains: 3}, {hand: [red], trains: 3}]}")
    claim(match, "Cove Dell", "red")
    claim(match, "Cove Dell", "red", path=2)
    assert not match.over
    idle(match)
    assert match.over


def test_r8_tickets_add_if_joined_by_ones_own_paths_and_else_subtract():
    match = position(
        "players:\n"
        "- {paths: [{from: Ash, to: Bay}, {from: Bay, to: Cove}],"
        "   tickets: [{from: Ash, to: Cove}, {from: Bay, to: Dell}]}\n"
        "- {paths: [{from: Cove, to: Dell}]}"
    )
    assert totals(match) == [4 + 2 + 5 - 3, 1]


def test_h1_each_player_has_the_games_number_of_trains():
    assert dealt(players=4, trains=32).state.trains == [32] * 4


def test_h2_each_player_has_a_role_and_two_of_its_tickets_and_the_rest_leave():
    match = dealt(players=3, roles=True)
    assert len({view.role.id for view in match.views}) == 3
    for view in match.views:
        assert [ticket.role for ticket in view.offer] == [view.role, view.role, None, None]
    assert len(match.boxed) == 16 - 6
    assert not any(ticket.role for ticket in match.ticket_deck)
    draws = {dealt(seed=seed, roles=True).view.offer[0].index for seed in range(100)}
    assert len(draws) == 16


def test_h3_at_least_two_of_four_are_kept_in_any_mix_and_the_rest_leave():
    match = dealt(roles=True)
    assert len(match.view.legal_moves()) == 6 + 4 + 1
    with refused("at least 2"):
        keep(match, 1)
    rejected = match.view.offer[2:]
    keep(match, 2)
    assert match.boxed[-2:] == rejected
    assert len(match.ticket_deck) == 10 - 4


def test_without_roles_rejected_starting_tickets_go_under_the_deck():
    match = dealt()
    rejected = match.view.offer[1]
    keep(match, 1)
    assert match.ticket_deck[-1] is rejected


def test_h4_the_first_seat_begins_and_play_goes_round():
    match = dealt(players=3)
    for _ in range(3):
        keep(match, 1)
    order = []
    for _ in range(4):
        order.append(match.state.seat)
        idle(match)
    assert order == [0, 1, 2, 0]


def test_h5_a_triple_route_is_open_at_any_player_count():
    match = hands("red", "red")
    claim(match, "Cove Dell", "red")
    claim(match, "Cove Dell", "red", path=3)
    assert match.state.scores == [1, 1]


def test_h6_with_few_players_one_path_of_a_double_closes_the_other():
    match = hands("blue, blue", "green, green", doubles_from=3)
    claim(match, "Bay Cove", "blue blue")
    with refused("closes the other"):
        claim(match, "Bay Cove", "green green", path=2)
    match = hands("blue, blue", "green, green", players=3, doubles_from=3)
    claim(match, "Bay Cove", "blue blue")
    claim(match, "Bay Cove", "green green", path=2)
    assert match.state.scores == [2, 2, 0]


def test_h6_a_double_family_route_closes_from_its_first_train():
    match = hands("yellow", "orange")
    claim(match, "Dell Elm", "yellow", spaces=(0,))
    with refused("closes the other"):
        claim(match, "Dell Elm", "orange", path=2, spaces=(0,))


def test_h7_a_family_claim_is_one_space_for_one_point_on_one_path():
    match = hands("black, yellow, white, orange", "black", players=4)
    with refused("takes one space"):
        claim(match, "Dell Elm", "yellow white", spaces=(0, 1))
    claim(match, "Dell Elm", "black", spaces=(2,))
    with refused("space is already taken"):
        claim(match, "Dell Elm", "black", spaces=(2,))
    idle(match, 3)
    with refused("never takes two paths"):
        claim(match, "Dell Elm", "orange", path=2, spaces=(0,))
    claim(match, "Dell Elm", "yellow", spaces=(0,))
    assert (match.state.scores[0], match.state.trains[0]) == (2, 14)


def test_h7_a_family_space_costs_its_own_colour_or_a_locomotive():
    match = hands("white, locomotive")
    with refused("its own colour"):
        claim(match, "Dell Elm", "white", spaces=(0,))
    claim(match, "Dell Elm", "locomotive", spaces=(0,))
    assert held(match, 0) == {"white": 1}


def test_h8_two_players_may_take_two_spaces_each_paid_for():
    match = hands("yellow, white, black")
    with refused("one or two spaces"):
        claim(match, "Dell Elm", "yellow white black", spaces=(0, 1, 2))
    with refused("each space takes one card"):
        claim(match, "Dell Elm", "yellow", spaces=(0, 2))
    claim(match, "Dell Elm", "black yellow", spaces=(0, 2))
    assert match.state.scores == [2, 0]


def test_h9_a_full_family_path_serves_all_who_are_on_it_and_an_unfinished_one_nobody():
    match = position(
        "players:\n"
        "- {paths: [{from: Cove, to: Dell}, {from: Dell, to: Elm, spaces: [1]}],"
        "   tickets: [{from: Cove, to: Elm}]}\n"
        "- {hand: [white, black]}\n"
        "turn: 2"
    )
    assert totals(match) == [2 - 4, 0]
    claim(match, "Dell Elm", "white black", spaces=(1, 2))
    assert totals(match) == [2 + 4, 2]


def test_h9_a_full_family_path_does_not_serve_a_player_who_is_not_on_it():
    match = position(
        "players:\n"
        "- {paths: [{from: Cove, to: Dell}], tickets: [{from: Cove, to: Elm}]}\n"
        "- {paths: [{from: Dell, to: Elm}]}"
    )
    assert totals(match) == [1 - 4, 3]


def test_h10_no_bonus_and_most_completed_tickets_breaks_a_tie():
    match = position(
        "players:\n"
        "- {paths: [{from: Ash, to: Bay}, {from: Fen, to: Ash}]}\n"
        "- {paths: [{from: Bay, to: Cove}, {from: Cove, to: Dell}],"
        "   tickets: [{from: Bay, to: Dell}]}"
    )
    assert totals(match) == [6, 6]
    assert winners(final_scores(match)) == (1,)


def test_h10_a_tie_that_tickets_do_not_break_is_shared():
    assert winners(final_scores(position(players=3))) == (0, 1, 2)


def test_a_ferry_needs_its_locomotives():
    match = hands("red, red, red, locomotive")
    with refused("locomotives must pay for 1"):
        claim(match, "Elm Fen", "red red red")
    claim(match, "Elm Fen", "red red locomotive")
    assert match.state.scores == [4, 0]


def test_a_tunnel_with_no_match_is_claimed_at_once():
    match = hands("red, red", more="deck: [blue, green, white]")
    claim(match, "Fen Ash", "red red")
    assert (match.state.scores, len(match.piles.discards)) == ([2, 0], 5)


def test_a_tunnel_costs_one_more_for_each_match_or_locomotive():
    match = hands("red, red, red, blue, locomotive", more="deck: [red, locomotive, blue]")
    claim(match, "Fen Ash", "red red")
    with refused("costs 2 more, not 1"):
        match.apply(PayExtra(cards(match, "red")))
    with refused("colour played"):
        match.apply(PayExtra(cards(match, "red blue")))
    match.apply(PayExtra(cards(match, "red locomotive")))
    assert (match.state.scores, match.state.trains[0], held(match, 0)) == ([2, 0], 14, {"blue": 1})


def test_a_tunnel_paid_in_locomotives_is_matched_only_by_locomotives():
    match = hands("locomotive, locomotive, red", more="deck: [red, locomotive, blue]")
    claim(match, "Fen Ash", "locomotive locomotive")
    assert match.state.tunnel.extra == 1
    assert match.view.legal_moves() == [Withdraw()]


def test_withdrawing_from_a_tunnel_returns_the_cards_and_ends_the_turn():
    match = hands("red, red", more="deck: [red, red, red]")
    claim(match, "Fen Ash", "red red")
    match.apply(Withdraw())
    assert (held(match, 0), match.state.seat, match.state.claimed) == ({"red": 2}, 1, [])
    assert len(match.piles.discards) == 3


def test_the_longest_line_wins_its_bonus_and_branches_do_not_count():
    match = position(
        "players:\n"
        "- paths: [{from: Bay, to: Ash}, {from: Bay, to: Cove}, {from: Bay, to: Fen}]\n"
        "- paths: [{from: Glen, to: Elm}, {from: Elm, to: Fen}]",
        longest_path_bonus=10,
    )
    assert [score.bonus for score in final_scores(match)] == [0, 10]


def test_players_who_tie_for_most_tickets_all_score_but_not_with_none():
    match = position(
        "players:\n"
        "- {paths: [{from: Ash, to: Fen}, {from: Fen, to: Elm}], tickets: [{from: Ash, to: Elm}]}\n"
        "- {paths: [{from: Glen, to: Cove}, {from: Cove, to: Dell}],"
        "   tickets: [{from: Glen, to: Dell}]}",
        players=3,
        most_tickets_bonus=15,
    )
    assert [score.bonus for score in final_scores(match)] == [15, 15, 0]
    assert totals(position(most_tickets_bonus=15, longest_path_bonus=10)) == [0, 0]


def test_a_deck_that_never_changes_order_cannot_be_swept_for_ever():
    rules = MapRules(network(locomotives=200, cards_per_color=1), 2)
    assert len(Match(rules, NoShuffle()).deal().state.row) == 5
