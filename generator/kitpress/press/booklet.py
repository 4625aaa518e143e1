"""Lays pages two to a side, in the order that folds into a booklet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kitpress.scene import Group, Matrix, Page, Size


def booklet_page_size(paper: Size) -> Size:
    """Returns the size of the paper when it is folded across its longer side."""
    return Size(max(paper) / 2, min(paper))


def booklet_sides(pages: Sequence[Page], flip: str, *, rtl: bool) -> Iterator[Page]:
    """Yields the front and back of each sheet, the outermost first. Blank pages come last.

    `flip` is the edge that the printer turns the paper on: `long` or `short`.
    """
    width, height = pages[0].size
    # A booklet's leaves turn on the short edge, so a back that turns on the long is upside down.
    turned = Matrix.turn(180, (width, height / 2)) if flip == "long" else None
    count = -(-len(pages) // 4) * 4
    for early in range(count // 2):
        late, is_back = count - 1 - early, early % 2 == 1
        left_to_right = (early, late) if is_back != rtl else (late, early)
        halves = tuple(
            Group((pages[number].node,), Matrix.move(place * width, 0))
            for place, number in enumerate(left_to_right)
            if number < len(pages)
        )
        yield Page(Group(halves, turned if is_back else None), Size(2 * width, height))
