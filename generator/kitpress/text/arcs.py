"""Bends lines of text round a circle."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kitpress.scene import Box, GlyphRun, Group, Matrix, Node, Shape, Word, paths
from kitpress.text.fitting import ShapedText, Wrapped
from kitpress.text.lines import LineLayout
from kitpress.text.outlines import halo_shapes, with_color_layers
from kitpress.text.wrapping import WrappedLine, wrap

_JOIN_HEIGHTS = {"Arabic": 0.05, "Devanagari": 0.6, "Bengali": 0.6, "Gurmukhi": 0.6}
"""The ems above the baseline at which letters join. Bending keeps lengths at that height."""
_SAMPLES = 24


class _Bend(NamedTuple):
    """Maps a straight line, centred on x = 0 with its top at y = 0, to a circle about (0, 0)."""

    top: float
    """The y of the line's top where it is level. It is negative on the upper arc."""
    radius: float
    """The y at which lengths are kept."""

    def at(self, x: float) -> Matrix:
        """Returns the transform for something whose middle is at `x`."""
        return Matrix.move(-x, self.top).then(Matrix.turn(-math.degrees(x / self.radius)))

    def outline(self, box: Box) -> list[tuple[float, float]]:
        """Returns points round a box, once it is bent."""
        along = [box.x + box.width * step / _SAMPLES for step in range(_SAMPLES + 1)]
        points = [(x, box.y) for x in along] + [(x, box.bottom) for x in reversed(along)]
        polar = [(x / self.radius, self.top + y) for x, y in points]
        return [(reach * math.sin(angle), reach * math.cos(angle)) for angle, reach in polar]


class ArcText(ShapedText):
    """Text along a circle. Each paragraph is one line, centred on the top or the bottom."""

    def wrap_at(self, size: float, width: float, height: float) -> Wrapped:
        rows, layout = wrap(self.paragraphs, math.inf, self.hyphens), self.layout(size, 0)
        bounds = self._bounds(rows, layout)
        closes = any(
            bend.radius * self.style.arc >= 0 or row[1] * layout.em > math.tau * abs(bend.radius)
            for row, bend in self._bends(rows, layout)
        )
        fits = not closes and bounds.width <= width + 0.01 and bounds.height <= height + 0.01
        return rows, bounds.width, fits

    def height(self, wrapped: Wrapped, size: float, width: float) -> float:
        return self._bounds(wrapped[0], self.layout(size, 0)).height

    def draw(
        self, wrapped: Wrapped, size: float, box: Box, valign: str
    ) -> tuple[tuple[Node, ...], Box]:
        rows, layout = wrapped[0], self.layout(size, 0)
        layout.style = self.style._replace(align="center")
        bounds, (x, y) = self._bounds(rows, layout), box.center
        # The circle shares the box's centre, unless that would put the letters outside the box.
        if valign == "middle" and 2 * abs(self.style.arc) > box.height:
            y -= bounds.center[1]
        y = min(max(y, box.y - bounds.y), box.bottom - bounds.bottom)
        behind: list[Node] = []
        letters: list[Node] = []
        for row, bend in self._bends(rows, layout):
            straight, bent = layout.draw([row], 0, 0), list[Node]()
            for node in straight:
                _bend_node(node, bend, behind, bent)
            letters += [Group(tuple(bent), text=_reading(straight))] if bent else []
        nodes = (Group((*behind, *letters), Matrix.move(x, y)),) if letters else ()
        return nodes, bounds._replace(x=x + bounds.x, y=y + bounds.y)

    def _bends(
        self, rows: list[WrappedLine], layout: LineLayout
    ) -> Iterator[tuple[WrappedLine, _Bend]]:
        """Yields each line with its bend. The middle of the outermost line is on the radius."""
        top = -self.style.arc - layout.leading / 2
        if self.style.arc < 0:
            top -= layout.height(rows) - layout.leading
        join = _JOIN_HEIGHTS.get(self.script.name)
        level = layout.leading / 2 + (layout.middle - join * layout.em if join else 0)
        for row in rows:
            yield row, _Bend(top, top + layout.extra_room(row)[0] + level or 0.01)
            top += layout.height([row])

    def _bounds(self, rows: list[WrappedLine], layout: LineLayout) -> Box:
        points, trim = [], self.trim * layout.em
        for row, bend in self._bends(rows, layout):
            width = row[1] * layout.em
            points += bend.outline(Box(-width / 2, trim / 2, width, layout.height([row]) - trim))
        return Box.around(points or [(0, 0)])


def _reading(nodes: tuple[Node, ...]) -> str:
    """Returns the characters of a straight line, from left to right."""
    runs = (node.children[-1] if isinstance(node, Group) else node for node in nodes)
    words = (word for run in runs if isinstance(run, GlyphRun) for word in run.words)
    return "".join(word.text[::-1] if word.rtl else word.text for word in words)


def _bend_node(node: Node, bend: _Bend, behind: list[Node], letters: list[Node]) -> None:
    """Bends one node of a straight line: a background, an icon, or a run of glyphs."""
    if isinstance(node, Shape):
        behind.append(
            node._replace(outline=paths.polygon(bend.outline(paths.bounds(node.outline))))
        )
    elif isinstance(node, Group) and node.clip is None and node.transform is None:
        _bend_node(node.children[-1], bend, behind, letters)  # A run over its colour layers.
    elif isinstance(node, GlyphRun):
        x = node.x
        for cluster in (cluster for word in node.words for cluster in _clusters(word)):
            run = node._replace(words=(cluster,), x=x, halo=None)
            turn = bend.at(x + cluster.advance * node.size / 2)
            behind += [Group((halo_shapes(run, node.halo),), turn)] if node.halo else []
            letters.append(Group((with_color_layers(run),), turn))
            x += cluster.advance * node.size
    elif isinstance(node, Group) and node.transform:
        letters.append(Group((node,), bend.at(node.transform.apply((0, 0))[0])))


@lru_cache(maxsize=1024)
def _clusters(word: Word) -> tuple[Word, ...]:
    """Splits a word into its letters, each with its marks. Their line holds their text."""
    starts = [index for index, glyph in enumerate(word.glyphs) if glyph.text or not index]
    parts = (word.glyphs[start:end] for start, end in pairwise([*starts, len(word.glyphs)]))
    return tuple(
        Word(word.font, part, sum(glyph.advance for glyph in part), "", word.rtl) for part in parts
    )
