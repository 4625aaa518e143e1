"""Draws the picture files of the rules, and placeholders for those that cannot be had."""

from __future__ import annotations

import base64
import binascii
import hashlib
from typing import TYPE_CHECKING
from urllib.parse import unquote, unquote_to_bytes

from kitpress.content import quoted
from kitpress.findings import Origin, Problem
from kitpress.rulebook.syntax import ADDRESS
from kitpress.scene import Box, Color, Drawing, Group, Shape, Size, Stroke, paths

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

MAX_SIDE = 250.0

_MIN_DPI = 150
_GREY = Color(0.5, 0.5, 0.5)


def short_source(context: RenderContext, source: str, at: Origin) -> str:
    """Returns a picture's source. One that is written out, after `data:`, gets a short name."""
    header, comma, body = source.partition(",")
    if not (comma and source.startswith("data:")):
        return source
    try:
        is_base64 = header.endswith("base64")
        data = base64.b64decode(unquote(body) + "==") if is_base64 else unquote_to_bytes(body)
    except (binascii.Error, ValueError):
        data = b"?"
    name = f"data:{hashlib.sha256(data).hexdigest()[:8]}"
    context.setup.assets.images(at).embed(name, data)
    return name


def draw_picture(
    context: RenderContext, source: str, at: Origin, room: Size, *, sharp: bool
) -> Drawing:
    """Draws a picture as large as `room` allows. With `sharp`, a small bitmap stays small."""
    placed = context.place_image(source, at, room.box, "contain")
    box = room.box.fitted(placed.drawing.size)
    share = min(1, placed.dpi / _MIN_DPI) if placed.dpi and sharp else 1
    size = Size(box.width * share, box.height * share)
    return Drawing(placed.drawing.placed(size.box), size)


def picture_or_none(
    context: RenderContext, source: str, at: Origin, room: Size, *, sharp: bool
) -> Drawing | None:
    """Draws a picture, or warns that it is missing, on the web or unreadable within the text."""
    if ADDRESS.match(source) or source.startswith("//"):
        message = f"{quoted(source)} is on the web, and a build fetches nothing"
        hint = "save the picture in the game's folder, and give its path"
        context.findings.warning("missing-picture", message, at, hint)
        return None
    try:
        return draw_picture(context, source, at, room, sharp=sharp)
    except Problem as problem:
        if problem.code != "missing-file" and not source.startswith("data:"):
            raise
        context.findings.warning("missing-picture", problem.message, at, problem.hint)
        return None


def crossed_box(side: float) -> Drawing:
    """Returns the placeholder of a picture within a sentence."""
    box, stroke = Box(0, 0, side, side).grown(-0.3), Stroke(_GREY, 0.25)
    a, b, c, d = box.corners
    outlines = paths.rectangle(box), paths.polyline([a, c]), paths.polyline([b, d])
    return Drawing(Group(tuple(Shape(each, None, stroke) for each in outlines)), Size(side, side))
