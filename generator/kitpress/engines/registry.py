"""Finds engines: kitpress's own, and those of the `kitpress.engines` entry point."""

from __future__ import annotations

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from kitpress.engines.interface import Engine
from kitpress.findings import Problem, did_you_mean

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from kitpress.import_base.engine_importer import EngineImporter

_BUILT_IN = {
    "loop": "kitpress.engines.loop.engine:LoopEngine",
    "routes": "kitpress.engines.routes.engine:RoutesEngine",
}
"""These are not entry points, since reading those means a look at every installed package."""


@cache
def _entry_points() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="kitpress.engines")}


def engine_names() -> list[str]:
    return sorted({*_BUILT_IN, *_entry_points()})


def engine_class(name: str) -> type[Engine]:
    """Returns the installed engine of this name, or raises `Problem`."""
    key = name.strip().lower()
    if key not in _BUILT_IN and key not in _entry_points():
        hint = did_you_mean(name, engine_names())
        raise Problem("bad-value", f'there is no engine named "{name}"', hint)
    engine: type[Engine] = (
        resolve_name(_BUILT_IN[key]) if key in _BUILT_IN else _entry_points()[key].load()
    )
    return engine


def engine_importers() -> list[EngineImporter]:
    """Returns the importer of each installed engine that has one."""
    return list(filter(None, (engine_class(name).importer() for name in engine_names())))
