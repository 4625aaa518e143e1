import gc
from random import Random
from types import ModuleType

import pytest

from kitpress.engines.routes.bots import BOTS
from kitpress.engines.routes.play import (
    Claim,
    DrawTickets,
    Keep,
    MapRules,
    Match,
    Take,
    final_scores,
    winners,
)
from routes.village import cards, claim, network, position

planners = pytest.mark.parametrize("name", ["tickets", "long"])
all_planners = pytest.mark.parametrize("name", ["tickets", "long", "expert", "blocker"])


def bot_holding(name, match, *tickets):
    """The first player's bot, once it has drawn and kept these tickets."""
    bot, offer = BOTS[name](match.view, Random(0)), match.rules.network.tickets
    match.ticket_deck.clear()
    match.ticket_deck.extend(offer[index] for index in tickets)
    match.apply(DrawTickets())
    match.apply(bot.move())
    return bot


def scores_of(names, seed):
    match = Match(MapRules(network(), len(names)), Random(seed)).deal()
    bots = [BOTS[name](view, Random(seed)) for name, view in zip(names, match.views, strict=True)]
    while not match.over:
        match.apply(bots[match.state.seat].move())
    return final_scores(match)


def names_of(match, move):
    return match.rules.network.between(match.rules.network.paths[move.path].ends)


def test_a_view_leads_to_no_deck_and_no_other_hand():
    match = Match(MapRules(network(), 3), Random(0)).deal()
    reached, frontier = set(), [match.views[0]]
    while frontier:
        thing = frontier.pop()
        if id(thing) not in reached and not isinstance(thing, type | ModuleType):
            reached.add(id(thing))
            frontier += gc.get_referents(thing)
    rival = match.views[1]
    secrets = (match, match.piles.deck, match.ticket_deck, rival.hand, rival.offer, rival.tickets)
    assert id(match.state.row) in reached
    assert not reached & set(map(id, secrets))


@all_planners
def test_a_planner_beats_the_random_bot(name):
    wins = sum(winners(scores_of([name, "random"], seed)) == (0,) for seed in range(40))
    assert wins >= 36


@pytest.mark.parametrize(("name", "total"), [("tickets", 1576), ("long", 1469), ("random", 717)])
def test_a_released_bot_plays_as_it_did(name, total):
    """The totals are those of the first release."""
    scores = [score.total for seed in range(20) for score in scores_of([name] * 3, seed)]
    assert sum(scores) == total


@planners
def test_a_planner_keeps_tickets_that_fit_together(name):
    match = position(trains=8, tickets_kept=2)
    ash_cove, glen_dell, ash_dell = (match.rules.network.tickets[index] for index in (0, 4, 8))
    match.apply(DrawTickets())
    match.view.offer = [ash_cove, glen_dell, ash_dell]
    assert BOTS[name](match.view, Random(0)).move() == Keep((8, 0))


@planners
def test_a_planner_collects_the_colour_that_it_needs(name):
    match = position("{row: [white, black, red, purple, yellow]}")
    bot = bot_holding(name, match, 0)
    match.state.seat = 0
    assert bot.move() == Take(*cards(match, "red"))


@planners
def test_a_blocked_planner_finds_another_way(name):
    match = position(
        "players: [{hand: [orange, orange, orange, orange, white, white, white, white, white,"
        " white]}, {hand: [blue, blue]}]"
    )
    bot = bot_holding(name, match, 0)
    claim(match, "Bay Cove", "blue blue")
    assert names_of(match, bot.move()) in ("Ash – Glen", "Glen – Cove")
    assert len(bot.blocked) == 1


@planners
def test_a_planner_joins_a_family_path_before_it_fills(name):
    match = position("players: [{hand: [locomotive]}, {hand: [yellow, white]}]")
    bot = bot_holding(name, match, 2)
    claim(match, "Dell Elm", "yellow white", spaces=(0, 1))
    assert bot.move() == Claim(6, cards(match, "locomotive"), (2,))


@all_planners
def test_on_its_last_turn_a_planner_prefers_a_ticket_to_a_longer_path(name):
    match = position(
        "players: [{hand: [blue, blue, orange, orange, orange, orange],"
        " paths: [{from: Ash, to: Bay}], tickets: [{from: Ash, to: Cove}]}]"
    )
    match.state.last_turns = 1
    assert names_of(match, BOTS[name](match.view, Random(0)).move()) == "Bay – Cove"
