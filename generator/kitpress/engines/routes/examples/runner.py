"""Plays an example's moves, and compares the result with the outcome that it claims."""

from __future__ import annotations

from collections.abc import Iterable

from kitpress.content import Game, MappingNode
from kitpress.engines.example_script import read_script
from kitpress.engines.routes.example_result import ExampleResult, HeldTicket, Train
from kitpress.engines.routes.examples.example_game import ExampleGame, example_error
from kitpress.engines.routes.examples.script import ExpectedOutcome, Script, Step
from kitpress.engines.routes.names import plain
from kitpress.engines.routes.network import Network
from kitpress.engines.routes.play import (
    BLIND,
    FREE,
    Claim,
    DrawTickets,
    IllegalMove,
    Keep,
    Match,
    Move,
    Pass,
    PayExtra,
    Take,
    Withdraw,
    final_scores,
    winners,
)
from kitpress.engines.wording import as_yaml
from kitpress.findings import Findings, Problem

ACTIONS = ("take", "claim", "extra", "withdraw", "tickets", "keep", "pass")


def play_example(
    written: MappingNode, game: Game, network: Network, findings: Findings
) -> ExampleResult | None:
    """Returns the result of the moves, or None if they could not be played."""
    script = read_script(Script, written, game.folder, findings)
    if script is None:
        return None
    try:
        runner = _ExampleRunner(network, script, _players(script, game))
        for step in script.moves:
            runner.play(step)
    except Problem as problem:
        findings.report(problem, written.at)
        return None
    with findings.catching(script.outcome.at()):
        _compare(script.outcome, runner.example, findings)
    return runner.result()


def _players(script: Script, game: Game) -> int:
    players = max(len(script.position.players), game.players.min)
    if players > game.players.max:
        message = f"the game is for {game.players.max} players at most"
        raise example_error(message, "list fewer", script.position.at("players"))
    return players


class _ExampleRunner:
    """Plays an example's steps, and records what its figure must show."""

    def __init__(self, network: Network, script: Script, players: int) -> None:
        self.example = ExampleGame(network, script.position, players)
        self._match = self.example.match
        self._before = [occupants[:] for occupants in self._match.state.occupants]
        self._row = self._match.state.row[:] if script.position.row else []
        self._paid: list[int] = []
        self._taken: list[int] = []

    def play(self, step: Step) -> None:
        view, move = self._match.view, self._move(step)
        hand, tunnel = view.hand[:], view.state.tunnel
        try:
            self._match.apply(move)
        except IllegalMove as error:
            if step.refused:
                return
            hint = "change the move or the position; if the text forbids it, add `refused: true`"
            message = f"player {view.seat + 1} cannot make this move: {error}"
            raise example_error(message, hint, step.at()) from None
        if step.refused:
            hint = "change the move or the position, or remove `refused`"
            raise example_error(
                f"player {view.seat + 1} can make this move", hint, step.at("refused")
            )
        if isinstance(move, Claim | PayExtra):
            self._paid += move.cards
        elif isinstance(move, Take):
            self._taken += (card for card, held in enumerate(view.hand) if held > hand[card])
        elif tunnel:
            del self._paid[-len(tunnel.paid) :]

    def _move(self, step: Step) -> Move:
        example = self.example
        if sum(map(step.given, ACTIONS)) != 1 or (step.pay and not step.claim):
            hint = f"give it one of {', '.join(ACTIONS)}; `pay` goes with `claim`"
            raise example_error("a move does exactly one thing", hint, step.at())
        if step.claim:
            path, spaces = example.find_path(step.claim)
            return Claim(path.index, example.cards(step.pay, step.at("pay")), spaces)
        if step.take:
            blind = plain(step.take) == "deck"
            return Take(BLIND if blind else example.card(step.take, step.at("take")))
        if step.given("extra"):
            return PayExtra(example.cards(step.extra, step.at("extra")))
        if step.given("keep"):
            offer = dict(enumerate((ticket.index for ticket in self._match.view.offer), 1))
            return Keep(tuple(offer.get(number, -1) for number in step.keep))
        return Withdraw() if step.withdraw else DrawTickets() if step.tickets else Pass()

    def result(self) -> ExampleResult:
        match, paths = self._match, tuple(self.example.paths.values())
        trains = tuple(
            Train(path, space, seat, self._before[path.index][space] == FREE)
            for path in paths
            for space, seat in enumerate(match.state.occupants[path.index])
            if seat != FREE
        )
        tickets = tuple(
            HeldTicket(ticket, view.seat, ticket in score.completed)
            for view, score in zip(match.views, final_scores(match), strict=True)
            for ticket in view.tickets
        )
        cards = (self._paid, match.state.turned, self._row, self._taken)
        return ExampleResult(trains, paths, tickets, *map(self._names, cards))

    def _names(self, cards: Iterable[int]) -> tuple[str, ...]:
        return tuple(self._match.rules.card_names[card] for card in cards)


def _compare(claims: ExpectedOutcome, example: ExampleGame, findings: Findings) -> None:
    names = example.match.rules.card_names
    hands = (sorted(example.cards(hand, claims.at("hands"))) for hand in claims.hands)
    claimed = {
        **vars(claims),
        "hands": tuple(tuple(names[card] for card in hand) for hand in hands),
        "winners": tuple(sorted(claims.winners)),
    }
    for key, actual in _outcome(example.match).items():
        if claims.given(key) and claimed[key] != actual:
            said, found = as_yaml(claimed[key]), as_yaml(actual)
            message = f"the example claims {key} {said}; play gives {found}"
            hint = "correct the example, and the text that goes with it"
            findings.error("example", message, claims.at(key), hint)


def _outcome(match: Match) -> dict[str, object]:
    scores, names = final_scores(match), match.rules.card_names
    return {
        "scores": tuple(match.state.scores),
        "totals": tuple(score.total for score in scores),
        "completed": tuple(len(score.completed) for score in scores),
        "trains": tuple(match.state.trains),
        "hands": tuple(
            tuple(name for name, held in zip(names, view.hand, strict=True) for _ in range(held))
            for view in match.views
        ),
        "winners": tuple(seat + 1 for seat in winners(scores)),
        "turn": match.state.seat + 1,
        "over": match.over,
    }
