"""Simulates colour blindness, to find colours that players may confuse."""

import math

from kitpress.scene.paint import Color

VISIONS = {
    "protan": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deutan": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritan": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
"""Matrices on linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity."""
_NAMES = {"protan": "protanopia", "deutan": "deuteranopia", "tritan": "tritanopia"}
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727))
"""The matrix from linear sRGB to XYZ, with white at 1."""
_DISTINCT = 25.0
"""The CIE 1976 difference at which two small patches, apart on a table, are safely told apart."""


def confusion(first: Color, second: Color) -> str | None:
    """Returns the kind of colour blindness with which two colours look alike, or None."""
    for name, matrix in VISIONS.items():
        if math.dist(_seen(first, matrix), _seen(second, matrix)) < _DISTINCT:
            return _NAMES[name]
    return None


def _seen(color: Color, matrix: tuple[tuple[float, ...], ...]) -> tuple[float, float, float]:
    """Returns the colour in CIELAB, as it is seen with one kind of colour blindness."""
    light = color.linear
    for rows in (matrix, _TO_XYZ):
        light = [min(1, max(0, sum(map(float.__mul__, row, map(float, light))))) for row in rows]
    x, y, z = (math.cbrt(c) if c > 0.008856 else 7.787 * c + 16 / 116 for c in light)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
