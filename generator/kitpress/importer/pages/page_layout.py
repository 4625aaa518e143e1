"""Writes the layout of each imported page, and collects the styles and icons that they share."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from functools import partial

from kitpress.content.serialize import to_yaml
from kitpress.importer.pages.fonts import FontChooser
from kitpress.importer.pages.lines import Line
from kitpress.importer.pages.markup import HYPHENATED, Markup, write_markup
from kitpress.importer.pages.paragraphs import Paragraph
from kitpress.importer.pages.read import Letter, SourcePage, turned
from kitpress.importer.pages.room import Room, find_rooms
from kitpress.scene import PT, Box, Matrix, Point

_MIN_SHARE, _MIN_POINTS = 0.5, 3


class PageWriter:
    """Writes pages one at a time. `styles` and `icons` grow as it does."""

    def __init__(self, file: str) -> None:
        self._file, self.fonts = file, FontChooser()
        self.styles: dict[str, str] = {}
        """The name of each style, by its keys as YAML."""
        self.icons: dict[object, tuple[str, int, Box]] = {}
        """The name, page and place of each symbol that stands in a sentence."""
        self.texts: list[str] = []
        self._compounds: set[str] = set()

    def layout(
        self, page: SourcePage, lines: Sequence[Line], paragraphs: Sequence[Paragraph]
    ) -> str:
        self._compounds.update(w.lower() for line in lines for w in HYPHENATED.findall(line.text))
        written = ["- type: page", f"  src: {to_yaml(f'{self._file}#{page.number}')}"]
        written += ["  children:"] * bool(paragraphs)
        for paragraph, room in zip(paragraphs, find_rooms(page, lines, paragraphs), strict=True):
            replaced = _replaced(paragraph, lines, page)
            written += (f"    {line}" for line in self._element(paragraph, room, replaced, page))
        return "\n".join([*written, ""])

    def _element(
        self, paragraph: Paragraph, room: Room, replaced: list[Box], page: SourcePage
    ) -> Iterator[str]:
        middle = self.fonts.middle(self.fonts.nearest(paragraph.style, page).name)
        angle, box = paragraph.style.angle, _text_box(paragraph, room, middle)
        origin, indent = box[:2] if angle else (0, 0), "    " * bool(angle)
        if angle:  # A group of no size turns about its corner, whatever becomes of the text's box.
            yield "- type: group"
            yield f"  box: {_boxes([Box(*Matrix.turn(angle).apply(origin), 0, 0)], (0, 0))}"
            yield f"  rotate: {angle:g}"
            yield "  children:"
        name_icon = partial(self._icon, page)
        markup = write_markup(paragraph, self._compounds, self._color_style, name_icon)
        self.texts.append(markup.text)
        keys = {
            "text": to_yaml(markup.text),
            "style": self._style(paragraph, markup, page),
            "box": _boxes([box], origin),
            "replaces": _boxes(replaced, origin),
            "avoid": _boxes(room.avoid, origin) if room.avoid else "",
            "align": room.align,
            "valign": "middle" if room.is_middle else "",
            "hyphenate": "true" if room.align == "justify" else "",
            "line_height": f"{_line_height(paragraph):g}",
        }
        yield f"{indent}- type: text"
        yield from (f"{indent}  {key}: {value}" for key, value in keys.items() if value)

    def _style(self, paragraph: Paragraph, markup: Markup, page: SourcePage) -> str:
        style = paragraph.style
        font, size = self.fonts.nearest(style, page), min(2000, max(1, round(style.em / PT, 1)))
        keys: dict[str, object] = {
            "font": font.name,
            "size": float(size),
            "min_size": float(min(size, max(_MIN_POINTS, round(size * _MIN_SHARE)))),
            "color": style.outline if style.hollow else style.color,
            "bold": font.name != "titan-one"
            and (markup.bold or (font.is_bold and "**" not in markup.text)),
            "italic": markup.italic,
            "markup": True,
        }
        for drawn in (style, *(copy.style for copy in paragraph.lines[0].copies)):
            if drawn.outline not in ("", keys["color"]) and drawn.outline_width:
                keys |= {"stroke": drawn.outline, "stroke_width": drawn.outline_width / 2}
        if paragraph.lines[0].copies and drawn.hollow != style.hollow:
            keys["color"] = drawn.color if style.hollow else style.color
            keys |= (
                {"stroke": style.outline, "stroke_width": style.outline_width / 2}
                if style.hollow
                else {}
            )
        return self._named("text", {key: value for key, value in keys.items() if value})

    def _color_style(self, color: str) -> str:
        return self._named("color", {"color": color})

    def _named(self, kind: str, keys: dict[str, object]) -> str:
        number = 1 + sum(name.startswith(kind) for name in self.styles.values())
        return self.styles.setdefault(to_yaml(keys), f"{kind}-{number}")

    def _icon(self, page: SourcePage, letter: Letter) -> str:
        assert letter.picture
        key: object = letter.symbol, letter.style.font, letter.style.color
        if not letter.symbol:
            look = page.cut(page.artwork, letter.picture, 0).resize((4, 4))
            key = hashlib.sha256(bytes(level // 64 for level in look.tobytes())).digest()
        place = turned(letter.picture, letter.style.angle)
        return self.icons.setdefault(key, (f"symbol-{len(self.icons) + 1}", page.number, place))[0]


def _line_height(paragraph: Paragraph) -> float:
    return min(5, max(0.95, round(paragraph.leading / paragraph.style.em, 2)))


def _text_box(paragraph: Paragraph, room: Room, middle: float) -> Box:
    """Returns the box in which the first line has the baseline that it had."""
    em, height = paragraph.style.em, _line_height(paragraph)
    above = (height / 2 + middle - 0.75) * em
    below = ((height if room.is_middle else min(height, 1.15)) / 2 - middle - 0.25) * em
    x, y, width, tall = room.box
    tall = max(tall + above + below + 0.02, min(height, 1.15) * em)
    return Box(x, y - above, width + 0.05, tall)


def _replaced(paragraph: Paragraph, lines: Sequence[Line], page: SourcePage) -> list[Box]:
    """Returns one box round the paragraph, or a box for each line if that would hold more."""
    own, angle = paragraph.box, paragraph.style.angle
    pictures = [
        e.picture for line in paragraph.lines for e in line.letters if e.picture and not e.symbol
    ]
    copies = [copy.box for line in paragraph.lines for copy in line.copies]
    copies += (
        letter.box
        for line in paragraph.lines
        for letter in line.letters
        if not line.box.y < letter.baseline - 0.3 * letter.style.em < line.box.bottom
    )
    others = (
        line.box for line in lines if line.style.angle == angle and line not in paragraph.lines
    )
    loose = (turned(box, -angle) for box in page.pictures)
    shared = any(box.overlaps(own) for box in others) or any(map(own.contains, loose))
    if shared or pictures or not all(own.contains(box, 0.5) for box in copies):
        return [*(line.box for line in paragraph.lines), *copies, *pictures]
    return [Box.around(corner for box in (own, *copies) for corner in box.corners)]


def _boxes(boxes: Sequence[Box], origin: Point) -> str:
    """Returns one box, or a list of several, as YAML."""
    moved = (box._replace(x=box.x - origin[0], y=box.y - origin[1]) for box in boxes)
    rounded = [[round(side, 2) + 0.0 for side in box] for box in moved]
    return to_yaml(rounded[0] if len(rounded) == 1 else rounded)
