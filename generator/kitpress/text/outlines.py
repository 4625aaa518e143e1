"""Converts glyphs to outlines, for all text in SVG, for halos, and for colour fonts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from kitpress.scene import (
    Color,
    Font,
    GlyphRun,
    Group,
    Matrix,
    Node,
    Outline,
    Shape,
    Shared,
    Stroke,
    Word,
)
from kitpress.scene.paths import Segment
from kitpress.text.fonts import harfbuzz_font

EM = 1000
"""The size at which glyphs are outlined and PDF measures them."""


class OutlineRecorder:
    """Records the outline that HarfBuzz draws, scaled to `EM` and with y downwards."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.steps: list[tuple[str, Segment]] = []
        self.at = (0.0, 0.0)

    def add(self, verb: str, *points: tuple[float, float]) -> None:
        values = (value for x, y in points for value in (x, -y))
        self.steps.append((verb, tuple(round(value * self.scale, 1) for value in values)))
        self.at = points[-1]

    def moveTo(self, to: tuple[float, float]) -> None:
        self.add("M", to)

    def lineTo(self, to: tuple[float, float]) -> None:
        self.add("L", to)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.add("C", *points)

    def qCurveTo(self, control: tuple[float, float], to: tuple[float, float]) -> None:
        x, y = control
        self.add("C", *(((u + 2 * x) / 3, (v + 2 * y) / 3) for u, v in (self.at, to)), to)

    def closePath(self) -> None:
        self.steps.append(("Z", ()))


def glyph_outline(font: Font, glyph: int) -> Outline:
    return _outline(harfbuzz_font(font), glyph)


# Cached by the open font and not by its path, since the file may be replaced during a preview.
@lru_cache(maxsize=4096)
def _outline(opened: Any, glyph: int) -> Outline:
    recorder = OutlineRecorder(EM / opened.scale[0])
    opened.draw_glyph_with_pen(glyph, recorder)
    return tuple(recorder.steps)


def placed_glyphs(word: Word) -> Iterator[tuple[Outline, float, float]]:
    """Yields the outline of each visible glyph, and its offset from the word's origin."""
    x = 0.0
    for glyph in word.glyphs:
        if outline := glyph_outline(word.font, glyph.id):
            yield outline, round((x + glyph.dx) * EM, 1), round(-glyph.dy * EM, 1)
        x += glyph.advance


def placed_words(run: GlyphRun) -> Iterator[tuple[Word, float]]:
    """Yields each word of a run, and its offset from the run's origin."""
    x = 0.0
    for word in run.words:
        yield word, round(x * EM, 1)
        x += word.advance


def run_matrix(run: GlyphRun) -> Matrix:
    """Returns the transform from glyph outlines to the run's position and size."""
    scale = run.size / EM
    return Matrix(scale, 0, -run.slant * scale, scale, run.x, run.y)


def with_color_layers(run: GlyphRun) -> Node:
    """Returns a run, over the colour layers of those of its glyphs that have no outline."""
    layers, x = [], 0.0
    for word in run.words:
        for glyph in word.glyphs:
            for outline, color in _color_layers(harfbuzz_font(word.font), glyph.id):
                shape = Shape(outline, color or run.color)
                layers.append(Group((shape,), Matrix.move((x + glyph.dx) * EM, -glyph.dy * EM)))
            x += glyph.advance
    return Group((Group(tuple(layers), run_matrix(run)), run)) if layers else run


@lru_cache(maxsize=4096)
def _color_layers(opened: Any, glyph: int) -> tuple[tuple[Outline, Color | None], ...]:
    """Returns a glyph's layers. One with no colour takes the text's."""
    face = opened.face
    if not face.has_color_layers or _outline(opened, glyph):
        return ()
    palette = face.get_color_palette(0).colors if face.has_color_palettes else ()
    colors = {
        index: Color(*(channel / 255 for channel in (c.red, c.green, c.blue, c.alpha)))
        for index, c in enumerate(palette)
    }
    layers = face.get_glyph_color_layers(glyph)
    return tuple((_outline(opened, one.glyph), colors.get(one.color_index)) for one in layers)


def halo_stroke(run: GlyphRun, halo: Stroke) -> Stroke:
    """Returns a run's halo as an opaque stroke, in the units of its glyphs."""
    width = halo.width * EM / run.size
    return halo._replace(color=halo.color._replace(alpha=1), width=width, cap="round")


def halo_shapes(run: GlyphRun, halo: Stroke) -> Node:
    """Returns a run's halo as shapes. As stroked text, a search would find it twice."""
    stroke = halo_stroke(run, halo)
    glyphs = tuple(
        Group((_stroked(outline, stroke),), Matrix.move(start + x, y))
        for word, start in placed_words(run)
        for outline, x, y in placed_glyphs(word)
    )
    return Group(glyphs, run_matrix(run), opacity=halo.color.alpha)


@lru_cache(maxsize=4096)
def _stroked(outline: Outline, stroke: Stroke) -> Shared:
    return Shared(Shape(outline, stroke=stroke))
