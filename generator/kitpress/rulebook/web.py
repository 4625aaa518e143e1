"""Writes a rulebook as one web page, for phones and screen readers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from kitpress.content import Measure
from kitpress.html_templates import render_html
from kitpress.rulebook.blocks import (
    FOOTNOTE_LINK,
    STRUCK_LINK,
    Section,
    Text,
    headings,
    places,
    plain,
    section_id,
)
from kitpress.rulebook.colors import rulebook_colors
from kitpress.rulebook.title_block import TitleBlock
from kitpress.scene import Box, Drawing, Group, Node
from kitpress.text import Span, SpanStyle

if TYPE_CHECKING:
    from kitpress.layout import RenderContext

_PIXELS_PER_MM = 5
_BODY_POINTS = 10
"""The size in points that is shown as large as the page's body text."""


class _InlineSvg:
    """Turns drawings into inline SVG. Shared parts, such as a board, are defined once."""

    def __init__(self, to_svg: Callable[[Node, Box], str]) -> None:
        self._to_svg = to_svg
        self._definitions: dict[str, str] = {}

    def inline(self, drawing: Drawing | None, description: str, kind: str = "") -> str:
        from xml.etree import ElementTree

        if drawing is None:
            return ""
        root = ElementTree.fromstring(self._to_svg(drawing.node, drawing.size.box))
        for element in root.iter():
            # SVG inside HTML is written without namespaces.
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

    def in_text(self, drawing: Drawing) -> str:
        """Returns a picture of a sentence, whose group holds its alternative text."""
        tag = drawing.node.tag if isinstance(drawing.node, Group) else None
        return self.inline(drawing, tag.alt if tag else "", "inline")

    def definitions(self) -> str:
        return "".join(self._definitions.values())


def _run_css(style: SpanStyle) -> str:
    """Returns the CSS of a styled run. The page embeds no fonts, so the run's font is left out."""
    rules = {
        "color": style.color and style.color.css,
        "background": style.background and style.background.css,
        "padding": style.background and "0 .1em",
        "border-radius": style.background and ".2em",
        "font-size": style.size and f"{style.size / _BODY_POINTS * 1.0625:.3g}rem",
        "font-weight": style.bold is not None and ("bold" if style.bold else "normal"),
        "font-style": style.italic is not None and ("italic" if style.italic else "normal"),
    }
    return "; ".join(f"{name}: {value}" for name, value in rules.items() if value)


def _css_width(width: Measure) -> str:
    return f"{width.value:g}%" if width.percent else f"{width.value * _PIXELS_PER_MM:.0f}px"


def web_page(
    context: RenderContext,
    title_block: TitleBlock,
    sections: Sequence[Section],
    to_svg: Callable[[Node, Box], str],
) -> str:
    known = set(places(sections))

    def links(text: Text) -> Iterator[tuple[str, list[Span]]]:
        """Yields each stretch of a text with its link, which is blank if it leads nowhere."""
        for link, spans in groupby(context.typesetter.tidy(text), lambda span: span.link):
            yield "" if link.startswith("#") and link[1:] not in known else link, list(spans)

    return render_html(
        "rules.html",
        plain=plain,
        css=_run_css,
        css_width=_css_width,
        links=links,
        marks={"footnote": FOOTNOTE_LINK, "struck": STRUCK_LINK},
        section_id=section_id,
        headings=list(headings(sections)),
        kind_of=lambda block: type(block).__name__,
        language=context.translator.language,
        rtl=context.rtl,
        colors=rulebook_colors(context),
        title_block=title_block,
        sections=sections,
        pictures=_InlineSvg(to_svg),
        icon=context.setup.assets.inline_icon,
    )
