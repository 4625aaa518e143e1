"""Draws the two-sided test sheet that measures how far a printer shifts backs.

The front has two lines through the centre of the page, where flipping does not move them. The back
has a bar at each offset from those lines. If the printer puts backs 2 mm too far left, the bar
drawn 2 mm to the right lands on the line. So that bar's number is the correction to use.
"""

from __future__ import annotations

from collections.abc import Iterator

from kitpress.findings import UsageError
from kitpress.press import cover_figures, marks
from kitpress.press.imposition import flipped
from kitpress.press.options import PrintOptions
from kitpress.press.text_drawing import TextDrawer, centered
from kitpress.scene import BLACK, Drawing, Group, Matrix, Node, Page, Shape, Stroke, arrange, paths
from kitpress.text import Style
from kitpress.translate import Translator

OFFSETS = tuple(step / 2 for step in range(-12, 13))

_BAR = Stroke(BLACK, 0.3)
_BODY = Style(size=10.5, line_height=1.35)
_TITLE = Style(font="display", size=18, bold=True)
_NUMBER = Style(size=8, line_height=1)
_BAR_HEIGHT = 3.5
_MIN_PAPER = 200
_EXAMPLE = ("kitpress build --layout duplex", "--flip long --back-offset=-1.5,2")


def calibration_pages(options: PrintOptions, text_drawer: TextDrawer) -> list[Page]:
    """Returns the front and back. With the right back offset set, the sheet reads 0 and 0."""
    if min(options.paper) < _MIN_PAPER:
        raise UsageError(
            f"the test sheet needs paper at least {_MIN_PAPER} mm each way; use --paper a4"
        )
    back = Group(tuple(_back(options, text_drawer)), Matrix.move(*options.back_offset))
    return [
        Page(Group(tuple(_front(options, text_drawer))), options.paper),
        Page(back, options.paper),
    ]


def _steps(translator: Translator) -> tuple[str, ...]:
    return (
        translator.own(
            "Print both pages on one sheet of thin paper, at actual size (100%), in the way that "
            "you will print backs."
        ),
        translator.own("Hold the sheet up to a light, and look at its back, the right way up."),
        translator.own(
            "On each scale, find the bar that lies on the long line showing through. Its number, "
            "with its sign, is your X or your Y."
        ),
        translator.own("See which ring the black dot shows through, and note the option under it."),
        translator.own("Build with those, for example:"),
    )


def _front(options: PrintOptions, text_drawer: TextDrawer) -> Iterator[Node]:
    width, height = options.paper
    x, y = options.paper.box.center
    yield Shape(marks.lines([((x, 0), (x, height)), ((0, y), (width, y))]), stroke=_BAR)
    yield Shape(paths.circle(_dot(options), 4), BLACK)
    text_width = min(x - 26, 80)
    parts = [
        text_drawer.paragraph(text_drawer.translator.own("Front of the sheet"), _TITLE, text_width)
    ]
    for number, step in enumerate(_steps(text_drawer.translator), 1):
        parts.append(text_drawer.paragraph(f"{number}. {step}", _BODY, text_width))
    parts += (_command_line(text_drawer, text) for text in _EXAMPLE)
    yield arrange.at(arrange.column(parts, 2), x - text_width - 14, y + 12)
    yield arrange.at(cover_figures.ruler(text_drawer.typesetter, 6), x + 14, y + 14)


def _command_line(text_drawer: TextDrawer, text: str) -> Drawing:
    """Sets part of a command, keeping its dashes on the left in right-to-left languages."""
    return text_drawer.line(f"\N{LEFT-TO-RIGHT MARK}{text}", _BODY)


def _dot(options: PrintOptions) -> tuple[float, float]:
    x, y = options.paper.box.center
    return x + 50, y - 50


def _back(options: PrintOptions, text_drawer: TextDrawer) -> Iterator[Node]:
    x, y = options.paper.box.center
    title = text_drawer.translator.own("Back: this way up")
    yield arrange.at(text_drawer.paragraph(title, _TITLE, 72), x + 20, y - 92)
    for index, offset in enumerate(OFFSETS):
        style = _NUMBER._replace(bold=offset.is_integer())
        number = text_drawer.line(f"{offset:+g}".replace("-", "−") if offset else "0", style)
        top, left = y - 94 + index * _BAR_HEIGHT, x + 7 * (index - len(OFFSETS) // 2)
        bars = [
            ((x + offset, top), (x + offset, top + _BAR_HEIGHT)),
            ((left - 3.5, y + offset), (left + 3.5, y + offset)),
        ]
        yield Shape(marks.lines(bars), stroke=_BAR)
        yield centered(number, (x + offset + 2 + number.size.width / 2, top + _BAR_HEIGHT / 2))
        yield centered(number, (left, y + offset + 2.8))
    yield centered(text_drawer.line("X", _TITLE), (x - 14, y - 88))
    yield centered(text_drawer.line("Y", _TITLE), (x - 84, y - 14))
    for flip in ("long", "short"):
        ring = flipped(PrintOptions(paper=options.paper, flip=flip)).apply(_dot(options))
        yield Shape(paths.circle(ring, 11), stroke=_BAR)
        yield centered(_command_line(text_drawer, f"--flip {flip}"), (ring[0], ring[1] + 15))
