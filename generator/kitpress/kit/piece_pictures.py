"""Finds the piece that prints each text, and draws it small for a translator's workbook."""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from kitpress.kit.document import Document
from kitpress.layout import RenderedPiece
from kitpress.scene import WHITE, Box, Color, Group, Shape, Stack, Stroke, paths, trim_outline
from kitpress.translate.catalogue import Key

MAX_PICTURES = 400
_PIXELS = 320
_FEW = 4
_WINDOW = 120
"""Of a piece larger than this, in millimetres, the picture shows the part round the text."""
_MARK, _EDGE = Color(1, 0, 0.4), Color(0.6, 0.6, 0.6)


class Spot(NamedTuple):
    """Where a text is first printed on a piece."""

    component: str
    row: int
    side: str
    box: Box
    piece: str
    """The piece's name, if the component has several."""


class SpotFinder:
    """Draws a document's components in place of `Document.stack`, and notes where each text is."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.spots: dict[Key, Spot] = {}
        self._crowds: dict[Key, int] = {}

    def stack(self, name: str) -> Stack:
        copies = self._document.renderer.component(name).copies
        pieces = []
        for row in (row for row, count in enumerate(copies) if count):
            rendered = self._document.piece(name, row)
            self._note(rendered, name, row, rendered.piece.id if len(copies) > 1 else "")
            pieces.append(rendered.piece)
        return replace(self._document.empty_stack(name), pieces=tuple(pieces))

    def _note(self, rendered: RenderedPiece, name: str, row: int, piece: str) -> None:
        for side, elements in rendered.source_map.items():
            # A container lists its children's texts too, so the innermost element goes first.
            for element in sorted(elements, key=lambda element: -element.depth):
                box = element.box
                if element.messages and element.transform:
                    box = Box.around(map(element.transform.apply, box.corners))
                # A name is easier to find on a ticket than among all those of a map.
                crowd = max(len(element.messages), _FEW)
                for key, *_ in element.messages:
                    if crowd < self._crowds.get(key, crowd + 1):
                        self.spots[key], self._crowds[key] = (
                            Spot(name, row, side, box, piece),
                            crowd,
                        )


def draw_pictures(
    document: Document, spots: Mapping[Key, Spot], keys: Iterable[Key]
) -> dict[Key, bytes]:
    """Returns a JPEG file for each of the first texts that is on a piece, with its box marked."""
    draw = cache(_PictureDrawer(document).jpeg)
    return {key: draw(spots[key]) for key in [key for key in keys if key in spots][:MAX_PICTURES]}


class _PictureDrawer:
    def __init__(self, document: Document) -> None:
        from kitpress.export import Encoder

        self._renderer, self._encoder = document.renderer, Encoder()

    def jpeg(self, spot: Spot) -> bytes:
        component = self._renderer.component(spot.component)
        face = self._renderer.face(spot.component, spot.row, spot.side)
        window = _window(face.size.box, spot.box)
        outline, line = trim_outline(component.component.shape, face.size), max(window.size) / 120
        nodes = (
            Shape(outline, WHITE),
            face.node,
            Shape(outline, None, Stroke(_EDGE, line / 2)),
            Shape(paths.rectangle(spot.box), None, Stroke(_MARK, line * 1.5)),
        )
        width, height = (max(1, round(side * _PIXELS / max(window.size))) for side in window.size)
        image = self._encoder.rasterise(Group(nodes), window, (width, height), transparent=False)
        file = io.BytesIO()
        image.convert("RGB").save(file, "JPEG", quality=80)
        return file.getvalue()


def _window(piece: Box, text: Box) -> Box:
    """Returns the part of a piece to show: all of a card, and of a board what is near the text."""
    width = min(piece.width, max(_WINDOW, 1.2 * text.width))
    height = min(piece.height, max(_WINDOW, 1.2 * text.height))
    x = min(max(0, text.x + (text.width - width) / 2), piece.width - width)
    y = min(max(0, text.y + (text.height - height) / 2), piece.height - height)
    return Box(x, y, width, height).grown(max(width, height) / 100)
