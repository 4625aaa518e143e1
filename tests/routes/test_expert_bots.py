"""What the `expert` and `blocker` bots do that the simpler ones do not."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from kitpress.engines.routes.bots import BOTS
from kitpress.engines.routes.bots.estimates import expected_gain
from kitpress.engines.routes.play import Claim, DrawTickets, Keep
from routes.village import position

experts = pytest.mark.parametrize("name", ["expert", "blocker"])


def paths(*pairs):
    return "[" + ", ".join("{{from: {}, to: {}}}".format(*pair.split()) for pair in pairs) + "]"


def move_of(name, match):
    return BOTS[name](match.view, Random(0)).move()


def claimed_by(name, match):
    move, network = move_of(name, match), match.rules.network
    return network.between(network.paths[move.path].ends) if isinstance(move, Claim) else None


@pytest.mark.parametrize(("drawn", "must_keep"), [(1, 1), (3, 1), (3, 2), (4, 4), (9, 1), (2, 3)])
def test_the_expected_gain_is_the_mean_over_every_draw(drawn, must_keep):
    gains = [7, -3, 0, 2.5, -8, -3, -1]
    draws = combinations(sorted(gains, reverse=True), min(drawn, len(gains)))
    best = (sum(draw[:must_keep]) + sum(g for g in draw[must_keep:] if g > 0) for draw in draws)
    assert expected_gain(gains, drawn, must_keep) == pytest.approx(fmean(best))


@experts
def test_it_draws_tickets_on_its_last_turn_only_if_they_are_likely_done(name):
    wide = paths("Ash Bay", "Bay Cove", "Cove Dell", "Fen Ash", "Elm Fen")
    for held, draws in ((wide, True), (paths("Ash Bay"), False)):
        match = position(f"players: [{{paths: {held}}}]")
        match.state.last_turns = 1
        assert (move_of(name, match) == DrawTickets()) == draws


@experts
def test_it_draws_no_tickets_that_it_has_no_time_for(name):
    match = position(f"players: [{{}}, {{paths: {paths('Ash Glen', 'Glen Elm', 'Fen Ash')}}}]")
    assert move_of(name, match) != DrawTickets()


@experts
def test_it_extends_its_line_when_the_longest_earns_a_bonus(name):
    hand = "[black, black, black, black, black, purple, purple, purple, purple]"
    for bonus, expected in ((0, "Glen – Elm"), (20, "Bay – Fen")):
        text = f"players: [{{hand: {hand}, paths: {paths('Ash Bay')}}}]"
        match = position(text, longest_path_bonus=bonus)
        match.ticket_deck.clear()
        match.count_piles()
        match.state.open[0][10] = False  # Ash – Glen, which would also extend the line.
        assert claimed_by(name, match) == expected


@experts
def test_it_keeps_a_poor_ticket_when_the_most_tickets_earn_a_bonus(name):
    for bonus, kept in ((0, (0,)), (40, (0, 2))):
        match = position(
            f"players: [{{paths: {paths('Ash Bay', 'Bay Cove')}}}]",
            players=3,
            most_tickets_bonus=bonus,
        )
        match.apply(DrawTickets())
        match.view.offer = [match.rules.network.tickets[index] for index in (0, 2)]
        for path in (10, 11, 12, 13, 9):  # Only the family route is left to Elm.
            match.state.open[0][path] = False
        assert move_of(name, match) == Keep(kept)


def test_only_the_blocker_takes_the_route_between_a_rival_s_paths():
    rival = paths("Ash Bay", "Cove Dell")
    match = position(f"players: [{{hand: [blue, blue]}}, {{paths: {rival}}}]")
    match.ticket_deck.clear()
    match.count_piles()
    match.state.trains[1] = 5
    assert claimed_by("blocker", match) == "Bay – Cove"
    assert claimed_by("expert", match) != "Bay – Cove"
