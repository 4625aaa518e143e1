"""Breaks paragraphs into lines. Widths are ems."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from kitpress.text.breaks import SOFT_HYPHEN
from kitpress.text.hyphenation import hyphenation_points
from kitpress.text.paragraphs import Paragraph
from kitpress.text.shaping import Unit, shape_source, split_source

TOLERANCE = 1e-6
"""The allowance for rounding, so that text always fits its own measured width."""

_MAX_RAGGED_GAP = 3.5
"""A word is hyphenated if the gap at the end of the line would be wider than this."""

WrappedLine = tuple[list[Unit], float, Paragraph, bool]
"""A line's units and width, its paragraph, and whether it is the paragraph's last line."""


class HyphenationRules(NamedTuple):
    """Says which words may be hyphenated, besides those that have soft hyphens."""

    language: str
    long_words: bool
    """Whether to hyphenate words that are wider than a whole line."""
    any_word: bool

    def allows(self, unit: Unit, room: float, line_width: float, last: bool) -> bool:
        """Returns whether to hyphenate a unit that is too wide for the `room` left on a line."""
        if self.long_words and unit.width > line_width:
            return True
        # Do not hyphenate a paragraph's last word, or a compound that has a hyphen already.
        compound = unit.source[-1][1].endswith("-")
        return self.any_word and room > _MAX_RAGGED_GAP and not last and not compound


def wrap(
    paragraphs: Iterable[Paragraph], line_width: float, hyphens: HyphenationRules
) -> list[WrappedLine]:
    """Breaks paragraphs into lines, filling each in turn. A unit wider than a line overflows."""
    rows: list[WrappedLine] = []
    line_width += TOLERANCE
    for paragraph in paragraphs:
        splits = hyphens.long_words or hyphens.any_word or SOFT_HYPHEN in paragraph.text
        line: list[Unit] = []
        x = width = 0.0
        for unit in paragraph.units:
            while x + unit.width > line_width:
                last = unit is paragraph.units[-1]
                wanted = splits and hyphens.allows(unit, line_width - x, line_width, last)
                if splits and (
                    halves := _hyphenated(unit, line_width - x, hyphens.language, wanted)
                ):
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
    """Returns the longest start of a unit that fits `room` with a hyphen, and the rest."""
    text = "".join([text for _, text in unit.source])
    if not (wanted or SOFT_HYPHEN in text):
        return None
    for point in reversed(hyphenation_points(text, language)):
        (*start, (shaper, last)), rest = split_source(unit.source, point)
        head = shape_source((*start, (shaper, last + "-")))
        if head.width <= room:
            return head, shape_source(rest)
    return None
