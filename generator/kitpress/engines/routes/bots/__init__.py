"""The bots of the routes engine. Each sees only its own `PlayerView`, and returns moves."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Protocol

from kitpress.engines.routes.bots.blocker import BlockingBot
from kitpress.engines.routes.bots.expert import ExpertBot
from kitpress.engines.routes.bots.planner import PlanningBot
from kitpress.engines.routes.bots.random_bot import RandomBot
from kitpress.engines.routes.bots.styles import LONG_ROUTES_FIRST, TICKETS_FIRST
from kitpress.engines.routes.play import Move, PlayerView


class Bot(Protocol):
    blocked: set[int]
    """The routes that it had planned to use, and lost to a rival."""

    def move(self) -> Move: ...


BOTS: dict[str, Callable[[PlayerView, Random], Bot]] = {
    "tickets": partial(PlanningBot, style=TICKETS_FIRST),
    "long": partial(PlanningBot, style=LONG_ROUTES_FIRST),
    "random": RandomBot,
    "expert": ExpertBot,
    "blocker": BlockingBot,
}
