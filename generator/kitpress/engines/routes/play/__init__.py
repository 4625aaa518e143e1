"""The rules of play of the routes engine. They draw nothing, and randomness is passed in."""

from kitpress.engines.routes.play.match import Match
from kitpress.engines.routes.play.moves import (
    BLIND,
    Claim,
    DrawTickets,
    IllegalMove,
    Keep,
    Move,
    Pass,
    PayExtra,
    Take,
    Withdraw,
)
from kitpress.engines.routes.play.scoring import Score, final_scores, winners
from kitpress.engines.routes.play.state import FREE, GREY, GameState, MapRules, Phase
from kitpress.engines.routes.play.view import PlayerView

__all__ = [
    "BLIND",
    "FREE",
    "GREY",
    "Claim",
    "DrawTickets",
    "GameState",
    "IllegalMove",
    "Keep",
    "MapRules",
    "Match",
    "Move",
    "Pass",
    "PayExtra",
    "Phase",
    "PlayerView",
    "Score",
    "Take",
    "Withdraw",
    "final_scores",
    "winners",
]  # fmt: skip
