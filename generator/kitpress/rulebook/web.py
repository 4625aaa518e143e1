"""A rulebook as one web page, for phones and screen readers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from kitpress import bundled
from kitpress.rulebook.blocks import Section, plain
from kitpress.rulebook.masthead import TitleBlock
from kitpress.rulebook.theme import theme_of
from kitpress.scene import Box, Drawing, Node

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

_PIXELS_PER_MM = 5


class _Pictures:
    """Drawings as inline SVG. What they share, such as a board, is defined once for the page."""

    def __init__(self, to_svg: Callable[[Node, Box], str]) -> None:
        self._to_svg = to_svg
        self._definitions: dict[str, str] = {}

    def inline(self, drawing: Drawing | None, description: str, kind: str = "") -> str:
        from xml.etree import ElementTree

        if drawing is None:
            return ""
        root = ElementTree.fromstring(self._to_svg(drawing.node, drawing.size.box))
        for element in root.iter():
            # HTML knows SVG's names without their namespaces.
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {name.rpartition("}")[2]: v for name, v in element.attrib.items()}
        for shared in root.findall("defs"):
            root.remove(shared)
            for element in shared:
                if (name := element.attrib["id"]) not in self._definitions:
                    self._definitions[name] = ElementTree.tostring(element, "unicode")
        width, height = (f"{side * _PIXELS_PER_MM:.0f}" for side in drawing.size)
        root.attrib = {"viewBox": root.attrib["viewBox"], "width": width, "height": height}
        root.attrib |= {"class": kind or "picture", "role": "img", "aria-label": description}
        return ElementTree.tostring(root, "unicode")

    def definitions(self) -> str:
        return "".join(self._definitions.values())


def web_page(
    context: RenderContext,
    heads: TitleBlock,
    sections: Sequence[Section],
    to_svg: Callable[[Node, Box], str],
) -> str:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES / "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        plain=plain,
        tidy=context.typesetter.tidy,
        kind=lambda block: type(block).__name__,
    )
    return environment.get_template("rules.html").render(
        language=context.translator.language,
        rtl=context.rtl,
        theme=theme_of(context),
        heads=heads,
        sections=sections,
        pictures=_Pictures(to_svg),
        icon=context.setup.assets.inline_icon,
    )
