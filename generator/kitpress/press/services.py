"""Lays out files for print shops and services: one face per page or picture, with bleed."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kitpress.press import marks
from kitpress.press.imposition import quarter_turn, share_faces
from kitpress.press.options import PrintOptions
from kitpress.press.papers import millimetres
from kitpress.scene import Box, Encoded, Group, Matrix, Node, Page, Shape, Size, Stack, paths

Quantity = tuple[str, str, str, str, int]

_SAME_SIZE = 0.2
_NET_MARGIN = 0.5
"""Room for a dieline's cut line, half of which lies outside its outline."""


class FileLayout(NamedTuple):
    """The size of a face's own file, its trim, and the transforms of front and back."""

    size: Size
    trim: Box
    front: Matrix
    back: Matrix


def framing(stack: Stack, options: PrintOptions, bleed: float) -> FileLayout | None:
    """Returns how a face lies in its file, or None if the service lacks this size."""
    if not options.sizes:
        bleed = max(bleed, _NET_MARGIN) if stack.cut else bleed
        return _framed(stack.size, stack.size.box.grown(bleed).size, turned=False)
    if stack.cut or stack.shape in ("circle", "hex"):
        return None
    for trim, file in options.sizes.items():
        pairs = zip(sorted(trim), sorted(stack.size), strict=True)
        if all(abs(one - other) <= _SAME_SIZE for one, other in pairs):
            turned = (file.width - file.height) * (stack.size.width - stack.size.height) < 0
            return _framed(stack.size, file, turned)
    return None


def skipped(stack: Stack, options: PrintOptions) -> str:
    """Returns the message for a component that the service cannot print."""
    kind = "a folded piece" if stack.cut else f"a {stack.shape} of {millimetres(stack.size)}"
    return (
        f'skipped "{stack.id}": {options.preset or "the service"} has no size for {kind}; '
        f"its cards are {', '.join(map(millimetres, options.sizes))}"
    )


def full_pages(stack: Stack) -> Iterator[Page]:
    """Yields each different piece's faces, on pages of exactly their size."""
    for piece in stack.pieces:
        for face in (piece.front, piece.back):
            if face is not None:
                yield Page(Group((face,), clip=paths.rectangle(stack.size.box)), stack.size)


def piece_pages(stack: Stack, options: PrintOptions) -> Iterator[Page]:
    """Yields a page for each side of each copy. If any piece has a back, all get a page for one."""
    frame = framing(stack, options, options.bleed)
    assert frame
    pieces = share_faces(stack.pieces)
    # A service that wants the back first wants one for every card, even a blank one.
    two_sided = options.backs_first or any(piece.back is not None for piece in pieces)
    crop = _crop_marks(stack, frame, options)
    bookmarks: tuple[tuple[int, str], ...] = ((0, stack.title),)
    for piece in pieces:
        sides = [_page(piece.front, frame.front, frame, crop)]
        if two_sided:
            back = Group(()) if piece.back is None else piece.back
            sides.insert(
                0 if options.backs_first else 1, _page(back, frame.back, frame, crop and Group(()))
            )
        for page in sides * piece.count:
            yield page._replace(bookmarks=bookmarks)
            bookmarks = ()


def quantities(rows: Iterable[Quantity]) -> bytes:
    """Returns the quantities as CSV, marked as UTF-8, with no cell that reads as a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("component", "piece", "front", "back", "quantity"))
    for *names, count in rows:
        writer.writerow((*(_as_text(str(name)) for name in names), count))
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    line = " ".join(cell.split())
    return f"'{line}" if line.startswith(("=", "+", "-", "@")) else line


def _framed(piece: Size, file: Size, turned: bool) -> FileLayout:
    trim = Size(*piece[::-1]) if turned else piece
    x, y = file.box.center
    front, back = (quarter_turn(piece, file.box, way * turned) for way in (-1, 1))
    return FileLayout(file, Box(x - trim.width / 2, y - trim.height / 2, *trim), front, back)


def _crop_marks(stack: Stack, frame: FileLayout, options: PrintOptions) -> Node | None:
    if options.marks == "none" or options.sizes or stack.cut:
        return None
    return Shape(marks.lines(marks.edge_marks([frame.trim], frame.trim.x)), stroke=marks.CUT)


def _page(face: Node, matrix: Matrix, frame: FileLayout, crop: Node | None) -> Page:
    """Returns one face's page. With crop marks, it has a margin outside the bleed."""
    bleed = frame.size.box
    if (
        isinstance(face, Encoded)
        and face.as_page
        and (crop, matrix, frame.trim) == (None, Matrix(), bleed)
    ):
        return Page(face, frame.size)
    art = Group((Group((face,), matrix),), clip=paths.rectangle(bleed))
    if crop is None:
        return Page(art, frame.size, trim=frame.trim, bleed=bleed)
    slug = marks.CLEARANCE + marks.TICK + 1
    trim, bleed = (box._replace(x=box.x + slug, y=box.y + slug) for box in (frame.trim, bleed))
    return Page(
        Group((art, crop), Matrix.move(slug, slug)), bleed.grown(slug).size, (), trim, bleed
    )
