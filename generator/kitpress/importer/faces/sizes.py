"""Works out a card's size, and the bleed that its picture has, from the picture's measures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitpress.content import SIZES, read_size
from kitpress.importer.faces.pictures import Measures
from kitpress.layout.finished_face import fitting_bleed, same_shape
from kitpress.scene import INCH, Size

_CARDS = (
    *("poker", "euro-poker", "bridge", "tarot", "euro", "us-game", "mini-us", "mini-euro"),
    *("square", "jumbo", "1.75 x 2.5in", "1.75 x 3.5in", "2 x 3.5in", "3.5 x 5in", "59 x 86"),
    *("65 x 100", "70 x 120", "80 x 120", "2 x 2in", "2.5 x 2.5in", "3.5 x 3.5in"),
)
"""Usual sizes, the likeliest first."""
_BLEEDS = (0, 3, 3.175, 3.048, 2, 5)
"""Print services ask for 3 mm, 1/8 inch or 0.12 inch."""
_PRINT_DPIS = (300, 600, 1200, 800)
_MIN_TRUSTED_DPI = 150
"""Programs write 72 or 96 dpi into a file without being asked."""
_TOLERANCE = 0.3
_SHAPE_TOLERANCE = 0.005
_MAX_CARD_SIDE = 210
_POKER = SIZES["poker"]


class SizeGuess(NamedTuple):
    written: str
    """As `size` takes it."""
    bleed: float
    reason: str
    measured: bool = True
    """False if only the picture's shape was known."""

    @property
    def size(self) -> Size:
        return read_size(self.written)


def guess_size(measures: Measures, bleed: float | None = None) -> SizeGuess:
    """Returns the likeliest size: a usual one if any fits, and else what the file says.

    `bleed` is what the user says that the file has.
    """
    if measures.bleed is not None:
        name = next((n for n, size in _cards(measures) if _error(size, measures.size) < 0.1), "")
        return SizeGuess(name or _written(measures.size), measures.bleed, "the page marks its trim")
    for dpi in _resolutions(measures):
        if usual := _usual_card(measures, dpi, _BLEEDS if bleed is None else [bleed]):
            return usual
    if measures.dpi and _is_trusted(measures):
        size = _printed(measures, measures.dpi).box.grown(-(bleed or 0)).size
        if measures.is_page or 10 <= min(size) <= max(size) <= _MAX_CARD_SIDE:
            return SizeGuess(_written(size), bleed or 0, _described(measures, measures.dpi))
    return _by_shape(measures, bleed)


def bleed_for(measures: Measures, size: Size) -> float | None:
    """Returns the bleed that a picture of a piece of this size has, or None if it cannot be one."""
    if measures.bleed is not None:
        return measures.bleed if same_shape(measures.size, size) else None
    for dpi in _resolutions(measures):
        printed = _printed(measures, dpi)
        error, bleed = min((_error(printed, size.box.grown(b).size), b) for b in _BLEEDS)
        if error <= _TOLERANCE:
            return bleed
    return fitting_bleed(measures.size, size)


def _is_trusted(measures: Measures) -> bool:
    return measures.is_page or (measures.dpi or 0) >= _MIN_TRUSTED_DPI


def _resolutions(measures: Measures) -> list[float]:
    """Returns the resolutions that the file may have been made for, the likeliest first."""
    stated = [measures.dpi] if measures.dpi else []
    if measures.is_page:
        return stated
    return [*stated, *_PRINT_DPIS] if _is_trusted(measures) else [*_PRINT_DPIS, *stated]


def _cards(measures: Measures) -> Iterator[tuple[str, Size]]:
    """Yields the usual sizes, lying the way that the picture does."""
    wide = measures.size.width > measures.size.height
    for name in _CARDS:
        size = read_size(name)
        written = f"{name} landscape" if wide and size.width != size.height else name
        yield written, read_size(written)


def _usual_card(measures: Measures, dpi: float, bleeds: Sequence[float]) -> SizeGuess | None:
    printed = _printed(measures, dpi)
    fits = [
        # Of two that fit, the one with no bleed is safer: nothing of it is cut off.
        (bleed > 0, round(error, 2), order, name, bleed)
        for order, (name, size) in enumerate(_cards(measures))
        for bleed in bleeds
        if (error := _error(printed, size.box.grown(bleed).size)) <= _TOLERANCE
    ]
    return SizeGuess(*min(fits)[3:], _described(measures, dpi)) if fits else None


def _by_shape(measures: Measures, stated: float | None) -> SizeGuess:
    picture, cards = measures.size, list(_cards(measures))
    reason = f"only the shape of {picture.width:.4g} × {picture.height:.4g} pixels is known"
    shapes = [(*cards[0], 0.0), (*cards[0], 3.175), *((n, size, 0.0) for n, size in cards[1:9])]
    if stated is not None:
        shapes = [(name, size, stated) for name, size, _ in shapes]
    for name, size, bleed in shapes:
        whole = size.box.grown(bleed)
        if abs(picture.width * whole.height / picture.height / whole.width - 1) < _SHAPE_TOLERANCE:
            return SizeGuess(name, bleed, reason, False)
    bleed = stated or 0
    scale = (_POKER.height + 2 * bleed) / max(picture)
    size = Size(*(side * scale - 2 * bleed for side in picture))
    return SizeGuess(_written(size), bleed, reason, False)


def _printed(measures: Measures, dpi: float) -> Size:
    return Size(*(side * INCH / dpi for side in measures.size))


def _error(first: Size, second: Size) -> float:
    return max(abs(first.width - second.width), abs(first.height - second.height))


def _written(size: Size) -> str:
    return " x ".join(f"{max(1, round(side, 1)):g}" for side in size)


def _described(measures: Measures, dpi: float) -> str:
    width, height = measures.size
    if measures.is_page:
        return f"pages of {width:.4g} × {height:.4g} mm"
    return f"{width:.0f} × {height:.0f} pixels at {dpi:g} dpi"
