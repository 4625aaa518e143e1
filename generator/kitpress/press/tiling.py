"""Lays a board that is larger than the paper on several sheets, with flaps and joining marks."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import compress
from operator import not_

from kitpress.press import marks
from kitpress.press.imposition import Imposition, Placement, flipped, impose
from kitpress.press.options import PrintOptions
from kitpress.press.patterns import clip_to_box
from kitpress.press.seams import TileLayout
from kitpress.press.text_drawing import TextDrawer, along
from kitpress.scene import WHITE, Box, Drawing, Group, Matrix, Node, Shape, Size, Stack, paths

_FLAP = 12.0
_OVERLAP = 1.5
"""The picture runs this far past a seam, so that an inexact join shows no white."""
_TICK = 1.5
_CAPTION = 3.0
_GUIDE = marks.CUT._replace(dash=(0.3, 0.9))


def tile_sheets(
    stack: Stack, tile_layout: TileLayout, options: PrintOptions, text_drawer: TextDrawer
) -> Iterator[Imposition]:
    for index in range(len(tile_layout.tiles)):
        yield _Tile(stack, tile_layout, index, options, text_drawer).imposition()


class _Tile:
    """One sheet of a board, in the board's coordinates. Its flaps are on the right and below."""

    def __init__(
        self,
        stack: Stack,
        tile_layout: TileLayout,
        index: int,
        options: PrintOptions,
        text_drawer: TextDrawer,
    ) -> None:
        self.stack, self.tile_layout, self.index = stack, tile_layout, index
        self.options, self.text_drawer = options, text_drawer
        self.box = box = tile_layout.tiles[index]
        page = Size(*options.paper[::-1]) if tile_layout.turned else options.paper
        left, top = (
            max(options.margin, (whole - part - _FLAP / 2) / 2)
            for whole, part in zip(page, box.size, strict=True)
        )
        self.paper = Box(box.x - left, box.y - top, *page)
        self.joins_right = box.right < stack.size.width - 0.01
        self.joins_below = box.bottom < stack.size.height - 0.01

    def imposition(self) -> Imposition:
        matrix = Matrix.move(-self.paper.x, -self.paper.y)
        if self.tile_layout.turned:
            matrix = matrix.then(Matrix.turn(-90)).then(Matrix.move(0, self.paper.width))
        bleed = self.stack.size.box.grown(self.options.bleed)
        shown = clip_to_box(bleed.corners, self._printed_area())
        slots = impose([Placement(matrix, self.stack.size, shown)], flipped(self.options))
        drawn = (*self._flaps(), *self._cuts(), *self._ticks(), self._caption())
        guides = Group(drawn if self.options.marks != "none" else (), matrix)
        return Imposition(*slots, guides, self.options.paper.box)

    def _printed_area(self) -> Box:
        """Returns the printed area: the tile, with overlap at seams and bleed at edges."""
        box, bleed = self.box, self.options.bleed
        seams = (box.x > 0, box.y > 0, self.joins_right, self.joins_below)
        left, top, right, below = (_OVERLAP if seam else bleed for seam in seams)
        return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + below)

    def _strips(self, depth: float) -> tuple[Box, Box]:
        """Returns the paper right of and below the picture, up to `depth` from the tile."""
        box, printed, paper = self.box, self._printed_area(), self.paper.grown(-1)
        right, bottom = min(paper.right, box.right + depth), min(paper.bottom, box.bottom + depth)
        return (
            Box(printed.right, box.y, max(0, right - printed.right), box.height),
            Box(box.x, printed.bottom, box.width, max(0, bottom - printed.bottom)),
        )

    def _flaps(self) -> Iterator[Node]:
        right, below = self._strips(_FLAP)
        for joins, flap, step in (
            (self.joins_right, right, 1),
            (self.joins_below, below, len(self.tile_layout.rows[0])),
        ):
            if not joins or min(flap.size) < 1:
                continue
            yield marks.glue(paths.rectangle(flap))
            text = self.text_drawer.translator.own(
                "Glue under {number}", number=self.index + step + 1
            )
            yield self._label(self.text_drawer.line(text), flap, 0.75)

    def _cuts(self) -> Iterator[Node]:
        """Yields solid lines to cut on, and dotted ones where the next sheet's edge goes.

        Each is just outside the tile, so it is cut off or covered and leaves no trace.
        """
        corners = self.box.grown(marks.CUT.width * 1.5).corners
        edges = list(zip(corners, (*corners[1:], corners[0]), strict=True))
        covered = (False, self.joins_right, self.joins_below, False)
        # A dieline has its own outline, so only its seams are cut straight.
        cut = (
            (self.box.y > 0, False, False, self.box.x > 0) if self.stack.cut else map(not_, covered)
        )
        yield from marks.cut_line(marks.lines(compress(edges, cut)))
        yield Shape(marks.lines(compress(edges, covered)), stroke=_GUIDE)
        if self.stack.shape in ("circle", "hex"):
            yield Group(
                marks.cut_line(self.stack.outline), clip=paths.rectangle(self._printed_area())
            )

    def _ticks(self) -> tuple[Node, ...]:
        """Draws small marks across each seam, whose halves meet when sheets are aligned."""
        ticks: list[marks.Segment] = []
        for other in self.tile_layout.tiles:
            x, y = max(self.box.x, other.x), max(self.box.y, other.y)
            width = min(self.box.right, other.right) - x
            height = min(self.box.bottom, other.bottom) - y
            for share in (0.2, 0.8):
                if abs(width) < 0.01 and height > 30:
                    ticks += [((x - _TICK, y + height * share), (x + _TICK, y + height * share))]
                elif abs(height) < 0.01 and width > 30:
                    ticks += [((x + width * share, y - _TICK), (x + width * share, y + _TICK))]
        return marks.cut_line(marks.lines(ticks))

    def _caption(self) -> Node:
        """Draws the sheet's name and a map of its position, on the side with more room."""
        number = f"{self.index + 1}/{len(self.tile_layout.tiles)}"
        name = self.text_drawer.line(f"{self.stack.title} · {number}")
        shapes = (
            Shape(
                paths.rectangle(tile),
                marks.GREY if tile == self.box else None,
                marks.CUT._replace(width=self.stack.size.height / 30),
            )
            for tile in self.tile_layout.tiles
        )
        height = name.size.height
        place = Box(name.size.width + 2, 0, 2 * height, height)
        locator = Drawing(Group(tuple(shapes)), self.stack.size).placed(place)
        caption = Drawing(Group((name.node, locator)), Size(place.right, height))
        strips = self._strips(_FLAP + self.options.bleed)
        return self._label(caption, max(reversed(strips), key=lambda box: min(box.size)), 0.25)

    def _label(self, text: Drawing, strip: Box, share: float) -> Node:
        """Draws a label on white, near the picture, where a printer can surely reach."""
        background = Shape(paths.rectangle(text.size.box.grown(0.4)), WHITE)
        if strip.height == self.box.height and strip.x >= self.box.right:
            length = strip.height / 2
            box = Box(strip.x + 0.5, strip.y + (2 * share - 0.5) * length, _CAPTION, length)
        else:
            length = strip.width / 2
            box = Box(strip.x + (2 * share - 0.5) * length, strip.y + 0.5, length, _CAPTION)
        return along(Drawing(Group((background, text.node)), text.size), box)
