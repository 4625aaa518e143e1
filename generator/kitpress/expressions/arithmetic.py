"""The arithmetic functions of expressions. Each is also a filter."""

from __future__ import annotations

import math
from collections.abc import Callable

_PLACES = 12
"""Results are rounded, so that sin(180) is 0 and every system gives the same figures."""


def _tidy(number: float) -> float:
    number = round(float(number), _PLACES)
    return int(number) if number == int(number) else number


def _sqrt(number: float) -> float:
    if number < 0:
        raise ValueError(f"{number:g} is negative, and has no square root")
    return _tidy(math.sqrt(number))


FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sin": lambda degrees: _tidy(math.sin(math.radians(degrees))),
    "cos": lambda degrees: _tidy(math.cos(math.radians(degrees))),
    "sqrt": _sqrt,
    "floor": lambda number: math.floor(_tidy(number)),
    "ceil": lambda number: math.ceil(_tidy(number)),
}
