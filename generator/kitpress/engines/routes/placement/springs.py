"""Moves places by simulated forces, until routes have the lengths and the room that they need."""

from __future__ import annotations

import cmath
import math
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from kitpress.engines.routes.placement.initial_layout import Edge, crossings, segment_distance
from kitpress.engines.routes.placement.tracks import SETBACK, longest_span, span_needed
from kitpress.scene import Box

_ROUTE_CLEARANCE = 19.0
"""The least distance from a place to the side of a route that passes it."""
_PLACE_SPACING = 42.0
_FAN = 13.0
"""The distance from a place at which its routes should no longer overlap each other."""
_MAX_STEP = 3.0
"""The most that a place moves in one step. It is too little to jump over a route."""


class Springs:
    """A force-directed layout with straight routes. Raise `slack` and `room` to add space."""

    def __init__(
        self,
        points: Sequence[complex],
        edges: Sequence[Edge],
        fixed: Collection[int],
        anchors: Mapping[int, complex],
    ) -> None:
        self.points, self.edges = list(points), edges
        self.anchors = anchors
        """The positions that places are pulled towards, such as their geographic ones."""
        self.limits: Box | None = None
        self.slack = [0.0] * len(edges)
        """Length to give each route, beyond what it seems to need."""
        self.room = [1.0] * len(points)
        """How strongly each place spreads its own routes and pushes other routes away."""
        self.movable = [place for place in range(len(points)) if place not in fixed]
        self._incident_edges: list[list[tuple[int, int]]] = [[] for _ in points]
        for index, edge in enumerate(edges):
            self._incident_edges[edge.a].append((index, edge.b))
            self._incident_edges[edge.b].append((index, edge.a))

    def relax(self, steps: int) -> None:
        """Moves the places for this many steps."""
        speed = [0j] * len(self.points)
        for step in range(steps):
            if step % 15 == 0:
                passing, close = self._nearby()
            if step % 60 == 0:
                detours = self._detours()
            push = [0j] * len(self.points)
            setbacks = self._fan_out(push)
            self._stretch(push, [sum(pair) for pair in zip(setbacks, detours, strict=True)])
            self._repel(push, passing, close)
            self._hold(push)
            max_step = _MAX_STEP * min(1, 2.2 * (1 - step / steps))
            for place in self.movable:
                move = speed[place] * 0.7 + push[place] * 0.3
                speed[place] = move if abs(move) < max_step else move * max_step / abs(move)
                self.points[place] += speed[place]

    def _nearby(self) -> tuple[list[tuple[int, Edge]], list[tuple[int, int]]]:
        points = self.points
        passing = [
            (place, edge)
            for edge in self.edges
            for a, b in [(points[edge.a], points[edge.b])]
            for place, point in enumerate(points)
            if abs(point - a) + abs(point - b) < abs(a - b) + 130
            and place not in edge[:2]
            and segment_distance(point, a, b) < 65
        ]
        pairs = combinations(range(len(points)), 2)
        return passing, [
            (a, b) for a, b in pairs if abs(points[a] - points[b]) < 2 * _PLACE_SPACING
        ]

    def _detours(self) -> list[float]:
        """Returns each route's extra length. Of two that cross, the longer needs a gap."""
        detours = [0.0] * len(self.edges)
        for pair in crossings(self.points, self.edges):
            shorter, longer = sorted(pair, key=lambda index: self.edges[index].spaces)
            detours[longer] += 2 * self.edges[shorter].half_width + 12
        return detours

    def _fan_out(self, push: list[complex]) -> list[float]:
        """Widens sharp angles. Returns the length that each route loses to those that remain."""
        points, edges = self.points, self.edges
        lost = [0.0] * len(edges)
        for place, incident in enumerate(self._incident_edges):
            if len(incident) < 2:
                continue
            here = points[place]
            fan = sorted([(cmath.phase(points[far] - here), index, far) for index, far in incident])
            for (low, first, a), (high, second, b) in zip(fan, fan[1:] + fan[:1], strict=True):
                angle = (high - low) % math.tau
                if angle > 1.9:
                    continue
                widths = edges[first].half_width + edges[second].half_width
                setback = min(widths / 2 / math.tan(angle / 2 + 0.01), 30) - SETBACK
                if setback > 0:
                    lost[first] += setback * 0.4
                    lost[second] += setback * 0.4
                lack = 2 * math.atan(widths / 2 / _FAN) * self.room[place] ** 0.3 - angle
                if lack > 0:
                    force = 900j * lack * self.room[place]
                    on_a = -force / ((points[a] - here).conjugate() or 1)
                    on_b = force / ((points[b] - here).conjugate() or 1)
                    push[a] += on_a
                    push[b] += on_b
                    push[place] -= on_a + on_b
        return lost

    def _stretch(self, push: list[complex], lost: Sequence[float]) -> None:
        """Adds the forces that bring routes to their wanted lengths."""
        for (a, b, spaces, _), extra, slack in zip(self.edges, lost, self.slack, strict=True):
            offset = self.points[b] - self.points[a] or 1
            length = abs(offset)
            most = longest_span(spaces) - 6
            excess = length - min(span_needed(spaces) + spaces + extra + slack, most)
            # A long route that is short of room can bow; a short one cannot.
            stiffness = min(0.12 + 0.7 / spaces + slack * 0.03, 1) if excess < 0 else 0.07
            force = excess * stiffness
            force += max(0, length - most + 8) * 0.7
            pull = offset * force / length
            push[a] += pull
            push[b] -= pull

    def _repel(
        self, push: list[complex], passing: list[tuple[int, Edge]], close: list[tuple[int, int]]
    ) -> None:
        """Adds the forces that push places away from each other and from passing routes."""
        points = self.points
        for place, (a, b, _, half_width) in passing:
            start, line = points[a], points[b] - points[a] or 1
            local = (points[place] - start) / line
            if 0 < local.real < 1:
                gap = local.imag * abs(line)
                lack = _ROUTE_CLEARANCE * self.room[place] ** 0.5 + half_width - abs(gap)
                if lack > 0:
                    force = 1j * line / abs(line) * math.copysign(lack, gap) * 0.8
                    push[place] += force
                    push[a] -= force * (1 - local.real)
                    push[b] -= force * local.real
        for a, b in close:
            offset = points[b] - points[a] or 1
            if abs(offset) < _PLACE_SPACING:
                force = offset * (_PLACE_SPACING / abs(offset) - 1) * 0.6
                push[a] -= force
                push[b] += force

    def _hold(self, push: list[complex]) -> None:
        """Adds the forces that hold places near their anchors and inside the limits."""
        for place, anchor in self.anchors.items():
            push[place] += (anchor - self.points[place]) * 0.02 / self.room[place] ** 2
        if limits := self.limits:
            for place, point in enumerate(self.points):
                inside = limits.grown(
                    -max((self.edges[e][3] for e, _ in self._incident_edges[place]), default=0)
                )
                x = min(max(point.real, inside.x), inside.right)
                y = min(max(point.imag, inside.y), inside.bottom)
                push[place] += (complex(x, y) - point) * 1.5
