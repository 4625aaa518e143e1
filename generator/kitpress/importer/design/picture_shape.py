"""Looks at a few of a deck's pictures, to learn how they may be cropped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from PIL.Image import Image

Shape = Literal["whole", "tall", "other"]
"""Cut-outs, drawings on white and small tiles stay `whole`. A `tall` one often shows a head."""

_SAMPLE, _SMALL, _MAX_PIXELS = 8, 200, 4_000_000
_TALL = 1.25


def usual_shape(files: Sequence[Path]) -> Shape:
    """Returns the shape that most of the first pictures have."""
    shapes = Counter(map(_shape, files[:_SAMPLE]))
    return next((shape for shape, count in shapes.items() if count * 2 > shapes.total()), "other")


def are_square(files: Sequence[Path]) -> bool:
    """Returns whether the first pictures are all square, or very nearly."""
    return all(0.95 < _proportion(file) < 1 / 0.95 for file in files[:_SAMPLE])


def are_like_cards(files: Sequence[Path]) -> bool:
    """Returns whether the first pictures all have a poker card's shape, with or without bleed."""
    return bool(files) and all(1.345 < _proportion(file) < 1.43 for file in files[:_SAMPLE])


def _proportion(file: Path) -> float:
    """Returns a picture's height over its width, or 0 if it cannot be read."""
    from PIL import Image

    with suppress(Exception), Image.open(file) as picture:
        return picture.height / picture.width
    return 0


def _shape(file: Path) -> Shape:
    from PIL import Image

    if file.suffix.lower() == ".svg":
        return "whole"
    # The check of the new game reports a picture that cannot be read.
    with suppress(Exception), Image.open(file) as picture:
        width, height = picture.size
        if max(width, height) < _SMALL:
            return "whole"
        if picture.has_transparency_data and width * height <= _MAX_PIXELS:
            alpha = picture.resize((32, 32), Image.Resampling.NEAREST).convert("RGBA")
            if sum(alpha.getchannel("A").histogram()[:128]) > 32 * 32 / 10:
                return "whole"
        if width * height <= _MAX_PIXELS and _is_on_white(picture):
            return "whole"
        if height > _TALL * width:
            return "tall"
    return "other"


def _is_on_white(picture: Image) -> bool:
    """Returns whether a picture is a drawing with blank paper all round it."""
    small = picture.convert("L").resize((32, 32))
    edges = ((0, 0, 32, 1), (0, 31, 32, 32), (0, 0, 1, 32), (31, 0, 32, 32))
    return all(sum(small.crop(edge).histogram()[240:]) >= 28 for edge in edges)
