"""Breaks paragraphs into lines. Widths are ems."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from kitpress.text.breaks import SOFT_HYPHEN
from kitpress.text.hyphenation import hyphenation_points
from kitpress.text.paragraphs import Paragraph
from kitpress.text.shaping import Unit, cut_source, shape_source

TOLERANCE = 1e-6
"""Text that was measured must fit its own width again, whatever the rounding."""

_RAGGED = 3.5
"""The gap at the end of a line that is worth a hyphen."""

Row = tuple[list[Unit], float, Paragraph, bool]
"""A line's units and width, its paragraph, and whether it ends it."""


class Hyphens(NamedTuple):
    """Which words may be hyphenated, besides those that have soft hyphens."""

    language: str
    long_words: bool
    """Those that are wider than a whole line."""
    any_word: bool

    def want(self, unit: Unit, room: float, measure: float, last: bool) -> bool:
        if self.long_words and unit.width > measure:
            return True
        # Half a word looks lost on a paragraph's last line, and a compound has a hyphen already.
        compound = unit.source[-1][1].endswith("-")
        return self.any_word and room > _RAGGED and not last and not compound


def wrap(paragraphs: Iterable[Paragraph], measure: float, hyphens: Hyphens) -> list[Row]:
    """Fills each line in turn. A unit that is wider than the measure sticks out."""
    rows: list[Row] = []
    measure += TOLERANCE
    for paragraph in paragraphs:
        splits = hyphens.long_words or hyphens.any_word or SOFT_HYPHEN in paragraph.text
        line: list[Unit] = []
        x = width = 0.0
        for unit in paragraph.units:
            while x + unit.width > measure:
                last = unit is paragraph.units[-1]
                wanted = splits and hyphens.want(unit, measure - x, measure, last)
                if splits and (halves := _hyphenated(unit, measure - x, hyphens.language, wanted)):
                    head, unit = halves
                    line.append(head)
                    width = x + head.width
                elif not line:
                    break
                rows.append((line, width, paragraph, False))
                line, x = [], 0.0
            line.append(unit)
            width = x + unit.width
            x += unit.advance
        rows.append((line, width, paragraph, True))
    return rows


def _hyphenated(unit: Unit, room: float, language: str, wanted: bool) -> tuple[Unit, Unit] | None:
    """The longest start of a unit that fits the room with a hyphen, and the rest."""
    text = "".join([text for _, text in unit.source])
    if not (wanted or SOFT_HYPHEN in text):
        return None
    for point in reversed(hyphenation_points(text, language)):
        (*start, (shaper, last)), rest = cut_source(unit.source, point)
        head = shape_source((*start, (shaper, last + "-")))
        if head.width <= room:
            return head, shape_source(rest)
    return None
