"""The rules of play. Nothing here draws, reads a file or rolls its own dice."""

from kitpress.engines.routes.play.cards import Chance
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
from kitpress.engines.routes.play.state import FREE, GREY, Phase, Rules, Table
from kitpress.engines.routes.play.view import View

__all__ = [
    "BLIND", "FREE", "GREY", "Chance", "Claim", "DrawTickets", "IllegalMove", "Keep", "Match",
    "Move", "Pass", "PayExtra", "Phase", "Rules", "Score", "Table", "Take", "View", "Withdraw",
    "final_scores", "winners",
]  # fmt: skip
