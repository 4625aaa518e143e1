"""Tells which points of a page lie in the areas whose words are replaced."""

from __future__ import annotations

import math
from collections.abc import Sequence

from kitpress.scene import Box, Point

Quad = tuple[Point, ...]
"""The corners of a box that may be turned, clockwise from its top left."""

_SAME_DIRECTION = math.cos(math.radians(20))
_LINE_SHARE = 0.16
"""The thickest underline, as a share of its area's height."""
_MAX_LINE = 1.0


class Area:
    """A box, at any angle, in millimetres from the page's top left corner."""

    def __init__(self, quad: Quad) -> None:
        self._origin, self.is_used = quad[0], False
        """Whether anything has been found in it."""
        self.width, self.height = math.dist(quad[0], quad[1]), math.dist(quad[0], quad[3])
        self._along = tuple((b - a) / (self.width or 1) for a, b in zip(*quad[:2], strict=True))

    def _local(self, point: Point) -> Point:
        x, y, (cos, sin) = point[0] - self._origin[0], point[1] - self._origin[1], self._along
        return x * cos + y * sin, y * cos - x * sin

    def holds_letter(self, middle: Point, direction: Point) -> bool:
        """Returns whether a letter's middle is inside, and it runs the way that the area does."""
        x, y = self._local(middle)
        if not (0 <= x <= self.width and 0 <= y <= self.height):
            return False
        along = direction[0] * self._along[0] + direction[1] * self._along[1]
        return self._found(along >= _SAME_DIRECTION * math.hypot(*direction))

    def holds(self, points: Sequence[Point]) -> bool:
        return self._found(Box(0, 0, self.width, self.height).contains(self._around(points), 0.1))

    def holds_underline(self, points: Sequence[Point]) -> bool:
        box = self._around(points)
        is_thin = box.height <= min(_LINE_SHARE * self.height, _MAX_LINE, box.width / 4)
        # Word processors underline a space at the end of a line too.
        return is_thin and Box(0, 0, self.width + 1.5, self.height).contains(box, 0.1)

    def _found(self, is_inside: bool) -> bool:
        self.is_used |= is_inside
        return is_inside

    def _around(self, points: Sequence[Point]) -> Box:
        return Box.around(map(self._local, points))
