"""Finds the shapes that float over a picture in a Word file, such as the arrows of a diagram.

A file says where a shape is from its paragraph, but not where a picture in a line is. So the lines
near it are laid out roughly, which is exact for pictures and tabs, and a guess for words.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kitpress.importer.rules.docx.package import Package, number, outermost, value
from kitpress.importer.rules.docx.shapes import EMU, extent, is_drawable
from kitpress.importer.rules.docx.styles import Styles
from kitpress.scene import PT, Box

Overlays = dict[Element, list[tuple[Element, Box]]]
"""For each picture's drawing: the drawings over it, with their boxes from its corner."""

_TWIP = PT / 20
_LETTER_WIDTH, _SPACE_WIDTH, _LINE_HEIGHT = 0.5, 0.25, 1.25
"""In ems."""
_SHARES = {"center": 0.5, "right": 1.0, "end": 1.0}
_NEIGHBOURS = 100
"""How many pictures before and after a shape may be under it."""


class _Placed(NamedTuple):
    drawing: Element
    box: Box
    is_from_page: bool = False
    """Whether its height is from the top of some page, and not of the text."""


class OverlayFinder:
    """Lays paragraphs out in the width of the document's last section."""

    def __init__(self, package: Package, styles: Styles, body: Element) -> None:
        self._styles = styles
        page = number(value(body, "sectPr/pgSz", "w"), 11_906) * _TWIP
        self._left, right = (
            number(value(body, "sectPr/pgMar", side), 1440) * _TWIP for side in ("left", "right")
        )
        self._width = max(10, page - self._left - right)
        self._tab = max(1, number(value(package.first("settings"), "defaultTabStop"), 720) * _TWIP)

    def find(self, parent: Element) -> Overlays:
        """Returns the overlays among the paragraphs of the document's body, or of one cell."""
        found: Overlays = {}
        if parent.find("p//anchor//wsp") is None:
            return found
        placed = list(self._placed(parent))
        has_picture = [each.drawing.find(".//pic") is not None for each in placed]
        for index, (drawing, box, is_from_page) in enumerate(placed):
            shapes = list(drawing.iter("wsp"))
            if has_picture[index] or drawing.find("anchor") is None:
                continue
            near = range(max(0, index - _NEIGHBOURS), min(len(placed), index + _NEIGHBOURS))
            pictures = (placed[n] for n in near if has_picture[n] and placed[n][2] == is_from_page)
            under = max(pictures, key=lambda each: _share_over(box, each.box), default=None)
            if under and _share_over(box, under.box) > 0.25 and any(map(is_drawable, shapes)):
                moved = box._replace(x=box.x - under.box.x, y=box.y - under.box.y)
                found.setdefault(under.drawing, []).append((drawing, moved))
        return found

    def _placed(self, parent: Element) -> Iterator[_Placed]:
        top = 0.0
        for block in parent:
            if block.tag != "p":
                top += 1000 * (block.tag == "tbl")  # Its height is not known.
                continue
            top += number(self._styles.measure(block, "spacing", "before")) * _TWIP
            inline, height = self._lines(block, top)
            yield from inline
            anchored = (d for d in outermost(block, "drawing") if d.find("anchor") is not None)
            yield from (self._anchored(drawing, top) for drawing in anchored)
            top += height + number(self._styles.measure(block, "spacing", "after")) * _TWIP

    def _anchored(self, drawing: Element, top: float) -> _Placed:
        box = extent(drawing)
        x, y = (number(drawing.findtext(f"anchor/position{a}/posOffset")) / EMU for a in "HV")
        across, down = (value(drawing, f"anchor/position{a}", "relativeFrom") for a in "HV")
        if align := drawing.findtext("anchor/positionH/align"):
            x = (self._width - box.width) * _SHARES.get(align, 0)
        elif across == "page":
            x -= self._left
        is_from_page = down not in ("paragraph", "line", "")
        return _Placed(drawing, box._replace(x=x, y=y if is_from_page else top + y), is_from_page)

    def _lines(self, paragraph: Element, top: float) -> tuple[list[_Placed], float]:
        """Returns the pictures in a paragraph's lines, and its height."""
        style = self._styles.of_paragraph(paragraph)
        indent = number(style.get("ind")) * _TWIP
        room, lines, widths = max(10, self._width - indent), [list[_Placed]()], [0.0]
        stops = [
            number(tab.get("pos")) * _TWIP - indent for tab in paragraph.iterfind("pPr/tabs/*")
        ]
        em = 0.0
        for run in outermost(paragraph, "r"):
            size = number(self._styles.of_run(run, style).get("sz"), 22) / 2 * PT
            for part in run:
                x, is_inline = widths[-1], part.find("inline") is not None
                width = extent(part).width if is_inline else _text_width(part, size)
                em = max(em, size) if part.tag == "t" else em
                if part.tag == "tab":
                    usual = (x // self._tab + 1) * self._tab
                    width = min((stop for stop in stops if stop > x), default=usual) - x
                if part.tag == "br" or (is_inline and x and x + width > room + 0.5):
                    lines, widths, x = [*lines, []], [*widths, 0.0], 0.0
                if is_inline:
                    lines[-1].append(_Placed(part, extent(part)._replace(x=x)))
                widths[-1] = x + width
        leading = self._leading(paragraph, em or number(style.get("sz"), 22) / 2 * PT)
        placed, y = [], top
        for line, width in zip(lines, widths, strict=True):
            left = indent + max(0, room - width) * _SHARES.get(style.get("jc", ""), 0)
            tallest = max((each.box.height for each in line), default=0)
            for drawing, box, _ in line:
                moved = box._replace(x=left + box.x, y=y + tallest - box.height)
                placed.append(_Placed(drawing, moved))
            y += tallest + leading / 4 if line else leading * max(1, math.ceil(width / room))
        return placed, y - top

    def _leading(self, paragraph: Element, em: float) -> float:
        line = number(self._styles.measure(paragraph, "spacing", "line"), 240)
        if self._styles.measure(paragraph, "spacing", "lineRule") == "exact":
            return line * _TWIP
        return em * _LINE_HEIGHT * line / 240


def _text_width(part: Element, em: float) -> float:
    text = (part.text or "") if part.tag == "t" else ""
    spaces = text.count(" ")
    return em * (spaces * _SPACE_WIDTH + (len(text) - spaces) * _LETTER_WIDTH)


def _share_over(box: Box, other: Box) -> float:
    """Returns the share of a box that lies over another. A line counts as a thin box."""
    box = box.grown(0.5)
    width = min(box.right, other.right) - max(box.x, other.x)
    height = min(box.bottom, other.bottom) - max(box.y, other.y)
    return max(0, width) * max(0, height) / max(1, box.width * box.height)
