"""Lays the pieces of each component on sheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kitpress.press import marks, packing, seams
from kitpress.press.imposition import (
    Imposition,
    Placement,
    Sheet,
    flipped,
    impose,
    mirror,
    quarter_turn,
    share_faces,
    shared,
)
from kitpress.press.options import PrintOptions, UnsuitableOptionsError
from kitpress.press.packing import Arrangement
from kitpress.press.papers import PAPERS, millimetres
from kitpress.press.patterns import clip_to_box
from kitpress.press.text_drawing import TextDrawer
from kitpress.scene import Box, Group, Matrix, Node, Piece, Point, Shape, Shared, Size, Stack

MAX_TILES = 500

_MAX_NUMBERED = 200
"""Above this, sheets share one caption: setting one costs more than placing the cards."""
_GUTTER = 2.0
_COMPONENT_GAP = 2 * (marks.CLEARANCE + marks.TICK) + 1
"""The room between the bleeds of two components on one sheet, for the marks of both."""


class _Area(NamedTuple):
    """The part of a sheet that holds fronts, and how they are aligned in it."""

    box: Box
    align: Point = (0.5, 0.5)
    fold: marks.Segment | None = None


@dataclass
class _Batch:
    """Pieces of one size and shape on one sheet."""

    arrangement: Arrangement
    stacks: list[Stack]
    pieces: list[Piece]

    @property
    def filled(self) -> Arrangement:
        return packing.first(self.arrangement, len(self.pieces))


@dataclass
class _SharedSheet:
    """A component's last sheet, which others may share."""

    area: _Area
    batches: list[_Batch]
    caption: str
    free: list[Box] = field(default_factory=list)


class Imposer:
    """Makes the sheets of one build."""

    def __init__(self, options: PrintOptions, text_drawer: TextDrawer) -> None:
        self.options, self.text_drawer = options, text_drawer
        self.tile_layouts: dict[str, seams.TileLayout] = {}
        """How the first piece of each tiled component is divided among sheets."""
        self.too_large_to_fold: list[str] = []
        self._printable = _Area(options.paper.box.grown(-options.margin))
        self._cache: dict[str, tuple[list[Sheet], _Area | None, Arrangement]] = {}

    def sheets(self, stack: Stack) -> list[Sheet]:
        """Returns a component's sheets, shared with no other component."""
        if stack.id not in self._cache:
            self._cache[stack.id] = self._lay_out(stack)
        return self._cache[stack.id][0]

    def together(self, stacks: Sequence[Stack]) -> list[Sheet]:
        """Returns a whole kit's sheets. Components' part-filled last sheets are merged."""
        own = {stack.id: list(self.sheets(stack)) for stack in stacks}
        shared_sheets: dict[str, _SharedSheet] = {}
        # Pieces with backs are merged first, so that fewer sheets go through the printer twice.
        backed = {name for name, sheets in own.items() if sheets and sheets[-1].two_sided}
        for stack in sorted(
            stacks, key=lambda s: (s.id not in backed, -_last_sheet_area(own[s.id]))
        ):
            _, area, arrangement = self._cache[stack.id]
            if area is None or stack.board:
                continue
            last = own[stack.id].pop()
            batch = _Batch(arrangement, [stack], list(last.pieces))
            hosts = sorted(shared_sheets, key=backed.__contains__)
            if not any(self._join(shared_sheets[host], batch, area) for host in hosts):
                free = self._free_boxes(area.box, packing.extent(batch.filled))
                shared_sheets[stack.id] = _SharedSheet(area, [batch], last.caption, free)
        for name, sheet in shared_sheets.items():
            own[name].append(self._finished(sheet))
        return [sheet for sheets in own.values() for sheet in sheets]

    def _lay_out(self, stack: Stack) -> tuple[list[Sheet], _Area | None, Arrangement]:
        """Returns a component's sheets and, unless it is tiled, their area and arrangement."""
        pieces = [copy for piece in share_faces(stack.pieces) for copy in (piece,) * piece.count]
        if not pieces:
            return [], None, ()
        if stack.whole_page:
            imposition = self._whole_page(stack.size)
            return [Sheet(imposition, [piece], (stack,)) for piece in pieces], None, ()
        choices: dict[Arrangement, _Area] = {}
        if self.options.layout == "gutterfold" and any(p.back is not None for p in pieces):
            choices = {a: half for half in self._halves() for a in self._arrangements(stack, half)}
            if not choices:
                self.too_large_to_fold.append(stack.id)
        choices = choices or dict.fromkeys(
            self._arrangements(stack, self._printable), self._printable
        )
        if not choices:
            return list(self._tiled(stack, pieces)), None, ()
        best = packing.fewest_sheets(list(choices), len(pieces))
        area, held = choices[best], packing.capacity(best)
        arrangement = packing.aligned(best, area.box, (0, 0) if stack.cut else area.align)
        groups = [pieces[start : start + held] for start in range(0, len(pieces), held)]
        impositions = {
            count: self._imposition(packing.first(arrangement, count), area)
            for count in {len(groups[0]), len(groups[-1])}
        }
        sheets = [
            Sheet(impositions[len(group)], group, (stack,), _caption(stack, number, len(groups)))
            for number, group in enumerate(groups, 1)
        ]
        return sheets, area, arrangement

    def _arrangements(self, stack: Stack, area: _Area) -> Iterator[Arrangement]:
        gaps = packing.gaps(stack, self.options.gap, self.options.bleed)
        return packing.arrangements(stack, area.box.size, gaps)

    def _halves(self) -> tuple[_Area, _Area]:
        """Returns the half that holds the fronts, for a vertical and a horizontal fold."""
        box, (width, height) = self._printable.box, self.options.paper
        x, y = box.center
        gutter = max(self.options.bleed, _GUTTER)
        left = box._replace(width=box.width / 2 - gutter)
        lower = box._replace(y=y + gutter, height=box.height / 2 - gutter)
        down, across = ((x, 0), (x, height)), ((0, y), (width, y))
        return _Area(left, (1, 0.5), down), _Area(lower, (0.5, 0), across)

    def _whole_page(self, size: Size) -> Imposition:
        paper = self.options.paper
        turned = (size.width > size.height) != (paper.width > paper.height)
        place = Placement(quarter_turn(size, paper.box, turned), size, size.box.corners)
        return Imposition(*impose([place], flipped(self.options)), Group(()), paper.box)

    def _tiled(self, stack: Stack, pieces: Sequence[Piece]) -> Iterator[Sheet]:
        check_paper(stack, len(pieces), self.options)
        for number, piece in enumerate(pieces, 1):
            tile_layout = seams.divide(stack.size, self._printable.box.size, piece.labels)
            self.tile_layouts.setdefault(stack.id, tile_layout)
            named = replace(stack, title=f"{stack.title} ({number})") if pieces[1:] else stack
            back = None if piece.back is None else shared(piece.back)
            whole = piece._replace(front=shared(piece.front), back=back)
            from kitpress.press.tiling import tile_sheets

            for imposition in tile_sheets(named, tile_layout, self.options, self.text_drawer):
                yield Sheet(imposition, [whole], (stack,))

    def _join(self, sheet: _SharedSheet, batch: _Batch, area: _Area) -> bool:
        """Adds a batch to a sheet if all of it fits, and returns whether it did."""
        if sheet.area != area:
            return False
        stack, count = batch.stacks[0], len(batch.pieces)
        host = sheet.batches[0]
        spare = packing.capacity(host.arrangement) - len(host.pieces)
        if len(sheet.batches) == 1 and count <= spare and _alike(host.stacks[0], stack):
            host.stacks.append(stack)
            host.pieces += (_turned_to_fit(host.stacks[0], piece, stack) for piece in batch.pieces)
            sheet.free = self._free_boxes(area.box, packing.extent(host.filled))
            return True
        for box in sheet.free:
            fitting = (
                packing.first(arrangement, count)
                for arrangement in self._arrangements(stack, _Area(box))
                if packing.capacity(arrangement) >= count
            )
            # Similar heights count as equal, so that circles keep their gaps.
            best = min(fitting, key=lambda a: packing.extent(a).height // 15, default=None)
            if best:
                placed = packing.aligned(best, box, (0, 0))
                sheet.batches.append(_Batch(placed, [stack], batch.pieces))
                sheet.free.remove(box)
                sheet.free += self._free_boxes(box, packing.extent(placed))
                return True
        return False

    def _free_boxes(self, room: Box, used: Box) -> list[Box]:
        """Returns the free boxes right of and below `used`. One straight cut frees each."""
        apart = 2 * self.options.bleed + _COMPONENT_GAP
        x, y = used.right + apart, used.bottom + apart
        boxes = (
            Box(x, used.y, room.right - x, used.height),
            Box(room.x, y, room.width, room.bottom - y),
        )
        return [box for box in boxes if min(box.size) > 0]

    def _finished(self, sheet: _SharedSheet) -> Sheet:
        grids = tuple(grid for batch in sheet.batches for grid in batch.filled)
        pieces = [piece for batch in sheet.batches for piece in batch.pieces]
        stacks = tuple(stack for batch in sheet.batches for stack in batch.stacks)
        caption = " + ".join([sheet.caption, *(stack.title for stack in stacks[1:])])
        return Sheet(self._imposition(grids, sheet.area), pieces, stacks, caption)

    def _imposition(self, grids: Arrangement, area: _Area) -> Imposition:
        options, paper = self.options, self.options.paper.box
        front_to_back, used = flipped(options), packing.extent(grids)
        lines: tuple[Node, ...] = ()
        if area.fold:
            (x, y), (end_x, _) = area.fold
            front_to_back = mirror(x or y, upright=x == end_x)
            paper = Box(0, y, x or paper.width, paper.height - y)
            used = Box.around((*used.corners, *map(front_to_back.apply, used.corners)))
            lines = (Shape(marks.lines([area.fold]), stroke=marks.FOLD),)
        lines += marks.cut_marks(grids, options.marks, options.bleed, paper)
        slots = impose(_places(grids, options.bleed), front_to_back)
        return Imposition(*slots, Shared(Group(lines)), used, folded=bool(area.fold))


def check_paper(stack: Stack, copies: int, options: PrintOptions) -> None:
    """Raises `UnsuitableOptionsError` if tiling takes too many sheets, or is avoidable."""
    room, keys = options.paper.box.grown(-options.margin).size, ("margin", "paper")
    if stack.whole_page or next(packing.arrangements(stack, room, [0]), None):
        return
    size = f'"{stack.id}" is {millimetres(stack.size)}'
    needed = copies * seams.sheets_needed(stack.size, room)
    if needed > MAX_TILES:
        cause = f"{size}, and would take {needed} sheets; the limit is {MAX_TILES}"
        hint = "use larger paper, or --preset shop for one large page"
        raise UnsuitableOptionsError(keys, cause, hint, stack.id)
    usual = PAPERS["a4-letter"].box.grown(-PrintOptions().margin).size
    if not stack.board and seams.sheets_needed(stack.size, usual) == 1:
        spare = min(a - b for a, b in zip(sorted(options.paper), sorted(stack.size), strict=True))
        advice = f", or a margin of {int(spare * 5) / 10:g} or less" if spare >= 0 else ""
        cause = f"{size}, but the paper has only {millimetres(room)} within its margins"
        raise UnsuitableOptionsError(keys, cause, f"use larger paper{advice}", stack.id)


def _places(grids: Arrangement, bleed: float) -> Iterator[Placement]:
    for pattern, positions, room in grids:
        upright = pattern.upright
        back_upright = upright.inverse()
        for (x, y), reach in zip(positions, pattern.bleeds(positions, bleed), strict=True):
            shown = clip_to_box(reach, room._replace(x=room.x - x, y=room.y - y))
            clip = None if pattern.net else tuple(map(back_upright.apply, shown))
            yield Placement(upright.then(Matrix.move(x, y)), pattern.piece, clip)


def _caption(stack: Stack, number: int, count: int) -> str:
    return f"{stack.title} · {number}/{count}" if 1 < count <= _MAX_NUMBERED else stack.title


def _last_sheet_area(sheets: Sequence[Sheet]) -> float:
    """Returns the area that is used on the last sheet."""
    size = sheets[-1].imposition.used.size if sheets else Size(0, 0)
    return size.width * size.height


def _alike(one: Stack, other: Stack) -> bool:
    """Returns whether one's pieces fit the other's positions, turned if need be."""
    if all(stack.cut is None and stack.shape in ("card", "rectangle") for stack in (one, other)):
        return sorted(one.size) == sorted(other.size)
    return one.outline == other.outline


def _turned_to_fit(host: Stack, piece: Piece, stack: Stack) -> Piece:
    """Returns the piece, turned if need be to fit a position made for `host`."""
    if stack.size == host.size:
        return piece
    front, back = (quarter_turn(stack.size, host.size.box, way) for way in (1, -1))
    turned = None if piece.back is None else Group((piece.back,), back)
    return piece._replace(front=Group((piece.front,), front), back=turned)
