"""Explains why a move is illegal."""

from __future__ import annotations

from collections.abc import Sequence

from kitpress.engines.loop.grid import TURNS
from kitpress.engines.loop.moves import Move
from kitpress.engines.loop.state import PAWNS, Tile

_PHASES = {"joker": "roll", "discard": "give"}

_EXPECTED = {
    "roll": "the turn is over, and the next one begins with a roll",
    "advance": "a die is waiting to be played on a pawn",
    "lay": "the {shape} that was drawn can be laid, so it must be",
    "give": "the {shape} that was drawn cannot be laid: it is given away or goes under the deck",
}


def turn_phase(move: Move) -> str:
    """Returns the phase of a turn in which a move is made."""
    return _PHASES.get(move.action, move.action)


def why_illegal(move: Move, legal: Sequence[Move], tile: Tile | None) -> str:
    """Returns the reason that `move` is not among the `legal` moves."""
    if not legal:
        return "the game is over"
    shape = tile.shape if tile else ""
    if turn_phase(move) != turn_phase(legal[0]):
        return _EXPECTED[turn_phase(legal[0])].format(shape=shape)
    if move.action == "joker":
        return "this player holds no joker"
    if move.action == "give":
        return f"side {move.side + 1} is not a rival who can lay a {shape}"
    if move.action == "lay":
        if move.turn not in TURNS[shape]:
            return f"a {shape} cannot lead {move.turn}"
        return f"a turn to the {move.turn} would leave no way to close the circuit"
    choices = " or ".join(f"{PAWNS[choice.pawn]} by {choice.pips}" for choice in legal)
    if all(move.pawn != choice.pawn for choice in legal):
        return f"that pawn is home, or not this player's to move now: move {choices}"
    return f"no die shows {move.pips} for that pawn: move {choices}"
