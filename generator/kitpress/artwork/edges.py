"""Makes the bleed that a picture lacks, by carrying its edges outwards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from kitpress.artwork.bitmaps import decode_image, encode_image
from kitpress.scene import Box, Color, Drawing, Group, Matrix, Node, Picture, Shape, Shared, paths

if TYPE_CHECKING:
    from PIL.Image import Image

_OVERLAP = 0.2
"""How far the new bleed reaches under the picture, so that no seam shows."""
_INSET = 0.005
"""The share of a picture's width that is skipped at each edge: it may hold a thin cutting line."""
_OPAQUE = 250


class _Edge(NamedTuple):
    """One line of pixels along a side, from its top or left end."""

    png: bytes
    ends: tuple[tuple[Color, float], tuple[Color, float]]
    """The colour at each end, and the share of the side that a rounded corner left clear there."""


def extended_edges(drawing: Drawing, box: Box, area: Box) -> Iterator[Node]:
    """Yields the nodes that fill `area`, under and around a drawing that covers `box`."""
    node = drawing.node.node if isinstance(drawing.node, Shared) else drawing.node
    outer = Box.around((*area.corners, *box.grown(_OVERLAP).corners))
    if isinstance(node, Picture):
        yield from _bitmap_edges(node.data, box, outer)
    else:
        yield from _vector_edges(drawing, box, outer)


def _spans(start: float, end: float, low: float, high: float) -> list[tuple[float, float]]:
    """Returns the start and length of the bleed before a picture, the picture, and that after."""
    inner = end - _OVERLAP
    return [(low, start + _OVERLAP - low), (start, end - start), (inner, high - inner)]


def _vector_edges(drawing: Drawing, box: Box, outer: Box) -> Iterator[Node]:
    """Stretches a thin band along each side of the drawing, and a speck at each corner."""
    thin = _INSET * min(drawing.size)
    across, down = ([(thin, thin), (0, side), (side - 2 * thin, thin)] for side in drawing.size)
    xs = _spans(box.x, box.right, outer.x, outer.right)
    ys = _spans(box.y, box.bottom, outer.y, outer.bottom)
    for column, row in product(range(3), repeat=2):
        if (column, row) != (1, 1):
            source = Box(across[column][0], down[row][0], across[column][1], down[row][1])
            target = Box(xs[column][0], ys[row][0], xs[column][1], ys[row][1])
            stretched = Group((drawing.node,), Matrix.between(source, target))
            yield Group((stretched,), clip=paths.rectangle(target.grown(_OVERLAP / 4)))


def _bitmap_edges(data: bytes, box: Box, outer: Box) -> Iterator[Node]:
    """Stretches a line of pixels along each side, and fills each corner with one colour."""
    top, bottom, left, right = _read_edges(data)
    xs = _spans(box.x, box.right, outer.x, outer.right)
    ys = _spans(box.y, box.bottom, outer.y, outer.bottom)
    for (row, across), (column, down) in product(*map(enumerate, ((top, bottom), (left, right)))):
        if across and down:
            color, clear_x = across.ends[column]
            width = xs[2 * column][1] + clear_x * box.width
            height = ys[2 * row][1] + down.ends[row][1] * box.height
            x, y = outer.right - width, outer.bottom - height
            corner = Box(x if column else outer.x, y if row else outer.y, width, height)
            yield Shape(paths.rectangle(corner), color)
    for edge, column, row in ((top, 1, 0), (bottom, 1, 2), (left, 0, 1), (right, 2, 1)):
        if edge:
            yield Picture(edge.png, Box(xs[column][0], ys[row][0], xs[column][1], ys[row][1]))


@lru_cache(maxsize=8)
def _read_edges(data: bytes) -> tuple[_Edge | None, ...]:
    """Returns the top, bottom, left and right edges. One that is wholly clear is None."""
    with decode_image(data) as image:
        width, height = image.size
        inset = round(_INSET * min(image.size))
        rows = [(0, y, width, y + 1) for y in (inset, height - 1 - inset)]
        columns = [(x, 0, x + 1, height) for x in (inset, width - 1 - inset)]
        return tuple(_edge(image.crop(line).convert("RGBA")) for line in rows + columns)


def _edge(line: Image) -> _Edge | None:
    from PIL import Image

    pixels = line.tobytes()
    opaque = [index for index, alpha in enumerate(pixels[3::4]) if alpha >= _OPAQUE]
    if not opaque:
        return None
    length, start, end = len(pixels) // 4, opaque[0], opaque[-1] + 1
    solid = len(opaque) == end - start
    # A cutting line follows a rounded corner inwards, so more is skipped there.
    most = (end - start - 1) // 2
    start, end = start + min(start, most), end - min(length - end, most)
    first, last = (pixels[4 * index :][:3] + b"\xff" for index in (start, end - 1))
    filled = first * start + pixels[4 * start : 4 * end] + last * (length - end)
    image = Image.frombytes("RGBA", line.size, filled)
    image = image.convert("RGB") if solid else image
    head, tail = (Color(*(level / 255 for level in pixel)) for pixel in (first, last))
    return _Edge(encode_image(image), ((head, start / length), (tail, 1 - end / length)))
