"""Projects latitudes and longitudes onto a plane."""

from __future__ import annotations

import math
from collections.abc import Mapping

from kitpress.scene import Point


def mercator(lat: float, lon: float) -> Point:
    """Returns the Web Mercator point, in degrees of longitude, with y downwards."""
    lat = max(-85.06, min(85.06, lat))
    return lon, -math.degrees(math.asinh(math.tan(math.radians(lat))))


def nearest_to(meridian: float, points: Mapping[str, Point]) -> dict[str, Point]:
    """Returns the points, each moved by a multiple of 360 degrees to be nearest to `meridian`."""
    return {p: (x - 360 * round((x - meridian) / 360), y) for p, (x, y) in points.items()}


def gathered(points: dict[str, Point]) -> dict[str, Point]:
    """Returns the points moved together across the date line, if they then span under 180°."""
    longitudes = [x for x, _ in points.values()]
    if not points or max(longitudes) - min(longitudes) <= 180:
        return points
    eastwards = [x % 360 for x in longitudes]
    return nearest_to(180, points) if max(eastwards) - min(eastwards) < 180 else points
