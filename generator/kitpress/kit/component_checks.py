"""Checks a game's components as wholes: their numbers of copies, and the shape of hexes."""

from __future__ import annotations

import math

from kitpress.content import Component, limits
from kitpress.findings import Findings
from kitpress.kit.project import Project

_REGULAR = math.sqrt(3) / 2
"""A regular hexagon's width across its sides, over its width across its corners."""
_HEX_TOLERANCE = 0.02


def check_components(project: Project) -> None:
    """Reports hexes that are not regular, and the component at which there are too many pieces."""
    total = 0
    for name, component in project.components.items():
        if component.shape == "hex" and not component.board:
            _check_hex(name, component, project.findings)
        before, total = total, total + sum(component.copies(project.findings))
        if before <= limits.GAME_COPIES < total:
            message = f'with "{name}", the game has more than {limits.GAME_COPIES:,} pieces'
            hint = "lower the counts, and print the sheets several times"
            project.findings.error("limit", message, component.at("count"), hint)


def _check_hex(name: str, component: Component, findings: Findings) -> None:
    assert component.size is not None
    short, long = sorted(component.size)
    if abs(short / long / _REGULAR - 1) <= _HEX_TOLERANCE:
        return
    is_flat = component.size.width > component.size.height
    sizes = [(long * _REGULAR, long), (short, short / _REGULAR)]
    written = [" x ".join(f"{round(n, 1):g}" for n in sorted(s, reverse=is_flat)) for s in sizes]
    message = f'the hexes of "{name}" are not regular, so they do not fit together once turned'
    hint = f"a regular one is {written[0]}, or {written[1]}"
    findings.warning("irregular-hex", message, component.at("size"), hint)
