"""Divides a bot's hand among the paths that it wants to claim."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from kitpress.engines.routes.network import Path
from kitpress.engines.routes.play import FREE, GREY, Claim, PlayerView


class HandBudget:
    """Picks a path of each route wanted, and a colour for each path, to suit the hand."""

    def __init__(self, view: PlayerView, routes: Iterable[Sequence[Path]]) -> None:
        self._view = view
        self._wild = view.rules.locomotive
        self.spare = view.hand[: self._wild]
        """By colour, the cards that no path needs; below zero, those that are missing."""
        self._whole: list[tuple[Path, int]] = []
        self._family: list[Path] = []
        self.ferry_locomotives = 0
        colors, spare = view.rules.colors, self.spare
        greys = []
        for options in routes:
            path = options[0] if len(options) == 1 else max(options, key=self._cards_left_after)
            if path.family:
                self._reserve_spaces(path)
            elif (color := colors[path.index][0]) == GREY:
                greys.append(path)
            else:
                spare[color] -= path.length - path.locomotives
                self._whole.append((path, color))
            self.ferry_locomotives += path.locomotives
        for path in greys:
            color = self._color_for(path.length - path.locomotives)
            spare[color] -= path.length - path.locomotives
            self._whole.append((path, color))

    def _cards_left_after(self, path: Path) -> int:
        """Returns how many cards would be left over after paying for the path."""
        colors = self._view.rules.colors[path.index]
        if path.family:
            occupants = self._view.state.occupants[path.index]
            return -occupants.count(FREE) * 3 + sum(c == GREY or self.spare[c] > 0 for c in colors)
        return (max(self.spare) if colors[0] == GREY else self.spare[colors[0]]) - path.length

    def _color_for(self, count: int) -> int:
        """Returns the colour with the fewest spare cards that are enough, or else with the most."""
        enough = [held for held in self.spare if held >= count]
        return self.spare.index(min(enough) if enough else max(self.spare))

    def _free_spaces(self, path: Path) -> list[tuple[int, int]]:
        occupants, colors = self._view.state.occupants, self._view.rules.colors
        return [
            (s, c) for s, c in enumerate(colors[path.index]) if occupants[path.index][s] == FREE
        ]

    def _reserve_spaces(self, path: Path) -> None:
        self._family.append(path)
        for _, color in self._free_spaces(path):
            if color != GREY:
                self.spare[color] -= 1

    def claim(self, endgame: bool) -> Claim | None:
        """Returns the best claim now. Locomotives are saved for long paths, until the endgame."""
        view = self._view
        locomotives, trains = view.hand[self._wild], view.state.trains[view.seat]
        missing = self.ferry_locomotives - sum([held for held in self.spare if held < 0])
        spend_locomotives = endgame or missing <= locomotives
        joined = [p for p in self._family if max(view.state.occupants[p.index]) != FREE]
        # A family path that others have begun can fill up without this player.
        for path in joined:
            if view.seat not in view.state.occupants[path.index] and (
                claim := self._family_claim(path, spend_locomotives=True)
            ):
                return claim
        for path, color in self._whole:
            plain = min(view.hand[color], path.length - path.locomotives)
            wild = path.length - plain
            affordable = wild <= locomotives and path.length <= trains
            if affordable and (spend_locomotives or wild - path.locomotives <= path.length // 3):
                return Claim(path.index, (color,) * plain + (self._wild,) * wild)
        for path in self._family:
            # On a path already joined, waiting may let someone else pay for the rest.
            waiting = view.seat in view.state.occupants[path.index] and self._whole and not endgame
            if not waiting and (claim := self._family_claim(path, spend_locomotives)):
                return claim
        return None

    def _family_claim(self, path: Path, spend_locomotives: bool) -> Claim | None:
        view = self._view
        hand, most = view.hand[:], min(view.rules.family_spaces, view.state.trains[view.seat])
        paid: dict[int, int] = {}
        free = self._free_spaces(path)
        for space, color in free:
            held = [card for card in range(self._wild) if hand[card] and color in (GREY, card)]
            if held and len(paid) < most:
                paid[space] = max(held, key=self.spare.__getitem__)
                hand[paid[space]] -= 1
        for space, _ in free:
            if spend_locomotives and hand[self._wild] and space not in paid and len(paid) < most:
                paid[space] = self._wild
                hand[self._wild] -= 1
        return Claim(path.index, tuple(paid.values()), tuple(paid)) if paid else None
