"""Scene nodes as PDF operators."""

from __future__ import annotations

from functools import cached_property
from itertools import islice
from pathlib import Path

from kitpress.export.extent import extent
from kitpress.export.glyphs import halo_shapes
from kitpress.export.notation import Memo, numbers, pdf_matrix, pdf_path
from kitpress.export.pdf.color_spaces import GreyInks, Inks, PressInks
from kitpress.export.pdf.flatten import flattened
from kitpress.export.pdf.gradients import paint_gradient
from kitpress.export.pdf.images import add_picture
from kitpress.export.pdf.resources import Entries, Resources, form
from kitpress.export.pdf.text import Lettering
from kitpress.scene import (
    Color,
    Encoded,
    Font,
    GlyphRun,
    Gradient,
    Group,
    Matrix,
    Node,
    Picture,
    Shape,
    Shared,
    Size,
    Stroke,
)

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_END_TEXT = b"]TJ ET\n"


class _Content(list[bytes]):
    """A content stream being written, and the names that it uses."""

    __slots__ = ("names", "pen")

    def __init__(self) -> None:
        self.names: set[str] = set()
        self.pen = b""
        """The colour and font of the last text."""

    def use(self, name: str, operator: bytes) -> None:
        self.names.add(name)
        self.append(b"/%b %b\n" % (name.encode(), operator))


class Encoder:
    """Encodes the nodes of one build, and holds the resources that they share."""

    def __init__(self, icc: Path | None = None, grey: bool = False) -> None:
        self.icc, self.grey = icc, grey
        self.press = PressInks(icc) if icc else None
        self.resources = Resources()
        self._inks = GreyInks() if grey else self.press or Inks()
        self._lettering = Lettering(self.resources)
        self._handed_over = 0
        self._forms: Memo[Shared, str] = Memo(lambda shared: self._form(shared.node), 4096)
        self._fills: Memo[Color, bytes] = Memo(self._fill, 4096)
        self._strokes: Memo[Stroke, bytes] = Memo(self._stroke, 4096)
        self._pens: Memo[tuple[Font, Color], tuple[str, bytes]] = Memo(self._pen, 4096)
        # The lines of one card start where those of the last did.
        self._origins: Memo[tuple[float, ...], bytes] = Memo(_text_origin, 4096)
        self._name_sets: Memo[frozenset[str], frozenset[str]] = Memo(lambda names: names, 4096)
        self._pictures: Memo[bytes, str] = Memo(
            lambda data: add_picture(data, self._inks, self.resources), 64
        )

    def encode(self, node: Node, size: Size | None = None) -> Encoded:
        """PDF/X-1a has no transparency: given its size, a face that has some is flattened."""
        content = self._content(node)
        if self.press and size and self.resources.transparent(content.names):
            content = self._content(flattened(node, size, self._is_transparent, self._on_screen))
        return Encoded(b"".join(content), self._name_sets[frozenset(content.names)])

    def merge(self, resources: Resources) -> None:
        """Takes in the resources of another process's encoder, so as to write what it encoded."""
        self.resources.merge(resources)

    def new_resources(self) -> Resources:
        """The resources, less the pictures and forms that an earlier call returned."""
        new = dict(islice(self.resources.objects.items(), self._handed_over, None))
        self._handed_over += len(new)
        return Resources(new, self.resources.fonts)

    def _is_transparent(self, node: Node) -> bool:
        return self.resources.transparent(self._content(node).names)

    @cached_property
    def _screen(self) -> Encoder:
        return Encoder(grey=self.grey)

    def _on_screen(self, node: Node) -> tuple[Encoded, Encoder]:
        """A node in sRGB, to be rasterised without a trip through CMYK and back."""
        screen = self._screen
        encoded = screen.encode(node)
        screen.merge(self.resources)
        return encoded, screen

    def _content(self, node: Node) -> _Content:
        content = _Content()
        self._draw((node,), content)
        return content

    def _draw(self, nodes: tuple[Node, ...], out: _Content) -> None:
        for node in nodes:
            if isinstance(node, GlyphRun):
                self._text(node, out)
            elif isinstance(node, Group):
                self._group(node, out)
            elif isinstance(node, Shape):
                self._shape(node, out)
            elif isinstance(node, Shared):
                out.use(self._forms[node], b"Do")
            elif isinstance(node, Encoded):
                out.append(node.operators)
                out.names |= node.resources
                out.pen = b""
            else:
                self._picture(node, out)

    def _group(self, group: Group, out: _Content) -> None:
        children, transform, clip, opacity = group
        if transform is None and clip is None and opacity >= 1:
            self._draw(children, out)
            return
        if opacity <= 0 or clip == () or (transform and _collapses(transform)):
            return
        out.append(b"q " + pdf_matrix(transform) if transform else b"q ")
        if clip:
            out.append(pdf_path(clip) + b"W n\n")
        if opacity < 1:
            self._fade(opacity, out)
            out.use(self._form(Group(children), group={"I": "true"}), b"Do")
        else:
            self._draw(children, out)
        out.append(b"Q\n")

    def _form(self, node: Node, group: Entries | None = None) -> str:
        content = self._content(node)
        stream = form(b"".join(content), content.names, extent(node).grown(1), group)
        transparent = group is not None or self.resources.transparent(content.names)
        return self.resources.add("X", stream, transparent=transparent)

    def _fade(self, alpha: float, out: _Content) -> None:
        alpha = round(alpha, 4) + 0.0
        out.use(self.resources.add("G", {"ca": alpha, "CA": alpha}, transparent=True), b"gs")

    def _paint(self, operators: bytes, alpha: float, out: _Content) -> None:
        if alpha >= 1:
            out.append(operators)
        elif alpha > 0:
            out.append(b"q ")
            self._fade(alpha, out)
            out.append(operators + b"Q\n")

    def _shape(self, shape: Shape, out: _Content) -> None:
        outline, fill, stroke, even_odd = shape
        if not outline:
            return
        path, rule = pdf_path(outline), b"*" if even_odd else b""
        if stroke and stroke.width <= 0:
            stroke = None  # PDF would draw a hairline.
        if isinstance(fill, Gradient):
            box = extent(shape).grown(1)
            operators, names = paint_gradient(fill, box, self._inks, self.resources)
            out.append(b"q %bW%b n %bQ\n" % (path, rule, operators))
            out.names.update(names)
        elif fill and stroke and fill.alpha == stroke.color.alpha == 1:
            out.append(b"%b%b%bB%b\n" % (self._fills[fill], self._strokes[stroke], path, rule))
            return
        elif fill:
            self._paint(b"%b%bf%b\n" % (self._fills[fill], path, rule), fill.alpha, out)
        if stroke:
            self._paint(self._strokes[stroke] + path + b"S\n", stroke.color.alpha, out)

    def _fill(self, color: Color) -> bytes:
        return _colored(self._inks.channels(color), self._inks.fill)

    def _stroke(self, stroke: Stroke) -> bytes:
        dash = stroke.dash if any(stroke.dash) else ()
        line = stroke.width, _CAPS[stroke.cap], _JOINS[stroke.join], stroke.miter_limit
        template = b"%g w %g J %g j %g M[" + b"%g " * len(dash) + b"]%g d "
        style = numbers(template, (*line, *dash, stroke.dash_offset))
        return _colored(self._inks.fine_channels(stroke.color), self._inks.stroke) + style

    def _pen(self, key: tuple[Font, Color]) -> tuple[str, bytes]:
        name = self._lettering.font_names[key[0]]
        color = _colored(self._inks.fine_channels(key[1]), self._inks.fill)
        return name, b"BT %b/%b 1 Tf " % (color, name.encode())

    def _text(self, run: GlyphRun, out: _Content) -> None:
        words, x, y, size, color, slant, halo = run
        if not words or size <= 0:
            return
        if halo:
            self._draw((halo_shapes(run, halo),), out)
        name, pen = self._pens[words[0].font, color]
        out.names.add(name)
        shown = b"".join(map(self._lettering.words.__getitem__, words))
        line = self._origins[x, y, size, slant] + shown
        if color.alpha < 1:
            self._paint(pen + line + _END_TEXT, color.alpha, out)
        elif pen == out.pen and out[-1] is _END_TEXT:
            out[-1:] = b"]TJ ", line, _END_TEXT
        else:
            out += pen, line, _END_TEXT
            out.pen = pen

    def _picture(self, picture: Picture, out: _Content) -> None:
        x, y, width, height = picture.box
        if width > 0 and height > 0:
            out.append(b"q " + pdf_matrix(Matrix(width, 0, 0, -height, x, y + height)))
            out.use(self._pictures[picture.data], b"Do Q")


def _text_origin(place: tuple[float, ...]) -> bytes:
    x, y, size, slant = place
    return numbers(b"%g 0 %g %g %g %g Tm[", (size, slant * size, -size, x, y))


def _collapses(matrix: Matrix) -> bool:
    return matrix.a * matrix.d == matrix.b * matrix.c


def _colored(channels: tuple[float, ...], operator: bytes) -> bytes:
    values = tuple(round(channel, 4) for channel in channels)
    return numbers(b"%g " * len(values), values) + operator + b" "
