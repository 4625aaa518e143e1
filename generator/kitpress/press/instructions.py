"""Writes the cover's instructions for printing and assembly."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from kitpress.press.captions import flip_advice
from kitpress.press.contents import KitContents
from kitpress.press.folded_pieces import FoldedStack
from kitpress.press.options import PrintOptions
from kitpress.press.papers import paper_name
from kitpress.press.print_order import SheetSide, is_duplex
from kitpress.press.seams import TileLayout
from kitpress.scene import Stack
from kitpress.translate import Translator


@dataclass(frozen=True)
class Pagination:
    """The page numbers of the parts of `kit.pdf`. In duplex, each starts on an odd page."""

    cover: int
    rules: int
    sides: Sequence[SheetSide]
    options: PrintOptions
    tile_layouts: Mapping[str, TileLayout]
    """How each tiled component is divided among sheets, by id."""

    @property
    def duplex(self) -> bool:
        return is_duplex((side.sheet for side in self.sides), self.options)

    def padded(self, pages: int) -> int:
        """Returns a number of pages, rounded up to an even one in duplex."""
        return pages + pages % 2 if self.duplex else pages

    @property
    def rule_pages(self) -> range:
        first = self.padded(self.cover) + 1
        return range(first, first + self.rules)

    @property
    def first_sheet(self) -> int:
        return self.padded(self.cover) + self.padded(self.rules) + 1

    def numbered(self) -> Iterator[tuple[int, SheetSide]]:
        return enumerate(self.sides, self.first_sheet)

    def pages_by_component(self) -> dict[str, list[int]]:
        pages: dict[str, list[int]] = {}
        duplex = self.duplex
        for number, (sheet, face) in self.numbered():
            if face == "front" or duplex:
                for stack in sheet.stacks:
                    pages.setdefault(stack.id, []).append(number)
        return pages


def ranges(numbers: Iterable[int]) -> str:
    """Formats page numbers as ranges, such as 3-5, 8."""
    runs = (
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def scale_advice(options: PrintOptions, translator: Translator) -> str:
    return translator.own(
        "Paper: {paper}. Print at actual size (100%), not “fit to page”.",
        paper=paper_name(options.paper),
    )


def print_steps(pagination: Pagination, translator: Translator) -> Iterator[tuple[str, str]]:
    """Yields each range of pages, with the instruction for printing it."""
    if pagination.rules:
        yield ranges(pagination.rule_pages), translator.own("The rules, on ordinary paper.")
    numbered = list(pagination.numbered())
    fronts = [number for number, side in numbered if side.face == "front"]
    backs = [(number, side.sheet) for number, side in numbered if side.face == "back"]
    flip = flip_advice(pagination.options, translator)
    if pagination.duplex:
        both = translator.own("The pieces, on thick paper, on both sides.")
        yield ranges(number for number, _ in numbered), f"{both} {flip}"
        return
    if fronts:
        yield ranges(fronts), translator.own("The pieces, on thick paper, on one side.")
    if backs:
        start = next(number for number, side in numbered if side.sheet is backs[0][1])
        again = translator.own(
            "The backs, on the other side of p. {pages}, in the same order.",
            pages=ranges(range(start, start + len(backs))),
        )
        yield ranges(number for number, _ in backs), f"{again} {flip}"


def pages_to_skip(
    pagination: Pagination, contents: KitContents, translator: Translator
) -> Iterator[tuple[str, str]]:
    """Yields each range of pages that need not be printed, with the reason."""
    if pagination.rules:
        yield (
            ranges(pagination.rule_pages),
            translator.own("The rules, if you read them on a screen."),
        )
    optional = [
        (number, side.sheet)
        for number, side in pagination.numbered()
        if all(stack.id in contents.optional for stack in side.sheet.stacks)
    ]
    if optional:
        titles = dict.fromkeys(stack.title for _, sheet in optional for stack in sheet.stacks)
        yield (
            ranges(number for number, _ in optional),
            translator.own("Optional: {names}", names=list(titles)),
        )
    backs = [number for number, side in pagination.numbered() if side.face == "back"]
    if backs and not pagination.duplex and _backs_are_decoration(pagination):
        yield ranges(backs), translator.own("The backs, if nothing shows through your paper.")


def _backs_are_decoration(pagination: Pagination) -> bool:
    """Returns whether each component has one back, which is also that of other designs."""
    stacks = {
        s.id: s for side in pagination.sides if side.sheet.two_sided for s in side.sheet.stacks
    }
    backs = [[p.back for p in stack.pieces if p.back is not None] for stack in stacks.values()]
    if any(back != own[0] for own in backs for back in own):
        return False
    common = [own[0] for own in backs if len(own) > 1]
    return all(own[0] in common for own in backs if own)


def assembly_steps(
    sides: Sequence[SheetSide], stacks: Sequence[Stack], tiled: bool, translator: Translator
) -> Iterator[str]:
    """Yields the assembly steps that this kit needs."""
    if any(side.sheet.imposition.folded for side in sides):
        yield translator.own(
            "Fold each sheet that has a dashed line down its middle, and glue it shut."
        )
    if any(stack.cut is None for stack in stacks):
        yield translator.own("Cut out the pieces from the front, following the marks.")
    if any(stack.cut for stack in stacks):
        yield translator.own(
            "For folded pieces, cut on solid lines, fold on dashed lines, and glue the hatching."
        )
    if tiled:
        yield translator.own(
            "To join sheets, cut along the solid lines and keep the hatched flaps. Glue each "
            "sheet over its neighbour’s flap, so that the small marks meet."
        )
    if first_standee(stacks):
        yield translator.own(
            "A standing piece folds like a tent. Its two flaps overlap as a floor."
        )


def first_standee(stacks: Sequence[Stack]) -> FoldedStack | None:
    return next((s for s in stacks if isinstance(s, FoldedStack) and s.fold == "standee"), None)
