"""Computes the exact chances of a draw from a shuffled deck."""

from __future__ import annotations

from fractions import Fraction
from math import comb


def chance(deck: int, wanted: int, draw: int, at_least: int, at_most: int) -> Fraction:
    """Returns the chance that `draw` of `deck` cards hold this many of the `wanted` ones."""
    others = deck - wanted
    first, last = max(at_least, draw - others, 0), min(at_most, draw, wanted)
    if first > last:
        return Fraction(0)
    hands, total = comb(wanted, first) * comb(others, draw - first), 0
    for held in range(first, last + 1):
        total += hands
        hands = hands * (wanted - held) * (draw - held) // ((held + 1) * (others - draw + held + 1))
    return Fraction(total, comb(deck, draw))
