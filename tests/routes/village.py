"""A small test map with one of everything, and helpers that set up games on it."""

import tempfile
from functools import cache
from pathlib import Path

from kitpress.content import Folder, bind, load_game, read_yaml, templates
from kitpress.engines.routes.engine import RoutesEngine
from kitpress.engines.routes.examples.example_game import ExampleGame
from kitpress.engines.routes.examples.script import StartPosition
from kitpress.engines.routes.play import Claim, Take
from kitpress.findings import Findings

GAME = """\
format: 1
title: Village
engine: routes
players: {min: 2, max: 4}
params: {trains: 16, tickets_dealt: 2, tickets_kept_at_start: 1}
routes: routes.csv
tickets: tickets.csv
"""
ROUTES = """\
from,to,length,color,kind,locomotives
Ash,Bay,3,red,,
Bay,Cove,2,blue,,
Cove,Bay,2,green,,
Cove,Dell,1,grey,,
Cove,Dell,1,gray,,
Cove,Dell,1,,,
Dell,Elm,3,"yellow,white,black",family,
Dell,Elm,3,"orange,purple,grey",family,
Elm,Fen,3,grey,,1
Fen,Ash,2,grey,tunnel,
Ash,Glen,6,white,,
Glen,Elm,5,black,,
Glen,Cove,4,orange,,
Bay,Fen,4,purple,,
"""
TICKETS = """\
from,to,points,role
Ash,Cove,5,
Bay,Dell,3,
Cove,Elm,4,
Ash,Elm,5,
Glen,Dell,5,
Glen,Bay,6,
Fen,Cove,6,
Fen,Dell,6,
Ash,Dell,6,
Bay,Elm,6,
"""
PLACES = ("Ash", "Bay", "Cove", "Dell", "Elm", "Fen", "Glen")
ROLES = ("cook", "smith", "miller", "scribe")
FILES = {"routes.csv": ROUTES, "tickets.csv": TICKETS}

GAME_WITH_ROLES = GAME.replace("at_start: 1", "at_start: 2, role_tickets_dealt: 2") + "roles:\n"
GAME_WITH_ROLES += "".join(f"  - {{id: {role}, name: The {role}}}\n" for role in ROLES)
ROLE_TICKETS = "".join(
    f"{pair},,{role}\n"
    for role in ROLES
    for pair in ("Ash,Cove", "Glen,Fen", "Bay,Elm", "Fen,Dell")
)
FILES_WITH_ROLES = {**FILES, "tickets.csv": TICKETS + ROLE_TICKETS}


def load(game=GAME, files=FILES, **params):
    """The engine of a game, and what its checks found."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {"game.yaml": game, **files}.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        findings = Findings()
        changed = {name: str(value) for name, value in params.items()}
        loaded = load_game(Folder(Path(folder)), lambda _: RoutesEngine.sections, findings, changed)
        engine = RoutesEngine(loaded, findings)
        engine.check(findings)
    return engine, list(findings)


@cache
def network(roles=False, **params):
    engine, _ = load(GAME_WITH_ROLES, FILES_WITH_ROLES, **params) if roles else load(**params)
    return engine.network


def position(text="{}", players=2, **params):
    """A match at a position, which is written as in a worked example."""
    findings = Findings()
    start = bind(StartPosition, read_yaml(text, "position", findings), templates(), findings)
    assert not list(findings)
    return ExampleGame(network(**params), start, players).match


def hands(*written, players=2, more="", **params):
    seats = ", ".join(f"{{hand: [{hand}]}}" for hand in written)
    return position(f"{{players: [{seats}], {more}}}", players, **params)


def cards(match, names):
    return tuple(match.rules.card_names.index(name) for name in names.split())


def held(match, seat):
    counts = zip(match.rules.card_names, match.views[seat].hand, strict=True)
    return {name: count for name, count in counts if count}


def claim(match, ends, pay, path=1, spaces=()):
    places = {PLACES.index(name) for name in ends.split()}
    route = next(route for route in match.rules.network.routes if set(route.ends) == places)
    match.apply(Claim(route.paths[path - 1].index, cards(match, pay), spaces))


def take(match, name):
    match.apply(Take(*cards(match, name)))


def idle(match, turns=1):
    """Spends turns on cards from the deck."""
    for _ in range(2 * turns):
        match.apply(Take())
