"""Describes one game in words, move by move, for the simulator's log."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from kitpress.engines.routes.network import Network, Ticket
from kitpress.engines.routes.play import (
    BLIND,
    Claim,
    DrawTickets,
    Keep,
    Match,
    Move,
    PayExtra,
    Score,
    Take,
    Withdraw,
)


def describe_deal(match: Match, bots: Sequence[str]) -> Iterator[str]:
    """Yields lines that describe the deal."""
    for view, bot in zip(match.views, bots, strict=True):
        role = f", {view.role.name}" if view.role else ""
        hand = match.rules.name(card for card, held in enumerate(view.hand) for _ in range(held))
        yield f"Player {view.seat + 1} ({bot} bot{role}) is dealt {hand}."
    yield f"Face up: {match.rules.name(match.state.row)}."


def play_and_describe(match: Match, move: Move) -> str:
    """Plays a move, and returns a sentence that describes it."""
    state, view = match.state, match.view
    description, score, hand = _describe_move(match, move), state.scores[view.seat], view.hand[:]
    last_round = state.last_turns is not None
    match.apply(move)
    if move == Take(BLIND):
        description += ": " + match.rules.name(
            c for c, held in enumerate(view.hand) if held > hand[c]
        )
    if isinstance(move, Claim) and match.rules.network.paths[move.path].tunnel:
        description += f", and turns {match.rules.name(state.turned)}"
    if gain := state.scores[view.seat] - score:
        description += f" (+{gain}; trains left: {state.trains[view.seat]})"
    begins = " The last round begins." if state.last_turns is not None and not last_round else ""
    return f"Player {view.seat + 1} {description}.{begins}"


def _describe_move(match: Match, move: Move) -> str:
    rules, network = match.rules, match.rules.network
    match move:
        case Take(card):
            return "draws a card" if card == BLIND else f"takes {rules.card_names[card]}"
        case Claim(path, cards, spaces):
            part = f"space {' and '.join(str(space + 1) for space in spaces)} of " if spaces else ""
            name = network.between(network.paths[path].ends)
            return f"claims {part}{name} with {rules.name(cards)}"
        case DrawTickets():
            return "takes tickets"
        case Keep(kept):
            offer = match.view.offer
            chosen = _listed(network, (t for t in offer if t.index in kept))
            rejected = _listed(network, (t for t in offer if t.index not in kept))
            return f"keeps {chosen}; rejects {rejected}"
        case PayExtra(cards):
            return f"pays {rules.name(cards)} more"
        case Withdraw():
            return "withdraws from the tunnel"
    return "passes"


def describe_scores(network: Network, scores: Sequence[Score]) -> Iterator[str]:
    """Yields one line for each player's final score."""
    for seat, score in enumerate(scores):
        bonus = f"; bonus {score.bonus}" if score.bonus else ""
        yield (
            f"Player {seat + 1} scores {score.total}: paths {score.paths}{bonus}; completed "
            f"{_listed(network, score.completed)}; failed {_listed(network, score.failed)}."
        )


def _listed(network: Network, tickets: Iterable[Ticket]) -> str:
    return ", ".join(f"{network.between(t.ends)} ({t.points})" for t in tickets) or "none"
