"""Typesets the panels of notes, rulings and examples."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from kitpress.rulebook.blocks import Callout
from kitpress.rulebook.figure_strips import picture_strip
from kitpress.rulebook.label_size import smallest_scale
from kitpress.rulebook.strips import AVOID, FREE, NEVER, Strip, draw_both, height_of, nothing
from kitpress.rulebook.text_column import TextColumn, keep_together
from kitpress.scene import WHITE, Box, Group, Node, Shape, Stroke, paths
from kitpress.text import Span

_PADDING = 2.6
_EXAMPLE_SHRINK = 0.3
"""The share by which an example's picture may shrink. It is small, for the sake of its detail."""
_ICONS = {"example": "eye", "ruling": "flag", "tip": "star", "important": "bolt", "note": "book"}
_ICONS |= {"warning": "triangle", "caution": "triangle"}
_FRAMED = ("ruling", "missing")


def inside_panel(text_column: TextColumn) -> TextColumn:
    """Returns the column that a panel's text and blocks are set in."""
    return replace(text_column.indented(_PADDING + 1, _PADDING).within("Div"), compact=True)


def set_panel(
    text_column: TextColumn, inner: TextColumn, callout: Callout, body: list[Strip]
) -> list[Strip]:
    """Returns a panel with its label, its text, the strips of its other blocks, and its picture."""
    strips = _set_label(inner, callout)
    strips += inner.lines(callout.text, text_column.small, 0, NEVER if callout.drawing else FREE)
    if body and not callout.text:
        body[0].space = 0
    strips = [Strip(_PADDING - 0.5, nothing, 2.8, NEVER), *strips, *body]
    if callout.drawing:
        smaller = replace(inner, figure_height=text_column.figure_height * 0.85)
        least = smallest_scale(callout.drawing)
        strips.append(
            picture_strip(smaller, callout.drawing, callout.label, _EXAMPLE_SHRINK, least)
        )
    strips[-1].penalty, strips[-1].below = NEVER, 0
    strips.append(Strip(_PADDING - 0.5 * (not callout.drawing), nothing, below=2.8))
    panel = partial(_draw_panel, text_column, callout.kind)
    for strip in strips:
        strip.panels = (panel, *strip.panels)
    short = height_of(strips) < 2 * text_column.figure_height
    return keep_together(strips, NEVER if short else AVOID)


def _set_label(text_column: TextColumn, callout: Callout) -> list[Strip]:
    if not callout.label:
        return []
    icon = text_column.context.icon(_ICONS[callout.kind], text_column.colors.accent)
    lines = text_column.indented(5).lines(
        (Span(callout.label),), text_column.display(1.1), 0, NEVER
    )
    if icon and lines:
        mark = lambda bounds: [icon.placed(text_column.part(bounds, 0, 3.8))]  # noqa: E731
        lines[0].draw = partial(draw_both, mark, lines[0].draw)
    return lines


def _draw_panel(text_column: TextColumn, kind: str, bounds: Box) -> list[Node]:
    """Draws a background for an example, adds a bar for a note, or frames a ruling."""
    colors, outline = text_column.colors, paths.rectangle(text_column.part(bounds), 1.6)
    if kind in _FRAMED:
        color = colors.accent if kind == "ruling" else colors.muted
        return [Shape(outline, None, Stroke(color, 0.25, dash=(1.2, 0.8)))]
    background = Shape(
        outline, colors.panel, Stroke(colors.rule, 0.25) if colors.panel == WHITE else None
    )
    bar = Shape(paths.rectangle(text_column.part(bounds, 0, 1.1)), colors.accent)
    return [background] if kind == "example" else [background, Group((bar,), clip=outline)]
