"""Describes a sheet, and works out where each back must be printed to lie behind its front."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitpress.press.options import PrintOptions
from kitpress.press.patterns import Polygon
from kitpress.scene import Box, Group, Matrix, Node, Outline, Piece, Shared, Size, Stack, paths


class Slot(NamedTuple):
    """The position of one face on a page. `clip` is in the face's coordinates."""

    matrix: Matrix
    clip: Outline | None


@dataclass(frozen=True, eq=False)
class Imposition:
    """The positions of faces and the marks, shared by all sheets that are laid out alike."""

    fronts: tuple[Slot, ...]
    backs: tuple[Slot, ...]
    marks: Node
    used: Box
    folded: bool = False
    """Whether the backs are on the same side of the paper, across a fold."""


class Sheet(NamedTuple):
    """One sheet of paper, with a piece for each slot of its imposition."""

    imposition: Imposition
    pieces: Sequence[Piece]
    stacks: tuple[Stack, ...]
    caption: str = ""

    @property
    def two_sided(self) -> bool:
        return not self.imposition.folded and any(p.back is not None for p in self.pieces)

    def fronts(self) -> Iterator[Node]:
        for piece, (matrix, clip) in zip(self.pieces, self.imposition.fronts, strict=True):
            yield Group((piece.front,), matrix, clip)

    def backs(self) -> Iterator[Node]:
        for piece, (matrix, clip) in zip(self.pieces, self.imposition.backs, strict=True):
            if piece.back is not None:
                yield Group((piece.back,), matrix, clip)


class Placement(NamedTuple):
    """The position of a piece on the front of a sheet. `shown` is the part that is printed."""

    matrix: Matrix
    size: Size
    shown: Polygon | None


def impose(
    places: Iterable[Placement], front_to_back: Matrix
) -> tuple[tuple[Slot, ...], tuple[Slot, ...]]:
    """Returns the slots of the fronts and of the backs.

    `front_to_back` maps a point on the front to the point behind it. Turning a piece over is one
    reflection, and turning the sheet over is another. They cancel, so no face is ever mirrored.
    """
    fronts, backs = [], []
    for matrix, size, shown in places:
        turn_over = mirror(size.width / 2, upright=True)
        clip = paths.polygon(shown) if shown else None
        back_clip = paths.polygon(map(turn_over.apply, shown)) if shown else None
        fronts.append(Slot(matrix, clip))
        backs.append(Slot(turn_over.then(matrix).then(front_to_back), back_clip))
    return tuple(fronts), tuple(backs)


def mirror(at: float, *, upright: bool) -> Matrix:
    """Returns a reflection in the vertical line x = `at`, or the horizontal line y = `at`."""
    return Matrix(-1, 0, 0, 1, 2 * at, 0) if upright else Matrix(1, 0, 0, -1, 0, 2 * at)


def flipped(options: PrintOptions) -> Matrix:
    """Returns the transform from a sheet's front to the page that is printed on its back."""
    width, height = options.paper
    sideways = (options.flip == "long") == (height >= width)
    flip = mirror((width if sideways else height) / 2, upright=sideways)
    return flip.then(Matrix.move(*options.back_offset))


def quarter_turn(size: Size, box: Box, turns: int) -> Matrix:
    """Centres a face in a box, turned clockwise. Its back must turn the other way."""
    centred = Matrix.move(-size.width / 2, -size.height / 2)
    return centred.then(Matrix.turn(90 * turns)).then(Matrix.move(*box.center))


def share_faces(pieces: Sequence[Piece]) -> list[Piece]:
    """Returns the pieces with repeated faces wrapped in `Shared`, so each is stored once."""
    uses = Counter(id(piece.back) for piece in pieces)
    backs: dict[int, Node] = {}
    printed = []
    for name, count, front, back, labels in pieces:
        if back is not None and (count > 1 or uses[id(back)] > 1):
            back = backs.get(id(back)) or backs.setdefault(id(back), shared(back))
        printed.append(Piece(name, count, shared(front) if count > 1 else front, back, labels))
    return printed


def shared(face: Node) -> Node:
    return face if isinstance(face, Shared) else Shared(face)
