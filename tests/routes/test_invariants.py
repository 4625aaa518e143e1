"""Random legal games, on random rules: nothing appears or vanishes, and every game ends."""

from collections import Counter
from itertools import combinations, pairwise, permutations
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitpress.engines.routes.bots import BOTS
from kitpress.engines.routes.play import (
    FREE,
    Claim,
    DrawTickets,
    IllegalMove,
    Keep,
    MapRules,
    Match,
    Pass,
    PayExtra,
    Take,
    Withdraw,
    final_scores,
)
from kitpress.engines.routes.play.scoring import longest_line
from routes.village import network

quickly = settings(derandomize=True, deadline=None, max_examples=60)
seeds = st.integers(0, 10_000)
rules = st.builds(
    lambda players, roles, params: MapRules(network(roles and players < 5, **params), players),
    st.integers(2, 5),
    st.booleans(),
    st.sampled_from(
        [
            {},
            {"trains": 6, "doubles_from": 2},
            {"trains": 45, "cards_per_color": 3, "locomotives": 4},
            {"cards_per_color": 2, "locomotives": 30, "tickets_dealt": 0},
            {"locomotives": 0, "tickets_drawn": 10, "tickets_kept": 5},
        ]
    ),
)


def assert_nothing_lost(match):
    state, piles, net = match.state, match.piles, match.rules.network
    cards = Counter([*piles.deck, *piles.discards, *piles.row])
    if state.tunnel:
        cards.update(state.tunnel.paid + state.turned)
    tickets = [*match.ticket_deck, *match.boxed]
    for view in match.views:
        assert min(view.hand) >= 0
        cards += Counter(dict(enumerate(view.hand)))
        tickets += view.tickets + view.offer
        placed = sum(spaces.count(view.seat) for spaces in state.occupants)
        assert 0 <= state.trains[view.seat] == net.params.trains - placed
    assert cards == Counter(match.rules.wagon_cards())
    assert sorted(ticket.index for ticket in tickets) == list(range(len(net.tickets)))


def recount(match, view):
    """A player's total, worked out from the board alone, in another way than the engine's."""
    net, total, links = match.rules.network, 0, []
    for path, spaces in zip(net.paths, match.state.occupants, strict=True):
        if mine := spaces.count(view.seat):
            total += mine if path.family else (1, 2, 4, 7, 10, 15)[path.length - 1]
            links += [] if FREE in spaces else [set(path.ends)]
    for ticket in view.tickets:
        reached = {ticket.ends[0]}
        for _ in links:
            reached = reached.union(*(link for link in links if link & reached))
        total += ticket.points if ticket.ends[1] in reached else -ticket.points
    return total


def assert_routes_respected(match):
    for route in match.rules.network.routes:
        users = [set(match.state.occupants[path.index]) - {FREE} for path in route.paths]
        assert all(not first & second for first, second in combinations(users, 2))
        if len(users) == 2 and not match.rules.doubles_open:
            assert not all(users)


@quickly
@given(rules, seeds, st.lists(st.sampled_from(sorted(BOTS)), min_size=5, max_size=5))
def test_every_game_ends_with_everything_accounted_for(rules, seed, names):
    match = Match(rules, Random(seed)).deal()
    bots = [BOTS[name](view, Random(seed)) for name, view in zip(names, match.views, strict=False)]
    for _ in range(2000):
        if match.over:
            break
        match.apply(bots[match.state.seat].move())
        assert_nothing_lost(match)
    assert match.over
    assert_routes_respected(match)
    assert [s.total for s in final_scores(match)] == [recount(match, v) for v in match.views]


def any_move(chance):
    def few(low, high):
        return tuple(sorted(chance.randint(low, high) for _ in range(chance.randint(0, 2))))

    claim = Claim(chance.randint(-1, 14), few(-1, 9), few(0, 3))
    others = [Take(chance.randint(-2, 9)), Keep(few(0, 12)), PayExtra(few(0, 9))]
    return chance.choice([claim] * 6 + others + [DrawTickets(), Withdraw(), Pass()])


def in_order(move):
    if isinstance(move, Claim):
        return Claim(move.path, tuple(sorted(move.cards)), move.spaces)
    return Keep(tuple(sorted(move.tickets))) if isinstance(move, Keep) else move


@settings(quickly, max_examples=25)
@given(rules, seeds)
def test_exactly_the_listed_moves_are_accepted(rules, seed):
    chance, match = Random(seed), Match(rules, Random(seed)).deal()
    while not match.over:
        legal = match.view.legal_moves()
        listed = set(map(in_order, legal))
        for move in {any_move(chance) for _ in range(15)} - listed:
            with pytest.raises(IllegalMove):
                match.apply(move)
        assert match.view.legal_moves() == legal
        match.apply(chance.choice(legal))
    assert_nothing_lost(match)


@settings(quickly, max_examples=10)
@given(rules, seeds)
def test_a_seed_and_the_moves_replay_a_game(rules, seed):
    chance, first, moves = Random(1), Match(rules, Random(seed)).deal(), []
    while not first.over:
        moves.append(chance.choice(first.view.legal_moves()))
        first.apply(moves[-1])
    again = Match(rules, Random(seed)).deal()
    for move in moves:
        again.apply(move)
    assert (final_scores(again), again.piles.deck) == (final_scores(first), first.piles.deck)


@quickly
@given(
    st.dictionaries(
        st.sampled_from(list(combinations(range(6), 2))), st.integers(1, 6), min_size=3, max_size=6
    )
)
def test_the_longest_line_is_that_of_brute_force(lengths):
    def is_line(order):
        for place in order[0]:
            for ends in order:
                place = sum(ends) - place if place in ends else -99
            if place >= 0:
                return True
        return False

    orders = (order for n in range(1, len(lengths) + 1) for order in permutations(lengths, n))
    best = max(sum(map(lengths.get, order)) for order in orders if is_line(order))
    assert longest_line([SimpleNamespace(ends=e, length=n) for e, n in lengths.items()]) == best


def test_the_longest_line_of_a_huge_grid_is_bounded():
    rows = [[(x, y) for x in range(9)] for y in range(9)]
    links = [pair for line in (*rows, *zip(*rows, strict=True)) for pair in pairwise(line)]
    assert 60 < longest_line([SimpleNamespace(ends=ends, length=1) for ends in links]) < len(links)
