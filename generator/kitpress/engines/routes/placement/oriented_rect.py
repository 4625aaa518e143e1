"""Rotated rectangles and their overlaps, and the sizes of things on a board, in millimetres."""

from __future__ import annotations

import math
from typing import NamedTuple

from kitpress.scene import Box, Matrix, Point

SPACE_LENGTH = 26.0
SPACE_WIDTH = 9.0
"""A space is as large as a plastic train."""
LANE = 9.8
"""From the middle of one path of a double route to the middle of the other."""
PLACE_RADIUS = 5.0
SCORE_TRACK = 15.0
"""The width of the score track, inside the board's edge."""
MARGIN = 2.0
"""What stays clear at the edge of a board with no score track."""


def playing_area(board: Box, score_track: bool) -> Box:
    """Returns the part of a board that routes may use."""
    return board.grown(-(SCORE_TRACK if score_track else MARGIN))


class OrientedRect(NamedTuple):
    """A rectangle about its centre, whose length runs along the unit vector (`ux`, `uy`)."""

    x: float
    y: float
    ux: float = 1
    uy: float = 0
    half_length: float = SPACE_LENGTH / 2
    half_width: float = SPACE_WIDTH / 2

    @staticmethod
    def of(box: Box) -> OrientedRect:
        return OrientedRect(*box.center, 1, 0, box.width / 2, box.height / 2)

    @property
    def matrix(self) -> Matrix:
        """Returns the transform from the origin, lengthwise along x, to this rectangle."""
        return Matrix(self.ux, self.uy, -self.uy, self.ux, self.x, self.y)

    @property
    def bounds(self) -> Box:
        x, y, ux, uy, length, width = self
        dx, dy = length * abs(ux) + width * abs(uy), length * abs(uy) + width * abs(ux)
        return Box(x - dx, y - dy, 2 * dx, 2 * dy)

    def depth(self, other: OrientedRect) -> float:
        """Returns how deeply two rectangles overlap: 0 or less if they are apart."""
        x, y, ux, uy, length, width = self
        ox, oy, vx, vy, other_length, other_width = other
        dx, dy = ox - x, oy - y
        cos, sin = abs(ux * vx + uy * vy), abs(ux * vy - uy * vx)
        across = width + other_length * sin + other_width * cos - abs(dy * ux - dx * uy)
        if across <= 0:
            return across
        return min(
            across,
            length + other_length * cos + other_width * sin - abs(dx * ux + dy * uy),
            other_length + length * cos + width * sin - abs(dx * vx + dy * vy),
            other_width + length * sin + width * cos - abs(dy * vx - dx * vy),
        )

    def distance(self, point: Point) -> float:
        """Returns the distance from the outline to a point: less than 0 inside it."""
        dx, dy = point[0] - self.x, point[1] - self.y
        along = abs(dx * self.ux + dy * self.uy) - self.half_length
        across = abs(dy * self.ux - dx * self.uy) - self.half_width
        return math.hypot(along, across) if along > 0 and across > 0 else max(along, across)

    def overhang(self, area: Box) -> float:
        """Returns how far the rectangle reaches out of a box: 0 or less if it is inside."""
        x, y, width, height = self.bounds
        return max(area.x - x, area.y - y, x + width - area.right, y + height - area.bottom)
