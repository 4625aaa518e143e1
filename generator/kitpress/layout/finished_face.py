"""`fit: face`: places a picture of a whole piece, so that its trim lands on the piece's."""

from __future__ import annotations

from kitpress.artwork.edges import extended_edges
from kitpress.layout.framing import framed
from kitpress.scene import Box, Drawing, Group, Matrix, Size, paths

MAX_SRC_BLEED = 50
SHAPE_TOLERANCE = 0.012
"""Proportions that differ by less are the same shape: rounding to pixels explains it."""
_TURN_TOLERANCE = 0.06
_MAX_GUESSED_BLEED = 7


def same_shape(first: Size, second: Size, tolerance: float = SHAPE_TOLERANCE) -> bool:
    ratio = first.width * second.height / (first.height * second.width)
    return abs(ratio - 1) <= tolerance


def place_face(drawing: Drawing, trim: Box, src_bleed: float, area: Box) -> Group:
    """Returns a picture that covers `area`: the trim, with the bleed that is wanted.

    The picture is never distorted. One of another shape is turned if that makes it fit, and is
    otherwise cut.
    """
    whole = trim.grown(src_bleed)
    if is_sideways(drawing.size, whole.size):
        turn = Matrix.turn(-90, trim.center)
        trim, area = (Box.around(map(turn.apply, box.corners)) for box in (trim, area))
        return Group((place_face(drawing, trim, src_bleed, area),), turn)
    if not same_shape(drawing.size, whole.size):
        whole = whole.fitted(drawing.size, cover=True)
    if whole.contains(area):
        return framed(drawing, whole, area)
    layers = (*extended_edges(drawing, whole, area), framed(drawing, whole, whole))
    return Group(layers, clip=paths.rectangle(area))


def is_sideways(picture: Size, room: Size) -> bool:
    turned = Size(*picture[::-1])
    return same_shape(turned, room, _TURN_TOLERANCE) and not same_shape(picture, room, 0.1)


def shape_fault(picture: Size, trim: Size, src_bleed: float) -> tuple[str, str] | None:
    """Returns what is wrong with a picture's shape and what to do, or None if it fits."""
    whole = trim.box.grown(src_bleed).size
    if same_shape(picture, whole):
        return None
    if is_sideways(picture, whole):
        return "lies the other way from its piece, so it is turned", "swap the sides of `size`"
    scaled = whole.box.fitted(picture, cover=True).size
    extra = max(scaled.width - whole.width, scaled.height - whole.height)
    bleed = f"{src_bleed:.3g} mm of" if src_bleed else "no"
    fault = (
        f"is not the shape of {trim.width:.4g} × {trim.height:.4g} mm with {bleed} bleed, so "
        f"{extra:.1f} mm of its {'width' if scaled.width - whole.width > extra / 2 else 'height'} "
        "is cut off"
    )
    if (fitting := fitting_bleed(picture, trim)) is not None:
        return fault, f"it fits with `src_bleed: {fitting:g}`"
    height = whole.width * picture.height / picture.width - 2 * src_bleed
    return fault, f"export it again, or set the component's `size: {trim.width:.4g} x {height:.3g}`"


def fitting_bleed(picture: Size, trim: Size) -> float | None:
    """Returns the bleed with which a piece has the picture's shape, if there is a likely one."""
    if same_shape(picture, trim):
        return 0
    if picture.width == picture.height:
        return None
    ratio = picture.width / picture.height
    bleed = (ratio * trim.height - trim.width) / (2 - 2 * ratio)
    return round(bleed, 1) if 0 < bleed <= _MAX_GUESSED_BLEED else None
