"""`simulate`: loads a game, checks its rules of play, and lets bots play it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kitpress.content import GAME_FILE, Folder, Game
from kitpress.engines.simulation import page
from kitpress.engines.simulation.report import Report
from kitpress.engines.simulation.runner import Series, run
from kitpress.findings import Finding, Findings, Origin, UsageError, did_you_mean
from kitpress.kit.project import GamePath, Project, find_game
from kitpress.processes import cores

GAMES_PER_JOB = 100
"""Fewer games than this take less time than starting a process."""
MAX_JOBS = 61
"""The most processes that a pool may have on Windows."""


@dataclass(frozen=True, kw_only=True)
class Playtest:
    """The outcome of a simulation. If the content has an error, no game was played."""

    findings: tuple[Finding, ...]
    data: Mapping[str, Any] = field(default_factory=dict)
    """All that `kitpress simulate --json` prints."""
    _report: Report | None = field(default=None, repr=False, compare=False)

    @property
    def ok(self) -> bool:
        return self._report is not None

    def html(self) -> str:
        """The balance report, as one self-contained page."""
        if self._report is None:
            raise UsageError("no game was played, because the content has errors")
        return page.html(self._report)


@dataclass(frozen=True, kw_only=True)
class Request:
    players: int | None = None
    seed: int = 0
    bots: Sequence[str] = ()
    variants: Sequence[str] = ()
    params: Mapping[str, str] = field(default_factory=dict)
    engine: GamePath | None = None


def simulate(
    game: GamePath,
    *,
    games: int = 1000,
    players: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    bots: str | Iterable[str] = (),
    variants: str | Iterable[str] = (),
    params: Mapping[str, object] | None = None,
    engine: GamePath | None = None,
) -> Playtest:
    """Lets bots play a game many times. The options are those of `kitpress simulate`.

    A wrong option raises `UsageError`. `jobs` other than 1 starts processes, so the calling script
    then needs the usual `if __name__ == "__main__":`.
    """
    request = Request(
        players=players,
        seed=seed,
        bots=listed(bots),
        variants=listed(variants),
        params={name: _as_text(value) for name, value in (params or {}).items()},
        engine=engine,
    )
    return play(find_game(game), request, games, jobs)


def listed(names: str | Iterable[str]) -> list[str]:
    joined = names if isinstance(names, str) else ",".join(names)
    return [name.strip().lower() for name in joined.split(",") if name.strip()]


def _as_text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def play(
    folder: Folder,
    request: Request,
    games: int,
    jobs: int,
    progress: Callable[[int], None] | None = None,
) -> Playtest:
    if games < 1 or jobs < 0:
        raise UsageError("play at least 1 game, with 1 job or more, or 0 for every core")
    jobs = jobs or min(cores(), 1 + games // GAMES_PER_JOB)
    findings = Findings()
    prepared = prepare(folder, request, findings)
    if prepared is None:
        return Playtest(findings=tuple(findings))
    title, series = prepared
    with findings.catching(Origin(GAME_FILE)):
        tally = run(series, games, min(jobs, MAX_JOBS), progress)
        report = Report(title, series, tally, request.params)
        return Playtest(findings=tuple(findings), data=report.data(), _report=report)
    return Playtest(findings=tuple(findings))


def prepare(folder: Folder, request: Request, findings: Findings) -> tuple[str, Series] | None:
    """Returns the game's title and the series to play, or None if the game has errors."""
    project = Project.open(folder, findings, request.params, request.engine)
    simulation = None
    # Only the rules of play are checked: a changed param may well upset the box or the rulebook.
    if project and project.engine:
        with findings.catching(project.game.at("engine")):
            project.engine.check(findings)
            simulation = None if findings.failed else project.engine.simulation()
    if project is None or findings.failed:
        return None
    if simulation is None:
        raise UsageError(
            f"{folder.name} has no `engine` with bots, so nothing knows its rules; "
            "to run an engine of your own, add --engine FILE"
        )
    players = _players(project.game, request.players)
    _require_known("bot", request.bots, simulation.bots)
    _require_known("variant", request.variants, simulation.variants)
    bots = tuple(request.bots or simulation.default_bots)
    series = Series(simulation, players, bots, frozenset(request.variants), request.seed)
    return str(project.game.title), series


def _players(game: Game, asked: int | None) -> int:
    fewest, most = game.players.min, game.players.max
    if asked is not None and not fewest <= asked <= most:
        allowed = f"{fewest} to {most}" if fewest < most else most
        raise UsageError(f"this game is for {allowed} players, not {asked}")
    return asked or fewest


def _require_known(kind: str, names: Iterable[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known) or f"its engine has no {kind}s"
            raise UsageError(f'this game has no {kind} "{name}"; {hint}')
