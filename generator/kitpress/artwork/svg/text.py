"""Draws SVG `text` elements in the game's fonts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from kitpress.artwork.svg.paints import Paints
from kitpress.artwork.svg.shapes import measure
from kitpress.artwork.svg.styles import Properties, Styles, inherit
from kitpress.artwork.svg.tree import Element
from kitpress.artwork.svg.values import NotVector, length
from kitpress.findings import Problem
from kitpress.scene import PT, GlyphRun, Group, Node, Size
from kitpress.text import Block, Span, Style, Typesetter

# fmt: off
_PIXELS_ONLY = frozenset({
    "alignment-baseline", "baseline-shift", "clip-path", "direction", "filter", "font",
    "font-variant", "letter-spacing", "mask", "opacity", "text-decoration", "visibility",
    "word-spacing", "writing-mode",
})
_NO_EFFECT = frozenset({
    "0", "0px", "1", "auto", "baseline", "horizontal-tb", "lr", "lr-tb", "ltr", "none", "normal",
    "visible",
})
# fmt: on
_ANCHORS = {"middle": 0.5, "end": 1.0}
_BASELINES = {"auto": 0.0, "alphabetic": 0.0, "middle": 0.27, "central": 0.39, "hanging": 0.8}
"""How far each lies above the alphabetic baseline, in ems."""
_SPACES = re.compile(r"[ \t\r\n]+")
_MAX_CHARACTERS = 20_000


@dataclass
class _Chunk:
    """Text that runs on from one position."""

    position: dict[str, float]
    pieces: list[tuple[str, Properties]] = field(default_factory=list)


def font_named(families: str, typesetter: Typesetter) -> str:
    """Returns the first font of a `font-family` that the game has, or else its body font."""
    known = {name.lower(): name for name in typesetter.font_names}
    for family in families.split(","):
        name = family.strip().strip("'\"").lower()
        if found := known.get(name) or known.get(name.replace(" ", "-")):
            return found
    return "body"


def typeset(text: str | list[Span], style: Style, typesetter: Typesetter) -> Block:
    block = typesetter.set(text, style)
    if block.missing:
        hint = "turn the text into outlines, or add a font that has it to `fonts`"
        raise Problem("missing-glyph", f'no font has "{block.missing[:20]}"', hint)
    return block


def glyph_runs(nodes: tuple[Node, ...]) -> Iterator[GlyphRun]:
    for node in nodes:
        if isinstance(node, GlyphRun):
            yield node
        elif isinstance(node, Group):
            yield from glyph_runs(node.children)


class TextConverter:
    """Draws text whose lines each have one font and size. Other text raises `NotVector`."""

    def __init__(self, typesetter: Typesetter, styles: Styles, paints: Paints) -> None:
        self._typesetter, self._styles, self._paints = typesetter, styles, paints

    def drawn(self, element: Element, style: Properties, viewport: Size) -> Node | None:
        if len(element.text) > _MAX_CHARACTERS:
            raise Problem("limit", f"a text has over {_MAX_CHARACTERS:,} characters", "shorten it")
        chunks: list[_Chunk] = [_Chunk({})]
        self._gather(element, style, viewport, chunks)
        nodes: list[Node] = []
        x = y = 0.0
        for chunk in chunks:
            x = chunk.position.get("x", x) + chunk.position.get("dx", 0)
            y = chunk.position.get("y", y) + chunk.position.get("dy", 0)
            if pieces := [piece for piece in chunk.pieces if piece[0].strip()]:
                first = pieces[0][1]
                block = self._set(chunk, first, viewport)
                x -= block.width * _ANCHORS.get(first.get("text-anchor", ""), 0)
                nodes += _on_baseline(block, x, y + _baseline_shift(first))
                x += block.width
        return Group(tuple(nodes)) if nodes else None

    def _gather(
        self, element: Element, style: Properties, viewport: Size, chunks: list[_Chunk]
    ) -> None:
        attributes = element.attributes
        own = self._styles.declared(element)
        asked = style | {k: v for k, v in own.items() if element.tag != "text" or "baseline" in k}
        if attributes.keys() & {"rotate", "textLength"} or element.tag in ("textPath", "tref"):
            raise NotVector
        if any(asked[key] not in _NO_EFFECT for key in asked.keys() & _PIXELS_ONLY):
            raise NotVector
        em = _size(style)
        position = {
            key: length(text, em=em) if text.endswith("em") else measure(key, text, viewport)
            for key in ("x", "y", "dx", "dy")
            if (text := attributes.get(key, ""))
        }
        if position:
            chunks.append(_Chunk(position))
        for item in element.content:
            if isinstance(item, str):
                chunks[-1].pieces.append((_SPACES.sub(" ", item), style))
            elif item.tag in ("a", "textPath", "tref", "tspan"):
                inner = self._styles.declared(item)
                if inner.get("display") != "none":
                    self._gather(item, inherit(style, inner), viewport, chunks)

    def _set(self, chunk: _Chunk, first: Properties, viewport: Size) -> Block:
        base = self._style(first, viewport)
        spans: list[Span] = []
        for text, style in chunk.pieces:
            color = self._paints.color(style, "fill")
            if text.strip() and (color is None or self._style(style, viewport) != base):
                raise NotVector
            weight = style.get("font-weight", "")
            bold = weight in ("bold", "bolder", "600", "700", "800", "900")
            italic = style.get("font-style", "normal") != "normal"
            spaced = not spans or spans[-1].text.endswith(" ")
            if text := text.removeprefix(" ") if spaced else text:
                spans.append(Span(text, bold, italic, color=color))
        return typeset(spans, base, self._typesetter)

    def _style(self, style: Properties, viewport: Size) -> Style:
        halo = self._paints.stroke(style, viewport)
        if halo and not style.get("paint-order", "").startswith("stroke"):
            raise NotVector
        font = font_named(style.get("font-family", ""), self._typesetter)
        return Style(font, _size(style) / PT, align="left", halo=halo)


def _size(style: Properties) -> float:
    if (size := length(style.get("font-size", "16"))) < 0.01:
        raise NotVector
    return size


def _baseline_shift(style: Properties) -> float:
    """Returns how far down `dominant-baseline` moves the text."""
    if (baseline := style.get("dominant-baseline", "auto")) not in _BASELINES:
        raise NotVector
    return _BASELINES[baseline] * _size(style)


def _on_baseline(block: Block, x: float, y: float) -> tuple[Node, ...]:
    first = next(glyph_runs(tuple(block.nodes(0, 0))), None)
    return tuple(block.nodes(x, y - first.y)) if first else ()
