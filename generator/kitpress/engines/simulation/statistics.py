"""Confidence intervals and tests that tell a real advantage from luck."""

from __future__ import annotations

import math
from collections.abc import Mapping
from statistics import NormalDist

from kitpress.engines.interface import Rate

RISK = 0.05
"""How often an interval may miss the true rate."""
QUESTIONS = 10
"""The most kinds of test in one report. `RISK` is divided among them."""
_DEVIATIONS = NormalDist().inv_cdf(1 - RISK / 2)


def interval(rate: Rate) -> tuple[float, float]:
    """Returns Wilson's confidence interval, which is accurate near 0 and 1 too."""
    if not rate.tries:
        return 0.0, 1.0
    share, tries, z = rate.share, rate.tries, _DEVIATIONS
    middle = share + z * z / (2 * tries)
    spread = z * math.sqrt(share * (1 - share) / tries + z * z / (4 * tries * tries))
    scale = 1 + z * z / tries
    return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)


def surely_above(rate: Rate, mark: float, among: int = 1) -> bool:
    """Returns whether a rate is significantly above `mark`, when `among` rates are tested."""
    if rate.share <= mark:
        return False
    return rate.tries > tries_needed(rate.share, mark, among)


def tries_needed(share: float, mark: float, among: int = 1) -> float:
    """Returns how many tries it takes for `share` to differ significantly from `mark`."""
    # Chernoff's bound holds for any number of tries, but the normal curve needs many.
    divergence = _divergence(share, mark)
    return math.log(QUESTIONS * among / RISK) / divergence if divergence > 0 else math.inf


def surely_below(rate: Rate, mark: float, among: int = 1) -> bool:
    """Returns whether a rate is significantly below `mark`, when `among` rates are tested."""
    return surely_above(Rate(rate.tries - rate.hits, rate.tries), 1 - mark, among)


def _divergence(seen: float, expected: float) -> float:
    if expected <= 0:
        return math.inf
    misses = (1 - seen) * math.log((1 - seen) / (1 - expected)) if seen < 1 else 0.0
    return seen * math.log(seen / expected) + misses


def percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def mean(counts: Mapping[int, int]) -> float:
    """Returns the mean of a histogram, which maps each value to how often it occurred."""
    return sum(value * times for value, times in counts.items()) / sum(counts.values())


def median(counts: Mapping[int, int]) -> int:
    """Returns the median of a histogram; of two middle values, the lower."""
    remaining = sum(counts.values()) / 2
    for value in sorted(counts):
        remaining -= counts[value]
        if remaining <= 0:
            break
    return value
