"""Draws the figures of the rules: an engine's, a component's faces, a picture or a layout."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitpress.content import Measure, origin, quoted
from kitpress.findings import Problem, did_you_mean
from kitpress.layout import draw_layout
from kitpress.rulebook import schema
from kitpress.rulebook.blocks import Callout, Figure, ItemList, ListItem, plain
from kitpress.rulebook.board_part import board_part
from kitpress.rulebook.explained import explain
from kitpress.rulebook.inventory import arranged, outlined, sample_rows, title_of
from kitpress.rulebook.pictures import draw_picture, picture_or_none, short_source
from kitpress.rulebook.syntax import MarkdownText
from kitpress.scene import Drawing, Size
from kitpress.text import Span

if TYPE_CHECKING:
    from kitpress.layout import Renderer
    from kitpress.rulebook.inline import TextReader
    from kitpress.rulebook.source import RulebookSource

MAX_FACES = 36

_PICTURE_SIDE = {False: 90.0, True: 180.0}
"""A picture's longer side, by `wide`: about the width of a column, or of the page."""


def read_figure(
    keys: schema.IllustrationKeys, renderer: Renderer, engine: RulebookSource, texts: TextReader
) -> Figure | Callout:
    """Returns a figure, or a placeholder for a picture that cannot be had."""
    context, caption = renderer.context, texts.read(keys.caption, "caption")
    description, drawn, legend = plain(texts.read(keys.alt, "caption")), None, None
    if keys.width and keys.width.value <= 0:
        raise Problem("bad-value", "a width must be more than 0", "write 50%", keys.at("width"))
    if keys.height is not None and keys.height <= 0:
        raise Problem("bad-value", "a height must be more than 0", "write 30", keys.at("height"))
    if isinstance(keys, schema.FigureKeys):
        of_pieces = keys.rows or keys.given("side") or keys.cells or keys.box or keys.callouts
        drawn = None if of_pieces else engine.figure(keys.figure, renderer)
        drawing = drawn or _faces(keys, renderer)
        if keys.figure in renderer.components:
            title = title_of(renderer, keys.figure)
            description = description or ("" if caption else title)
        if keys.callouts:
            legend = ItemList(tuple(ListItem(texts.read(t)) for t in keys.callouts.values()), 1)
    elif isinstance(keys, schema.PictureKeys):
        if (picture := _picture(keys, renderer)) is None:
            label = context.translator.own("Missing picture")
            words = (*caption, Span(description), Span(f"\n{keys.picture[:80]}", italic=True))
            return Callout("missing", "", (Span(f"{label}  ", bold=True), *words))
        drawing = picture
    else:
        assert isinstance(keys, schema.LayoutKeys)
        drawing = draw_layout(context, keys.layout, keys.size)
    if not caption:
        description = description or context.translator.own("Illustration")
    width = keys.width
    if keys.height and not width:
        width = Measure(keys.height * drawing.size.width / drawing.size.height)
    sized = bool((width and isinstance(getattr(keys, "picture", ""), MarkdownText)) or keys.height)
    figure = Figure(drawing, caption, description, width, keys.wide, from_engine=drawn is not None)
    return figure._replace(side=keys.float or "", legend=legend, keeps_size=sized)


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
    if keys.callouts and (len(keys.rows) > 1 or keys.cells or keys.box):
        message, hint = "callouts explain one whole piece", "name one row, and no cells or box"
        raise Problem("bad-value", message, hint, keys.at("callouts"))
    single = component.board or keys.side == "back" or keys.callouts
    faces = []
    for row in keys.rows or sample_rows(component)[: 1 if single else None] or [0]:
        try:
            face = renderer.face(keys.figure, row, keys.side)
            if keys.cells or keys.box:
                faces.append(board_part(face, keys, row, renderer))
            elif keys.callouts:
                faces.append(explain(outlined(face, component), keys, row, renderer))
            else:
                faces.append(outlined(face, component))
        except Problem as problem:
            at = keys.at("side" if keys.given("side") and not keys.rows else "figure")
            problem.at = problem.at or (origin(row, at) if isinstance(row, str) else at)
            raise
    return arranged(faces, renderer.context.rtl)


def _picture(keys: schema.PictureKeys, renderer: Renderer) -> Drawing | None:
    """Draws a picture file. A small bitmap is drawn small, so that it is not blurred."""
    context, at, side = renderer.context, keys.at("picture"), _PICTURE_SIDE[keys.wide]
    source = short_source(context, keys.picture, at)
    # A document from elsewhere prints without its pictures, but a mistyped block is an error.
    draw = picture_or_none if isinstance(keys.picture, MarkdownText) else draw_picture
    return draw(context, source, at, Size(side, side), sharp=True)
