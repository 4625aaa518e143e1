"""Lays the pieces of each component on sheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kitpress.press import marks, packing, seams
from kitpress.press.imposition import (
    Imposition,
    Place,
    Sheet,
    flipped,
    impose,
    inverse,
    mirror,
    quarter_turn,
    share_faces,
    shared,
)
from kitpress.press.lettering import Lettering
from kitpress.press.options import PrintOptions, UnmetError
from kitpress.press.packing import Arrangement
from kitpress.press.papers import PAPERS, millimetres
from kitpress.press.patterns import within
from kitpress.press.tiling import tile_sheets
from kitpress.scene import Box, Group, Matrix, Node, Piece, Point, Shape, Shared, Size, Stack

MAX_TILES = 500

_MAX_NUMBERED = 200
"""Above this, sheets share one caption: setting one costs more than placing the cards."""
_GUTTER = 2.0
_BETWEEN = 2 * (marks.CLEARANCE + marks.TICK) + 1
"""The room between the bleeds of two components on one sheet, for the marks of both."""


class _Area(NamedTuple):
    """The part of a sheet that holds fronts, and how they are aligned in it."""

    box: Box
    lean: Point = (0.5, 0.5)
    fold: marks.Line | None = None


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
class _Draft:
    """A component's last sheet, which others may share."""

    area: _Area
    batches: list[_Batch]
    caption: str
    free: list[Box] = field(default_factory=list)


class Imposer:
    """Makes the sheets of one build."""

    def __init__(self, options: PrintOptions, lettering: Lettering) -> None:
        self.options, self.lettering = options, lettering
        self.divisions: dict[str, seams.Division] = {}
        """How the first piece of each tiled component is divided among sheets."""
        self.too_large_to_fold: list[str] = []
        self._whole = _Area(options.paper.box.grown(-options.margin))
        self._laid: dict[str, tuple[list[Sheet], _Area | None, Arrangement]] = {}

    def sheets(self, stack: Stack) -> list[Sheet]:
        """Returns a component's sheets, shared with no other component."""
        if stack.id not in self._laid:
            self._laid[stack.id] = self._lay(stack)
        return self._laid[stack.id][0]

    def together(self, stacks: Sequence[Stack]) -> list[Sheet]:
        """Returns a whole kit's sheets. Components' part-filled last sheets are merged."""
        own = {stack.id: list(self.sheets(stack)) for stack in stacks}
        drafts: dict[str, _Draft] = {}
        # Pieces with backs gather first, so that fewer sheets go through the printer twice.
        backed = {name for name, sheets in own.items() if sheets and sheets[-1].two_sided}
        for stack in sorted(stacks, key=lambda s: (s.id not in backed, -_covered(own[s.id]))):
            _, area, arrangement = self._laid[stack.id]
            if area is None or stack.board:
                continue
            last = own[stack.id].pop()
            batch = _Batch(arrangement, [stack], list(last.pieces))
            hosts = sorted(drafts, key=backed.__contains__)
            if not any(self._join(drafts[host], batch, area) for host in hosts):
                free = self._left_over(area.box, packing.extent(batch.filled))
                drafts[stack.id] = _Draft(area, [batch], last.caption, free)
        for name, draft in drafts.items():
            own[name].append(self._finished(draft))
        return [sheet for sheets in own.values() for sheet in sheets]

    def _lay(self, stack: Stack) -> tuple[list[Sheet], _Area | None, Arrangement]:
        """Returns a component's sheets and, unless it is tiled, their area and arrangement."""
        pieces = [copy for piece in share_faces(stack.pieces) for copy in (piece,) * piece.count]
        if not pieces:
            return [], None, ()
        choices: dict[Arrangement, _Area] = {}
        if self.options.layout == "gutterfold" and any(p.back is not None for p in pieces):
            choices = {a: half for half in self._halves() for a in self._arrangements(stack, half)}
            if not choices:
                self.too_large_to_fold.append(stack.id)
        choices = choices or dict.fromkeys(self._arrangements(stack, self._whole), self._whole)
        if not choices:
            return list(self._tiled(stack, pieces)), None, ()
        best = packing.fewest_sheets(list(choices), len(pieces))
        area, held = choices[best], packing.capacity(best)
        arrangement = packing.aligned(best, area.box, (0, 0) if stack.cut else area.lean)
        loads = [pieces[start : start + held] for start in range(0, len(pieces), held)]
        impositions = {
            count: self._imposition(packing.first(arrangement, count), area)
            for count in {len(loads[0]), len(loads[-1])}
        }
        sheets = [
            Sheet(impositions[len(load)], load, (stack,), _caption(stack, number, len(loads)))
            for number, load in enumerate(loads, 1)
        ]
        return sheets, area, arrangement

    def _arrangements(self, stack: Stack, area: _Area) -> Iterator[Arrangement]:
        gaps = packing.gaps(stack, self.options.gap, self.options.bleed)
        return packing.arrangements(stack, area.box.size, gaps)

    def _halves(self) -> tuple[_Area, _Area]:
        """Returns the half that holds the fronts, for a vertical and a horizontal fold."""
        box, (width, height) = self._whole.box, self.options.paper
        x, y = box.center
        gutter = max(self.options.bleed, _GUTTER)
        left = box._replace(width=box.width / 2 - gutter)
        lower = box._replace(y=y + gutter, height=box.height / 2 - gutter)
        down, across = ((x, 0), (x, height)), ((0, y), (width, y))
        return _Area(left, (1, 0.5), down), _Area(lower, (0.5, 0), across)

    def _tiled(self, stack: Stack, pieces: Sequence[Piece]) -> Iterator[Sheet]:
        check_paper(stack, len(pieces), self.options)
        for number, piece in enumerate(pieces, 1):
            division = seams.divide(stack.size, self._whole.box.size, piece.labels)
            self.divisions.setdefault(stack.id, division)
            named = replace(stack, title=f"{stack.title} ({number})") if pieces[1:] else stack
            back = None if piece.back is None else shared(piece.back)
            whole = piece._replace(front=shared(piece.front), back=back)
            for imposition in tile_sheets(named, division, self.options, self.lettering):
                yield Sheet(imposition, [whole], (stack,))

    def _join(self, draft: _Draft, batch: _Batch, area: _Area) -> bool:
        """Adds a batch to a sheet if all of it fits, and returns whether it did."""
        if draft.area != area:
            return False
        stack, count = batch.stacks[0], len(batch.pieces)
        host = draft.batches[0]
        spare = packing.capacity(host.arrangement) - len(host.pieces)
        if len(draft.batches) == 1 and count <= spare and _alike(host.stacks[0], stack):
            host.stacks.append(stack)
            host.pieces += (_lying_as(host.stacks[0], piece, stack) for piece in batch.pieces)
            draft.free = self._left_over(area.box, packing.extent(host.filled))
            return True
        for box in draft.free:
            fitting = (
                packing.first(arrangement, count)
                for arrangement in self._arrangements(stack, _Area(box))
                if packing.capacity(arrangement) >= count
            )
            # Heights a little apart count as equal, so that circles keep their gaps.
            best = min(fitting, key=lambda a: packing.extent(a).height // 15, default=None)
            if best:
                placed = packing.aligned(best, box, (0, 0))
                draft.batches.append(_Batch(placed, [stack], batch.pieces))
                draft.free.remove(box)
                draft.free += self._left_over(box, packing.extent(placed))
                return True
        return False

    def _left_over(self, room: Box, used: Box) -> list[Box]:
        """Returns the free boxes right of and below `used`. One straight cut frees each."""
        apart = 2 * self.options.bleed + _BETWEEN
        x, y = used.right + apart, used.bottom + apart
        boxes = (
            Box(x, used.y, room.right - x, used.height),
            Box(room.x, y, room.width, room.bottom - y),
        )
        return [box for box in boxes if min(box.size) > 0]

    def _finished(self, draft: _Draft) -> Sheet:
        grids = tuple(grid for batch in draft.batches for grid in batch.filled)
        pieces = [piece for batch in draft.batches for piece in batch.pieces]
        stacks = tuple(stack for batch in draft.batches for stack in batch.stacks)
        caption = " + ".join([draft.caption, *(stack.title for stack in stacks[1:])])
        return Sheet(self._imposition(grids, draft.area), pieces, stacks, caption)

    def _imposition(self, grids: Arrangement, area: _Area) -> Imposition:
        options, paper = self.options, self.options.paper.box
        overleaf, used = flipped(options), packing.extent(grids)
        lines: tuple[Node, ...] = ()
        if area.fold:
            (x, y), (end_x, _) = area.fold
            overleaf = mirror(x or y, upright=x == end_x)
            paper = Box(0, y, x or paper.width, paper.height - y)
            used = Box.around((*used.corners, *map(overleaf.apply, used.corners)))
            lines = (Shape(marks.lines([area.fold]), stroke=marks.FOLD),)
        lines += marks.cut_marks(grids, options.marks, options.bleed, paper)
        slots = impose(_places(grids, options.bleed), overleaf)
        return Imposition(*slots, Shared(Group(lines)), used, folded=bool(area.fold))


def check_paper(stack: Stack, copies: int, options: PrintOptions) -> None:
    """Raises `UnmetError` if a piece needs too many sheets, or should not need tiling."""
    room, keys = options.paper.box.grown(-options.margin).size, ("margin", "paper")
    if next(packing.arrangements(stack, room, [0]), None):
        return
    size = f'"{stack.id}" is {millimetres(stack.size)}'
    needed = copies * seams.sheets_needed(stack.size, room)
    if needed > MAX_TILES:
        cause = f"{size}, and would take {needed} sheets; the limit is {MAX_TILES}"
        hint = "use larger paper, or --preset shop for one large page"
        raise UnmetError(keys, cause, hint, stack.id)
    usual = PAPERS["a4-letter"].box.grown(-PrintOptions().margin).size
    if not stack.board and seams.sheets_needed(stack.size, usual) == 1:
        spare = min(a - b for a, b in zip(sorted(options.paper), sorted(stack.size), strict=True))
        advice = f", or a margin of {int(spare * 5) / 10:g} or less" if spare >= 0 else ""
        cause = f"{size}, but the paper has only {millimetres(room)} within its margins"
        raise UnmetError(keys, cause, f"use larger paper{advice}", stack.id)


def _places(grids: Arrangement, bleed: float) -> Iterator[Place]:
    for pattern, spots, room in grids:
        upright = pattern.upright
        back_upright = inverse(upright)
        for (x, y), reach in zip(spots, pattern.bleeds(spots, bleed), strict=True):
            shown = within(reach, room._replace(x=room.x - x, y=room.y - y))
            clip = None if pattern.net else tuple(map(back_upright.apply, shown))
            yield Place(upright.then(Matrix.move(x, y)), pattern.piece, clip)


def _caption(stack: Stack, number: int, count: int) -> str:
    return f"{stack.title} · {number}/{count}" if 1 < count <= _MAX_NUMBERED else stack.title


def _covered(sheets: Sequence[Sheet]) -> float:
    """Returns the area that is used on the last sheet."""
    size = sheets[-1].imposition.used.size if sheets else Size(0, 0)
    return size.width * size.height


def _alike(one: Stack, other: Stack) -> bool:
    """Returns whether one's pieces fit the other's positions, turned if need be."""
    if all(stack.cut is None and stack.shape in ("card", "rectangle") for stack in (one, other)):
        return sorted(one.size) == sorted(other.size)
    return one.outline == other.outline


def _lying_as(host: Stack, piece: Piece, stack: Stack) -> Piece:
    """Returns the piece, turned if need be to fit a position made for `host`."""
    if stack.size == host.size:
        return piece
    front, back = (quarter_turn(stack.size, host.size.box, way) for way in (1, -1))
    turned = None if piece.back is None else Group((piece.back,), back)
    return piece._replace(front=Group((piece.front,), front), back=turned)
