"""A rulebook as one web page, for phones and screen readers."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from kitpress import bundled
from kitpress.rulebook.blocks import Section, plain
from kitpress.rulebook.masthead import Heads
from kitpress.rulebook.theme import theme_of
from kitpress.scene import Box, Color, Drawing, Node

if TYPE_CHECKING:
    from kitpress.layout import Studio


def web_page(
    studio: Studio, heads: Heads, sections: Sequence[Section], to_svg: Callable[[Node, Box], str]
) -> str:
    import jinja2

    def address(drawing: Drawing) -> str:
        markup = to_svg(drawing.node, drawing.size.box)
        return "data:image/svg+xml;base64," + b64encode(markup.encode()).decode()

    @cache
    def icon(name: str, color: Color) -> str:
        drawing = studio.inline_icon(name, color)
        return address(drawing) if drawing else ""

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES / "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        address=address,
        icon=icon,
        plain=plain,
        tidy=studio.typesetter.tidy,
        kind=lambda block: type(block).__name__,
    )
    return environment.get_template("rules.html").render(
        language=studio.words.language,
        rtl=studio.rtl,
        theme=theme_of(studio),
        heads=heads,
        sections=sections,
    )
