"""Computes final scores from paths, tickets and bonuses, and finds the winners."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitpress.engines.routes.network import Path, Ticket, joined_places
from kitpress.engines.routes.play.match import Match

MAX_STEPS = 200_000
"""The limit on the search for the longest line. A real game needs far fewer steps."""


class Score(NamedTuple):
    paths: int
    completed: tuple[Ticket, ...]
    failed: tuple[Ticket, ...]
    bonus: int

    @property
    def total(self) -> int:
        won, lost = (sum(t.points for t in tickets) for tickets in (self.completed, self.failed))
        return self.paths + won - lost + self.bonus


def final_scores(match: Match) -> list[Score]:
    """Returns each seat's score, as if the game ended now."""
    params = match.rules.params
    networks = [match.state.paths_serving(view.seat) for view in match.views]
    splits = [
        split_tickets(view.tickets, paths)
        for view, paths in zip(match.views, networks, strict=True)
    ]
    lines = [longest_line(paths) if params.longest_path_bonus else 0 for paths in networks]
    counts = [len(completed) for completed, _ in splits]
    return [
        Score(
            match.state.scores[seat],
            *splits[seat],
            params.longest_path_bonus * (0 < lines[seat] == max(lines))
            + params.most_tickets_bonus * (0 < counts[seat] == max(counts)),
        )
        for seat in range(match.rules.players)
    ]


def winners(scores: Sequence[Score]) -> tuple[int, ...]:
    """Returns the seats with the best total. Completed tickets break a tie."""
    ranks = [(score.total, len(score.completed)) for score in scores]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))


def split_tickets(
    tickets: Sequence[Ticket], paths: Iterable[Path]
) -> tuple[tuple[Ticket, ...], tuple[Ticket, ...]]:
    """Returns the tickets that these paths complete, and the others."""
    groups = joined_places([path.ends for path in paths])
    completed = tuple(t for t in tickets if t.ends[1] in groups.get(t.ends[0], ()))
    return completed, tuple(t for t in tickets if t.ends[1] not in groups.get(t.ends[0], ()))


def longest_line(paths: Sequence[Path]) -> int:
    """Returns the spaces in the longest line, which may cross itself but uses no path twice."""
    exits: dict[int, list[tuple[int, int, int]]] = {}
    for number, path in enumerate(paths):
        first, second = path.ends
        exits.setdefault(first, []).append((second, 1 << number, path.length))
        exits.setdefault(second, []).append((first, 1 << number, path.length))
    best = 0
    pending = []
    groups = joined_places(path.ends for path in paths)
    for group in {min(group): group for group in groups.values()}.values():
        odd = [place for place in sorted(group) if len(exits[place]) % 2]
        # Euler: with two odd places or none, one line takes in every path. With more, the
        # longest line begins at one of them.
        if len(odd) <= 2:
            best = max(best, sum(path.length for path in paths if path.ends[0] in group))
        else:
            pending += [(place, 0, 0) for place in odd]
    seen = set(pending)
    while pending and len(seen) < MAX_STEPS:
        place, used, length = pending.pop()
        best = max(best, length)
        for neighbour, bit, spaces in exits[place]:
            if not used & bit and (step := (neighbour, used | bit, length + spaces)) not in seen:
                seen.add(step)
                pending.append(step)
    return best
