"""Writes the cover's list of what it takes to make a kit: paper, tools and time."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from kitpress.press.instructions import Pagination
from kitpress.scene import Stack
from kitpress.translate import Translator

_MINUTES = {"sheet": 1.0, "straight": 0.2, "shaped": 0.5, "folded": 2.0, "glued": 3.0}
"""Rough times: to print a sheet; to cut a straight, shaped or folded piece; to glue a sheet."""


def supplies(
    pagination: Pagination, stacks: Sequence[Stack], translator: Translator
) -> Iterator[str]:
    """Yields a line for the paper, one for the tools and one for the time."""
    sheets = [side.sheet for side in pagination.sides if side.face == "front"]
    if not sheets:
        return
    glued = sum(
        sheet.imposition.folded or sheet.stacks[0].id in pagination.tile_layouts for sheet in sheets
    )
    yield translator.own(
        "{sheets, plural, one {# sheet} other {# sheets}} of thick paper, 160 to 250 g/m²",
        sheets=len(sheets),
    )
    if glued or any(stack.cut for stack in stacks):
        yield translator.own("Scissors, or a craft knife and a ruler; a glue stick")
    else:
        yield translator.own("Scissors, or a craft knife and a ruler")
    minutes = len(sheets) * _MINUTES["sheet"] + glued * _MINUTES["glued"]
    minutes += sum(_MINUTES[_kind(s)] * piece.count for s in stacks for piece in s.pieces)
    step = 5 if minutes < 60 else 15
    yield translator.own("About {minutes} minutes", minutes=step * math.ceil(minutes / step))


def _kind(stack: Stack) -> str:
    return "folded" if stack.cut else "shaped" if stack.shape in ("circle", "hex") else "straight"
