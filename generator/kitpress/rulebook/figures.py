"""Draws the figures of the rules: an engine's, a component's faces, a picture or a layout."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitpress.content import origin, quoted
from kitpress.findings import Problem, did_you_mean
from kitpress.layout import draw_layout
from kitpress.rulebook import schema
from kitpress.rulebook.blocks import Figure
from kitpress.rulebook.board_part import board_part
from kitpress.rulebook.inventory import arranged, outlined, sample_rows, title_of
from kitpress.rulebook.translate_text import rule_text
from kitpress.scene import Box, Drawing, Size

if TYPE_CHECKING:
    from kitpress.layout import Renderer
    from kitpress.rulebook.source import RulebookSource

MAX_FACES = 36

_MIN_DPI = 150
_PICTURE_SIDE = {False: 90.0, True: 180.0}
"""A picture's longer side, by `wide`: about the width of a column, or of the page."""


def read_figure(
    keys: schema.IllustrationKeys, renderer: Renderer, engine: RulebookSource
) -> Figure:
    caption, description = rule_text(renderer.context, keys.caption, "caption"), ""
    drawn = None
    if keys.width and keys.width.value <= 0:
        raise Problem("bad-value", "a width must be more than 0", "write 50%", keys.at("width"))
    if isinstance(keys, schema.FigureKeys):
        drawn = (
            None
            if keys.rows or keys.given("side") or keys.cells or keys.box
            else engine.figure(keys.figure, renderer)
        )
        drawing = drawn or _faces(keys, renderer)
        if keys.figure in renderer.components:
            description = title_of(renderer, keys.figure)
    elif isinstance(keys, schema.PictureKeys):
        drawing = _picture(keys, renderer)
    else:
        assert isinstance(keys, schema.LayoutKeys)
        drawing = draw_layout(renderer.context, keys.layout, keys.size)
    if not caption:
        description = description or renderer.context.translator.own("Illustration")
    return Figure(
        drawing, caption, description, keys.width, keys.wide, from_engine=drawn is not None
    )


def _faces(keys: schema.FigureKeys, renderer: Renderer) -> Drawing:
    component = renderer.components.get(keys.figure)
    if component is None:
        hint = did_you_mean(
            keys.figure, [*renderer.components, *["setup"] * bool(renderer.context.game.engine)]
        )
        message = f"no figure or component is named {quoted(keys.figure)}"
        raise Problem("bad-value", message, hint, keys.at("figure"))
    if len(keys.rows) > MAX_FACES:
        message = f"a figure shows more than {MAX_FACES} pieces"
        raise Problem("limit", message, "split it", keys.at("rows"))
    if keys.side == "back" and component.back is None:
        message = f"{quoted(keys.figure)} has no back"
        raise Problem("bad-value", message, "give it a `back`, or show its front", keys.at("side"))
    single = component.board or keys.side == "back"
    faces = []
    for row in keys.rows or sample_rows(component)[: 1 if single else None] or [0]:
        try:
            face = renderer.face(keys.figure, row, keys.side)
            if keys.cells or keys.box:
                faces.append(board_part(face, keys, row, renderer))
            else:
                faces.append(outlined(face, component))
        except Problem as problem:
            at = keys.at("side" if keys.given("side") and not keys.rows else "figure")
            problem.at = problem.at or (origin(row, at) if isinstance(row, str) else at)
            raise
    return arranged(faces, renderer.context.rtl)


def _picture(keys: schema.PictureKeys, renderer: Renderer) -> Drawing:
    """Draws a picture file. A small bitmap is drawn small, so that it is not blurred."""
    at = keys.at("picture")
    context = renderer.context
    side = _PICTURE_SIDE[keys.wide]
    box = (
        Box(0, 0, side, side)
        .fitted(context.setup.assets.images(at).drawing(keys.picture, at).size)
        .size.box
    )
    placed = context.place_image(keys.picture, at, box, "contain")
    share = min(1, placed.dpi / _MIN_DPI) if placed.dpi else 1
    size = Size(box.width * share, box.height * share)
    return Drawing(Drawing(placed.node, box.size).placed(size.box), size)
