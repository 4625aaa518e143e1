"""Defines drawn pieces and stacks of them, ready to be laid out on sheets."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kitpress.scene import paths
from kitpress.scene.geometry import Box, Size
from kitpress.scene.nodes import Node
from kitpress.scene.paths import Outline

PieceShape = Literal["card", "rectangle", "circle", "hex"]

CARD_RADIUS = 3.0


class Piece(NamedTuple):
    """One design of a component, with its number of copies.

    The origin of each face is the top left of the trim. The bleed extends past it, unclipped.
    """

    id: str
    count: int  # type: ignore[assignment]
    front: Node
    back: Node | None = None
    """Pieces with the same back share this object."""
    labels: tuple[Box, ...] = ()
    """Where the front has words that a seam between sheets should avoid."""


@dataclass(frozen=True)
class Stack:
    """All the pieces of one component."""

    id: str
    title: str
    size: Size
    shape: PieceShape
    pieces: tuple[Piece, ...]
    board: bool = False
    cut: Outline | None = None
    """The outline of a folded piece laid flat. Its faces draw their own cut and fold lines."""
    whole_page: bool = False
    """Whether it has the paper's size and blank margins, so that each piece is one sheet."""

    @property
    def outline(self) -> Outline:
        return self.cut or trim_outline(self.shape, self.size)


def trim_outline(shape: PieceShape, size: Size) -> Outline:
    """Returns the line along which a piece of this shape and size is cut."""
    if shape == "circle":
        return paths.ellipse(size.box)
    if shape == "hex":
        return paths.hexagon(size.box)
    return paths.rectangle(size.box, CARD_RADIUS if shape == "card" else 0)
