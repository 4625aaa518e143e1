"""Finds engines through the `kitpress.engines` entry point."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from kitpress.engines.interface import Engine
from kitpress.findings import Problem, did_you_mean

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def _entry_points() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="kitpress.engines")}


def engine_names() -> list[str]:
    return sorted(_entry_points())


def engine_class(name: str) -> type[Engine]:
    """Returns the installed engine of this name, or raises `Problem`."""
    entry = _entry_points().get(name.strip().lower())
    if entry is None:
        hint = did_you_mean(name, engine_names())
        raise Problem("bad-value", f'there is no engine named "{name}"', hint)
    engine: type[Engine] = entry.load()
    return engine
