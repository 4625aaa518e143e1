"""Print-and-play board game kits from YAML, in any language, checked by a rules engine.

The names in `__all__` are the public API. Every module but `kitpress.engine` is private.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kitpress.findings import Finding, UsageError
    from kitpress.kit.api import build, check, load
    from kitpress.kit.results import Game, Report
    from kitpress.kit.simulating import Playtest, simulate

__version__ = "1.0.0"
__all__ = [
    "Finding",
    "Game",
    "Playtest",
    "Report",
    "UsageError",
    "build",
    "check",
    "load",
    "simulate",
]

# Loaded on first use, so that the command line starts at once.
_HOMES = {
    "Finding": "findings",
    "UsageError": "findings",
    "Game": "kit.results",
    "Report": "kit.results",
    "build": "kit.api",
    "check": "kit.api",
    "load": "kit.api",
    "Playtest": "kit.simulating",
    "simulate": "kit.simulating",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"kitpress.{_HOMES[name]}"), name)
